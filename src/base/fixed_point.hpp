#pragma once

// Sections 1 and 2 of docs/arithmetic.md, formula for formula, on 64-bit integers.

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/quantization.hpp"

namespace qlstm::detail {

using Wide = std::int64_t;

constexpr Wide two_to(Wide power) { return Wide{1} << power; }
constexpr Wide sat8(Wide x) { return std::clamp<Wide>(x, -128, 127); }
constexpr Wide sat16(Wide x) { return std::clamp<Wide>(x, -32768, 32767); }

/// Where the interpreter holds a value in int32. Past that, results are not specified.
constexpr Wide wrap32(Wide x) { return static_cast<std::int32_t>(x); }

/// Ties away from zero.
constexpr Wide rshift(Wide x, Wide k) {
  if (k == 0) return x;
  return x < 0 ? -((-x + two_to(k - 1)) >> k) : (x + two_to(k - 1)) >> k;
}

/// Ties upward.
constexpr Wide mul16(Wide a, Wide b) { return (a * b + two_to(14)) >> 15; }
constexpr Wide mul32(Wide a, Wide b) { return (a * b + two_to(30)) >> 31; }

constexpr Wide scale(Wide x, Multiplier by) {
  return rshift(mul32(wrap32(wrap32(x) * two_to(std::max(by.k, 0))), by.m), std::max(-by.k, 0));
}

constexpr Wide scale_up(Wide x, Multiplier by) {
  return by.k < 0 ? (mul32(x, by.m) + two_to(-by.k - 1)) >> -by.k : scale(x, by);
}

/// About exp(-t / 2^fraction_bits), in Q0.15.
constexpr Wide decay(Wide t, int fraction_bits) {
  const Wide quarters = (t - 1) >> (fraction_bits - 2);
  if (quarters >= 64) return 0;
  const Wide y = 4096 - (t - quarters * two_to(fraction_bits - 2)) * two_to(15 - fraction_bits);
  const Wide y2 = mul16(y, y);
  const Wide higher = rshift(mul16(rshift(mul16(y2, y2), 2) + mul16(y2, y), 10923) + y2, 1);
  Wide result = sat16(28918 + mul16(28918, y + higher));
  constexpr std::array<Wide, 6> factors{25520, 19875, 12055, 4435, 600, 11};
  for (std::size_t bit = 0; bit < factors.size(); ++bit) {
    if ((quarters >> bit & 1) != 0) result = mul16(result, factors[bit]);
  }
  return result;
}

/// About 2 / (1 + e), from Q0.15 to Q2.13.
constexpr Wide recip(Wide e) {
  const Wide half = (e + 32768) >> 1;
  Wide r = 23130 + mul16(half, -15420);
  for (int step = 0; step < 3; ++step) r += 4 * mul16(r, 8192 - mul16(half, r));
  return r;
}

}  // namespace qlstm::detail
