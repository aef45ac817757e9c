// What the GEMM kernels have in common: their arguments and their output stage.
//
//   output[r][c] = finish(input[r] . weights[c] + bias[c], row r, column c)
//
// Input row r starts at (r / inner_rows) * outer_stride + (r % inner_rows) * inner_stride, which
// covers time-major, batch-major and reversed sequences. Those strides and the depth are in bytes.
// `column_terms` holds one term for every padded column, then the next. By FORM:
//
//            operands  column terms  row terms
//   integer  int8      m, k          with ROW_TERMS, one to subtract
//   dynamic  int8      a Decoder     an Encoding
//   float    float     none          none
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

#define GEMM_PARAMETERS                                                                            \
  VIEW(input), int rows, int inner_rows, long outer_stride, long inner_stride, long second_offset, \
      long second_stride, VIEW(weights), int columns, int depth, VIEW(bias),                       \
      global const int *column_terms, VIEW(row_terms), global const char *lookup, int zero_point,  \
      int low, int high, VIEW(output), int output_stride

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

#if FORM == DYNAMIC_FORM

#define COLUMN_TERMS 4
typedef Decoder Column;
typedef Encoding Row;
#define LOAD_ROW(r) OPEN(const Row, row_terms)[r]

INLINE Column load_column(global const int* column_terms, int column, int columns) {
  return load_decoder(column_terms + column, pad16(columns));
}

#else

#define COLUMN_TERMS (OUTPUT_BYTES < 4 ? 2 : 0)
typedef struct {
  vint m;
  vint k;
} Column;
typedef int Row;
#define LOAD_ROW(r) (ROW_TERMS ? OPEN(const Row, row_terms)[r] : 0)

INLINE Column load_column(global const int* column_terms, int column, int columns) {
  const Column own = {COLUMN_TERMS ? load_ints(column_terms + column) : 0,
                      COLUMN_TERMS ? load_ints(column_terms + pad16(columns) + column) : 0};
  return own;
}

#endif

#define CHOOSE_DIRECTION                                        \
  if (TWO_WAY && get_group_id(1)) {                             \
    input_offset += second_offset;                              \
    outer_stride = second_stride;                               \
    weights_offset += (long)pad16(columns) * pad16(depth);      \
    bias_offset += 4 * pad16(columns);                          \
    column_terms += COLUMN_TERMS * pad16(columns);              \
    row_terms_offset += rows * sizeof(Row);                     \
    output_offset += (long)rows * output_stride * OUTPUT_BYTES; \
  }

INLINE vint finish_real(vfloat x, int activation, int low, int high) {
  return as_vint(ANY_ACTIVATION ? activate(x, activation, as_float(low))
                                : limit(x, as_float(low), as_float(high)));
}

INLINE vint finish(vint sum, Row row, Column column, int zero_point, int low, int high,
                   global const char* lookup) {
#if FORM == FLOAT_FORM
  return finish_real(as_vfloat(sum), zero_point, low, high);
#elif FORM == DYNAMIC_FORM
  return finish_real(decode(column, row, sum), zero_point, low, high);
#else
  if (OUTPUT_BYTES == 4) return sum - row;
  const vint code = bound(scale_lanes(sum - row, column.m, column.k) + zero_point, low, high);
  const vint entry = code & 255;
  return LOOKUP ? gather(lookup, entry) : code;
#endif
}
