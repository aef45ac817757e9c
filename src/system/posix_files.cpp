#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <utility>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "system/files.hpp"

namespace qlstm::detail::system {

OpenFile::OpenFile(const std::filesystem::path& path)
    : handle_(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {}

OpenFile::~OpenFile() {
  if (handle_ >= 0) close(static_cast<int>(handle_));
}

bool OpenFile::read_at(std::uint64_t offset, std::span<std::byte> to) const {
  return std::cmp_equal(
      pread(static_cast<int>(handle_), to.data(), to.size(), static_cast<off_t>(offset)),
      to.size());
}

void discard_pages(std::span<std::byte> pages) {
  madvise(pages.data(), pages.size(), MADV_DONTNEED);
}

void trim_heap() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace qlstm::detail::system
