#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "base/text.hpp"
#include "qlstm/error.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace qlstm::detail {

template <std::same_as<std::filesystem::path> Name>
std::string printable(const Name& path) {
  return printable(path.string());
}

/// A file or a pipe, to its end. Throws FileError, as does everything here.
std::vector<std::byte> read_file(const std::filesystem::path& path);

/// Calls `parse`, putting a file's name before any complaint about its contents.
template <typename Parse>
auto about_file(const std::filesystem::path& path, Parse parse) {
  try {
    return parse();
  } catch (const FileError& error) {
    throw FileError(printable(path) + ": " + error.what());
  }
}

template <typename Parse>
auto parse_file(const std::filesystem::path& path, Parse parse) {
  std::vector<std::byte> bytes = read_file(path);
  return about_file(path, [&] { return parse(std::move(bytes)); });
}

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

/// Why no file can be made in a folder, found by making one.
std::error_code cannot_write_in(const std::filesystem::path& folder);
/// Throws what replace_file would, as far as that can be known beforehand.
void require_writable(const std::filesystem::path& path);

/// New contents for files, written beside them. The files themselves change only on commit(), so
/// none is replaced unless all could be written.
class StagedFiles {
 public:
  StagedFiles() = default;
  StagedFiles(const StagedFiles&) = delete;
  StagedFiles& operator=(const StagedFiles&) = delete;
  ~StagedFiles();

  void add(const std::filesystem::path& path, std::span<const std::byte> bytes);
  void commit();

 private:
  system::DeferredSignals deferred_;
  std::vector<std::pair<std::filesystem::path, std::filesystem::path>> staged_and_target_;
};

void replace_file(const std::filesystem::path& path, std::span<const std::byte> bytes);

}  // namespace qlstm::detail
