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
  return FileError{action + (" " + printable(path.string())) + ": " + cause.message()};
}

std::error_code last_error() { return {errno, std::generic_category()}; }

}  // namespace

std::vector<std::byte> read_file(const fs::path& path) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (!error && size > max_file_bytes) error = std::make_error_code(std::errc::file_too_large);
  if (error) throw failure("cannot read", path, error);
  std::vector<std::byte> bytes(size);
  std::ifstream file(path, std::ios::binary);
  if (!file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
    throw failure("cannot read", path, last_error());
  }
  return bytes;
}

StagedFile::StagedFile(const fs::path& path, std::span<const std::byte> bytes) {
  std::error_code error;
  target_ = fs::weakly_canonical(path, error);  // A link stays a link.
  if (error) throw failure("cannot write", path, error);
  const fs::file_status existing = fs::status(target_, error);
  if (fs::exists(existing) && !fs::is_regular_file(existing)) {
    throw FileError("cannot write " + printable(path.string()) + ": it is not a regular file");
  }
  staged_ = target_.parent_path() / (".qlstm-" + std::to_string(std::random_device()()));
  std::ofstream file(staged_, std::ios::binary);
  file.write(reinterpret_cast<const char*>(bytes.data()),
             static_cast<std::streamsize>(bytes.size()));
  file.close();
  if (!file) {
    const std::error_code cause = last_error();
    fs::remove(staged_, error);
    throw failure("cannot write", path, cause);
  }
  if (fs::exists(existing)) fs::permissions(staged_, existing.permissions(), error);
}

StagedFile::~StagedFile() {
  std::error_code ignored;
  fs::remove(staged_, ignored);
}

void StagedFile::commit() {
  std::error_code error;
  fs::rename(staged_, target_, error);
  if (error) throw failure("cannot write", target_, error);
  staged_.clear();
}

void replace_file(const fs::path& path, std::span<const std::byte> bytes) {
  StagedFile(path, bytes).commit();
}

}  // namespace qlstm::detail
