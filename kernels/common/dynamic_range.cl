// Quantizing a row of floats on the fly, and the way back from its products with int8 weights
// (docs/arithmetic.md, section 10). ROW_PARAMS says that the weights have zero points.
//
// A row's range is found on the bits of its values: those of magnitudes have the order of
// integers, and NaN lies above them all. It therefore reaches the scale, and so every result.

#include "common/fixed_point.cl"
#include "common/group.cl"

// The bits of a row's scale, its zero point, and with ROW_PARAMS the sum of its codes.
typedef int4 RowDequant;

// What belongs to a column of weights.
typedef struct {
  vfloat scale;
  vint sum;  // The sum of the codes less their zero point.
  vfloat bias;
  vint zero_point;
} ColumnDequant;

// `terms` has the members one after the other, each for `stride` columns.
INLINE ColumnDequant load_column_dequant(global const int* terms, int stride) {
  const ColumnDequant column = {as_vfloat(load_ints(terms)), load_ints(terms + stride),
                                as_vfloat(load_ints(terms + 2 * stride)),
                                ROW_PARAMS ? load_ints(terms + 3 * stride) : 0};
  return column;
}

INLINE vfloat decode(ColumnDequant column, RowDequant row, vint product) {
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
INLINE vint nearest_code(vfloat x, vfloat inverse) {
  return (as_vint(mul_add(x, inverse, 0x1.8p23f)) & 0x7fffff) - 0x400000;
}

INLINE float symmetric_scale(int largest_bits) { return as_float(largest_bits) * (1.0f / 127); }

// The bits of a row's largest value and of its largest negated one, or of its largest magnitude.
typedef struct {
  vint above;
  vint below;
} Range;

INLINE void widen(Range* range, vint bits, bool symmetric) {
  range->above = larger(range->above, symmetric ? bits & INT_MAX : bits);
  range->below = larger(range->below, bits ^ INT_MIN);
}

INLINE RowDequant row_dequant_for(int above, int below, bool symmetric) {
  if (symmetric) return (RowDequant)(as_int(symmetric_scale(above)), 0, 0, 0);
  const float low = as_float(below);
  const float scale = first_lane(mul_add(as_float(above), 1.0f / 255, low * (1.0f / 255)));
  return (RowDequant)(as_int(scale), first_lane(sat8(nearest_code(low, inverse_of(scale)) - 128)),
                      0, 0);
}

// These two are for the whole work-group. `codes` has room for a multiple of 16.

// With ROW_PARAMS it returns the codes' sum.
INLINE int write_codes(global char* codes, global const float* values, int width, float inverse,
                       int zero, local long2* scratch) {
  vint sum = 0;
  FOR_OWN (i, width) {
    const vfloat x = as_vfloat(load_some_ints((global const int*)values + i, width - i));
    const vint code = sat8(nearest_code(x, inverse) + zero);
    store_chars(codes + i, code);
    sum += code;
  }
  // A last vector's spare lanes hold the zero point.
  return ROW_PARAMS ? sum_ints_over_group(sum, scratch) - zero * (-width & (LANES - 1)) : 0;
}

INLINE RowDequant encode_row(global const float* values, int width, const bool symmetric,
                             global char* codes, local long2* scratch) {
  global const int* bits = (global const int*)values;
  Range own = {0, 0};
  FOR_OWN (i, width) widen(&own, load_some_ints(bits + i, width - i), symmetric);
  const int above = largest_over_group(own.above, scratch);
  const int below = symmetric ? 0 : largest_over_group(own.below, scratch);
  RowDequant found = row_dequant_for(above, below, symmetric);
  found.z = write_codes(codes, values, width, inverse_of(as_float(found.x)), found.y, scratch);
  return found;
}
