#include "samples/samples.hpp"

#include <cmath>

namespace qlstm::samples {
namespace {

using enum DataType;

constexpr float code_deviation = 74;  // The deviation of a uniform int8.

float uniform(Random& random, float low, float high) {
  return std::uniform_real_distribution(low, high)(random);
}
int integer(Random& random, int limit) {
  return std::uniform_int_distribution(-limit, limit)(random);
}
float root(std::size_t n) { return std::sqrt(static_cast<float>(n)); }

/// Weights that turn unit-variance inputs into sums with about the given deviation.
Tensor matrix(Random& random, std::size_t rows, std::size_t depth, float deviation) {
  const float scale = uniform(random, 0.7F, 1.3F) * deviation / (code_deviation * root(depth));
  return random_tensor(random, {QSYMM8, {rows, depth}, {scale}});
}

Tensor bias(Random& random, std::size_t count, float scale) {
  return random_tensor(random, {S32, {count}}, static_cast<int>(0.8F / scale));
}

LstmGate random_gate(Random& random, const LstmSpec& spec, const QLstmParams& params,
                     bool peephole) {
  LstmGate gate{matrix(random, spec.units, spec.inputs, spec.gain),
                matrix(random, spec.units, params.output_state.shape[1], 2 * spec.gain)};
  const auto vector = [&](float largest) {
    return random_tensor(random, {QSYMM16, {spec.units}, {spec.gain * largest / 32767}});
  };
  float bias_scale = gate.input_weights->info.quantization.scale * params.input.quantization.scale;
  if (peephole) gate.peephole_weights = vector(uniform(random, 0.3F, 0.7F));
  if (spec.layer_norm) {
    gate.layer_norm_weights = vector(uniform(random, 1.5F, 2.5F));
    gate.intermediate_scale = uniform(random, 2e-4F, 5e-4F);
    bias_scale = gate.layer_norm_weights->info.quantization.scale / 1024;
  }
  gate.bias = bias(random, spec.units, bias_scale);
  return gate;
}

}  // namespace

Tensor random_tensor(Random& random, const TensorInfo& info, int limit) {
  Tensor tensor = Tensor::zeros(info);
  if (info.type == F32) {
    for (float& value : tensor.values<float>()) value = uniform(random, -1, 1);
  } else if (info.type == S32) {
    for (std::int32_t& value : tensor.values<std::int32_t>()) value = integer(random, limit);
  } else {
    for (std::byte& value : tensor.data) value = static_cast<std::byte>(random());
  }
  return tensor;
}

std::vector<std::int8_t> random_codes(Random& random, std::size_t count) {
  std::vector<std::int8_t> codes(count);
  for (std::int8_t& code : codes) code = static_cast<std::int8_t>(random());
  return codes;
}

std::vector<float> random_floats(Random& random, std::size_t count) {
  std::vector<float> values(count);
  for (float& value : values) value = uniform(random, -1, 1);
  return values;
}

LstmSpec with_features(LstmSpec spec, unsigned features) {
  spec.cifg = (features & 1) != 0;
  spec.peephole = (features & 2) != 0;
  spec.projection = (features & 4) == 0    ? 0
                    : spec.projection != 0 ? spec.projection
                                           : spec.units / 2 + 3;
  spec.layer_norm = (features & 8) != 0;
  return spec;
}

std::string to_string(const LstmSpec& spec) {
  return "batch " + std::to_string(spec.batch) + ", " + std::to_string(spec.inputs) + " inputs, " +
         std::to_string(spec.units) + " units" +
         (spec.projection != 0 ? ", projection " + std::to_string(spec.projection) : "") +
         (spec.cifg ? ", CIFG" : "") + (spec.peephole ? ", peephole" : "") +
         (spec.layer_norm ? ", layer norm" : "");
}

QLstmParams random_lstm(Random& random, const LstmSpec& spec) {
  const std::size_t outputs = spec.projection != 0 ? spec.projection : spec.units;
  const auto activations = [&] {
    return Quantization{uniform(random, 0.005F, 0.008F), integer(random, 30)};
  };
  QLstmParams params;
  params.hidden = activations();
  params.input = {QASYMM8_SIGNED,
                  {spec.batch, spec.inputs},
                  {uniform(random, 0.01F, 0.02F), integer(random, 127)}};
  params.output_state = {
      QASYMM8_SIGNED, {spec.batch, outputs}, spec.projection != 0 ? activations() : params.hidden};
  params.cell_state = {QSYMM16, {spec.batch, spec.units}, {std::ldexp(1.0F, spec.cell_exponent)}};
  if (!spec.cifg) params.input_gate = random_gate(random, spec, params, spec.peephole);
  params.forget_gate = random_gate(random, spec, params, spec.peephole);
  params.cell_gate = random_gate(random, spec, params, false);
  params.output_gate = random_gate(random, spec, params, spec.peephole);
  if (spec.projection != 0) {
    params.projection_weights = matrix(random, outputs, spec.units, 1.2F);
    params.projection_bias =
        bias(random, outputs,
             4 * params.projection_weights->info.quantization.scale * params.hidden.scale);
  }
  params.cell_clip = spec.clips ? 0.9F : 0;
  params.projection_clip = spec.clips ? 0.5F : 0;
  return params;
}

FloatLstmParams random_float_lstm(Random& random, const LstmSpec& spec) {
  const QLstmParams shapes = random_lstm(random, spec);
  FloatLstmParams params{shapes,
                         {F32, shapes.input.shape},
                         {F32, shapes.output_state.shape},
                         {F32, shapes.cell_state.shape}};
  const auto redraw = [&](std::optional<Tensor>& tensor, float reach) {
    if (!tensor) return;
    const Shape shape = tensor->info.shape;
    tensor = random_tensor(random, {F32, shape});
    for (float& value : tensor->values<float>())
      value *= shape.size() == 2 ? spec.gain * reach / root(shape[1]) : reach;
  };
  for (LstmGate* gate :
       {&params.input_gate, &params.forget_gate, &params.cell_gate, &params.output_gate}) {
    redraw(gate->input_weights, 2);
    redraw(gate->recurrent_weights, 1.5F);
    redraw(gate->bias, 0.5F);
    redraw(gate->peephole_weights, 0.5F);
    redraw(gate->layer_norm_weights, 1.2F);
  }
  redraw(params.projection_weights, 2);
  redraw(params.projection_bias, 0.1F);
  return params;
}

RecurrentParams random_recurrent(Random& random, const LstmSpec& spec, const RealSpec& real) {
  const std::size_t rows = (real.kind == CellKind::lstm ? 4 : 3) * spec.units;
  const std::size_t outputs = spec.projection != 0 ? spec.projection : spec.units;
  const auto floats = [&](const Shape& shape, float reach) {
    Tensor tensor = random_tensor(random, {F32, shape});
    for (float& value : tensor.values<float>()) value *= reach;
    return tensor;
  };
  const auto weights = [&](std::size_t count, std::size_t depth, float reach) {
    reach *= spec.gain / root(depth);
    if (real.weights == F32) return floats({count, depth}, reach);
    TensorInfo info{real.weights, {count, depth}, {reach / 127}};
    for (std::size_t row = 0; row < count && real.weights != QSYMM8; ++row) {
      info.channel_scales.push_back(uniform(random, 0.5F, 1.3F) * reach / 127);
      if (real.weights == QASYMM8_PER_CHANNEL)
        info.channel_zero_points.push_back(128 + integer(random, 9));
    }
    return random_tensor(random, info);
  };
  const auto direction = [&] {
    RecurrentWeights own{weights(rows, spec.inputs, 2), weights(rows, outputs, 1.5F),
                         floats({rows}, 0.5F), floats({rows}, 0.5F)};
    if (spec.peephole) own.peephole_weights = floats({rows - spec.units}, 0.5F);
    if (spec.layer_norm) own.layer_norm_weights = floats({rows}, 1.2F);
    if (spec.projection != 0) {
      own.projection_weights = weights(outputs, spec.units, 2);
      own.projection_bias = floats({outputs}, 0.1F);
    }
    return own;
  };
  RecurrentParams params{real.kind, direction()};
  if (real.bidirectional) params.backward = direction();
  if (spec.clips) {
    params.gate_clip = 1.5F;
    params.cell_clip =
        real.kind == CellKind::gru || real.kind == CellKind::gru_reset_first ? 0 : 0.9F;
    params.projection_clip = 0.5F;
  }
  return params;
}

StateSnapshot random_state(Random& random, const QLstmParams& params) {
  return {random_tensor(random, params.output_state), random_tensor(random, params.cell_state)};
}

GemmParams random_gemm(Random& random, std::size_t rows, std::size_t columns, std::size_t depth,
                       DataType output, DataType weights) {
  GemmParams params{{QASYMM8_SIGNED, {rows, depth}, {0.0137F, integer(random, 127)}},
                    matrix(random, columns, depth, 1),
                    random_tensor(random, {S32, {columns}}),
                    {output, {rows, columns}}};
  TensorInfo& info = params.weights.info;
  info.type = weights;
  if (weights == QASYMM8_SIGNED) info.quantization.zero_point = 1 + 2 * integer(random, 10);
  for (std::size_t c = 0; weights == QSYMM8_PER_CHANNEL && c < columns; ++c) {
    info.channel_scales.push_back(info.quantization.scale * uniform(random, 0.3F, 1.5F));
  }
  if (output == QASYMM8_SIGNED) params.output.quantization = {0.031F, integer(random, 20)};
  if (output == QSYMM16) params.output.quantization = {0.00011F};
  return params;
}

LayerNormParams random_layer_norm(Random& random, std::size_t rows, std::size_t width) {
  const float scale = uniform(random, 2, 6) / 32767;
  return {{QSYMM16, {rows, width}, {0.001F}},
          random_tensor(random, {QSYMM16, {width}, {scale}}),
          bias(random, width, scale / 1024)};
}

}  // namespace qlstm::samples
