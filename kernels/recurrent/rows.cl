// Schedule::rows. Group g runs the time loop for batch rows from g * group_rows on. On a CPU a team
// of `slices` groups may take its place, with `slots` for each of them.
//
// A call of one step may pass its input. The kernel then computes the terms itself, which saves
// the GEMM's launch.

#include "recurrent/time_loop.cl"
#if LANES > 1
#include "cpu/shared_loop.cl"
#endif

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
        const Number product = decode(gate_decoder(size, run->vectors + size.input_decoders, g, u),
                                      encoding_of(own), load_ints(own.products + g * units + u));
        store_terms(run->terms + ((first + r) * GATES + g) * units + u, term_of(k, g, product));
      }
    }
  }
}

GROUP_KERNEL recurrent_rows(RECURRENT_PARAMETERS, SCRATCH_PARAMETERS, INPUT_PARAMETERS,
                            int group_rows, global char* slots, int slices, uint phase,
                            uint poll_limit) {
  local long2 scratch[SCRATCH_SIZE];
  ask_for_features();
  OPEN_RUN;
  const int team = LANES > 1 ? (int)get_group_id(0) / slices : get_group_id(0);
  const long first = (long)team * group_rows;
  const Rows rows = {SCRATCH_OF(first),
                     scratch_stride,
                     GROUP > 1 ? 1 : min(group_rows, batch - (int)first),
                     {0, 1}};
  const Rows fed = {rows.first, rows.stride, input_base ? rows.count : 0, rows.share};
  find_terms(&run, OPEN_INPUT, first, fed, scratch);
#if LANES > 1
  const Board board = {(global Slot*)slots + run.direction * get_num_groups(0) + team * slices,
                       slices, (int)get_group_id(0) % slices, poll_limit, 0};
  share_time_loop(&run, first, rows, board, phase);
#else
  run_time_loop(&run, first, rows, scratch);
#endif
}
