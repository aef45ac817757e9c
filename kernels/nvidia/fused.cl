// Schedule::fused, for large batches of small cells of one stage without a projection.
//
// A work-group takes eight batch rows through every step, and holds the input weights as well as
// the recurrent ones (held_columns.cl), so the input terms never travel through global memory. A
// lane's four columns are the gates of one unit, for two of the rows. The input and the output
// state alternate between two copies in local memory, which leaves one barrier a step.
//
// Options: INPUTS, UNITS, BLOCKS, GROUP (a warp for 8 units), TABLE.

#include "nvidia/held_columns.cl"
#include "nvidia/table.cl"
#include "recurrent/interface.cl"

#define PADDED ((UNITS + 15) & ~15)
#define ROW_ITEMS (GROUP / 8)
#define OWN_INPUTS ((INPUTS + ROW_ITEMS - 1) / ROW_ITEMS)

typedef struct __attribute__((aligned(16))) {
  char inputs[8 * ROW_STRIDE];
  char states[8 * ROW_STRIDE];
} Operands;

// Inputs go by single bytes, so that they need no alignment. This visits a work-item's positions.
#define FOR_OWN_INPUTS(i, at)  \
  UNROLLED_FOR (i, OWN_INPUTS) \
    for (int at = local_id() % ROW_ITEMS + i * ROW_ITEMS; at < INPUTS; at = INT_MAX)

GROUP_KERNEL recurrent_fused(RECURRENT_PARAMETERS, INPUT_PARAMETERS AND_CELL) {
  local uint4 table_chunks[LOCAL_TABLE_CHUNKS] LINE_ALIGNED;
  local Operands operands[2];
  const Table table = fetch_table(activations, table_chunks);
  OPEN_RUN;
  FIX_CELL;
  const Input source = OPEN_INPUT;
  const int first = 8 * get_group_id(0);
  const int position = local_id() / 4;

  HeldColumns for_input, for_state;
  hold_columns(&for_input, source.weights, pad16(INPUTS), position, PADDED, GATES);
  hold_columns(&for_state, run.recurrent_weights, PADDED, position, PADDED, GATES);
  int input_starts[4] = {0}, state_starts[4] = {0};
  UNROLLED_FOR (g, GATES) {
    input_starts[g] = vectors[k->layout.input_start + g * PADDED + position];
    state_starts[g] = vectors[k->layout.recurrent_start + g * PADDED + position];
  }
  const Unit unit = load_unit(k, vectors, position);

  // Rows past the batch repeat its last row and store nothing.
  Number memory[2], hidden[2];
  int lengths[2];
  bool stores[2];
  UNROLLED_FOR (r, 2) {
    const long row = min(first + lane_row(r), batch - 1);
    stores[r] = first + lane_row(r) < batch && position < UNITS;
    lengths[r] = row_length(&run, row);
    memory[r] = run.cell_state[row * PADDED + position];
    hidden[r] = run.output_state[row * PADDED + position];
  }
  const int input_row = local_id() / ROW_ITEMS;
  global const Hidden* input = source.first + min(first + input_row, batch - 1) * source.row_stride;
  global Hidden* output = output_row(&run, 0, first + lane_row(0)) + position;
  Number coming[OWN_INPUTS];
  FOR_OWN_INPUTS (i, at) coming[i] = input[at];
  await_copy_batches(0);

#pragma unroll 1
  for (int step = 0; step < steps; ++step, output += run.output_step_stride) {
    local Operands* now = &operands[step & 1];
    FOR_OWN_INPUTS (i, at) now->inputs[held_position(input_row, at)] = coming[i];
    UNROLLED_FOR (r, 2) now->states[held_position(lane_row(r), position)] = hidden[r];
    if (step + 1 < steps) input += source.step_stride;
    FOR_OWN_INPUTS (i, at) coming[i] = input[at];
    barrier(CLK_LOCAL_MEM_FENCE);

    int of_input[4][4], of_state[4][4];
    multiply_columns(of_input, &for_input, now->inputs, 8, input_starts);
    multiply_columns(of_state, &for_state, now->states, 8, state_starts);
    UNROLLED_FOR (r, 2) {
      Flow flow;
      flow.memory = memory[r];
      UNROLLED_FOR (g, GATES)
        enter_gate(k, g, term_of(k, g, of_input[r][g]), of_state[r][g], &flow);
      run_stage(0, k, table, &unit, &flow);
      const bool active = is_active(&run, step, lengths[r]);
      memory[r] = active ? flow.memory : memory[r];
      hidden[r] = active ? flow.hidden : hidden[r];
      if (stores[r]) output[r * output_row_stride] = active ? flow.hidden : idle_output(k);
    }
  }
  UNROLLED_FOR (r, 2) {
    if (!stores[r]) continue;
    run.cell_state[(long)(first + lane_row(r)) * PADDED + position] = memory[r];
    run.output_state[(long)(first + lane_row(r)) * PADDED + position] = hidden[r];
  }
}
