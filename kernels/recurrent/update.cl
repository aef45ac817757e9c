// The elementwise part of a step, for one batch row, by one work-group. Any cell fits, because
// the values lie in global memory. A work-item keeps to its own units, so only layer
// normalization needs barriers.

#include "common/group.cl"
#include "recurrent/interface.cl"

#define SCRATCH_SIZE (LAYER_NORM ? SUM_SCRATCH : 1)

// Scratch space in global memory, for each direction and batch row.
INLINE int products_stride(CellLayout size) {
  return max(size.gates * pad16(size.units), pad16(size.outputs));
}

INLINE int staged_stride(CellLayout size) { return pad16(max(size.inputs, size.units)); }

#define SCRATCH_PARAMETERS global int *all_products, global Hidden *all_staged

typedef struct {
  global int* products;
  global Hidden* staged;  // The operand of the input product or the projection.
} Scratch;

INLINE Scratch scratch_after(Scratch first, CellLayout size, long rows) {
  const Scratch own = {first.products + rows * products_stride(size),
                       first.staged + rows * staged_stride(size)};
  return own;
}

#define OPEN_SCRATCH(row) \
  scratch_after((Scratch){all_products, all_staged}, cells->layout, run.direction* batch + (row))

// Padding has zero weights, and so adds nothing.
INLINE RowStatistics statistics_of(const Cell* k, const int gate, global const int* sums,
                                   local long2* scratch) {
  vlong total = 0;
  vlong squares = 0;
  FOR_OWN (u, k->layout.units) {
    const vint sum = load_ints(sums + u);
    total += to_vlong(sum);
    squares += to_vlong(sum * sum);
  }
  const long2 all = sum_over_group((long2)(sum_lanes(total), sum_lanes(squares)), scratch);
  return gate_statistics(k->gate[gate], all, k->layout.units);
}

// Between stages the sums lie where the products were.
INLINE void update_stage(const int stage, const Run* run, const Cell* k, int units,
                         global const Term* terms, global int* sums, global Memory* memory,
                         global Hidden* hidden, local long2* scratch) {
  const int stride = pad16(k->layout.units);
  RowStatistics statistics[GATES];
  UNROLLED_FOR (g, GATES) {
    if (NORMALIZED_BEFORE(stage, g))
      statistics[g] = statistics_of(k, g, sums + g * stride, scratch);
  }
  FOR_OWN (u, units) {
    const Unit unit = load_unit(k, run->vectors, u);
    Flow flow;
    flow.memory = load_memory(memory + u);
    UNROLLED_FOR (g, GATES) {
      const int at = g * stride + u;
      if (stage == 0) enter_gate(k, g, load_terms(terms + at), load_ints(sums + at), &flow);
      if (stage > 0) flow.sums[g] = load_numbers(sums + at);
      if (NORMALIZED_BEFORE(stage, g))
        flow.sums[g] = normalized(k, &unit, g, statistics[g], flow.sums[g]);
    }
    run_stage(stage, k, run->activations, &unit, &flow);
    UNROLLED_FOR (g, GATES) {
      if (stage < STAGES - 1 && (stage == 0 || CHANGES_SUM(stage, g)))
        store_numbers(sums + g * stride + u, flow.sums[g]);
    }
    if (stage == MEMORY_STAGE) store_memory(memory + u, flow.memory);
    if (stage == STAGES - 1) store_hidden(hidden + u, flow.hidden);
  }
}

// From the row's terms and recurrent products to its new memory and hidden state, which is the
// output state unless there is a projection. An idle row changes neither.
INLINE void update_row(const Run* run, int step, long row, Scratch own, local long2* scratch) {
  FIX_CELL_OF(run);
  const CellLayout size = k->layout;
  const int stride = pad16(size.units);
  const int units = is_active(run, step, row_length(run, row)) ? size.units : 0;
  UNROLLED_FOR (stage, STAGES) {
    update_stage(stage, run, k, units,
                 run->terms + ((long)step * run->batch + row) * GATES * stride, own.products,
                 run->cell_state + row * stride,
                 size.has_projection ? own.staged : run->output_state + row * stride, scratch);
  }
}

// Writes the row's output. With a projection, its products first become the new output state.
INLINE void emit_row(const Run* run, int step, long row, Scratch own) {
  FIX_CELL_OF(run);
  const CellLayout size = k->layout;
  const bool active = is_active(run, step, row_length(run, row));
  global Hidden* state = run->output_state + row * pad16(size.outputs);
  FOR_OWN (o, size.outputs) {
    if (active && size.has_projection)
      store_hidden(state + o, projected(k, load_ints(own.products + o)));
    store_some_hidden(output_row(run, step, row) + o,
                      active ? load_hidden(state + o) : idle_output(k), size.outputs - o);
  }
}
