// The float32 LSTM: one work-group takes one batch row through steps [begin, end).
//
//   gate_weights  [inputs + outputs][gate][units], then 7 spare values for whole vectors
//   projection    [units][outputs], then the bias
//   vectors       biases, peephole weights and layer-norm weights, each [gate][units]
//   scratch       [batch][gates + 1][units]: the gate sums, then the hidden state

typedef long Int64;
#include "common/constants.h"
#include "common/float_activation.cl"
#include "common/group.cl"
#include "recurrent/float_constants.h"

// The mean and the reciprocal of the deviation. Every work-item finds both for itself.
INLINE float2 mean_and_gain(global const float* values, int count) {
  float mean = 0;
  float variance = 0;
  for (int i = 0; i < count; ++i) mean += values[i];
  mean /= count;
  for (int i = 0; i < count; ++i) variance += (values[i] - mean) * (values[i] - mean);
  return (float2)(mean, 1.0f / sqrt(variance / count + 1e-8f));
}

typedef struct {
  FloatLstmConstants k;
  global const float* vectors;
  global float* sums;
  float2 statistics[4];
} Gates;

INLINE void find_statistics(Gates* gates, int gate) {
  const int units = gates->k.units;
  if (gates->k.has_layer_norm)
    gates->statistics[gate] = mean_and_gain(gates->sums + gate * units, units);
}

INLINE float peephole_weight(const Gates* gates, int at) {
  return gates->vectors[gates->k.gates * gates->k.units + at];
}

INLINE float gate_input(const Gates* gates, int gate, int unit) {
  const int at = gate * gates->k.units + unit;
  float sum = gates->sums[at];
  if (gates->k.has_layer_norm) {
    const float weight = gates->vectors[2 * gates->k.gates * gates->k.units + at];
    sum = (sum - gates->statistics[gate].x) * gates->statistics[gate].y * weight;
  }
  return sum + gates->vectors[at];
}

GROUP_KERNEL float_lstm(FloatLstmConstants k, global const float* gate_weights,
                        global const float* projection, global const float* vectors,
                        global float* output_state, global float* cell_state, global float* scratch,
                        VIEW(input), VIEW(output), VIEW(lengths), int steps, int begin, int end,
                        int step_stride, int row_stride, int reversed) {
  const int row = get_group_id(0);
  const int all = k.gates * k.units;
  const int last = k.gates - 1;
  const int length = lengths_base ? OPEN(const int, lengths)[row] : steps;
  global float* state = output_state + row * k.outputs;
  global float* cells = cell_state + row * k.units;
  Gates gates = {k, vectors, scratch + row * (all + k.units)};
  global float* hidden = gates.sums + all;

  for (int step = begin; step < end; ++step) {
    const int time = reversed ? steps - 1 - step : step;
    const int slot = time * step_stride + row * row_stride;
    const int units = time < length ? k.units : 0;
    FOR_OWN (block, (k.gates * units + 7) / 8) {
      global const float* weights = gate_weights + 8 * block;
      float8 sum = 0;
      for (int j = 0; j < k.inputs; ++j)
        sum += vload8(0, weights + j * all) * OPEN(float, input)[slot * k.inputs + j];
      for (int j = 0; j < k.outputs; ++j)
        sum += vload8(0, weights + (k.inputs + j) * all) * state[j];
      float sums[8];
      vstore8(sum, 0, sums);
      for (int i = 8 * block; i < min(8 * block + 8, all); ++i) {
        gates.sums[i] = sums[i % 8] +
                        (i < last * k.units ? peephole_weight(&gates, i) * cells[i % k.units] : 0);
      }
    }
    share_global_writes();
    for (int gate = 0; gate < last; ++gate) find_statistics(&gates, gate);
    FOR_OWN (u, units) {
      const float forget = logistic(gate_input(&gates, FORGET_GATE, u));
      const float admit = k.gates == 3 ? 1 - forget : logistic(gate_input(&gates, INPUT_GATE, u));
      const float cell =
          forget * cells[u] + admit * activate(gate_input(&gates, CELL_GATE, u), k.activation, 0);
      cells[u] = limit(cell, -k.cell_clip, k.cell_clip);
      gates.sums[last * k.units + u] += peephole_weight(&gates, last * k.units + u) * cells[u];
    }
    share_global_writes();
    find_statistics(&gates, last);
    FOR_OWN (u, units)
      hidden[u] = logistic(gate_input(&gates, last, u)) * activate(cells[u], k.activation, 0);
    share_global_writes();
    FOR_OWN (o, k.outputs) {
      if (units > 0 && k.has_projection) {
        float sum = projection[k.units * k.outputs + o];
        for (int u = 0; u < k.units; ++u) sum += projection[u * k.outputs + o] * hidden[u];
        state[o] = limit(sum, -k.projection_clip, k.projection_clip);
      } else if (units > 0) {
        state[o] = hidden[o];
      }
      OPEN(float, output)[slot * k.outputs + o] = units > 0 ? state[o] : 0;
    }
    share_global_writes();
  }
}
