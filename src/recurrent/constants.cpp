#include "recurrent/constants.hpp"

#include <cmath>

#include "device/kernel.hpp"

namespace qlstm::detail {
namespace {

float scale_of(const std::optional<Tensor>& tensor) {
  return tensor ? tensor->info.quantization.scale : 0;
}

}  // namespace

GateRatios gate_ratios(const QLstmParams& params, const LstmGate& gate) {
  const float sum_scale = params.layer_norm() ? gate.intermediate_scale : 0x1p-12F;
  const int exponent = cell_exponent(params.cell_state.quantization.scale).value();
  const double peephole =
      std::ldexp(static_cast<double>(scale_of(gate.peephole_weights)), exponent);
  return {scale_of(gate.input_weights) * params.input.quantization.scale / sum_scale,
          scale_of(gate.recurrent_weights) * params.output_state.quantization.scale / sum_scale,
          static_cast<float>(peephole / sum_scale)};
}

float projection_ratio(const QLstmParams& params) {
  return scale_of(params.projection_weights) * params.hidden.scale /
         params.output_state.quantization.scale;
}

GateConstants gate_constants(const QLstmParams& params, const LstmGate& gate) {
  const GateRatios ratios = gate_ratios(params, gate);
  return {split(ratios.input), split(ratios.recurrent), split(ratios.peephole),
          norm_constants(scale_of(gate.layer_norm_weights))};
}

std::vector<const LstmGate*> stored_gates(const LstmWeights& weights) {
  if (weights.cifg()) return {&weights.forget_gate, &weights.cell_gate, &weights.output_gate};
  return {&weights.forget_gate, &weights.cell_gate, &weights.input_gate, &weights.output_gate};
}

Quantization output_quantization(const QLstmParams& params) {
  return params.projection() ? params.output_state.quantization : params.hidden;
}

LstmConstants lstm_constants(const QLstmParams& params) {
  LstmConstants k{};
  k.layout.inputs = to_int(params.input.shape[1]);
  k.layout.units = to_int(params.cell_state.shape[1]);
  k.layout.outputs = to_int(params.output_state.shape[1]);
  k.layout.has_projection = params.projection() ? 1 : 0;
  for (const LstmGate* gate : stored_gates(params))
    k.gate[k.layout.gates++] = gate_constants(params, *gate);
  k.cell = cell_constants(params.cell_state.quantization.scale, params.cell_clip, params.hidden,
                          params.projection());
  k.output.projection = split(projection_ratio(params));
  k.output.zero = output_quantization(params).zero_point;
  const TensorInfo& output = params.output ? *params.output : params.output_state;
  const CodeRange range =
      clip_range(params.projection_clip, output.quantization.scale, output.type);
  k.output.low = range.low;
  k.output.high = range.high;
  return k;
}

}  // namespace qlstm::detail
