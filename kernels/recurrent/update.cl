// The elementwise part of a step, for one batch row, by one work-group. Any cell fits, because
// the values lie in global memory. A work-item keeps to its own units, so only layer
// normalization (the LAYER_NORM option) needs barriers.

#include "common/group.cl"
#include "common/norm.cl"
#include "recurrent/interface.cl"

typedef struct {
  constant LstmConstants* k;
  global const int* vectors;
  Table table;
  local long2* scratch;
} Cell;

// Turns one gate's recurrent products into its finished sums, in place.
INLINE void finish_gate(Cell cell, int gate, global const short* inputs, global int* sums,
                        global const short* state) {
  constant LstmConstants* k = cell.k;
  const GateConstants own = k->gate[gate];
  const int units = k->units;
  const bool peephole = k->has_peephole && gate != CELL_GATE;
  global const int* vectors = cell.vectors + gate * pad16(units);
  vlong total = 0;
  vlong squares = 0;
  FOR_OWN (u, units) {
    vint sum = add_recurrent_term(load_shorts(inputs + u), load_ints(sums + u), own.recurrent);
    if (peephole) {
      const vint product = load_ints(vectors + k->peephole_weights + u) * load_shorts(state + u);
      sum = add_peephole_term(sum, product, own.peephole, u, units);
    }
    store_ints(sums + u, sum);
    total += to_vlong(sum);  // Padding has zero weights and so adds nothing.
    squares += to_vlong(sum * sum);
  }
#if LAYER_NORM
  const long2 all = sum_over_group((long2)(sum_lanes(total), sum_lanes(squares)), cell.scratch);
  const RowStatistics row = row_statistics(all.x, all.y, units, own.norm.variance_floor);
  FOR_OWN (u, units) {
    const vint weight = load_ints(vectors + k->norm_weights + u);
    const vint bias = load_ints(vectors + k->norm_bias + u);
    store_ints(sums + u,
               sat16(normalize_value(load_ints(sums + u), row, weight, bias, own.norm.output)));
  }
#endif
}

// From the row's input terms and recurrent products to its new cell state and hidden state.
// An idle row changes neither.
INLINE void update_row(Cell cell, bool active, global const short* inputs, global int* sums,
                       global short* state, global char* hidden) {
  const CellConstants constants = cell.k->cell;
  const int gates = cell.k->gates;
  const int stride = pad16(cell.k->units);
  const int units = active ? cell.k->units : 0;
  for (int gate = 0; gate < gates; ++gate) {
    FOR_OWN (u, gate == gates - 1 ? units : 0) {
      const vint next = next_cell_state(cell.table, constants, load_shorts(state + u),
                                        load_ints(sums + FORGET_GATE * stride + u),
                                        load_ints(sums + CELL_GATE * stride + u),
                                        load_ints(sums + INPUT_GATE * stride + u), gates == 3);
      store_shorts(state + u, next);
    }
    finish_gate(cell, gate, inputs + gate * stride, sums + gate * stride, state);
  }
  FOR_OWN (u, units) {
    const vint output_sum = load_ints(sums + (gates - 1) * stride + u);
    store_chars(hidden + u,
                hidden_state(cell.table, constants, load_shorts(state + u), output_sum));
  }
}

// Writes the row's output. With a projection, its products first become the new output state.
INLINE void emit_row(constant LstmConstants* k, bool active, global const int* products,
                     global char* state, global char* output) {
  FOR_OWN (o, k->outputs) {
    if (active && k->has_projection)
      store_chars(state + o, projected_state(k->output, load_ints(products + o)));
    store_some_chars(output + o, active ? load_chars(state + o) : (vint)k->output.zero,
                     k->outputs - o);
  }
}

// Scratch space in global memory, per batch row: `products` is int32 and `staged` is int8.
INLINE int products_stride(constant LstmConstants* k) {
  return max(k->gates * pad16(k->units), pad16(k->outputs));
}

INLINE int staged_stride(constant LstmConstants* k) { return pad16(max(k->inputs, k->units)); }
