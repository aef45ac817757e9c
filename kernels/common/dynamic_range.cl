// Quantizing a row of floats on the fly (docs/arithmetic.md, section 10).
//
// A row's range is found on the bits of its values: those of magnitudes have the order of
// integers, and NaN lies above them all. It therefore reaches the scale, and so every result.

#include "common/fixed_point.cl"

INLINE vint magnitude_bits(vfloat x) { return as_vint(x) & INT_MAX; }

// A row that is zero, or nearly, gets codes of zero.
INLINE float inverse_of(float scale) {
#ifdef NVIDIA
  return scale > 0x1p-120f ? quick_reciprocal(scale) : 0;
#else
  return scale > 0x1p-120f ? 1 / scale : 0;
#endif
}

// x * inverse to the nearest integer, ties to even, if that is below 2^22. Adding 1.5 * 2^23 leaves
// it in the low bits.
INLINE vint nearest_code(vfloat x, float inverse) {
  return as_vint(mul_add(x, inverse, 0x1.8p23f)) - 0x4b400000;
}

INLINE float symmetric_scale(int largest_bits) { return as_float(largest_bits) * (1.0f / 127); }
