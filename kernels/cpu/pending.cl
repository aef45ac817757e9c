// The elementwise part of a step, for several vectors of units at once. A cell's arithmetic is a
// long chain of instructions that wait for each other, and a core overlaps the chains only if a
// short loop takes several through one stretch of it.

#include "cpu/curve.cl"
#include "recurrent/interface.cl"

// 16 units of one row, on their way through a step.
typedef struct {
  Flow flow;
  int row;
  int position;
} Pending;

// Where a step's results go. Row 0 of the box is `first_row` of the batch.
typedef struct {
  long first_row;
  int step;
  global Hidden* box;
} StepOutput;

INLINE void store_flow(const Run* run, const Cell* k, StepOutput to, const Pending* own,
                       Number output) {
  const int units = pad16(k->layout.units), u = own->position;
  const long row = to.first_row + own->row;
  store_memory(run->cell_state + row * units + u, own->flow.memory);
  store_hidden(to.box + own->row * units + u, own->flow.hidden);
  store_some_hidden(output_row(run, to.step, row) + u, output, k->layout.units - u);
}

#define MOST_PENDING 8
#define EACH_PENDING(i, count) _Pragma("nounroll") for (int i = 0; i < (count); ++i)

#ifdef COMPUTES_CURVES

// Entries of the table, and then their values.
typedef union {
  Bundle bundles[CEIL_DIV(GATES * MOST_PENDING, BUNDLE_PARTS)];
  ushort16 parts[GATES * MOST_PENDING];
} Entries;

#define to_entry(x) __builtin_convertvector(x, ushort16)
#define from_entry(x) __builtin_convertvector(x, int16)

// The stages of cells/integer_lstm.cl without layer norm, cut where they would read the table. An
// output gate with a peephole has to wait for the new memory.
INLINE void finish_pending(const Run* run, const Cell* k, StepOutput to, Pending* pending,
                           int count) {
  const int early = GATES - PEEPHOLE;
  Entries gates, memories, outputs;
  EACH_PENDING (i, count) {
    Flow* flow = &pending[i].flow;
    const Unit unit = load_unit(k, run->vectors, pending[i].position);
    UNROLLED_FOR (g, GATES - PEEPHOLE) {
      if (PEEPHOLE && g != CELL_GATE) peep(k, &unit, g, flow);
      const vint sum = flow->sums[g];
      gates.parts[i * early + g] =
          to_entry(g == CELL_GATE ? tanh_3_entry(sum) : sigmoid_entry(sum));
    }
  }
  compute_curves(gates.bundles, count * early, 12);

  EACH_PENDING (i, count) {
    Flow* flow = &pending[i].flow;
    const ushort16* own = gates.parts + i * early;
    const vint forget = sigmoid_from(from_entry(own[FORGET_GATE]), flow->sums[FORGET_GATE]);
    const vint admit = GATES == 3
                           ? 32767 - forget
                           : sigmoid_from(from_entry(own[INPUT_GATE]), flow->sums[INPUT_GATE]);
    flow->memory = cell_from_gates(k->cell, flow->memory, forget, admit,
                                   tanh_from(from_entry(own[CELL_GATE]), flow->sums[CELL_GATE]));
    memories.parts[i] = to_entry(tanh_entry(k->cell.tanh, flow->memory));
    if (!PEEPHOLE) continue;
    const Unit unit = load_unit(k, run->vectors, pending[i].position);
    peep(k, &unit, OUTPUT_GATE, flow);
    outputs.parts[i] = to_entry(sigmoid_entry(flow->sums[OUTPUT_GATE]));
  }
  compute_curves(memories.bundles, count, fraction_bits(k->cell.tanh));
  if (PEEPHOLE) compute_curves(outputs.bundles, count, 12);

  EACH_PENDING (i, count) {
    Flow* flow = &pending[i].flow;
    const ushort16 shown = PEEPHOLE ? outputs.parts[i] : gates.parts[i * early + OUTPUT_GATE];
    flow->hidden =
        hidden_from_gates(k->cell, sigmoid_from(from_entry(shown), flow->sums[OUTPUT_GATE]),
                          tanh_from(from_entry(memories.parts[i]), flow->memory));
    store_flow(run, k, to, pending + i, flow->hidden);
  }
}

#else

INLINE void finish_pending(const Run* run, const Cell* k, StepOutput to, Pending* pending,
                           int count) {
  UNROLLED_FOR (stage, STAGES) {
    EACH_PENDING (i, count) {
      const Unit unit = load_unit(k, run->vectors, pending[i].position);
      run_stage(stage, k, run->activations, &unit, &pending[i].flow);
      if (stage == STAGES - 1) store_flow(run, k, to, pending + i, pending[i].flow.hidden);
    }
  }
}

#endif
