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
      store_ints(products + r * product_stride + at, add_sums(sums[r][j], load_ints(bias + at)));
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

// The scratch space of a group's rows.
typedef struct {
  global char* first;
  int stride;
  int count;
} Rows;

INLINE Scratch scratch_of_row(Rows rows, CellLayout size, int r) {
  return scratch_at(rows.first + r * rows.stride, size);
}

// The product of each row's `values`, which are `stride` bytes apart, or of their codes.
INLINE void multiply_each(Rows rows, CellLayout size, Matrix matrix, global const int* starts,
                          global const Hidden* values, int stride, global int* products,
                          bool backward) {
  const bool coded = FORM == DYNAMIC_FORM;
  share_global_writes();
  multiply_rows(matrix, starts, rows.count,
                coded ? scratch_of_row(rows, size, 0).codes : (global const char*)values,
                coded ? rows.stride : stride, products, rows.stride / 4, backward);
  share_global_writes();
}

// Runs batch rows from `first` on.
INLINE void run_time_loop(const Run* run, long first, Rows rows, local long2* scratch) {
  const CellLayout size = run->cell->layout;
  const int outputs = pad16(size.outputs);
  const Scratch own = scratch_of_row(rows, size, 0);
  const Matrix recurrent = {run->recurrent_weights, GATES * pad16(size.units),
                            size.outputs * OPERAND_BYTES};
  const Matrix projection = {run->projection_weights, size.has_projection ? outputs : 0,
                             size.units * OPERAND_BYTES};

  for (int step = 0; step < run->steps; ++step) {
    for (int r = 0; r < rows.count; ++r)
      encode_state(run, first + r, scratch_of_row(rows, size, r), scratch);
    multiply_each(rows, size, recurrent, run->vectors + size.recurrent_start,
                  run->output_state + first * outputs, outputs * sizeof(Hidden), own.products,
                  step & 1);
    for (int r = 0; r < rows.count; ++r)
      update_row(run, step, first + r, scratch_of_row(rows, size, r), scratch);
    multiply_each(rows, size, projection, run->vectors + size.projection_start, own.hidden,
                  rows.stride, projection_products(own, size), step & 1);
    for (int r = 0; r < rows.count; ++r)
      emit_row(run, step, first + r, scratch_of_row(rows, size, r));
  }
}
