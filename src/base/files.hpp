#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "base/text.hpp"
#include "qlstm/error.hpp"

namespace qlstm::detail {

/// Throws FileError, as does everything here.
std::vector<std::byte> read_file(const std::filesystem::path& path);

/// Reads a file and parses it, putting its name before any complaint about its contents.
template <typename Parse>
auto parse_file(const std::filesystem::path& path, Parse parse) {
  const std::vector<std::byte> bytes = read_file(path);
  try {
    return parse(bytes);
  } catch (const FileError& error) {
    throw FileError(printable(path.string()) + ": " + error.what());
  }
}

/// New contents for a file, written beside it. The file itself changes only on commit(), so
/// several can be staged before any is replaced.
class StagedFile {
 public:
  StagedFile(const std::filesystem::path& path, std::span<const std::byte> bytes);
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile();
  void commit();

 private:
  std::filesystem::path target_;
  std::filesystem::path staged_;
};

void replace_file(const std::filesystem::path& path, std::span<const std::byte> bytes);

}  // namespace qlstm::detail
