#include "calibration/cell.hpp"

#include <algorithm>
#include <cmath>

#include "base/checker.hpp"
#include "base/rounding.hpp"
#include "calibration/weights.hpp"

namespace qlstm {
namespace detail {
namespace {

using enum DataType;

constexpr std::array gates{&LstmWeights::input_gate, &LstmWeights::forget_gate,
                           &LstmWeights::cell_gate, &LstmWeights::output_gate};

/// A cell state that saturates early forgets too soon, while a coarse one costs almost nothing
/// next to the 8-bit output. So the range is generous: twice what was seen, at least 8, and the
/// most that the format allows if the state was still growing.
void choose_cell_range(const Trace& trace, QuantizedLstm& result) {
  constexpr float widest = 64;
  const bool growing =
      trace.largest_cell > 2 && trace.largest_cell > 1.5F * trace.largest_early_cell;
  float needed = growing ? widest : 2 * trace.largest_cell;
  if (result.cell_clip > 0) needed = std::min(needed, result.cell_clip);
  const float range = std::exp2(std::ceil(std::log2(std::clamp(needed, 8.0F, widest))));
  result.cell_state.quantization = {range / 32768};
  // A state that grows while it is small has usually not yet settled, which is no cause for alarm.
  const bool clipped = result.cell_clip > 0 && result.cell_clip <= widest;
  if (!clipped && trace.largest_cell > (growing ? widest / 4 : widest)) {
    result.warnings.push_back(
        "the cell state reaches " + text(detail::round_away(trace.largest_cell)) +
        (growing ? " and keeps growing" : "") +
        "; the integer LSTM holds it at 64, and a dynamic-range one would not");
  }
  if (result.cell_clip == 0 || result.cell_clip > range) result.cell_clip = range;
}

LstmGate quantize_gate(const LstmGate& gate, const QLstmParams& target, const ColumnMeans& inputs,
                       const ColumnMeans& outputs, float largest_sum) {
  const float input_scale = target.input.quantization.scale;
  Affine input = quantize_affine(
      *gate.input_weights, gate.layer_norm_weights ? std::nullopt : gate.bias, inputs, input_scale);
  const Affine recurrent =
      quantize_affine(*gate.recurrent_weights, {}, outputs, target.output_state.quantization.scale);
  LstmGate result{input.weights, recurrent.weights};
  if (gate.peephole_weights)
    result.peephole_weights = quantize_vector(*gate.peephole_weights, 1e-9F);
  if (!gate.layer_norm_weights) {
    for (std::size_t u = 0; u < input.bias.size(); ++u) input.bias[u] += recurrent.bias[u];
    result.bias = quantize_bias(input.bias, input.weights.info, input_scale);
    return result;
  }
  // The sum saturates after each term, and one term can be larger than the whole.
  result.intermediate_scale = std::max(2 * largest_sum, 1e-3F) / 32767;
  const Values bias = gate.bias->values<float>();
  result.layer_norm_weights =
      quantize_vector(*gate.layer_norm_weights, std::max(largest_magnitude(bias), 1e-3F) / 0x1p19F);
  result.bias =
      quantize_bias({bias.begin(), bias.end()}, result.layer_norm_weights->info, 0x1p-10F);
  return result;
}

}  // namespace

void require_quantizable(const FloatLstmParams& params, const std::string& prefix) {
  if (validated(params).activation != Activation::tanh) {
    throw InvalidArgument(prefix + "activation", "tanh, the only one that the integer LSTM has",
                          to_string(params.activation));
  }
  const auto check = [&](const std::string& name, const std::optional<Tensor>& tensor) {
    if (tensor) require_finite(prefix + name, *tensor);
  };
  constexpr std::array names{"input_gate.", "forget_gate.", "cell_gate.", "output_gate."};
  for (std::size_t g = 0; g < gates.size(); ++g) {
    const LstmGate& gate = params.*gates[g];
    const std::string name = names[g];
    check(name + "input_weights", gate.input_weights);
    check(name + "recurrent_weights", gate.recurrent_weights);
    check(name + "bias", gate.bias);
    check(name + "peephole_weights", gate.peephole_weights);
    check(name + "layer_norm_weights", gate.layer_norm_weights);
  }
  check("projection_weights", params.projection_weights);
  check("projection_bias", params.projection_bias);
}

bool needs_symmetric_output(const LstmWeights& weights) {
  return weights.projection() && weights.projection_clip > 0;
}

QuantizedLstm quantize_cell(const FloatLstmParams& params, const Runs& runs, const Trace& trace,
                            Quantization input, std::optional<Quantization> output) {
  QuantizedLstm result;
  result.input = {QASYMM8_SIGNED, params.input.shape, input};
  result.output_state = {
      QASYMM8_SIGNED, params.output_state.shape,
      output ? *output : fit_range(trace.outputs, needs_symmetric_output(params))};
  result.cell_state = {QSYMM16, params.cell_state.shape};
  // Ahead of a projection, TFLite applies the hidden zero point with the wrong sign.
  result.hidden =
      params.projection() ? fit_range(trace.hidden, true) : result.output_state.quantization;
  result.cell_clip = params.cell_clip;
  choose_cell_range(trace, result);

  const ColumnMeans inputs(runs.inputs, params.input.shape[1], input);
  const ColumnMeans outputs(trace.outputs, params.output_state.shape[1],
                            result.output_state.quantization);
  for (std::size_t g = params.cifg() ? 1 : 0; g < gates.size(); ++g) {
    result.*gates[g] =
        quantize_gate(params.*gates[g], result, inputs, outputs, trace.largest_sums[g]);
  }
  if (params.projection()) {
    const Affine projection = quantize_affine(
        *params.projection_weights, params.projection_bias,
        {trace.hidden, params.cell_state.shape[1], result.hidden}, result.hidden.scale);
    result.projection_weights = projection.weights;
    result.projection_bias =
        quantize_bias(projection.bias, projection.weights.info, result.hidden.scale);
    if (result.output_state.quantization.zero_point == 0)
      result.projection_clip = params.projection_clip;
  }
  validated<QLstmParams>(result);
  return result;
}

}  // namespace detail

QuantizedLstm quantize_lstm(const FloatLstmParams& params, const Tensor& calibration,
                            const LstmQuantizerOptions& options) {
  using namespace detail;
  require_quantizable(params);
  check_calibration(calibration, {params.input.shape[1]});
  Checker check;
  if (options.input) check.quantization("options.input", *options.input, QASYMM8_SIGNED);
  if (options.output && check.quantization("options.output", *options.output, QASYMM8_SIGNED) &&
      needs_symmetric_output(params)) {
    check.quantization("options.output under a projection clip", *options.output, QSYMM8);
  }
  check.raise();

  FloatLstmParams single = params;
  single.input.shape[0] = single.output_state.shape[0] = single.cell_state.shape[0] = 1;
  const std::size_t steps = calibration.info.shape[1];
  const Runs all{calibration.values<float>(), steps};
  InputRange range{.quantization = options.input.value_or(Quantization())};
  if (!options.input) {
    const Floats trial = thin_out(host_share(single, all, 0.1), steps * params.input.shape[1],
                                  4096 * params.input.shape[1]);
    range = fit_input_range(all.inputs, calibration.info.shape, trial, !params.layer_norm(),
                            [&](Values samples) {
                              return trace_on_host(single, {samples, steps}).outputs;
                            });
  }
  const Floats tamed = range.tamed(host_share(single, all));
  QuantizedLstm result =
      quantize_cell(single, {tamed, steps}, trace_on_host(single, {tamed, steps}),
                    range.quantization, options.output);
  result.input.shape[0] = result.output_state.shape[0] = result.cell_state.shape[0] =
      params.input.shape[0];
  result.warnings.insert(result.warnings.end(), range.warnings.begin(), range.warnings.end());
  return result;
}

}  // namespace qlstm
