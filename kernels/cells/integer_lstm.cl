// TFLite's integer LSTM (docs/arithmetic.md, section 5), as a cell of recurrent/interface.cl.
// Terms are int16 and gate sums int, in Q3.12. The memory is int16, and the hidden state int8.

#include "cells/layout.h"
#include "cells/lstm_stages.cl"
#include "common/lstm_unit.cl"
#include "common/norm.cl"
// After what it builds on.
#include "cells/integer_lstm.h"

typedef LstmConstants Cell;
typedef vint Number;
typedef short Term;
typedef short Memory;
typedef char Hidden;
#define load_terms load_shorts
#define store_terms store_shorts
#define load_numbers load_ints
#define store_numbers store_ints
#define load_memory load_shorts
#define store_memory store_shorts
#define load_hidden load_chars
#define store_hidden store_chars
#define load_some_hidden load_some_chars
#define store_some_hidden store_some_chars

typedef struct {
  int position;
  vint peephole[GATES];
  vint norm_weight[GATES];
  vint norm_bias[GATES];
} Unit;

typedef struct {
  vint sums[GATES];
  vint memory;
  vint hidden;
} Flow;

INLINE Unit load_unit(const Cell* k, global const int* vectors, int position) {
  Unit unit;
  unit.position = position;
  UNROLLED_FOR (g, GATES) {
    global const int* own = vectors + g * pad16(k->layout.units) + position;
    unit.peephole[g] = PEEPHOLE ? load_ints(own + k->peephole_weights) : 0;
    unit.norm_weight[g] = LAYER_NORM ? load_ints(own + k->norm_weights) : 0;
    unit.norm_bias[g] = LAYER_NORM ? load_ints(own + k->norm_bias) : 0;
  }
  return unit;
}

INLINE vint term_of(const Cell* k, const int gate, vint product) {
  return input_term(product, k->gate[gate].input);
}

INLINE vint gate_sum(GateConstants gate, vint term, vint product) {
  return add_recurrent_term(term, product, gate.recurrent);
}

// A sum that goes straight into its activation is saturated there.
INLINE void enter_gate(const Cell* k, const int gate, vint term, vint product, Flow* flow) {
  flow->sums[gate] = PEEPHOLE || LAYER_NORM ? gate_sum(k->gate[gate], term, product)
                                            : term + scale(product, k->gate[gate].recurrent);
}

INLINE void peep(const Cell* k, const Unit* unit, const int gate, Flow* flow) {
  flow->sums[gate] = add_peephole_term(flow->sums[gate], unit->peephole[gate] * flow->memory,
                                       k->gate[gate].peephole, unit->position, k->layout.units);
}

INLINE void run_stage(const int stage, const Cell* k, Table table, const Unit* unit, Flow* flow) {
  UNROLLED_FOR (g, OUTPUT_GATE) {
    if (CHANGES_SUM(stage, g)) peep(k, unit, g, flow);
  }
  if (stage == MEMORY_STAGE) {
    flow->memory = next_cell_state(table, k->cell, flow->memory, flow->sums[FORGET_GATE],
                                   flow->sums[CELL_GATE], flow->sums[INPUT_GATE], GATES == 3);
  }
  if (CHANGES_SUM(stage, OUTPUT_GATE)) peep(k, unit, OUTPUT_GATE, flow);
  if (stage == STAGES - 1)
    flow->hidden = hidden_state(table, k->cell, flow->memory, flow->sums[OUTPUT_GATE]);
}

INLINE RowStatistics gate_statistics(GateConstants gate, long2 moments, int units) {
  return row_statistics(moments.x, moments.y, units, gate.norm.variance_floor);
}

INLINE vint normalized(const Cell* k, const Unit* unit, const int gate, RowStatistics row, vint x) {
  return normalize_value(x, row, unit->norm_weight[gate], unit->norm_bias[gate],
                         k->gate[gate].norm.output);
}

INLINE vint projected(const Cell* k, vint product) { return projected_state(k->output, product); }
INLINE vint idle_output(const Cell* k) { return k->output.zero; }
