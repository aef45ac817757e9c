// The portable time loop: one work-group takes a few batch rows through every step, reading the
// weights from global memory. Work-groups never wait for each other.

#include "gemm/strip.cl"
#include "recurrent/update.cl"

INLINE void multiply_tile(const int count, Matrix matrix, int column, global const int* bias,
                          global const char* values, int value_stride, global int* products,
                          int product_stride) {
  vint sums[TILE_ROWS][STRIP_TILES];
  global const char* rows[TILE_ROWS];
  UNROLLED_UP_TO (r, count, TILE_ROWS) rows[r] = values + r * value_stride;
  multiply_strip(sums, count, rows, true, matrix, column);
  UNROLLED_FOR (j, STRIP_TILES) {
    const int at = column + 16 * j;
    if (at >= matrix.columns) break;
    UNROLLED_UP_TO (r, count, TILE_ROWS) {
      store_ints(products + r * product_stride + at, sums[r][j] + load_ints(bias + at));
    }
  }
}

// products[r] = matrix values[r] + bias. Going `backward` on every other step starts with the
// weights that are still in the cache.
static void multiply_rows(Matrix matrix, global const int* bias, int rows,
                          global const char* values, int value_stride, global int* products,
                          int product_stride, bool backward) {
  const int strips = strip_count(matrix.columns);
  for (int i = get_local_id(0); i < strips; i += GROUP) {
    const int column = first_column(backward ? strips - 1 - i : i);
    int r = 0;
    for (; TILE_ROWS > 1 && r + TILE_ROWS <= rows; r += TILE_ROWS) {
      multiply_tile(TILE_ROWS, matrix, column, bias, values + r * value_stride, value_stride,
                    products + r * product_stride, product_stride);
    }
    for (; r < rows; ++r) {
      multiply_tile(1, matrix, column, bias, values + r * value_stride, value_stride,
                    products + r * product_stride, product_stride);
    }
  }
}

// Runs rows [first, first + rows). `products` and `staged` point at the first of them.
INLINE void run_time_loop(LSTM_PARAMETERS, size_t first, int rows, global int* products,
                          global char* staged, local long2* scratch) {
  const Cell cell = {k, vectors, activations, scratch};
  const int units = pad16(k->units);
  const int outputs = pad16(k->outputs);
  const int sums = k->gates * units;
  const int stride = products_stride(k);
  const Matrix recurrent = {recurrent_weights, sums, k->outputs};
  const Matrix projection = {projection_weights, k->has_projection ? outputs : 0, k->units};
  output_state += first * outputs;
  cell_state += first * units;

  for (int step = 0; step < steps; ++step) {
    multiply_rows(recurrent, vectors + k->recurrent_bias, rows, output_state, outputs, products,
                  stride, step & 1);
    share_global_writes();
    for (int r = 0; r < rows; ++r) {
      update_row(cell, IS_ACTIVE(step, ROW_LENGTH(first + r)),
                 gate_inputs + ((size_t)step * batch + first + r) * sums, products + r * stride,
                 cell_state + r * units,
                 k->has_projection ? staged + r * staged_stride(k) : output_state + r * outputs);
    }
    share_global_writes();
    multiply_rows(projection, vectors + k->projection_bias, rows, staged, staged_stride(k),
                  products, stride, step & 1);
    share_global_writes();
    for (int r = 0; r < rows; ++r) {
      emit_row(k, IS_ACTIVE(step, ROW_LENGTH(first + r)), products + r * stride,
               output_state + r * outputs, OUTPUT_ROW(step, (long)first + r));
    }
    share_global_writes();
  }
}

#define LSTM_ARGUMENTS                                                                             \
  k, recurrent_weights, projection_weights, vectors, activations, gate_inputs, output_state,       \
      cell_state, output_base, output_offset, output_step_stride, output_row_stride, lengths_base, \
      lengths_offset, batch, steps, first_time, time_direction
