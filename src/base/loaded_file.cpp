#include "base/loaded_file.hpp"

#include <cstring>
#include <utility>

#include "base/sizes.hpp"
#include "base/text.hpp"
#include "qlstm/error.hpp"
#include "system/host.hpp"

namespace qlstm::detail {
namespace {

constexpr std::size_t piece_bytes = 64 * KiB;  // Whole pages on every system.
constexpr std::size_t large_file_bytes = 4 * MiB;

thread_local int last_reads = 0;
thread_local bool has_let_go = false;

std::size_t checksum_of(std::span<const std::byte> bytes) {
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

std::size_t address_of(const std::byte* byte) { return reinterpret_cast<std::uintptr_t>(byte); }

}  // namespace

LastRead::LastRead() { ++last_reads; }
LastRead::~LastRead() {
  --last_reads;
  if (std::exchange(has_let_go, false)) system::trim_heap();
}

LoadedFile::LoadedFile(std::vector<std::byte> bytes, const std::filesystem::path& path)
    : bytes_(std::move(bytes)), path_(path) {
  if (std::error_code ignored;
      bytes_.size() >= large_file_bytes && std::filesystem::is_regular_file(path, ignored))
    file_.emplace(path);
}

std::span<std::byte> LoadedFile::bytes_of(std::size_t piece) {
  return std::span(bytes_).subspan(piece * piece_bytes - address_of(bytes_.data()), piece_bytes);
}

bool LoadedFile::fetch(std::size_t piece, std::span<std::byte> to) {
  return file_ && file_->read_at(piece * piece_bytes - address_of(bytes_.data()), to);
}

void LoadedFile::use(std::span<const std::byte> part, const std::function<void()>& read) {
  if (!file_) return read();
  const std::lock_guard lock(mutex_);
  const std::size_t start = address_of(part.data()), end = start + part.size();
  for (auto own = absent_.lower_bound(start / piece_bytes);
       own != absent_.end() && own->first * piece_bytes < end; own = absent_.erase(own)) {
    const std::span<std::byte> room = bytes_of(own->first);
    if (!fetch(own->first, room) || checksum_of(room) != own->second) {
      throw FileError(printable(path_.string()) +
                      " has been overwritten since it was loaded; load it again");
    }
  }
  // What packing the last weights has freed would otherwise add to the peak.
  if (part.size() >= MiB) system::trim_heap();
  read();
  if (last_reads == 0) return;
  std::vector<std::byte> stored(piece_bytes);
  for (std::size_t piece = ceil_div(start, piece_bytes); piece < end / piece_bytes; ++piece) {
    const std::span<std::byte> own = bytes_of(piece);
    if (!fetch(piece, stored) || std::memcmp(own.data(), stored.data(), piece_bytes) != 0) return;
    absent_[piece] = checksum_of(own);
    system::discard_pages(own);
    has_let_go = true;
  }
}

}  // namespace qlstm::detail
