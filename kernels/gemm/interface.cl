// What the GEMM kernels have in common: their arguments and their output stage.
//
//   output[r][c] = finish(input[r] . weights[c] + bias[c] - row_terms[r])
//
// Input row r starts at (r / inner_rows) * outer_stride + (r % inner_rows) * inner_stride, which
// covers time-major, batch-major and reversed sequences. `multipliers` holds m for every padded
// column, then k. OUTPUT_BYTES is 4 for plain sums and 2 or 1 for requantized ones. ROW_TERMS
// enables the correction for a weight zero point, and LOOKUP a last pass through 256 bytes.

#include "common/fixed_point.cl"

#define GEMM_PARAMETERS                                                                          \
  VIEW(input), int rows, int inner_rows, long outer_stride, long inner_stride, VIEW(weights),    \
      int columns, int depth, VIEW(bias), global const int *multipliers,                         \
      global const int *row_terms, global const char *lookup, int zero_point, int low, int high, \
      VIEW(output), int output_stride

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

typedef struct {
  vint m;
  vint k;
} Column;

INLINE Column load_column(global const int* multipliers, int column, int columns) {
  Column result;
  result.m = OUTPUT_BYTES == 4 ? (vint)0 : load_ints(multipliers + column);
  result.k = OUTPUT_BYTES == 4 ? (vint)0 : load_ints(multipliers + pad16(columns) + column);
  return result;
}

INLINE vint finish(vint sum, Column column, int zero_point, int low, int high,
                   global const char* lookup) {
  if (OUTPUT_BYTES == 4) return sum;
  const vint code = bound(scale_lanes(sum, column.m, column.k) + zero_point, low, high);
  const vint entry = code & 255;
  return LOOKUP ? gather(lookup, entry) : code;
}
