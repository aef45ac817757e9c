#include "qlstm/tensor.hpp"

#include <algorithm>
#include <array>

#include "base/real_matrix.hpp"

namespace qlstm {
namespace {

struct TypeFacts {
  const char* name;
  const char* storage;
  std::size_t size;
};

const TypeFacts& facts(DataType type) {
  static constexpr std::array<TypeFacts, 12> table{{{"QASYMM8_SIGNED", "int8", 1},
                                                    {"QASYMM8", "uint8", 1},
                                                    {"QSYMM8", "int8", 1},
                                                    {"QSYMM8_PER_CHANNEL", "int8", 1},
                                                    {"QSYMM16", "int16", 2},
                                                    {"S32", "int32", 4},
                                                    {"F32", "float32", 4},
                                                    {"QASYMM8_PER_CHANNEL", "uint8", 1},
                                                    {"S64", "int64", 8},
                                                    {"BOOL", "bool", 1},
                                                    {"F16", "float16", 2},
                                                    {"an unknown type", "unknown", 1}}};
  return table[std::min(static_cast<std::size_t>(type), table.size() - 1)];
}

}  // namespace

std::string to_string(DataType type) { return facts(type).name; }
std::string storage_name(DataType type) { return facts(type).storage; }
std::size_t element_size(DataType type) { return facts(type).size; }

std::string to_string(const Shape& shape) {
  return "[" + detail::join(shape, [](std::size_t size) { return std::to_string(size); }) + "]";
}

std::size_t element_count(const Shape& shape) {
  std::size_t count = 1;
  for (const std::size_t size : shape) {
    if (__builtin_mul_overflow(count, size, &count)) count = SIZE_MAX;
  }
  return count;
}

std::string to_string(const TensorInfo& info) {
  std::string text = to_string(info.type) + " " + to_string(info.shape);
  if (detail::is_per_channel(info)) {
    return text + " " + std::to_string(info.channel_scales.size()) + " scales along axis " +
           std::to_string(info.channel_axis);
  }
  if (info.type == DataType::F32 || info.quantization.scale == 0) return text;
  return text + " " + detail::text(info.quantization);
}

Tensor Tensor::zeros(TensorInfo info) {
  detail::Checker check;
  check.size("tensor", info.shape);
  check.raise();
  const std::size_t bytes = info.bytes();
  return {std::move(info), std::vector<std::byte>(bytes)};
}

void Tensor::require_storage(const std::string& name) const {
  if (name != (info.type == DataType::F16 ? "uint16" : storage_name(info.type))) {
    throw InvalidArgument("tensor", storage_name(info.type) + " values", name);
  }
  detail::Checker check;
  check.filled("tensor", *this);
  check.raise();
}

}  // namespace qlstm
