#include "cli/archive.hpp"

#include <zip.h>

#include <list>

#include "base/files.hpp"
#include "qlstm/npy.hpp"

namespace qlstm::cli {
namespace {

using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

constexpr std::string_view extension = ".npy";
constexpr std::size_t piece = 1 << 20;

Source source_of(std::span<const std::byte> bytes) {
  Source source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
  if (!source) throw std::bad_alloc();
  return source;
}

Archive open_archive(const Source& source, int flags) {
  zip_error_t error;
  zip_error_init(&error);
  Archive archive(zip_open_from_source(source.get(), flags, &error), zip_discard);
  const std::string cause = zip_error_strerror(&error);
  zip_error_fini(&error);
  if (!archive) throw FileError("the archive is cut short or damaged: " + cause);
  zip_source_keep(source.get());
  return archive;
}

/// Memory grows with what really arrives.
Tensor read_array(zip_t* archive, zip_uint64_t index) {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, index, 0),
                                                                zip_fclose);
  zip_stat_t stated;
  if (!file || zip_stat_index(archive, index, 0, &stated) != 0)
    throw FileError(zip_strerror(archive));
  if (stated.size > 8 * max_elements + piece)
    throw FileError("expected at most " + std::to_string(max_elements) + " elements, got more");
  std::vector<std::byte> bytes;
  for (zip_int64_t count = 1; count > 0;) {
    const std::size_t size = bytes.size();
    const std::size_t room = std::min<std::size_t>(piece, stated.size + 1 - size);
    bytes.resize(size + room);
    count = zip_fread(file.get(), &bytes[size], room);
    if (count < 0) throw FileError(zip_file_strerror(file.get()));
    bytes.resize(size + static_cast<std::size_t>(count));
    if (bytes.size() > stated.size) throw FileError("it is longer than the archive says");
  }
  return npy::parse(bytes);
}

}  // namespace

bool is_archive(std::span<const std::byte> bytes) {
  return bytes.size() >= 2 && bytes[0] == std::byte{'P'} && bytes[1] == std::byte{'K'};
}

NamedTensors parse_archive(std::span<const std::byte> bytes) {
  const Source source = source_of(bytes);
  const Archive archive = open_archive(source, ZIP_RDONLY);
  NamedTensors arrays;
  for (zip_uint64_t i = 0; std::cmp_less(i, zip_get_num_entries(archive.get(), 0)); ++i) {
    const char* stored = zip_get_name(archive.get(), i, 0);
    std::string name = detail::printable(stored != nullptr ? stored : "");
    // What archivers add to a folder.
    if (name.ends_with('/') || name.starts_with("__MACOSX/") || name.ends_with(".DS_Store"))
      continue;
    if (name.ends_with(extension)) name.resize(name.size() - extension.size());
    if (!arrays
             .emplace(name, detail::about_file(name, [&] { return read_array(archive.get(), i); }))
             .second)
      throw FileError("the archive has '" + name + "' twice");
  }
  return arrays;
}

std::vector<std::byte> serialize_archive(const NamedTensors& arrays) {
  const Source target = source_of({});
  std::list<std::vector<std::byte>> files;
  Archive archive = open_archive(target, ZIP_TRUNCATE);
  const auto check = [&](bool done) {
    if (!done)
      throw FileError(std::string("cannot make the archive: ") +
                      (archive ? zip_strerror(archive.get()) : "out of memory"));
  };
  for (const auto& [name, tensor] : arrays) {
    const Source source = source_of(files.emplace_back(npy::serialize(tensor)));
    const zip_int64_t index = zip_file_add(archive.get(), (name + std::string(extension)).c_str(),
                                           source.get(), ZIP_FL_ENC_UTF_8);
    check(index >= 0);
    zip_source_keep(source.get());
    check(zip_set_file_compression(archive.get(), static_cast<zip_uint64_t>(index), ZIP_CM_STORE,
                                   0) == 0);
  }
  check(zip_close(archive.get()) == 0);
  std::ignore = archive.release();
  zip_stat_t stat;
  check(zip_source_stat(target.get(), &stat) == 0 && zip_source_open(target.get()) == 0);
  std::vector<std::byte> bytes(stat.size);
  check(std::cmp_equal(zip_source_read(target.get(), bytes.data(), bytes.size()), bytes.size()));
  return bytes;
}

}  // namespace qlstm::cli
