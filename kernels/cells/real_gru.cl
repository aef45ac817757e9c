// The dynamic-range and the float GRU, as a cell of recurrent/interface.cl. Its memory is its
// output state, and the host passes one buffer for both.
//
// With RESUMES the reset gate comes ahead of the candidate's recurrent product. The host then puts
// that matrix where a projection would be, and zeros in its own place.

#include "cells/real.cl"

#define STAGES 1
#define MEMORY_STAGE 0
#define NORMALIZED_BEFORE(stage, gate) false
#define CHANGES_SUM(stage, gate) false

typedef struct {
  vfloat sums[GATES];
  vfloat recalled;  // The candidate's recurrent product.
  vfloat memory;
  vfloat hidden;
} Flow;

INLINE void enter_gate(const Cell* k, const int gate, vfloat term, vfloat product, Flow* flow) {
  flow->sums[gate] = gate == CANDIDATE_GATE && !RESUMES ? term : term + product;
  if (gate == CANDIDATE_GATE) flow->recalled = product;
}

INLINE vfloat blended(const Cell* k, const Flow* flow, vfloat candidate_sum) {
  const vfloat kept = gate_value(k, flow->sums[UPDATE_GATE]);
  return mul_add(kept, flow->memory, (1 - kept) * candidate_value(k, candidate_sum));
}

INLINE void run_stage(const int stage, const Cell* k, Table table, const Unit* unit, Flow* flow) {
  const vfloat reset = gate_value(k, flow->sums[RESET_GATE]);
  if (RESUMES) {
    flow->hidden = reset * flow->memory;
  } else {
    flow->memory = blended(k, flow, mul_add(reset, flow->recalled, flow->sums[CANDIDATE_GATE]));
    flow->hidden = flow->memory;
  }
}

INLINE vfloat resumed(const Cell* k, const Flow* flow, vfloat product) {
  return blended(k, flow, flow->sums[CANDIDATE_GATE] + product);
}

INLINE vfloat projected(const Cell* k, vfloat product) { return product; }
