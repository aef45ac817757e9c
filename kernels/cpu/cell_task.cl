// One step of a plain float LSTM or GRU as a task, after the tasks that form its two products.
//
//   terms, products  float [rows][gates][units padded to 16], with their biases
//   memory           float [rows][units]: the cell state, or a GRU's output state
//   output           float [rows][units] of the output state, then for an LSTM the cell state

#include "common/fixed_point.cl"
#include "cpu/cell_step.h"

// Both cells are plugged in, each under names of its own.
#define GATES 4
#define PEEPHOLE 0
#define LAYER_NORM 0
#define RESUMES 0
#define ANY_CURVE 0

#define DEFINE_STEP(name, gates)                                                             \
  INLINE Flow name(global const float* terms, global const float* products, int stride,      \
                   vfloat memory) {                                                          \
    const Cell k = {.cell_clip = INFINITY};                                                  \
    Flow flow = {.memory = memory};                                                          \
    UNROLLED_FOR (g, gates)                                                                  \
      enter_gate(&k, g, load_terms(terms + g * stride), load_numbers(products + g * stride), \
                 &flow);                                                                     \
    UNROLLED_FOR (stage, STAGES) run_stage(stage, &k, 0, 0, &flow);                          \
    return flow;                                                                             \
  }

#include "cells/real_lstm.cl"
DEFINE_STEP(step_lstm, 4)
typedef Flow LstmFlow;

#undef STAGES
#undef MEMORY_STAGE
#undef NORMALIZED_BEFORE
#undef CHANGES_SUM
#define Flow GruFlow
#define enter_gate enter_gru_gate
#define run_stage run_gru_stage
#define projected gru_projected
#include "cells/real_gru.cl"
DEFINE_STEP(step_gru, 3)

// One of `shares` parts of the step.
INLINE void step_cell(CellStep size, long index, long shares, global const float* terms,
                      global const float* products, global const float* memory,
                      global float* output) {
  const int stride = pad16(size.units), blocks = stride / 16;
  const long2 own = (index + (long2)(0, 1)) * size.rows * blocks / shares;
  for (int block = own.x; block < own.y; ++block) {
    const int row = block / blocks, unit = block % blocks * 16, left = size.units - unit;
    const long sums = (long)row * (size.is_gru ? 3 : 4) * stride + unit;
    const int at = row * size.units + unit;
    const vfloat before = load_some_hidden(memory + at, left);
    if (size.is_gru) {
      store_some_hidden(output + at, step_gru(terms + sums, products + sums, stride, before).hidden,
                        left);
    } else {
      const LstmFlow flow = step_lstm(terms + sums, products + sums, stride, before);
      store_some_hidden(output + at, flow.hidden, left);
      store_some_hidden(output + size.rows * size.units + at, flow.memory, left);
    }
  }
}
