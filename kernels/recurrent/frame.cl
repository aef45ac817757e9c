// Schedule::frames: one whole step in one launch, for cells without projection or layer norm.
//
// A work-group takes 16 units of one batch row, which are 64 columns (gemm/sliced.cl). Its first 16
// work-items then finish the units. `frame` is the step's input; `fixed` is *k again, as an
// argument, which spares a round trip to memory before the first load.
//
// Options: GATES, PEEPHOLE.

#include "gemm/sliced.cl"
#include "recurrent/interface.cl"

GROUP_KERNEL lstm_frame(LSTM_PARAMETERS, global const char* previous_output_state,
                        global const short* previous_cell_state, VIEW(frame), long frame_row_stride,
                        global const char* input_weights, const LstmConstants fixed) {
  local Sliced shared;
  const int item = get_local_id(0);
  const int units = pad16(fixed.units);

  const long row = (uint)get_group_id(0) / (units / 16);
  const int unit = (uint)get_group_id(0) % (units / 16) * 16 + item % 16;
  const int at = min(item / 16 % 4, GATES - 1) * units + unit;

  int2 biases[GATES];
  int peephole[GATES];
  UNROLLED_FOR (g, GATES) {
    global const int* own = vectors + g * units + unit;
    biases[g] = (int2)(own[fixed.input_bias], own[fixed.recurrent_bias]);
    peephole[g] = PEEPHOLE ? own[fixed.peephole_weights] : 0;
  }
  const int cell = previous_cell_state[row * units + unit];
  const bool active = IS_ACTIVE(0, ROW_LENGTH(row));
  const Product of_input = {OPEN(const char, frame) + row * frame_row_stride, input_weights,
                            fixed.inputs};
  const Product of_state = {previous_output_state + row * units, recurrent_weights, fixed.units};
  multiply_sliced(&shared, of_input, of_state, at);
  if (item >= 16 || unit >= fixed.units) return;

  int sums[GATES];
  int next = cell;
  UNROLLED_FOR (g, GATES) {
    if (g == GATES - 1) {
      next = next_cell_state(activations, fixed.cell, cell, sums[FORGET_GATE], sums[CELL_GATE],
                             sums[INPUT_GATE], GATES == 3);
    }
    const int2 product = biases[g] + sliced_products(&shared, 16 * g + item);
    sums[g] = add_recurrent_term(input_term(product.x, fixed.gate[g].input), product.y,
                                 fixed.gate[g].recurrent);
    if (PEEPHOLE && g != CELL_GATE) {
      sums[g] =
          add_peephole_term(sums[g], peephole[g] * next, fixed.gate[g].peephole, unit, fixed.units);
    }
  }
  const int hidden = hidden_state(activations, fixed.cell, next, sums[GATES - 1]);
  cell_state[row * units + unit] = active ? next : cell;
  output_state[row * units + unit] = active ? hidden : of_state.row[unit];
  OUTPUT_ROW(0, row)[unit] = active ? hidden : fixed.output.zero;
}
