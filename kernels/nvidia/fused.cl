// Schedule::fused, for large batches of small cells without projection or layer norm.
//
// A work-group takes eight batch rows through every step, and holds the input weights as well as
// the recurrent ones (held_columns.cl), so the input terms never travel through global memory. A
// lane's four columns are the gates of one unit, for two of the rows. The input and the output
// state alternate between two copies in local memory, which leaves one barrier a step.
//
// Options: INPUTS, UNITS, GATES, PEEPHOLE, BLOCKS, GROUP (a warp for 8 units), TABLE_IN_LOCAL.

#include "recurrent/interface.cl"
#include "nvidia/held_columns.cl"
#include "nvidia/table.cl"

#define PADDED ((UNITS + 15) & ~15)
#define OUTPUT_GATE (GATES - 1)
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

// `fixed` is as in cooperative.cl. Step s of row b is at s * step_stride + b * row_stride.
kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void lstm_fused(
    LSTM_PARAMETERS, VIEW(input), long step_stride, long row_stride,
    global const char* input_weights, const LstmConstants fixed) {
  local uint4 table_chunks[LOCAL_TABLE_CHUNKS] LINE_ALIGNED;
  local Operands operands[2];
  const Table table = fetch_table(activations, table_chunks);
  const int first = 8 * get_group_id(0);
  const int unit = local_id() / 4;

  HeldColumns for_input, for_state;
  hold_columns(&for_input, input_weights, pad16(INPUTS), unit, PADDED, GATES);
  hold_columns(&for_state, recurrent_weights, PADDED, unit, PADDED, GATES);
  int input_bias[4] = {0}, state_bias[4] = {0}, peephole[GATES];
  UNROLLED_FOR (g, GATES) {
    input_bias[g] = vectors[fixed.input_bias + g * PADDED + unit];
    state_bias[g] = vectors[fixed.recurrent_bias + g * PADDED + unit];
    peephole[g] = PEEPHOLE ? vectors[fixed.peephole_weights + g * PADDED + unit] : 0;
  }

  // Rows past the batch repeat its last row and store nothing.
  int cells[2], hidden[2], lengths[2];
  bool stores[2];
  UNROLLED_FOR (r, 2) {
    const long row = min(first + lane_row(r), batch - 1);
    stores[r] = first + lane_row(r) < batch && unit < UNITS;
    lengths[r] = ROW_LENGTH(row);
    cells[r] = cell_state[row * PADDED + unit];
    hidden[r] = output_state[row * PADDED + unit];
  }
  const int input_row = local_id() / ROW_ITEMS;
  global const char* input =
      OPEN(const char, input) + min(first + input_row, batch - 1) * row_stride;
  global char* output = OUTPUT_ROW(0, first + lane_row(0)) + unit;
  int coming[OWN_INPUTS];
  FOR_OWN_INPUTS (i, at) coming[i] = input[at];
  await_copy_batches(0);

#pragma unroll 1
  for (int step = 0; step < steps; ++step, output += output_step_stride) {
    local Operands* now = &operands[step & 1];
    FOR_OWN_INPUTS (i, at) now->inputs[held_position(input_row, at)] = coming[i];
    UNROLLED_FOR (r, 2) now->states[held_position(lane_row(r), unit)] = hidden[r];
    if (step + 1 < steps) input += step_stride;
    FOR_OWN_INPUTS (i, at) coming[i] = input[at];
    barrier(CLK_LOCAL_MEM_FENCE);

    int of_input[4][4], of_state[4][4];
    multiply_columns(of_input, &for_input, now->inputs, 8, input_bias);
    multiply_columns(of_state, &for_state, now->states, 8, state_bias);
    UNROLLED_FOR (r, 2) {
      int sums[GATES];
      int next = cells[r];
      UNROLLED_FOR (g, GATES) {
        if (g == OUTPUT_GATE) {
          next = next_cell_state(table, fixed.cell, next, sums[FORGET_GATE], sums[CELL_GATE],
                                 sums[INPUT_GATE], GATES == 3);
        }
        sums[g] = add_recurrent_term(input_term(of_input[r][g], fixed.gate[g].input),
                                     of_state[r][g], fixed.gate[g].recurrent);
        if (PEEPHOLE && g != CELL_GATE) {
          sums[g] =
              add_peephole_term(sums[g], peephole[g] * next, fixed.gate[g].peephole, unit, UNITS);
        }
      }
      const int fresh = hidden_state(table, fixed.cell, next, sums[OUTPUT_GATE]);
      const bool active = IS_ACTIVE(step, lengths[r]);
      cells[r] = active ? next : cells[r];
      hidden[r] = active ? fresh : hidden[r];
      if (stores[r]) output[r * output_row_stride] = active ? fresh : fixed.output.zero;
    }
  }
  UNROLLED_FOR (r, 2) {
    if (!stores[r]) continue;
    cell_state[(long)(first + lane_row(r)) * PADDED + unit] = cells[r];
    output_state[(long)(first + lane_row(r)) * PADDED + unit] = hidden[r];
  }
}
