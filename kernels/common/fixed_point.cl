// The rounding rules of docs/arithmetic.md, section 1. Every kernel rounds through these.

typedef long Int64;
#include "common/constants.h"
#include "common/wide.cl"

INLINE int pad16(int n) { return (n + 15) & ~15; }

INLINE vint bound(vint x, int low, int high) {
  const vint raised = x < low ? (vint)low : x;
  return raised > high ? (vint)high : raised;
}

INLINE vint sat8(vint x) { return bound(x, -128, 127); }
INLINE vint sat16(vint x) { return bound(x, -32768, 32767); }

// x / 2^k with ties away from zero, for k >= 1 and x > INT_MIN. Shifting in two parts keeps the
// half that is added from overflowing.
INLINE vint rshift(vint x, int k) { return (((x + (x >> 31)) >> (k - 1)) + 1) >> 1; }

// rshift(a * b, k) for an int16 b and 0 <= a <= 32767, where nothing can overflow.
INLINE vint rshift_product(vint a, vint b, int k) {
  return (a * b + ((1 << k >> 1) + (b >> 31))) >> k;
}

// x * m * 2^(k - 31), rounded twice: by mul32, then, if k < 0, by a right shift. Each rounding is
// a floor after an added half, so `halves` holds both and one shift by 31 - k does the two. In the
// lanes where `side` is negative, taking off `tie`, 2^31, makes the second rounding break its ties
// downward.
INLINE vint round_twice(vint x, vint side, vint m, vint tie, vlong halves, vint shift) {
  return narrowed(take_off(wide_mad(x, m, halves), side, tie), shift);
}

INLINE vint scale_by_side(vint x, vint side, Multiplier by) {
  return round_twice(x, side, (vint)by.m, (vint)by.tie, (vlong)by.halves, (vint)by.shift);
}

// Requantization. The second rounding has ties away from zero.
INLINE vint scale(vint x, Multiplier by) { return scale_by_side(x, x, by); }

INLINE Multiplier make_multiplier(int m, int k) {
  const int tie = k & INT_MIN;
  const Multiplier by = {m, k, tie, 31 - k, (1L << (30 - k)) - (tie >> 1)};
  return by;
}

// Requantization with a multiplier for each lane, given by m and k alone.
INLINE vint scale_lanes(vint x, vint m, vint k) {
  const vint tie = k & INT_MIN;
  return round_twice(x, x, m, tie, ((vlong)1 << widened(30 - k)) - widened(tie >> 1), 31 - k);
}
