#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

namespace qlstm::detail::system {

/// Names are UTF-8, whatever the locale. On Windows, a path would not take a string so.
inline std::filesystem::path path_of(std::string_view name) {
  return std::u8string(name.begin(), name.end());
}

/// From the root, with every link followed, as far as it exists.
std::filesystem::path real_path(const std::filesystem::path& path, std::error_code& error);

/// The value of an environment variable, or nothing.
std::filesystem::path path_in(const char* variable);
void set_path_in(const char* variable, const std::filesystem::path& path);

/// Where the user's programs keep their caches. Empty if there is no such place.
std::filesystem::path cache_folder();

/// A file that stays readable when it is renamed or deleted. Threads and forked processes may share
/// it. On Windows nobody could replace it meanwhile, so there it is not opened, and reads fail.
class OpenFile {
 public:
  explicit OpenFile(const std::filesystem::path& path);
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile();

  /// Whether it could fill `to`.
  bool read_at(std::uint64_t offset, std::span<std::byte> to) const;

 private:
  int handle_ = -1;
};

}  // namespace qlstm::detail::system
