// What the GEMM kernels have in common: their arguments and their output stage.
//
//   output[r][c] = finish(input[r] . weights[c] + bias[c], row r, column c)
//
// Input row r starts at (r / inner_rows) * outer_stride + (r % inner_rows) * inner_stride, which
// covers time-major, batch-major and reversed sequences. Those strides and the depth are in bytes.
// `column_params` holds one term for every padded column, then the next. By form:
//
//            operands  column parameters  row parameters
//   integer  int8      m, k          with ROW_PARAMS, one to subtract
//   dynamic  int8      a ColumnDequant     a RowDequant
//   float    float     none          none
//   half     float16   none          none; the input has floats, and the depth counts the weights
//
// Integer outputs are plain sums if OUTPUT_BYTES is 4, and are otherwise requantized; LOOKUP adds a
// last pass through 256 bytes. Real outputs are clamped to [low, high]; with ANY_ACTIVATION,
// `zero_point` names an activation to apply instead, and `low` is its parameter. Floats travel as
// the bits of ints.
//
// With TWO_WAY the grid's second dimension is a recurrent layer's direction. The second has its own
// start and outer stride in the input, and in every other array follows the first.

#include "common/dynamic_range.cl"
#include "common/float_activation.cl"
// After what it builds on.
#include "gemm/call.h"

// The numbers travel together, because a driver spends time on each argument.
#define GEMM_PARAMETERS                                                                         \
  global char *input_base, global char *weights_base, global char *bias_base,                   \
      global const int *column_params, global char *row_params_base, global const char *lookup, \
      global char *output_base, GemmCall call

// Gives the numbers names of their own, for this work-group's direction.
#define OPEN_CALL                                                                               \
  const int rows = call.rows, inner_rows = call.inner_rows, columns = call.columns;             \
  const int depth = call.depth, output_stride = call.output_stride;                             \
  const int zero_point = call.zero_point, low = call.low, high = call.high;                     \
  const long second = TWO_WAY && get_group_id(1);                                               \
  const long input_offset = call.input_offset + second * call.second_offset;                    \
  const long outer_stride = second ? call.second_stride : call.outer_stride;                    \
  const long inner_stride = call.inner_stride;                                                  \
  const long weights_offset = call.weights_offset + second * pad16(columns) * pad16(depth);     \
  const long bias_offset = second * 4 * pad16(columns);                                         \
  const long row_params_offset = call.row_params_offset + second * rows * sizeof(Row);          \
  const long output_offset = call.output_offset + second * rows * output_stride * OUTPUT_BYTES; \
  column_params += second * COLUMN_PARAMS * pad16(columns)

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

#if QUANTIZES_ROWS

#define COLUMN_PARAMS 4
typedef ColumnDequant Column;
typedef RowDequant Row;
#define LOAD_ROW(r) OPEN(const Row, row_params)[r]

INLINE Column load_column(global const int* column_params, int column, int columns) {
  return load_column_dequant(column_params + column, pad16(columns));
}

#else

#define COLUMN_PARAMS (OUTPUT_BYTES < 4 ? 2 : 0)
typedef struct {
  vint m;
  vint k;
} Column;
typedef int Row;
#define LOAD_ROW(r) (USES(ROW_PARAMS, row_params_base) ? OPEN(const Row, row_params)[r] : 0)

INLINE Column load_column(global const int* column_params, int column, int columns) {
  const Column own = {COLUMN_PARAMS ? load_ints(column_params + column) : 0,
                      COLUMN_PARAMS ? load_ints(column_params + pad16(columns) + column) : 0};
  return own;
}

#endif

INLINE vint finish_real(vfloat x, int activation, int low, int high) {
  return as_vint(ANY_ACTIVATION ? activate(x, activation, as_float(low))
                                : limit(x, as_float(low), as_float(high)));
}

INLINE vint finish(vint sum, Row row, Column column, int zero_point, int low, int high,
                   global const char* lookup) {
#if !INT8_PRODUCTS
  return finish_real(as_vfloat(sum), zero_point, low, high);
#elif QUANTIZES_ROWS
  return finish_real(decode(column, row, sum), zero_point, low, high);
#else
  if (OUTPUT_BYTES == 4) return sum - row;
  const vint value = scale_lanes(sum - row, column.m, column.k) + zero_point;
#ifdef STORE_SATURATES
  if (!LOOKUP) return value;
#endif
  const vint code = bound(value, low, high);
  const vint entry = code & 255;
  return USES(LOOKUP, lookup) ? gather(lookup, entry) : code;
#endif
}
