#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "qlstm/tensor.hpp"

namespace qlstm::detail {

/// The value of an IEEE float16.
inline float from_half(std::uint16_t bits) {
  const std::uint32_t size = bits & 0x7fffU;
  const float magnitude =
      size < 0x400 ? static_cast<float>(size) * 0x1p-24F
                   : std::bit_cast<float>((size << 13) + ((size < 0x7c00 ? 112U : 224U) << 23));
  return (bits & 0x8000) != 0 ? -magnitude : magnitude;
}

/// The bits of the nearest float16, or of the even one of two.
inline std::uint16_t to_half(float value) {
  const float size = std::abs(value);
  const auto bits = std::bit_cast<std::uint32_t>(size);
  const std::uint32_t magnitude = std::isnan(value) ? 0x7e00
                                  : size >= 65520   ? 0x7c00
                                  : size < 0x1p-14F
                                      ? static_cast<std::uint32_t>(std::rint(size * 0x1p24F))
                                      : (bits - (112 << 23) + 0xfff + (bits >> 13 & 1)) >> 13;
  return static_cast<std::uint16_t>(magnitude | (std::signbit(value) ? 0x8000 : 0));
}

inline Tensor narrowed_to_halves(const Tensor& floats) {
  Tensor halves = Tensor::zeros({DataType::F16, floats.info.shape});
  std::ranges::transform(floats.values<float>(), halves.values<std::uint16_t>().begin(), to_half);
  return halves;
}

/// `bytes` has a little-endian float16 for each element.
inline Tensor widened_halves(const Shape& shape, std::span<const std::byte> bytes) {
  Tensor tensor = Tensor::zeros({DataType::F32, shape});
  for (float& value : tensor.values<float>()) {
    value = from_half(static_cast<std::uint16_t>(std::to_integer<int>(bytes[0]) |
                                                 std::to_integer<int>(bytes[1]) << 8));
    bytes = bytes.subspan(2);
  }
  return tensor;
}

}  // namespace qlstm::detail
