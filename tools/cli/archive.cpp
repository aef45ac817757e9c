#include "cli/archive.hpp"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <cstring>

#include "base/files.hpp"
#include "qlstm/npy.hpp"

namespace qlstm::cli {
namespace {

constexpr std::string_view extension = ".npy";
constexpr std::size_t piece = 1 << 20;

/// A file in memory, as minizip reads and writes it.
struct MemoryFile {
  static MemoryFile& of(void* stream) { return *static_cast<MemoryFile*>(stream); }

  static uLong read(void* /*opaque*/, void* stream, void* to, uLong size) {
    const std::span<const std::byte> rest = of(stream).given.subspan(of(stream).position);
    size = std::min<uLong>(size, rest.size());
    std::copy_n(rest.begin(), size, static_cast<std::byte*>(to));
    of(stream).position += size;
    return size;
  }

  static uLong write(void* /*opaque*/, void* stream, const void* from, uLong size) {
    auto& [given, written, position] = of(stream);
    written.resize(std::max(written.size(), position + size));
    std::copy_n(static_cast<const std::byte*>(from), size, written.data() + position);
    position += size;
    given = written;
    return size;
  }

  static long seek(void* /*opaque*/, void* stream, ZPOS64_T offset, int origin) {
    auto& [given, written, position] = of(stream);
    if (origin != ZLIB_FILEFUNC_SEEK_SET)
      offset += origin == ZLIB_FILEFUNC_SEEK_CUR ? position : given.size();
    if (offset > given.size()) return -1;
    position = offset;
    return 0;
  }

  zlib_filefunc64_def functions() {
    const auto succeed = [](void*, void*) { return 0; };
    return {[](void* self, const void*, int) { return self; },
            read,
            write,
            [](void*, void* stream) -> ZPOS64_T { return of(stream).position; },
            seek,
            succeed,
            succeed,
            this};
  }

  std::span<const std::byte> given{};
  std::vector<std::byte> written{};
  std::size_t position = 0;
};

void require_sound(bool holds) {
  if (!holds) throw FileError("the archive is cut short or damaged");
}

/// Memory grows with what really arrives.
Tensor read_array(unzFile archive, const unz_file_info64& stated) {
  if (stated.uncompressed_size > 8 * max_elements + piece)
    throw FileError("expected at most " + std::to_string(max_elements) + " elements, got more");
  if ((stated.flag & 1) != 0) throw FileError("it is encrypted");
  if (stated.compression_method != 0 && stated.compression_method != Z_DEFLATED) {
    throw FileError("expected it stored or deflated, as NumPy writes it, got compression method " +
                    std::to_string(stated.compression_method));
  }
  require_sound(unzOpenCurrentFile(archive) == UNZ_OK);
  std::vector<std::byte> bytes;
  while (bytes.size() < stated.uncompressed_size) {
    const std::size_t size = bytes.size();
    const auto room =
        static_cast<unsigned>(std::min<ZPOS64_T>(piece, stated.uncompressed_size - size));
    bytes.resize(size + room);
    require_sound(std::cmp_equal(unzReadCurrentFile(archive, &bytes[size], room), room));
  }
  require_sound(unzCloseCurrentFile(archive) == UNZ_OK);  // It compares the checksum.
  return npy::parse(bytes);
}

}  // namespace

bool is_archive(std::span<const std::byte> bytes) {
  return bytes.size() >= 2 && bytes[0] == std::byte{'P'} && bytes[1] == std::byte{'K'};
}

NamedTensors parse_archive(std::span<const std::byte> bytes) {
  // minizip does not open an archive without entries, which is only its last record.
  constexpr std::size_t end_record_bytes = 22;
  if (bytes.size() == end_record_bytes && std::memcmp(bytes.data(), "PK\5\6", 4) == 0) return {};
  MemoryFile file{bytes};
  zlib_filefunc64_def functions = file.functions();
  const std::unique_ptr<void, decltype(&unzClose)> archive(unzOpen2_64("", &functions), unzClose);
  require_sound(archive != nullptr);
  NamedTensors arrays;
  for (int status = unzGoToFirstFile(archive.get()); status != UNZ_END_OF_LIST_OF_FILE;
       status = unzGoToNextFile(archive.get())) {
    unz_file_info64 stated{};
    std::string name(1 << 16, '\0');
    require_sound(status == UNZ_OK &&
                  unzGetCurrentFileInfo64(archive.get(), &stated, name.data(), name.size(), nullptr,
                                          0, nullptr, 0) == UNZ_OK);
    name = detail::printable(name.substr(0, stated.size_filename));
    // What archivers add to a folder.
    if (name.ends_with('/') || name.starts_with("__MACOSX/") || name.ends_with(".DS_Store"))
      continue;
    if (name.ends_with(extension)) name.resize(name.size() - extension.size());
    if (!arrays
             .emplace(name,
                      detail::about_file(name, [&] { return read_array(archive.get(), stated); }))
             .second)
      throw FileError("the archive has '" + name + "' twice");
  }
  return arrays;
}

std::vector<std::byte> serialize_archive(const NamedTensors& arrays) {
  constexpr uLong names_are_utf8 = 1 << 11;
  const zip_fileinfo start_of_1980{.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
  const auto check = [](bool done) {
    if (!done) throw FileError("cannot make the archive");
  };
  MemoryFile file;
  zlib_filefunc64_def functions = file.functions();
  const auto close = [](zipFile own) { return zipClose(own, nullptr); };
  std::unique_ptr<void, decltype(close)> archive(
      zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions));
  for (const auto& [name, tensor] : arrays) {
    const std::vector<std::byte> bytes = npy::serialize(tensor);
    const std::string entry = name + std::string(extension);
    check(entry.size() <= UINT16_MAX &&
          zipOpenNewFileInZip4_64(archive.get(), entry.c_str(), &start_of_1980, nullptr, 0, nullptr,
                                  0, nullptr, 0, 0, 0, 0, 0, 0, nullptr, 0, 0, names_are_utf8,
                                  bytes.size() >= UINT32_MAX ? 1 : 0) == ZIP_OK);
    for (std::size_t at = 0; at < bytes.size(); at += piece) {
      const auto size = static_cast<unsigned>(std::min(piece, bytes.size() - at));
      check(zipWriteInFileInZip(archive.get(), &bytes[at], size) == ZIP_OK);
    }
  }
  check(close(archive.release()) == ZIP_OK);
  return std::move(file.written);
}

}  // namespace qlstm::cli
