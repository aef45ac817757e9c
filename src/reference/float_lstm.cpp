#include <algorithm>
#include <array>
#include <cmath>

#include "base/checker.hpp"
#include "qlstm/reference.hpp"
#include "reference/walk_rows.hpp"

namespace qlstm::reference {

using namespace detail;

namespace {

using Floats = std::vector<float>;

float activate(float x, Activation activation) {
  switch (activation) {
    case Activation::relu:
      return std::max(x, 0.0F);
    case Activation::relu6:
      return std::clamp(x, 0.0F, 6.0F);
    case Activation::relu_n1_to_1:
      return std::clamp(x, -1.0F, 1.0F);
    case Activation::tanh:
      return std::tanh(x);
    case Activation::sigmoid:
      return 1 / (1 + std::exp(-x));
    default:
      return x;
  }
}

float clip(float x, float limit) { return limit > 0 ? std::clamp(x, -limit, limit) : x; }

/// In eight independent sums, which a compiler turns into vector code. Calibration lives here.
float dot(const float* a, std::span<const float> b) {
  std::array<float, 8> sums{};
  std::size_t k = 0;
  for (; k + 8 <= b.size(); k += 8) {
    for (std::size_t lane = 0; lane < 8; ++lane) sums[lane] += a[k + lane] * b[k + lane];
  }
  float sum = 0;
  for (; k < b.size(); ++k) sum += a[k] * b[k];
  for (const float part : sums) sum += part;
  return sum;
}

void add_product(Floats& sums, const Tensor& weights, std::span<const float> x) {
  const float* row = weights.values<float>().data();
  for (std::size_t r = 0; r < sums.size(); ++r) sums[r] += dot(row + r * x.size(), x);
}

void normalize(Floats& sums, std::span<const float> weights) {
  const auto count = static_cast<float>(sums.size());
  float mean = 0;
  float variance = 0;
  for (const float sum : sums) mean += sum / count;
  for (const float sum : sums) variance += (sum - mean) * (sum - mean) / count;
  for (std::size_t u = 0; u < sums.size(); ++u)
    sums[u] = (sums[u] - mean) / std::sqrt(variance + 1e-8F) * weights[u];
}

void step(const FloatLstmParams& params, std::span<const float> x, std::span<float> h,
          std::span<float> c, FloatStep& seen) {
  const auto gate_values = [&](const LstmGate& gate, std::size_t index, Activation activation) {
    Floats sums(c.size());
    add_product(sums, *gate.input_weights, x);
    add_product(sums, *gate.recurrent_weights, h);
    if (gate.peephole_weights) {
      const auto weights = gate.peephole_weights->values<float>();
      for (std::size_t u = 0; u < c.size(); ++u) sums[u] += weights[u] * c[u];
    }
    seen.gate_sums[index] = sums;
    if (gate.layer_norm_weights) normalize(sums, gate.layer_norm_weights->values<float>());
    const auto bias = gate.bias->values<float>();
    for (std::size_t u = 0; u < c.size(); ++u) sums[u] = activate(sums[u] + bias[u], activation);
    return sums;
  };
  const Floats i =
      params.cifg() ? Floats() : gate_values(params.input_gate, 0, Activation::sigmoid);
  const Floats f = gate_values(params.forget_gate, 1, Activation::sigmoid);
  const Floats g = gate_values(params.cell_gate, 2, params.activation);
  for (std::size_t u = 0; u < c.size(); ++u)
    c[u] = clip(f[u] * c[u] + (i.empty() ? 1 - f[u] : i[u]) * g[u], params.cell_clip);
  seen.cell_state = c;
  seen.hidden = gate_values(params.output_gate, 3, Activation::sigmoid);
  for (std::size_t u = 0; u < c.size(); ++u) seen.hidden[u] *= activate(c[u], params.activation);

  Floats result = seen.hidden;
  if (params.projection()) {
    result.assign(h.size(), 0);
    if (params.projection_bias)
      std::ranges::copy(params.projection_bias->values<float>(), result.begin());
    add_product(result, *params.projection_weights, seen.hidden);
    for (float& value : result) value = clip(value, params.projection_clip);
  }
  std::ranges::copy(result, h.begin());
}

}  // namespace

StateSnapshot zero_state(const FloatLstmParams& params, std::size_t batch) {
  return {Tensor::zeros(with_batch(validated(params).output_state, batch)),
          Tensor::zeros(with_batch(params.cell_state, batch))};
}

std::vector<float> lstm(const FloatLstmParams& params, StateSnapshot& state,
                        std::span<const float> input, Sequence sequence,
                        std::span<const std::int32_t> lengths,
                        const std::function<void(const FloatStep&)>& observer) {
  FloatStep seen;
  return walk_rows<float, float>(validated(params), state, input, sequence, lengths, 0,
                                 [&](auto x, auto h, auto c, std::size_t done) {
                                   seen.index = done;
                                   step(params, x, h, c, seen);
                                   if (observer) observer(seen);
                                 });
}

}  // namespace qlstm::reference
