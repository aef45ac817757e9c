#include "calibration/weights.hpp"

#include <algorithm>
#include <cmath>

#include "base/rounding.hpp"

namespace qlstm::detail {
namespace {

float code_of(float weight, float scale) {
  return std::clamp(std::rint(weight / scale), -127.0F, 127.0F);
}

/// Cutting off a few large weights can pay for finer steps.
float fit_weight_scale(Values weights, float least) {
  float best = least;
  double best_error = INFINITY;
  const float widest = largest_magnitude(weights) / 127;
  for (int step = 0; step < 12; ++step) {
    const float scale = std::max(widest * std::pow(0.95F, static_cast<float>(step)), least);
    double error = 0;
    for (const float weight : weights)
      error += std::pow(weight - scale * code_of(weight, scale), 2);
    if (error < 0.98 * best_error) {
      best = scale;
      best_error = error;
    }
  }
  return best;
}

}  // namespace

float largest_magnitude(Values values) {
  float largest = 0;
  for (const float value : values) largest = std::max(largest, std::abs(value));
  return largest;
}

ColumnMeans::ColumnMeans(Values rows, std::size_t width, Quantization quantization)
    : real(width), coded(width) {
  const double share = static_cast<double>(width) / static_cast<double>(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    real[i % width] += share * rows[i];
    coded[i % width] += share * through_int8(rows[i], quantization);
  }
}

Affine quantize_affine(const Tensor& weights, const std::optional<Tensor>& bias,
                       const ColumnMeans& input, float input_scale, bool per_channel) {
  const Values real = weights.values<float>();
  const std::size_t rows = weights.info.shape[0];
  const std::size_t depth = weights.info.shape[1];
  per_channel = per_channel && rows > 1;
  Affine result{Tensor::zeros({per_channel ? DataType::QSYMM8_PER_CHANNEL : DataType::QSYMM8,
                               weights.info.shape}),
                std::vector<double>(rows)};
  if (bias) std::ranges::copy(bias->values<float>(), result.bias.begin());
  for (std::size_t i = 0; i < real.size(); ++i)
    result.bias[i / depth] += real[i] * input.real[i % depth];

  const auto codes = result.weights.values<std::int8_t>();
  const std::size_t together = per_channel ? 1 : rows;
  for (std::size_t first = 0; first < rows; first += together) {
    double largest_bias = 1e-3;
    for (const double value : std::span(result.bias).subspan(first, together))
      largest_bias = std::max(largest_bias, std::abs(value));
    const float scale = fit_weight_scale(real.subspan(first * depth, together * depth),
                                         static_cast<float>(largest_bias / 0x1p27 / input_scale));
    for (std::size_t i = first * depth; i < (first + together) * depth; ++i) {
      codes[i] = static_cast<std::int8_t>(code_of(real[i], scale));
      result.bias[i / depth] -= scale * input.coded[i % depth] * codes[i];
    }
    per_channel ? result.weights.info.channel_scales.push_back(scale)
                : void(result.weights.info.quantization.scale = scale);
  }
  return result;
}

Tensor quantize_bias(const std::vector<double>& bias, const TensorInfo& weights,
                     float input_scale) {
  Tensor result =
      Tensor::zeros({DataType::S32, {bias.size()}, {weights.quantization.scale * input_scale}});
  for (const float scale : weights.channel_scales)
    result.info.channel_scales.push_back(scale * input_scale);
  const auto codes = result.values<std::int32_t>();
  for (std::size_t i = 0; i < bias.size(); ++i) {
    const float scale = weights.channel_scales.empty() ? result.info.quantization.scale
                                                       : result.info.channel_scales[i];
    codes[i] = static_cast<std::int32_t>(round_away(std::clamp(bias[i] / scale, -0x1p30, 0x1p30)));
  }
  return result;
}

Tensor quantize_vector(const Tensor& values, float least_scale) {
  const float scale = std::max(largest_magnitude(values.values<float>()) / 32767, least_scale);
  Tensor result = Tensor::zeros({DataType::QSYMM16, values.info.shape, {scale}});
  std::ranges::transform(
      values.values<float>(), result.values<std::int16_t>().begin(),
      [&](float value) { return static_cast<std::int16_t>(round_away(value / scale)); });
  return result;
}

}  // namespace qlstm::detail
