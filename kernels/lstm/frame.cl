// Schedule::frames: one whole step in one launch, for cells without projection or layer norm.
//
// A work-group takes 16 units of one batch row. Its work-items share the 64 rows of weights, and
// the depth in SLICES interleaved parts, so that all loads are under way at once. The first 16
// then finish the units. `frame` is the step's input; `fixed` is *k again, as an argument, which
// spares a round trip to memory before the first load.

#include "common/group.cl"
#include "gemm/dot.cl"
#include "lstm/interface.cl"

#define SLICES (GROUP / 64)
#define MOST_VALUES 8192

INLINE int partial_product(global const char* matrix, int tile, int depth,
                           local const Values* values) {
  const int chunks = pad16(depth) / 16;
  global const Weights* weights =
      (global const Weights*)matrix + tile * chunks * 16 + get_local_id(0) % 16;
  int sum = 0;
#pragma unroll 8
  for (int c = get_local_id(0) / 64; c < chunks; c += SLICES)
    sum = dot_step(sum, weights[16 * c], values[c]);
  return sum;
}

GROUP_KERNEL lstm_frame(LSTM_PARAMETERS, global const char* previous_output_state,
                        global const short* previous_cell_state, VIEW(frame), long frame_row_stride,
                        global const char* input_weights, const LstmConstants fixed) {
  local Values values[MOST_VALUES / 16];  // The input, then the output state.
  local int2 products[GROUP];
  const int item = get_local_id(0);
  const int units = pad16(fixed.units);
  const int inputs = pad16(fixed.inputs);
  const long row = (uint)get_group_id(0) / (units / 16);
  const int unit = (uint)get_group_id(0) % (units / 16) * 16 + item % 16;
  const int at = min(item / 16 % 4, fixed.gates - 1) * units + unit;

  int2 own = item < 64 ? (int2)(vectors[fixed.input_bias + at], vectors[fixed.recurrent_bias + at])
                       : (int2)0;
  const int cell = previous_cell_state[row * units + unit];
  const bool active = IS_ACTIVE(0, ROW_LENGTH(row));
  local char* bytes = (local char*)values;
  FOR_OWN (i, inputs + units) {
    const bool is_input = i < inputs;
    global const char* source =
        is_input ? OPEN(const char, frame) + row * frame_row_stride + min(i, fixed.inputs - 1)
                 : previous_output_state + row * units + (i - inputs);
    bytes[i] = *source;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  own.x += partial_product(input_weights, at / 16, inputs, values);
  own.y += partial_product(recurrent_weights, at / 16, units, values + inputs / 16);
  products[item] = own;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (item >= 16 || unit >= fixed.units) return;

  // Under CIFG the third and fourth set of products both belong to the output gate.
  int sums[4];
  int next = cell;
  UNROLLED_FOR (g, 4) {
    const GateConstants gate = g == 3 && fixed.gates == 3 ? fixed.gate[2] : fixed.gate[g];
    if (g == 3)
      next = next_cell_state(activations, fixed.cell, cell, sums[FORGET_GATE], sums[CELL_GATE],
                             sums[INPUT_GATE], fixed.gates == 3);
    int2 product = 0;
    UNROLLED_FOR (slice, SLICES) product += products[64 * slice + 16 * g + item];
    sums[g] = add_recurrent_term(input_term(product.x, gate.input), product.y, gate.recurrent);
    if (fixed.has_peephole && g != CELL_GATE) {
      const int weight = vectors[fixed.peephole_weights + min(g, fixed.gates - 1) * units + unit];
      sums[g] = add_peephole_term(sums[g], weight * next, gate.peephole, unit, fixed.units);
    }
  }
  const int hidden = hidden_state(activations, fixed.cell, next, sums[3]);
  cell_state[row * units + unit] = active ? next : cell;
  output_state[row * units + unit] = active ? hidden : bytes[inputs + unit];
  OUTPUT_ROW(0, row)[unit] = active ? hidden : fixed.output.zero;
}
