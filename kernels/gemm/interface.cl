// What the GEMM kernels have in common: their arguments and their output stage.
//
//   output[r][c] = finish(input[r] . weights[c] + bias[c], row r, column c)
//
// Input row r starts at (r / inner_rows) * outer_stride + (r % inner_rows) * inner_stride, which
// covers time-major, batch-major and reversed sequences. Those strides and the depth are in bytes.
// `column_terms` holds one term for every padded column, then the next. By FORM:
//
//            operands  column terms                                 row terms
//   integer  int8      m, k                                         with ROW_TERMS, one to subtract
//   dynamic  int8      scale, sum of weights, real bias, zero point  scale, zero point, sum, unused
//   float    float     none                                         none
//
// Integer outputs are plain sums if OUTPUT_BYTES is 4, and are otherwise requantized; LOOKUP adds a
// last pass through 256 bytes. Real outputs are clamped to [low, high]; with ANY_ACTIVATION,
// `zero_point` names an activation to apply instead, and `low` is its parameter. Floats travel as
// the bits of ints.

#include "common/fixed_point.cl"
#include "common/float_activation.cl"

#define GEMM_PARAMETERS                                                                       \
  VIEW(input), int rows, int inner_rows, long outer_stride, long inner_stride, VIEW(weights), \
      int columns, int depth, VIEW(bias), global const int *column_terms, VIEW(row_terms),    \
      global const char *lookup, int zero_point, int low, int high, VIEW(output),             \
      int output_stride

#define INPUT_ROW(r) \
  (OPEN(const char, input) + (r) / inner_rows * outer_stride + (r) % inner_rows * inner_stride)

#if OUTPUT_BYTES == 4
typedef int Output;
#define store_some_outputs store_some_ints
#elif OUTPUT_BYTES == 2
typedef short Output;
#define store_some_outputs store_some_shorts
#else
typedef char Output;
#define store_some_outputs store_some_chars
#endif

#define COLUMN_TERMS (FORM == DYNAMIC_FORM ? 3 + ROW_TERMS : OUTPUT_BYTES < 4 ? 2 : 0)

typedef struct {
  vint terms[4];
} Column;

INLINE Column load_column(global const int* column_terms, int column, int columns) {
  Column own;
  UNROLLED_FOR (i, 4)
    own.terms[i] = i < COLUMN_TERMS ? load_ints(column_terms + i * pad16(columns) + column) : 0;
  return own;
}

#if FORM == DYNAMIC_FORM
typedef int4 Row;
#define LOAD_ROW(r) OPEN(const int4, row_terms)[r]
#else
typedef int Row;
#define LOAD_ROW(r) (ROW_TERMS ? OPEN(const int, row_terms)[r] : 0)
#endif

INLINE vint finish_real(vfloat x, int activation, int low, int high) {
  return as_vint(ANY_ACTIVATION ? activate(x, activation, as_float(low))
                                : limit(x, as_float(low), as_float(high)));
}

INLINE vint finish(vint sum, Row row, Column column, int zero_point, int low, int high,
                   global const char* lookup) {
#if FORM == FLOAT_FORM
  return finish_real(as_vfloat(sum), zero_point, low, high);
#elif FORM == DYNAMIC_FORM
  const vint centred = sum - row.y * column.terms[1] - row.z * column.terms[3];
  return finish_real(mul_add(to_vfloat(centred) * as_vfloat(column.terms[0]), as_float(row.x),
                             as_vfloat(column.terms[2])),
                     zero_point, low, high);
#else
  if (OUTPUT_BYTES == 4) return sum - row;
  const vint code =
      bound(scale_lanes(sum - row, column.terms[0], column.terms[1]) + zero_point, low, high);
  const vint entry = code & 255;
  return LOOKUP ? gather(lookup, entry) : code;
#endif
}
