// The portable time loop: one work-group takes a few batch rows through every step, reading the
// weights from global memory.

#include "gemm/strip.cl"
#include "recurrent/update.cl"

INLINE void multiply_tile(const int count, Matrix matrix, int column, global const int* bias,
                          global const char* values, int value_stride, global int* products,
                          int product_stride) {
  vint sums[TILE_ROWS][STRIP_TILES];
  global const char* rows[TILE_ROWS];
  UNROLLED_FOR (r, TILE_ROWS) rows[r] = values + min(r, count - 1) * value_stride;
  multiply_strip(sums, count, rows, true, matrix, column, 0);
  UNROLLED_FOR (j, STRIP_TILES) {
    const int at = column + 16 * j;
    if (at >= matrix.columns) break;
    UNROLLED_UP_TO (r, count, TILE_ROWS) {
      store_ints(products + r * product_stride + at, add_sums(sums[r][j], load_ints(bias + at)));
    }
  }
}

// One of `count` equal parts of some work.
typedef struct {
  int index;
  int count;
} Share;

INLINE int2 range_of(Share share, int all) {
  return (int2)(share.index, share.index + 1) * all / share.count;
}

// products[r] = matrix values[r] + bias, for a share of the columns. Going `backward` on every
// other step starts with the weights that are still in the cache.
static void multiply_rows(Matrix matrix, Share share, global const int* bias, int rows,
                          global const char* values, int value_stride, global int* products,
                          int product_stride, bool backward) {
  const int2 strips = range_of(share, strip_count(matrix.columns));
  for (int i = strips.x + get_local_id(0); i < strips.y; i += GROUP) {
    const int column = first_column(backward ? strips.x + strips.y - 1 - i : i);
    int r = 0;
    for (; TILE_ROWS > 1 && rows - r >= min(TILE_ROWS, 3); r += TILE_ROWS) {
      multiply_tile(min(rows - r, TILE_ROWS), matrix, column, bias, values + r * value_stride,
                    value_stride, products + r * product_stride, product_stride);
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
  Share share;  // This group's part of the products' columns.
} Rows;

INLINE Scratch scratch_of_row(Rows rows, CellLayout size, int r) {
  return scratch_at(rows.first + r * rows.stride, size);
}

// The product of each row's `values`, which are `stride` bytes apart, or of their codes.
INLINE void multiply_each(Rows rows, CellLayout size, Matrix matrix, global const int* starts,
                          global const Hidden* values, int stride, global int* products,
                          bool backward) {
  const bool coded = QUANTIZES_ROWS;
  share_global_writes();
  multiply_rows(matrix, rows.share, starts, rows.count,
                coded ? scratch_of_row(rows, size, 0).codes : (global const char*)values,
                coded ? rows.stride : stride, products, rows.stride / 4, backward);
  share_global_writes();
}

// The terms of one step.
INLINE void find_terms(const Run* run, Input input, long first, Rows rows, local long2* scratch) {
  FIX_CELL_OF(run);
  const CellLayout size = k->layout;
  const int units = pad16(size.units);
  for (int r = 0; r < rows.count; ++r) {
    global const Hidden* values = input.first + (first + r) * input.row_stride;
    const Scratch own = scratch_of_row(rows, size, r);
    FOR_OWN (i, size.inputs)
      store_hidden(own.input + i, load_some_hidden(values + i, size.inputs - i));
    encode(own.input, size.inputs, false, own, scratch);
  }
  const Matrix matrix = {input.weights, rows.count > 0 ? GATES * units : 0,
                         size.inputs * OPERAND_BYTES};
  const Scratch leading = scratch_of_row(rows, size, 0);
  multiply_each(rows, size, matrix, run->vectors + size.input_start, leading.input, rows.stride,
                leading.products, false);
  for (int r = 0; r < rows.count; ++r) {
    const Scratch own = scratch_of_row(rows, size, r);
    FOR_OWN (u, units) {
      UNROLLED_FOR (g, GATES) {
        const Number product =
            decode(gate_column_dequant(size, run->vectors + size.input_column_dequants, g, u),
                   row_dequant_of(own), load_ints(own.products + g * units + u));
        store_terms(run->terms + ((first + r) * GATES + g) * units + u, term_of(k, g, product));
      }
    }
  }
}

INLINE void multiply_states(const Run* run, long first, Rows rows, int step) {
  const CellLayout size = run->cell->layout;
  const int outputs = pad16(size.outputs);
  const Matrix matrix = {run->recurrent_weights, GATES * pad16(size.units),
                         size.outputs * OPERAND_BYTES};
  multiply_each(rows, size, matrix, run->vectors + size.recurrent_start,
                run->output_state + first * outputs, outputs * sizeof(Hidden),
                scratch_of_row(rows, size, 0).products, step & 1);
}

INLINE void project(const Run* run, Rows rows, int step) {
  const CellLayout size = run->cell->layout;
  const Scratch own = scratch_of_row(rows, size, 0);
  const Matrix matrix = {run->projection_weights, size.has_projection ? pad16(size.outputs) : 0,
                         size.units * OPERAND_BYTES};
  multiply_each(rows, size, matrix, run->vectors + size.projection_start, own.hidden, rows.stride,
                projection_products(own, size), step & 1);
}

// Runs batch rows from `first` on.
INLINE void run_time_loop(const Run* run, long first, Rows rows, local long2* scratch) {
  const CellLayout size = run->cell->layout;
  for (int step = 0; step < run->steps; ++step) {
    for (int r = 0; r < rows.count; ++r)
      encode_state(run, first + r, scratch_of_row(rows, size, r), scratch);
    multiply_states(run, first, rows, step);
    for (int r = 0; r < rows.count; ++r)
      update_row(run, step, first + r, scratch_of_row(rows, size, r), scratch);
    project(run, rows, step);
    for (int r = 0; r < rows.count; ++r)
      emit_row(run, step, first + r, scratch_of_row(rows, size, r));
  }
}
