// The dynamic-range and the float LSTM, as a cell of recurrent/interface.cl.

#include "cells/lstm_stages.cl"
#include "cells/real.cl"

typedef struct {
  vfloat sums[GATES];
  vfloat memory;
  vfloat hidden;
} Flow;

INLINE void enter_gate(const Cell* k, const int gate, vfloat term, vfloat product, Flow* flow) {
  flow->sums[gate] = term + product;
}

INLINE void peep(const Unit* unit, const int gate, Flow* flow) {
  flow->sums[gate] = mul_add(unit->peephole[gate], flow->memory, flow->sums[gate]);
}

INLINE vfloat next_memory(const Cell* k, const Flow* flow) {
  const vfloat first = gate_value(k, flow->sums[FORGET_GATE]);
  const vfloat second = GATES == 4 ? gate_value(k, flow->sums[INPUT_GATE]) : 1 - first;
  const bool swapped = GATES == 3 && k->first_admits;
  const vfloat added = (swapped ? first : second) * candidate_value(k, flow->sums[CELL_GATE]);
  return limit(mul_add(swapped ? second : first, flow->memory, added), -k->cell_clip, k->cell_clip);
}

INLINE void run_stage(const int stage, const Cell* k, Table table, const Unit* unit, Flow* flow) {
  UNROLLED_FOR (g, OUTPUT_GATE) {
    if (CHANGES_SUM(stage, g) && USES_PEEPHOLE(k)) peep(unit, g, flow);
  }
  if (stage == MEMORY_STAGE) flow->memory = next_memory(k, flow);
  if (CHANGES_SUM(stage, OUTPUT_GATE) && USES_PEEPHOLE(k)) peep(unit, OUTPUT_GATE, flow);
  if (stage == STAGES - 1)
    flow->hidden = gate_value(k, flow->sums[OUTPUT_GATE]) * squashed(k, flow->memory);
}

INLINE vfloat projected(const Cell* k, vfloat product) {
  return limit(product, -k->projection_clip, k->projection_clip);
}
