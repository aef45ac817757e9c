#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

namespace qlstm::detail::system {

/// A file that stays readable when it is renamed or deleted. Threads and forked processes may share
/// it.
class OpenFile {
 public:
  explicit OpenFile(const std::filesystem::path& path);
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile();

  /// Whether it could fill `to`.
  bool read_at(std::uint64_t offset, std::span<std::byte> to) const;

 private:
  std::intptr_t handle_;
};

/// Gives whole pages of the heap back to the system. They stay usable, but lose their contents.
void discard_pages(std::span<std::byte> pages);
/// The same for what has been freed, which glibc would keep.
void trim_heap();

}  // namespace qlstm::detail::system
