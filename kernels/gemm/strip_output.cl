// From a few rows to their outputs in one strip.

#include "gemm/interface.cl"
#include "gemm/strip.cl"

// The arguments of those names in gemm/interface.cl.
typedef struct {
  global const int* bias;
  global const int* column_params;
  global const char* lookup;
  int zero_point;
  int low;
  int high;
  global Output* output;
  int output_stride;
} OutputStage;

#define OPEN_STAGE                                                                             \
  {                                                                                            \
    OPEN(const int, bias), column_params, lookup, zero_point, low, high, OPEN(Output, output), \
        output_stride                                                                          \
  }

// Output rows from `first` on, `count` of them. `inputs` repeats the last to make up TILE_ROWS.
INLINE void write_strip(OutputStage to, int first, int count, global const char* inputs[TILE_ROWS],
                        const Row* row_params, Matrix matrix, int column) {
  vint sums[TILE_ROWS][STRIP_TILES];
  for (int r = 0; r < count; ++r) {
    global const Output* own = to.output + (size_t)(first + r) * to.output_stride + column;
    UNROLLED_FOR (i, CEIL_DIV(SPAN * sizeof(Output), 64))
      fetch_early((global const char*)own + 64 * i);
  }
  multiply_strip(sums, count, inputs, false, matrix, column, part_ahead(matrix, column, first));
  for (int j = 0, at = column; j < STRIP_TILES && at < matrix.columns; ++j, at += 16) {
    const Column own = load_column(to.column_params, at, matrix.columns);
    const vint bias = load_ints(to.bias + at);
    for (int r = 0; r < count; ++r) {
      store_some_outputs(to.output + (size_t)(first + r) * to.output_stride + at,
                         finish(add_sums(sums[r][j], bias), row_params[r], own, to.zero_point,
                                to.low, to.high, to.lookup),
                         matrix.columns - at);
    }
  }
}
