// The gate arithmetic and its activations as operators of their own. A work-item takes LANES
// consecutive values of flat int16 arrays.

#include "common/group.cl"
#include "common/lstm_unit.cl"

#define LOAD(name) load_some_shorts(OPEN(const short, name) + i, count - i)

// Without an input gate (CIFG), `input_sums` is null.
GROUP_KERNEL gate_arithmetic(VIEW(input_sums), VIEW(forget_sums), VIEW(cell_sums),
                             VIEW(output_sums), VIEW(cell_state), VIEW(new_cell_state),
                             VIEW(hidden), int count, constant CellConstants* k, Table table) {
  if (get_global_id(0) * LANES >= count) return;
  const int i = get_global_id(0) * LANES;
  const bool coupled = input_sums_base == 0;
  const vint cell = next_cell_state(table, *k, LOAD(cell_state), LOAD(forget_sums), LOAD(cell_sums),
                                    coupled ? (vint)0 : LOAD(input_sums), coupled);
  store_some_shorts(OPEN(short, new_cell_state) + i, cell, count - i);
  store_some_chars(OPEN(char, hidden) + i, hidden_state(table, *k, cell, LOAD(output_sums)),
                   count - i);
}

GROUP_KERNEL gate_activation(VIEW(input), VIEW(output), int count, int is_sigmoid, int first,
                             int shift, int last, Table table) {
  if (get_global_id(0) * LANES >= count) return;
  const int i = get_global_id(0) * LANES;
  const TanhIndex index = {first, shift, last};
  const vint x = LOAD(input);
  store_some_shorts(OPEN(short, output) + i,
                    is_sigmoid ? sigmoid(table, x) : tanh_at(table, index, x), count - i);
}
