// Quantizing a row of floats on the fly, and the way back from its products with int8 weights
// (docs/arithmetic.md, section 10). ROW_TERMS says that the weights have zero points.
//
// A row's range is found on the bits of its values: those of magnitudes have the order of
// integers, and NaN lies above them all. It therefore reaches the scale, and so every result.

#include "common/fixed_point.cl"
#include "common/group.cl"

// The bits of a row's scale, its zero point, and with ROW_TERMS the sum of its codes.
typedef int4 Encoding;

// What belongs to a column of weights.
typedef struct {
  vfloat scale;
  vint sum;  // Of the codes less their zero point.
  vfloat bias;
  vint zero_point;
} Decoder;

// `terms` has the members one after the other, each for `stride` columns.
INLINE Decoder load_decoder(global const int* terms, int stride) {
  const Decoder column = {as_vfloat(load_ints(terms)), load_ints(terms + stride),
                          as_vfloat(load_ints(terms + 2 * stride)),
                          ROW_TERMS ? load_ints(terms + 3 * stride) : 0};
  return column;
}

INLINE vfloat decode(Decoder column, Encoding row, vint product) {
  const vint centred = product - row.y * column.sum - row.z * column.zero_point;
  return mul_add(to_vfloat(centred) * column.scale, as_float(row.x), column.bias);
}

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
  return (as_vint(mul_add(x, inverse, 0x1.8p23f)) & 0x7fffff) - 0x400000;
}

INLINE float symmetric_scale(int largest_bits) { return as_float(largest_bits) * (1.0f / 127); }

// For the whole work-group. `codes` has room for a multiple of 16.
INLINE Encoding encode_row(global const float* values, int width, const bool symmetric,
                           global char* codes, local long2* scratch) {
  global const int* bits = (global const int*)values;
  vint above = 0, below = 0;
  FOR_OWN (i, width) {
    const vint x = load_some_ints(bits + i, width - i);
    above = larger(above, symmetric ? x & INT_MAX : x);
    below = larger(below, x ^ INT_MIN);
  }
  const int high = largest_over_group(above, scratch);
  const float low = symmetric ? 0 : as_float(largest_over_group(below, scratch));
  const float scale = symmetric
                          ? symmetric_scale(high)
                          : first_lane(mul_add(as_float(high), 1.0f / 255, low * (1.0f / 255)));
  const float inverse = inverse_of(scale);
  const int zero = symmetric ? 0 : first_lane(sat8(nearest_code(low, inverse) - 128));

  vint sum = 0;
  FOR_OWN (i, width) {
    const vfloat x = as_vfloat(load_some_ints(bits + i, width - i));
    const vint code = sat8(nearest_code(x, inverse) + zero);
    store_chars(codes + i, code);
    sum += code;
  }
  if (!ROW_TERMS) return (Encoding)(as_int(scale), zero, 0, 0);
  // A last vector's spare lanes hold the zero point.
  const int total = sum_ints_over_group(sum, scratch);
  return (Encoding)(as_int(scale), zero, total - zero * (-width & (LANES - 1)), 0);
}
