// Schedule::rows. Group g runs the time loop for batch rows from g * group_rows on.
//
// A call of one step may pass its input. The kernel then computes the terms itself, which saves
// the GEMM's launch.

#include "recurrent/time_loop.cl"

INLINE void find_terms(const Run* run, Input input, long first, int rows, Scratch own) {
  FIX_CELL_OF(run);
  const CellLayout size = k->layout;
  const int units = pad16(size.units);
  for (int r = 0; r < rows; ++r) {
    global const Hidden* values = input.first + (first + r) * input.row_stride;
    FOR_OWN (i, size.inputs) {
      store_hidden(own.staged + r * staged_stride(size) + i,
                   load_some_hidden(values + i, size.inputs - i));
    }
  }
  share_global_writes();
  const Matrix matrix = {input.weights, rows > 0 ? GATES * units : 0, size.inputs};
  multiply_rows(matrix, run->vectors + size.input_start, rows, own.staged, staged_stride(size),
                own.products, products_stride(size), false);
  share_global_writes();
  for (int r = 0; r < rows; ++r) {
    FOR_OWN (u, units) {
      UNROLLED_FOR (g, GATES) {
        const vint product = load_ints(own.products + r * products_stride(size) + g * units + u);
        store_terms(run->terms + ((first + r) * GATES + g) * units + u, term_of(k, g, product));
      }
    }
  }
  share_global_writes();
}

GROUP_KERNEL recurrent_rows(RECURRENT_PARAMETERS, SCRATCH_PARAMETERS, INPUT_PARAMETERS,
                            int group_rows) {
  local long2 scratch[SCRATCH_SIZE];
  OPEN_RUN;
  const long first = get_group_id(0) * group_rows;
  const int rows = GROUP > 1 ? 1 : min(group_rows, batch - (int)first);
  find_terms(&run, OPEN_INPUT, first, input_base ? rows : 0, OPEN_SCRATCH(first));
  run_time_loop(&run, first, rows, OPEN_SCRATCH(first), scratch);
}
