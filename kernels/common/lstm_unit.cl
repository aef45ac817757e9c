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

INLINE vint cell_from_gates(CellConstants k, vint cell, vint forget, vint admit, vint candidate) {
  const vint kept = rshift_product(forget, cell, 15);
  return bound(kept + rshift_product(admit, candidate, k.admit_shift), k.low, k.high);
}

INLINE vint hidden_from_gates(CellConstants k, vint output, vint tanh_of_cell) {
  return sat8(scale(output * tanh_of_cell, k.hidden) + k.hidden_offset);
}

// Under CIFG (`coupled`) the input gate's sum is not used.
INLINE vint next_cell_state(Table table, CellConstants k, vint cell, vint forget_sum, vint cell_sum,
                            vint input_sum, bool coupled) {
  const vint forget = sigmoid(table, forget_sum);
  const vint admit = coupled ? 32767 - forget : sigmoid(table, input_sum);
  return cell_from_gates(k, cell, forget, admit, tanh_3(table, cell_sum));
}

// The output state, or the projection's input if there is one.
INLINE vint hidden_state(Table table, CellConstants k, vint cell, vint output_sum) {
  return hidden_from_gates(k, sigmoid(table, output_sum), tanh_at(table, k.tanh, cell));
}

INLINE vint projected_state(OutputConstants k, vint product) {
  return bound(scale(product, k.projection) + k.zero, k.low, k.high);
}
