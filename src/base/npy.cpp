#include "qlstm/npy.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>

#include "base/checker.hpp"
#include "base/files.hpp"
#include "base/half.hpp"
#include "base/sizes.hpp"

namespace qlstm::npy {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view magic = "\x93NUMPY";
constexpr std::size_t max_rank = 64;
constexpr std::size_t max_header_bytes = 1 << 20;

struct StoredType {
  std::string_view code;
  DataType type;
  std::size_t size;
};

constexpr std::array<StoredType, 9> stored_types{{{"b1", DataType::BOOL, 1},
                                                  {"i8", DataType::S64, 8},
                                                  {"i1", DataType::QASYMM8_SIGNED, 1},
                                                  {"u1", DataType::QASYMM8, 1},
                                                  {"i2", DataType::QSYMM16, 2},
                                                  {"i4", DataType::S32, 4},
                                                  {"f2", DataType::F32, 2},
                                                  {"f4", DataType::F32, 4},
                                                  {"f8", DataType::F32, 8}}};

std::string_view skip(std::string_view text, const char* characters) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

/// The header is a Python dictionary. Returns the text from one key's value on.
std::string_view value_of(std::string_view header, const std::string& key) {
  const std::size_t colon = header.find(':', header.find(key));
  if (colon == std::string_view::npos) throw FileError("the .npy header has no '" + key + "'");
  return skip(header.substr(colon + 1), " ");
}

Shape parse_shape(std::string_view text) {
  if (!text.starts_with('(')) throw FileError("the .npy header's shape is not a tuple");
  Shape shape;
  for (text = skip(text, "( "); !text.starts_with(')'); text = skip(text, "L, ")) {
    const auto [end, error] = std::from_chars(text.begin(), text.end(), shape.emplace_back());
    if (error != std::errc()) throw FileError("the .npy header's shape is not a list of sizes");
    if (shape.size() > max_rank) throw FileError("expected at most 64 axes, got more");
    text = {end, text.end()};
  }
  if (element_count(shape) > max_elements) {
    throw FileError("expected at most " + std::to_string(max_elements) + " values, got shape " +
                    to_string(shape));
  }
  return shape;
}

const StoredType& parse_type(std::string_view descr) {
  for (const StoredType& stored : stored_types) {
    if (descr.size() == 3 && descr.ends_with(stored.code)) return stored;
  }
  throw FileError(
      "expected an array of bool, uint8, int8 to int64 or float16 to float64, got dtype '" +
      detail::printable(descr.substr(0, 16)) + "'; convert it with astype()");
}

/// Where the value with a given C-order index lies in a Fortran-order file.
std::size_t fortran_index(std::size_t index, const Shape& shape) {
  std::size_t result = 0;
  for (auto size = shape.rbegin(); size != shape.rend(); ++size) {
    result = result * *size + index % *size;
    index /= *size;
  }
  return result;
}

}  // namespace

Tensor parse(std::span<const std::byte> bytes) {
  const std::string_view file(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  if (file.starts_with("PK")) throw FileError("expected one .npy array, got a zip (.npz) archive");
  if (!file.starts_with(magic) || file.size() < 12) {
    throw FileError("expected a .npy file, got " + std::to_string(file.size()) +
                    " bytes without its header");
  }
  const int version = static_cast<unsigned char>(file[6]);
  if (version < 1 || version > 3) {
    throw FileError("expected .npy format version 1 to 3, got " + std::to_string(version));
  }
  const std::size_t start = version == 1 ? 10 : 12;
  std::size_t length = 0;
  std::memcpy(&length, &file[8], start - 8);
  if (length > max_header_bytes) {
    throw FileError("expected a .npy header of at most " + std::to_string(max_header_bytes) +
                    " bytes, got one that claims " + std::to_string(length));
  }
  if (length > file.size() - start) {
    throw FileError("the file ends inside its .npy header, which claims " + std::to_string(length) +
                    " bytes of at most " + std::to_string(file.size() - start));
  }
  const std::string_view header = file.substr(start, length);
  const std::string_view data = file.substr(start + length);

  std::string_view descr = skip(value_of(header, "descr"), "'\"");
  descr = descr.substr(0, descr.find_first_of("'\""));
  const StoredType& stored = parse_type(descr);
  const Shape shape = parse_shape(value_of(header, "shape"));
  const bool fortran = value_of(header, "fortran_order").starts_with("True");
  const std::size_t count = element_count(shape);
  if (data.size() != count * stored.size) {
    throw FileError("expected " + std::to_string(count * stored.size) +
                    " bytes of data for shape " + to_string(shape) + ", got " +
                    std::to_string(data.size()) +
                    (data.size() < count * stored.size ? "; the file is truncated"
                                                       : "; it may hold several arrays"));
  }

  Tensor tensor = Tensor::zeros({stored.type, shape});
  const std::size_t size = element_size(stored.type);
  if (!fortran && descr[0] != '>' && stored.size == size) {
    detail::copy_bytes(bytes.last(data.size()), tensor.data.data());
    return tensor;
  }
  for (std::size_t i = 0; i < count; ++i) {
    std::array<char, 8> value{};
    data.copy(value.data(), stored.size, (fortran ? fortran_index(i, shape) : i) * stored.size);
    if (descr[0] == '>') std::reverse(value.begin(), value.begin() + stored.size);
    if (stored.size != size) {
      const auto bits = std::bit_cast<std::uint64_t>(value);
      const float converted = stored.size == 2 ? detail::from_half(static_cast<std::uint16_t>(bits))
                                               : static_cast<float>(std::bit_cast<double>(bits));
      std::memcpy(value.data(), &converted, sizeof converted);
    }
    std::memcpy(&tensor.data[i * size], value.data(), size);
  }
  return tensor;
}

Tensor load(const std::filesystem::path& path) { return detail::parse_file(path, parse); }

std::vector<std::byte> serialize(const Tensor& tensor) {
  detail::Checker check;
  check.filled("tensor", tensor);
  check.expect(tensor.info.shape.size() <= max_rank, "tensor", "at most 64 axes",
               std::to_string(tensor.info.shape.size()));
  check.raise();
  const std::size_t size = element_size(tensor.info.type);
  std::string header = std::string("{'descr': '") + (size == 1 ? '|' : '<') +
                       storage_name(tensor.info.type)[0] + std::to_string(size) +
                       "', 'fortran_order': False, 'shape': (";
  for (const std::size_t extent : tensor.info.shape) header += std::to_string(extent) + ", ";
  header += "), }";
  header.append(63 - (10 + header.size()) % 64, ' ').push_back('\n');
  header = std::string(magic) + '\1' + '\0' + static_cast<char>(header.size() % 256) +
           static_cast<char>(header.size() / 256) + header;

  std::vector<std::byte> bytes(header.size() + tensor.data.size());
  std::memcpy(bytes.data(), header.data(), header.size());
  std::copy(tensor.data.begin(), tensor.data.end(), bytes.data() + header.size());
  return bytes;
}

void save(const std::filesystem::path& path, const Tensor& tensor) {
  detail::replace_file(path, serialize(tensor));
}

}  // namespace qlstm::npy
