#include "recurrent/real_params.hpp"

#include <algorithm>
#include <cmath>

#include "base/quantization.hpp"
#include "base/real_matrix.hpp"
#include "gemm/product.hpp"

namespace qlstm::detail {
namespace {

GateFunction function_of(Activation activation) {
  if (activation == Activation::tanh) return {GateFunction::tanh};
  if (activation == Activation::sigmoid) return {GateFunction::sigmoid};
  const auto [low, high] = clamp_bounds(activation);
  return {GateFunction::clamp, low, high};
}

}  // namespace

std::vector<const RecurrentWeights*> directions_of(const RecurrentParams& params) {
  if (params.backward) return {&params.forward, &*params.backward};
  return {&params.forward};
}

CellShape shape_of(const RecurrentParams& params) {
  const RecurrentWeights& first = params.forward;
  const Shape& matrix = first.input_weights.info.shape;
  CellShape shape{
      .inputs = matrix[1],
      .units = matrix[0] / gate_count(params.kind),
      .outputs = first.recurrent_weights.info.shape[1],
      .gates = gate_count(params.kind),
      .peephole = first.peephole_weights.has_value(),
      .layer_norm = first.layer_norm_weights.has_value(),
      .projection = first.projection_weights || params.kind == CellKind::gru_reset_first,
      .directions = directions_of(params).size(),
      .form = real_form(first.input_weights.info),
      .gru = is_gru(params.kind),
      .any_curve = params.gate_clip > 0,
      .clips_memory = params.cell_clip > 0};
  for (const RecurrentWeights* own : directions_of(params)) {
    shape.any_curve |= own->gate.kind != GateFunction::sigmoid ||
                       own->candidate.kind != GateFunction::tanh ||
                       (!shape.gru && own->output.kind != GateFunction::tanh);
    shape.nonfinite_weights |=
        !shape.form.int8_products &&
        !std::ranges::all_of(own->recurrent_weights.values<float>(),
                             [](float weight) { return std::isfinite(weight); });
    shape.zero_points |=
        has_zero_points(own->input_weights.info) || has_zero_points(own->recurrent_weights.info) ||
        (own->projection_weights && has_zero_points(own->projection_weights->info));
  }
  return shape;
}

Tensor stacked_rows(const std::vector<Tensor>& parts) {
  const bool codes = parts[0].info.type != DataType::F32;
  Tensor all{{codes ? DataType::QASYMM8_PER_CHANNEL : DataType::F32, parts[0].info.shape}};
  all.info.shape[0] = 0;
  all.data.reserve(parts.size() * parts[0].data.size());
  for (const Tensor& part : parts) {
    all.info.shape[0] += part.info.shape[0];
    const RealMatrix own(part);
    all.data.insert(all.data.end(), own.bytes.begin(), own.bytes.end());
    for (const auto [scale, zero] : own.quantizations) {
      all.info.channel_scales.push_back(scale);
      all.info.channel_zero_points.push_back(zero + 128);
    }
  }
  if (codes) {
    for (std::byte& code : all.data) code ^= std::byte{128};
  }
  return all;
}

Tensor some_rows(const Tensor& whole, std::size_t first, std::size_t count) {
  const auto cut = [&](const auto& all) {
    const std::size_t each = all.size() / whole.info.shape[0];
    const auto own = std::span(all).subspan(first * each, count * each);
    return std::vector(own.begin(), own.end());
  };
  Tensor part{whole.info, cut(whole.data)};
  part.info.shape[0] = count;
  part.info.channel_scales = cut(whole.info.channel_scales);
  part.info.channel_zero_points = cut(whole.info.channel_zero_points);
  return part;
}

RecurrentParams stacked_lstm(const LstmWeights& weights, Activation activation) {
  const auto stacked = [&](std::optional<Tensor> LstmGate::*member, bool matrices = false) {
    std::vector<Tensor> parts;
    for (const LstmGate* gate :
         {&weights.input_gate, &weights.forget_gate, &weights.cell_gate, &weights.output_gate}) {
      if (gate->*member)
        parts.push_back(matrices ? *(gate->*member) : dequantized(*(gate->*member)));
    }
    return parts.empty() ? std::nullopt : std::optional(stacked_rows(parts));
  };
  return {.kind = weights.cifg() ? CellKind::lstm_cifg : CellKind::lstm,
          .forward = {.input_weights = stacked(&LstmGate::input_weights, true).value(),
                      .recurrent_weights = stacked(&LstmGate::recurrent_weights, true).value(),
                      .input_bias = stacked(&LstmGate::bias),
                      .peephole_weights = stacked(&LstmGate::peephole_weights),
                      .layer_norm_weights = stacked(&LstmGate::layer_norm_weights),
                      .projection_weights = weights.projection_weights,
                      .projection_bias = weights.projection_bias,
                      .candidate = function_of(activation),
                      .output = function_of(activation)},
          .cell_clip = weights.cell_clip,
          .projection_clip = weights.projection_clip};
}

FloatLstmParams unstacked_lstm(const RecurrentParams& params) {
  const RecurrentWeights& all = params.forward;
  const CellShape shape = shape_of(params);
  if ((params.kind != CellKind::lstm && params.kind != CellKind::lstm_cifg) || params.backward ||
      shape.form.int8_products || all.recurrent_bias || !all.input_bias || shape.any_curve) {
    throw Unsupported("only a float LSTM with sigmoid and tanh has a full-integer form");
  }
  FloatLstmParams lstm{{.projection_weights = all.projection_weights,
                        .projection_bias = all.projection_bias,
                        .cell_clip = params.cell_clip,
                        .projection_clip = params.projection_clip},
                       {DataType::F32, {1, shape.inputs}},
                       {DataType::F32, {1, shape.outputs}},
                       {DataType::F32, {1, shape.units}}};
  const auto rows = [&](const std::optional<Tensor>& whole, std::size_t index) {
    return whole ? std::optional(some_rows(*whole, index * shape.units, shape.units))
                 : std::nullopt;
  };
  std::size_t index = 0;
  std::size_t peephole = 0;
  for (LstmGate* gate : {&lstm.input_gate, &lstm.forget_gate, &lstm.cell_gate, &lstm.output_gate}) {
    if (gate == &lstm.input_gate && params.kind == CellKind::lstm_cifg) continue;
    *gate = {rows(all.input_weights, index), rows(all.recurrent_weights, index),
             rows(all.input_bias, index),
             gate != &lstm.cell_gate ? rows(all.peephole_weights, peephole++) : std::nullopt,
             rows(all.layer_norm_weights, index)};
    ++index;
  }
  return lstm;
}

}  // namespace qlstm::detail
