#include "formats/safetensors/safetensors.hpp"

#include <bit>
#include <cmath>
#include <cstring>
#include <nlohmann/json.hpp>

#include "base/checker.hpp"
#include "base/half.hpp"
#include "base/text.hpp"

namespace qlstm::detail {
namespace {

using Json = nlohmann::json;

constexpr std::size_t max_header_bytes = 16 << 20;

struct FloatType {
  std::size_t size;
  float (*decode)(std::uint64_t);
};

const FloatType* float_type(const std::string& name) {
  static const std::map<std::string, FloatType> types{
      {"F16", {2, [](std::uint64_t bits) { return from_half(static_cast<std::uint16_t>(bits)); }}},
      {"BF16",
       {2,
        [](std::uint64_t bits) {
          return std::bit_cast<float>(static_cast<std::uint32_t>(bits << 16));
        }}},
      {"F32",
       {4,
        [](std::uint64_t bits) { return std::bit_cast<float>(static_cast<std::uint32_t>(bits)); }}},
      {"F64",
       {8, [](std::uint64_t bits) { return static_cast<float>(std::bit_cast<double>(bits)); }}}};
  return types.contains(name) ? &types.at(name) : nullptr;
}

Shape sizes(const Json& entry, const char* key, const std::string& what) {
  const auto list = entry.find(key);
  const auto is_size = [](const Json& value) { return value.is_number_unsigned(); };
  if (list == entry.end() || !list->is_array() ||
      !std::all_of(list->begin(), list->end(), is_size)) {
    throw FileError(what + ": expected '" + key + "' to be a list of whole numbers");
  }
  return list->get<Shape>();
}

Json parse_header(std::span<const std::byte> bytes, std::uint64_t& length) {
  const std::string_view file(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  if (file.size() >= 8) std::memcpy(&length, file.data(), 8);
  if (file.size() < 10 || file[8] != '{') {
    if (file.starts_with("PK") || file.starts_with("\x80") || file.starts_with("\x89HDF")) {
      throw FileError(
          "expected a .safetensors file, got a zip, pickle or HDF5 checkpoint; save the weights "
          "with safetensors' save_file");
    }
    throw FileError("expected a .safetensors file, got " + std::to_string(file.size()) +
                    " bytes without its header");
  }
  if (length > max_header_bytes) {
    throw FileError("expected a .safetensors header of at most " +
                    std::to_string(max_header_bytes) + " bytes (16 MiB), got one that claims " +
                    std::to_string(length));
  }
  if (length > file.size() - 8) {
    throw FileError("the .safetensors header claims " + std::to_string(length) +
                    " bytes; the file is truncated or damaged");
  }
  Json header = Json::parse(file.substr(8, length), nullptr, false);
  if (!header.is_object()) throw FileError("the .safetensors header is not valid JSON");
  return header;
}

}  // namespace

Safetensors::Safetensors(std::span<const std::byte> bytes) {
  std::uint64_t length = 0;
  const Json header = parse_header(bytes, length);
  const auto data = bytes.subspan(8 + length);
  for (const auto& item : header.items()) {
    if (item.key() == "__metadata__") continue;
    const std::string what = "tensor '" + printable(item.key()) + "'";
    const Shape shape = sizes(item.value(), "shape", what);
    const Shape offsets = sizes(item.value(), "data_offsets", what);
    const auto type = item.value().find("dtype");
    if (type == item.value().end() || !type->is_string()) throw FileError(what + " has no dtype");
    if (offsets.size() != 2 || offsets[0] > offsets[1] || offsets[1] > data.size()) {
      throw FileError(what + ": expected offsets within the file's " + std::to_string(data.size()) +
                      " bytes of data, got " + to_string(offsets));
    }
    const Entry entry{type->get<std::string>(), shape,
                      data.subspan(offsets[0], offsets[1] - offsets[0])};
    const FloatType* known = float_type(entry.type);
    if (known != nullptr && (entry.data.size() % known->size != 0 ||
                             entry.data.size() / known->size != element_count(shape))) {
      throw FileError(what + ": expected the bytes of " + entry.type + " " + to_string(shape) +
                      ", got " + std::to_string(entry.data.size()));
    }
    entries_[printable(item.key())] = entry;
  }
}

std::vector<std::string> Safetensors::names() const {
  std::vector<std::string> all;
  all.reserve(entries_.size());
  for (const auto& [name, unused] : entries_) all.push_back(name);
  return all;
}

const Safetensors::Entry& Safetensors::entry(const std::string& name) const {
  if (!contains(name)) throw InvalidArgument(name, "a tensor of this name in the file", "none");
  return entries_.at(name);
}

const Shape& Safetensors::shape(const std::string& name) const { return entry(name).shape; }

Tensor Safetensors::take(const std::string& name) {
  const Entry& stored = entry(name);
  const FloatType* type = float_type(stored.type);
  if (type == nullptr) throw InvalidArgument(name, "F32, F16, BF16 or F64", printable(stored.type));
  Tensor tensor = Tensor::zeros({DataType::F32, stored.shape});
  const std::byte* source = stored.data.data();
  for (float& value : tensor.values<float>()) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, source, type->size);
    value = type->decode(bits);
    source += type->size;
  }
  require_finite(name, tensor);
  taken_.insert(name);
  return tensor;
}

std::vector<std::string> Safetensors::untaken() const {
  std::vector<std::string> rest = names();
  std::erase_if(rest, [&](const std::string& name) { return taken_.contains(name); });
  return rest;
}

}  // namespace qlstm::detail
