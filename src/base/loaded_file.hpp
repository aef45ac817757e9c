#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "system/files.hpp"

namespace qlstm::detail {

/// While one exists, what its thread reads of a LoadedFile is not expected to be needed again.
class LastRead {
 public:
  LastRead();
  LastRead(const LastRead&) = delete;
  LastRead& operator=(const LastRead&) = delete;
  ~LastRead();
};

/// A file's bytes in memory. A large one lets go of those that have had their last read, as long as
/// the file still has them, and reads them again if they are needed after all. Any thread may use
/// it.
class LoadedFile {
 public:
  /// `path` may be empty.
  LoadedFile(std::vector<std::byte> bytes, const std::filesystem::path& path);

  /// Whatever has been given to `use` is only valid inside it.
  std::span<const std::byte> bytes() const { return bytes_; }
  /// Calls `read` while a part of those bytes is in memory. Throws FileError if the file has been
  /// overwritten since that part was let go.
  void use(std::span<const std::byte> part, const std::function<void()>& read);

 private:
  /// `piece` is an address, divided by the size of the pieces.
  std::span<std::byte> bytes_of(std::size_t piece);
  bool fetch(std::size_t piece, std::span<std::byte> to);

  std::vector<std::byte> bytes_;
  std::filesystem::path path_;
  std::optional<system::OpenFile> file_;
  std::recursive_mutex mutex_;
  std::map<std::size_t, std::size_t> absent_;  ///< The checksum of each such piece.
};

}  // namespace qlstm::detail
