// The rounding rules of docs/arithmetic.md, section 1. Every kernel rounds through these.

#include "common/constants.h"
#include "common/lanes.cl"
#ifdef NVIDIA
#include "nvidia/ptx.cl"
#else
INLINE vlong wide_mad(vint a, vint b, vlong c) { return to_vlong(a) * to_vlong(b) + c; }
#endif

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

// a * b / 2^31 with ties upward.
INLINE vint mul32(vint a, vint b) { return to_vint(wide_mad(a, b, (vlong)(1L << 30)) >> 31); }

// x * m * 2^(k - 31), rounded twice: by mul32, then by a right shift whose ties go down in the
// lanes where `side` is negative and up in the others. Both roundings are floors after an added
// half, so one 64-bit sum holds the two halves and one shift does both.
INLINE vint round_twice(vint x, vint m, vint k, vint side) {
  const vlong last_half = (vlong)1 << to_vlong(30 - k);
  const vlong first_half = to_vlong(k < 0 ? (vint)(1 << 30) : (vint)0);
  const vlong halves = to_vlong(side) < 0 ? last_half - first_half : last_half + first_half;
  return to_vint(wide_mad(x, m, halves) >> to_vlong(31 - k));
}

// Requantization with a multiplier per lane; the second rounding has ties away from zero.
INLINE vint scale_lanes(vint x, vint m, vint k) { return round_twice(x, m, k, x); }

INLINE vint scale(vint x, Multiplier by) { return scale_lanes(x, (vint)by.m, (vint)by.k); }

// As `scale`, but the second rounding has ties upward.
INLINE vint scale_up(vint x, Multiplier by) {
  return round_twice(x, (vint)by.m, (vint)by.k, (vint)0);
}
