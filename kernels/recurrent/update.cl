// The elementwise part of a step, for one batch row, by one work-group. Any cell fits, because
// the values lie in global memory. A work-item keeps to its own units, so only layer
// normalization and encoding need barriers.

#include "common/group.cl"
#include "recurrent/scratch.cl"

#define SCRATCH_SIZE (LAYER_NORM || QUANTIZES_ROWS ? SUM_SCRATCH : 1)

INLINE RowDequant row_dequant_of(Scratch own) { return QUANTIZES_ROWS ? *own.row_dequant : 0; }

// Readies a row for a dynamic-range product. Inputs get a zero point, and states none.
INLINE void encode(global const Hidden* values, int width, const bool symmetric, Scratch own,
                   local long2* scratch) {
#if QUANTIZES_ROWS
  share_global_writes();
  const RowDequant found = encode_row(values, width, symmetric, own.codes, scratch);
  if (get_local_id(0) == 0) *own.row_dequant = found;
#endif
}

// Padding has zero weights, and so adds nothing.
INLINE RowStatistics statistics_of(const Cell* k, const int gate, global const int* sums,
                                   local long2* scratch) {
#if INTEGER_RESULTS
  vlong total = 0;
  vlong squares = 0;
  FOR_OWN (u, k->layout.units) {
    const vint sum = load_ints(sums + u);
    total += to_vlong(sum);
    squares += to_vlong(sum * sum);
  }
  const long2 all = sum_over_group((long2)(sum_lanes(total), sum_lanes(squares)), scratch);
  return gate_statistics(k->gate[gate], all, k->layout.units);
#else
  vfloat total = 0;
  vfloat squares = 0;
  FOR_OWN (u, k->layout.units) {
    const vfloat sum = as_vfloat(load_some_ints(sums + u, k->layout.units - u));
    total += sum;
    squares = mul_add(sum, sum, squares);
  }
  return real_statistics(real_sums_over_group(total, squares, scratch), k->layout.units);
#endif
}

// Between stages the sums lie where the products were.
INLINE void update_stage(const int stage, const Run* run, const Cell* k, int units,
                         global const Term* terms, Scratch own, global Memory* memory,
                         global Hidden* hidden, local long2* scratch) {
  const int stride = pad16(k->layout.units);
  global int* sums = own.products;
  const RowDequant row_dequant = row_dequant_of(own);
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
      if (stage == 0) {
        const ColumnDequant by = gate_column_dequant(
            k->layout, run->vectors + k->layout.recurrent_column_dequants, g, u);
        enter_gate(k, g, load_terms(terms + at), decode(by, row_dequant, load_ints(sums + at)),
                   &flow);
      }
      if (stage > 0) flow.sums[g] = load_numbers(sums + at);
      if (NORMALIZED_BEFORE(stage, g))
        flow.sums[g] = normalized(k, &unit, g, statistics[g], flow.sums[g]);
    }
    run_stage(stage, k, run->activations, &unit, &flow);
    UNROLLED_FOR (g, GATES) {
      if (RESUMES || (stage < STAGES - 1 && (stage == 0 || CHANGES_SUM(stage, g))))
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
                 run->terms + ((long)step * run->batch + row) * GATES * stride, own,
                 run->cell_state + row * stride,
                 size.has_projection ? own.hidden : run->output_state + row * stride, scratch);
  }
  if (USES(PROJECTION, size.has_projection)) encode(own.hidden, size.units, true, own, scratch);
}

INLINE Number projected_output(const Run* run, const Cell* k, long row, int position, Scratch own) {
  const CellLayout size = k->layout;
  const Number product =
      decode(output_column_dequant(size, run->vectors, position), row_dequant_of(own),
             load_ints(projection_products(own, size) + position));
#if RESUMES
  Flow flow;
  flow.memory = load_memory(run->cell_state + row * pad16(size.units) + position);
  UNROLLED_FOR (g, GATES)
    flow.sums[g] = load_numbers(own.products + g * pad16(size.units) + position);
  return resumed(k, &flow, product);
#else
  return projected(k, product);
#endif
}

INLINE void encode_state(const Run* run, long row, Scratch own, local long2* scratch) {
  const int outputs = run->cell->layout.outputs;
  encode(run->output_state + row * pad16(outputs), outputs, true, own, scratch);
}

// Writes the row's output. With a projection, its products first become the new output state.
INLINE void emit_row(const Run* run, int step, long row, Scratch own) {
  FIX_CELL_OF(run);
  const CellLayout size = k->layout;
  const bool active = is_active(run, step, row_length(run, row));
  global Hidden* state = run->output_state + row * pad16(size.outputs);
  FOR_OWN (o, size.outputs) {
    if (active && size.has_projection)
      store_hidden(state + o, projected_output(run, k, row, o, own));
    store_some_hidden(output_row(run, step, row) + o,
                      active ? load_hidden(state + o) : idle_output(k), size.outputs - o);
  }
}
