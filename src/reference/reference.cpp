#include "qlstm/reference.hpp"

#include <algorithm>

#include "base/checker.hpp"
#include "base/fixed_point.hpp"
#include "recurrent/constants.hpp"
#include "reference/walk_rows.hpp"

namespace qlstm::reference {

using namespace detail;

namespace {

using Vector = std::vector<Wide>;

template <typename T>
Vector widen(std::span<const T> values, int zero_point = 0) {
  Vector result(values.begin(), values.end());
  for (Wide& value : result) value -= zero_point;
  return result;
}

template <typename T>
void narrow(const Vector& values, T* target) {
  for (const Wide value : values) *target++ = static_cast<T>(value);
}

/// (weights - their zero point) x + bias
Vector product(const Tensor& weights, const Vector& x, const std::optional<Tensor>& bias = {}) {
  Vector sums = bias ? widen(bias->values<std::int32_t>()) : Vector(weights.info.shape[0]);
  const std::int8_t* weight = weights.values<std::int8_t>().data();
  for (Wide& sum : sums) {
    for (const Wide value : x) sum += (*weight++ - weights.info.quantization.zero_point) * value;
  }
  return sums;
}

Multiplier inverse_sqrt(Wide v) {
  if (v == 1) return {INT32_MAX, 0};
  int p = 0;
  for (; v >= two_to(29); --p) v /= 4;
  for (; v < two_to(27); ++p) v *= 4;
  const Wide halved = rshift(v >> 1, 1);
  Wide y = two_to(28);
  for (int step = 0; step < 5; ++step) {
    y = 8 * (mul32(3 * two_to(27), y) - mul32(halved, 64 * mul32(mul32(y, y), y)));
  }
  return {static_cast<int>(mul32(y, 1518500250) * two_to(std::max(p - 11, 0))),
          std::min(p - 11, 0)};
}

Vector normalize(Vector a, const Tensor& weights, const Tensor& bias) {
  const NormConstants constants = norm_constants(weights.info.quantization.scale);
  const auto width = static_cast<Wide>(a.size());
  Wide sum = 0;
  Wide squares = 0;
  for (const Wide value : a) {
    sum += value;
    squares += value * value;
  }
  const Wide mean = 1024 * sum / width;
  const Wide variance = (squares * (two_to(20) / width) - mean * mean) / two_to(20);
  const Multiplier inverse = inverse_sqrt(variance < 1 ? constants.variance_floor : variance);
  const auto gains = weights.values<std::int16_t>();
  const auto offsets = bias.values<std::int32_t>();
  for (std::size_t u = 0; u < a.size(); ++u) {
    const Wide w = scale(1024 * a[u] - mean, inverse);
    a[u] = sat16(scale(rshift(wrap32(w * gains[u] + offsets[u]), 10), constants.output));
  }
  return a;
}

Wide sigmoid_of(Wide sum) { return sigmoid(static_cast<std::int16_t>(sum)); }

/// `input_sums` is empty under CIFG.
void update_cells(Vector& cells, const CellConstants& k, const Vector& input_sums,
                  const Vector& forget_sums, const Vector& cell_sums) {
  for (std::size_t u = 0; u < cells.size(); ++u) {
    const Wide f = sigmoid_of(forget_sums[u]);
    const Wide i = input_sums.empty() ? 32767 - f : sigmoid_of(input_sums[u]);
    const Wide g = tanh(static_cast<std::int16_t>(cell_sums[u]), 3);
    cells[u] = std::clamp<Wide>(sat16(rshift(f * cells[u], 15) + rshift(i * g, k.admit_shift)),
                                k.low, k.high);
  }
}

Vector hidden_states(const Vector& cells, const CellConstants& k, const Vector& output_sums) {
  Vector hidden(cells.size());
  for (std::size_t u = 0; u < cells.size(); ++u) {
    const Wide squashed = tanh(static_cast<std::int16_t>(cells[u]), k.admit_shift - 15);
    hidden[u] = sat8(scale(sigmoid_of(output_sums[u]) * squashed, k.hidden) + k.hidden_offset);
  }
  return hidden;
}

/// `x` and `h` are without their zero points.
Vector gate_sums(const QLstmParams& params, const LstmGate& gate, const Vector& x, const Vector& h,
                 const Vector& cells) {
  if (!gate.input_weights) return {};
  const GateConstants k = gate_constants(params, gate);
  Vector a = product(*gate.input_weights, x, params.layer_norm() ? std::nullopt : gate.bias);
  const Vector recurrent = product(*gate.recurrent_weights, h);
  for (std::size_t u = 0; u < a.size(); ++u) {
    a[u] = sat16(sat16(scale(a[u], k.input)) + scale(recurrent[u], k.recurrent));
  }
  if (gate.peephole_weights) {
    const auto weights = gate.peephole_weights->values<std::int16_t>();
    for (std::size_t u = 0; u < a.size(); ++u) {
      const auto scale_p = u < a.size() / 16 * 16 ? scale_up : scale;
      a[u] = sat16(a[u] + scale_p(weights[u] * cells[u], k.peephole));
    }
  }
  return params.layer_norm() ? normalize(a, *gate.layer_norm_weights, *gate.bias) : a;
}

void step(const QLstmParams& params, const LstmConstants& k, std::span<const std::int8_t> input,
          std::span<std::int8_t> output_state, std::span<std::int16_t> cell_state) {
  const Vector x = widen(input, params.input.quantization.zero_point);
  const Vector h = widen<std::int8_t>(output_state, params.output_state.quantization.zero_point);
  Vector cells = widen<std::int16_t>(cell_state);
  const auto sums = [&](const LstmGate& gate) { return gate_sums(params, gate, x, h, cells); };
  update_cells(cells, k.cell, sums(params.input_gate), sums(params.forget_gate),
               sums(params.cell_gate));
  Vector result = hidden_states(cells, k.cell, sums(params.output_gate));
  if (params.projection()) {
    for (Wide& value : result) value += params.hidden.zero_point;
    result = product(*params.projection_weights, result, params.projection_bias);
    for (Wide& value : result) {
      value = std::clamp<Wide>(sat8(scale(value, k.output.projection) + k.output.zero),
                               k.output.low, k.output.high);
    }
  }
  narrow(cells, cell_state.data());
  narrow(result, output_state.data());
}

void require_values(const char* operand, const Tensor& values, const TensorInfo& described) {
  Checker check;
  check.values(operand, values, described);
  check.raise();
}

}  // namespace

std::int16_t sigmoid(std::int16_t x) {
  if (x == 0) return 16384;
  const Wide positive = sat16(2 * recip(decay(std::abs(x), 12)));
  return static_cast<std::int16_t>(x > 0 ? positive : 32767 - positive);
}

std::int16_t tanh(std::int16_t x, int integer_bits) {
  if (integer_bits < 0 || integer_bits > 6) {
    throw InvalidArgument("integer_bits", "0 to 6", std::to_string(integer_bits));
  }
  if (x == 0) return 0;
  const Wide positive = sat16(4 * (recip(decay(std::abs(x), 14 - integer_bits)) - 8192));
  return static_cast<std::int16_t>(x > 0 ? positive : -positive);
}

Tensor gemm(const GemmParams& params, const Tensor& input) {
  require_values("input", input, validated(params).input);
  const std::size_t depth = params.input.shape[1];
  const CodeRange range = clamp_range(params.activation, params.output);
  Tensor output = Tensor::zeros(params.output);
  for (std::size_t row = 0; row < params.input.shape[0]; ++row) {
    const Vector x = widen(input.values<std::int8_t>().subspan(row * depth, depth),
                           params.input.quantization.zero_point);
    Vector y = product(params.weights, x, params.bias);
    if (params.output.type == DataType::S32) {
      narrow(y, &output.values<std::int32_t>()[row * y.size()]);
      continue;
    }
    for (std::size_t c = 0; c < y.size(); ++c) {
      const Wide code =
          scale(y[c], split(column_ratio(params, c))) + params.output.quantization.zero_point;
      y[c] = std::clamp<Wide>(code, range.low, range.high);
      if (params.lookup) y[c] = Wide{(*params.lookup)[static_cast<std::uint8_t>(y[c])]};
    }
    if (params.output.type == DataType::QSYMM16) {
      narrow(y, &output.values<std::int16_t>()[row * y.size()]);
    } else {
      narrow(y, &output.values<std::int8_t>()[row * y.size()]);
    }
  }
  return output;
}

Tensor layer_norm(const LayerNormParams& params, const Tensor& input) {
  require_values("input", input, validated(params).input);
  const std::size_t width = params.input.shape[1];
  Tensor output = Tensor::zeros({DataType::QSYMM16, params.input.shape, {0x1p-12F}});
  for (std::size_t at = 0; at < params.input.elements(); at += width) {
    const Vector row = widen(input.values<std::int16_t>().subspan(at, width));
    narrow(normalize(row, params.weights, params.bias), &output.values<std::int16_t>()[at]);
  }
  return output;
}

std::vector<Tensor> gate_arithmetic(const GateArithmeticParams& params,
                                    const std::vector<Tensor>& inputs) {
  const TensorInfo& cell = validated(params).cell_state;
  std::vector<Vector> values(params.cifg ? 1 : 0);
  if (values.size() + inputs.size() != 5) {
    throw InvalidArgument("inputs", std::to_string(5 - values.size()),
                          std::to_string(inputs.size()));
  }
  for (const Tensor& input : inputs) {
    require_values("inputs", input, cell);
    values.push_back(widen(input.values<std::int16_t>()));
  }
  const CellConstants k =
      cell_constants(cell.quantization.scale, params.cell_clip, params.hidden, false);
  Vector& cells = values[4];
  update_cells(cells, k, values[0], values[1], values[2]);
  std::vector outputs{Tensor::zeros(cell),
                      Tensor::zeros({DataType::QASYMM8_SIGNED, cell.shape, params.hidden})};
  narrow(cells, outputs[0].values<std::int16_t>().data());
  narrow(hidden_states(cells, k, values[3]), outputs[1].values<std::int8_t>().data());
  return outputs;
}

StateSnapshot zero_state(const QLstmParams& params, std::size_t batch) {
  StateSnapshot state{Tensor::zeros(with_batch(validated(params).output_state, batch)),
                      Tensor::zeros(with_batch(params.cell_state, batch))};
  std::ranges::fill(state.output_state.values<std::int8_t>(),
                    static_cast<std::int8_t>(params.output_state.quantization.zero_point));
  return state;
}

std::vector<std::int8_t> lstm(const QLstmParams& params, StateSnapshot& state,
                              std::span<const std::int8_t> input, Sequence sequence,
                              std::span<const std::int32_t> lengths) {
  const LstmConstants k = lstm_constants(validated(params));
  return walk_rows<std::int8_t, std::int16_t>(
      params, state, input, sequence, lengths, static_cast<std::int8_t>(k.output.zero),
      [&](auto x, auto h, auto c, std::size_t /*done*/) { step(params, k, x, h, c); });
}

}  // namespace qlstm::reference
