#include "base/files.hpp"

#include <cerrno>
#include <fstream>
#include <random>

namespace qlstm::detail {
namespace {

namespace fs = std::filesystem;

// The largest array of float64 that the limit on elements allows, with its header.
constexpr std::uintmax_t max_file_bytes = 8 * max_elements + (1 << 20);

FileError failure(const char* action, const fs::path& path, std::error_code cause) {
  return FileError{action + (" " + printable(path)) + ": " + cause.message()};
}

std::error_code last_error() { return {errno, std::generic_category()}; }

fs::path temporary_in(const fs::path& folder) {
  return folder / (".qlstm-" + std::to_string(std::random_device()()));
}

/// The file that a name stands for. A link stays a link.
fs::path file_to_replace(const fs::path& path) {
  std::error_code error;
  const fs::file_status existing = fs::status(path, error);
  if (fs::exists(existing) && !fs::is_regular_file(existing))
    throw FileError("cannot write " + printable(path) + ": it is not a regular file");
  fs::path target = system::real_path(path, error);
  if (!error && !target.has_filename()) error = std::make_error_code(std::errc::is_a_directory);
  if (error) throw failure("cannot write", path, error);
  return target;
}

}  // namespace

std::vector<std::byte> read_file(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::error_code unknown;
  const std::uintmax_t stated = fs::file_size(path, unknown);
  std::vector<std::byte> bytes;
  std::size_t size = 0;
  for (std::size_t room = unknown ? 1 << 16 : stated + 1; file;
       room = std::min<std::size_t>(2 * room, max_file_bytes + 1)) {
    if (room > max_file_bytes + 1 || size > max_file_bytes) {
      throw FileError("cannot read " + printable(path) + ": it has more than " +
                      std::to_string(max_file_bytes) + " bytes");
    }
    bytes.resize(room);
    file.read(reinterpret_cast<char*>(&bytes[size]), static_cast<std::streamsize>(room - size));
    size += static_cast<std::size_t>(file.gcount());
  }
  if (!file.eof()) throw failure("cannot read", path, last_error());
  bytes.resize(size);
  return bytes;
}

std::string extension_of(const std::filesystem::path& path) {
  std::string extension = path.extension().string();
  for (char& letter : extension) letter = std::tolower(letter, std::locale::classic());
  return extension;
}

std::error_code cannot_write_in(const fs::path& folder) {
  const system::DeferredSignals deferred;
  const fs::path trial = temporary_in(folder);
  if (!std::ofstream(trial)) return last_error();
  std::error_code error;
  fs::remove(trial, error);
  return error;
}

void require_writable(const fs::path& path) {
  if (const std::error_code error = cannot_write_in(file_to_replace(path).parent_path()))
    throw failure("cannot write", path, error);
}

void StagedFiles::add(const fs::path& path, std::span<const std::byte> bytes) {
  const fs::path target = file_to_replace(path);
  const fs::path staged = temporary_in(target.parent_path());
  staged_and_target_.emplace_back(staged, target);
  std::ofstream file(staged, std::ios::binary);
  file.write(reinterpret_cast<const char*>(bytes.data()),
             static_cast<std::streamsize>(bytes.size()));
  file.close();
  if (!file) throw failure("cannot write", path, last_error());
  std::error_code ignored;
  if (const fs::file_status existing = fs::status(target, ignored); fs::exists(existing))
    fs::permissions(staged, existing.permissions(), ignored);
}

StagedFiles::~StagedFiles() {
  std::error_code ignored;
  for (const auto& [staged, target] : staged_and_target_) fs::remove(staged, ignored);
}

void StagedFiles::commit() {
  for (const auto& [staged, target] : staged_and_target_) {
    std::error_code error;
    fs::rename(staged, target, error);
    if (error) throw failure("cannot write", target, error);
  }
  staged_and_target_.clear();
}

void replace_file(const fs::path& path, std::span<const std::byte> bytes) {
  StagedFiles files;
  files.add(path, bytes);
  files.commit();
}

}  // namespace qlstm::detail
