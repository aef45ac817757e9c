#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "qlstm/tensor.hpp"

namespace qlstm::detail {

/// The value of an IEEE float16.
inline float from_half(std::uint16_t bits) {
  const int exponent = bits >> 10 & 31;
  const auto fraction = static_cast<float>(bits & 1023);
  const float special = fraction == 0 ? INFINITY : NAN;
  const float magnitude = exponent == 31 ? special
                                         : std::ldexp(fraction + (exponent > 0 ? 1024.0F : 0.0F),
                                                      std::max(exponent, 1) - 25);
  return (bits & 0x8000) != 0 ? -magnitude : magnitude;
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
