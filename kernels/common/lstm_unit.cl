// The arithmetic of one unit (docs/arithmetic.md, section 5), shared by every LSTM kernel.
// Gate sums are int16 in Q3.12, gates are Q0.15, and the cell state is int16 with scale 2^e.

#include "common/activation.cl"

INLINE vint input_term(vint product, Multiplier by) { return sat16(scale(product, by)); }

INLINE vint add_recurrent_term(vint sum, vint product, Multiplier by) {
  return sat16(sum + scale(product, by));
}

// TFLite's vector code, which covers whole blocks of 16 units, breaks ties upward.
INLINE vint add_peephole_term(vint sum, vint product, Multiplier by, int unit, int units) {
  const vint side = unit < (units & ~15) ? (vint)0 : product;
  return sat16(sum + scale_by_side(product, side, by));
}

// Under CIFG (`coupled`) the input gate's sum is not used.
INLINE vint next_cell_state(Table table, CellConstants k, vint cell, vint forget_sum, vint cell_sum,
                            vint input_sum, bool coupled) {
  const vint forget = sigmoid(table, forget_sum);
  const vint admit = coupled ? 32767 - forget : sigmoid(table, input_sum);
  const vint kept = rshift_product(forget, cell, 15);
  const vint added = rshift_product(admit, tanh_3(table, cell_sum), k.admit_shift);
  return bound(kept + added, k.low, k.high);
}

// The output state, or the projection's input if there is one.
INLINE vint hidden_state(Table table, CellConstants k, vint cell, vint output_sum) {
  const vint product = sigmoid(table, output_sum) * tanh_at(table, k.tanh, cell);
  return sat8(scale(product, k.hidden) + k.hidden_offset);
}

INLINE vint projected_state(OutputConstants k, vint product) {
  return bound(scale(product, k.projection) + k.zero, k.low, k.high);
}
