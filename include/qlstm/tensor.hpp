#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "qlstm/error.hpp"

namespace qlstm {

/// A code q of a quantized type stands for the real number scale * (q - zero_point).
enum class DataType {
  QASYMM8_SIGNED,      ///< int8
  QASYMM8,             ///< uint8
  QSYMM8,              ///< int8 with zero point 0
  QSYMM8_PER_CHANNEL,  ///< The same, with a scale for each index along one axis.
  QSYMM16,             ///< int16 with zero point 0
  S32,                 ///< int32; a bias's scale is implied by its operator.
  F32,
  /// uint8 with a scale and a zero point for each index along one axis. For the weights of
  /// layers with float activations.
  QASYMM8_PER_CHANNEL,
  S64,   ///< For a model's inputs and outputs.
  BOOL,  ///< Likewise; a byte of 0 or 1.
  F16,   ///< Likewise; IEEE half precision, whose bits are read and written as uint16.
};

QLSTM_API std::string to_string(DataType type);
/// The C type that holds the codes: "int8", "uint8", "int16", "int32", "int64", "bool",
/// "float16" or "float32".
QLSTM_API std::string storage_name(DataType type);
QLSTM_API std::size_t element_size(DataType type);

/// Sizes from the outermost axis to the innermost. Tensors are dense and row-major.
using Shape = std::vector<std::size_t>;

QLSTM_API std::string to_string(const Shape& shape);
/// The product of the sizes, or SIZE_MAX if that overflows.
QLSTM_API std::size_t element_count(const Shape& shape);

/// The most elements in one tensor. Kernels index with int32, and this leaves them room to pad.
inline constexpr std::size_t max_elements = std::size_t{1} << 30;

struct Quantization {
  float scale = 0;
  std::int32_t zero_point = 0;
  bool operator==(const Quantization&) const = default;
};

/// Describes a tensor without holding its values.
struct TensorInfo {
  DataType type = DataType::F32;
  Shape shape{};
  Quantization quantization{};
  std::vector<float> channel_scales{};  ///< For the per-channel types, in place of the scale.
  std::size_t channel_axis = 0;
  std::vector<std::int32_t> channel_zero_points{};  ///< For QASYMM8_PER_CHANNEL.

  std::size_t elements() const { return element_count(shape); }
  std::size_t bytes() const { return elements() * element_size(type); }
  bool operator==(const TensorInfo&) const = default;
};

/// "QASYMM8_SIGNED [1, 257] scale 0.0685789 zero point -128"
QLSTM_API std::string to_string(const TensorInfo& info);

/// A tensor in host memory.
struct QLSTM_API Tensor {
  TensorInfo info{};
  std::vector<std::byte> data{};

  static Tensor zeros(TensorInfo info);

  /// Copies a contiguous range of a storage type.
  template <typename Range>
  static Tensor from(TensorInfo info, const Range& values) {
    const std::span source(values);
    const auto bytes = std::as_bytes(source);
    Tensor tensor{std::move(info), {bytes.begin(), bytes.end()}};
    tensor.require_storage(name_of<typename decltype(source)::value_type>());
    return tensor;
  }

  /// Throws InvalidArgument unless T is the tensor's storage type and the data fills its shape.
  template <typename T>
  std::span<const T> values() const {
    require_storage(name_of<T>());
    return {reinterpret_cast<const T*>(data.data()), data.size() / sizeof(T)};
  }

  template <typename T>
  std::span<T> values() {
    require_storage(name_of<T>());
    return {reinterpret_cast<T*>(data.data()), data.size() / sizeof(T)};
  }

  bool operator==(const Tensor&) const = default;

 private:
  template <typename T>
  static std::string name_of() {
    static_assert(std::is_arithmetic_v<T>);
    if (std::is_same_v<std::remove_const_t<T>, bool>) return "bool";
    const char* family = std::is_floating_point_v<T> ? "float"
                         : std::is_signed_v<T>       ? "int"
                                                     : "uint";
    return family + std::to_string(8 * sizeof(T));
  }
  void require_storage(const std::string& name) const;
};

}  // namespace qlstm
