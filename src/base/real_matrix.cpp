#include "base/real_matrix.hpp"

#include <cmath>

#include "base/sizes.hpp"

namespace qlstm::detail {
namespace {

/// Adding this rounds to a whole number, in a loop that compilers vectorize.
constexpr float rounder = 0x1.8p23F;

float code_of(float value, float inverse_scale) {
  return std::clamp(value * inverse_scale + rounder - rounder, -127.0F, 127.0F);
}

/// Among some scales around the one that just holds the largest value, that with the least error.
float best_scale(std::span<const float> values) {
  float peak = 0;
  for (const float value : values) peak = std::max(peak, std::abs(value));
  if (peak < 0x1p-100F) return 1;
  std::pair<float, float> best{INFINITY, 0};
  for (int candidate = -8; candidate < 8; ++candidate) {
    const float inverse = (127 + static_cast<float>(candidate) / 4) / peak;
    float error = 0;
    for (const float value : values) {
      const float miss = value * inverse - code_of(value, inverse);
      error += miss * miss;
    }
    best = std::min(best, {error / (inverse * peak) / (inverse * peak), 1 / inverse});
  }
  return best.second;
}

}  // namespace

Quantization channel_quantization(const TensorInfo& info, std::size_t channel) {
  if (!is_per_channel(info)) return info.quantization;
  return {info.channel_scales[channel],
          info.type == DataType::QSYMM8_PER_CHANNEL ? 0 : info.channel_zero_points[channel]};
}

bool has_zero_points(const TensorInfo& weights) {
  if (weights.type == DataType::F32) return false;
  const int middle = storage_name(weights.type) == "uint8" ? 128 : 0;
  for (std::size_t channel = 0; channel < std::max<std::size_t>(weights.channel_scales.size(), 1);
       ++channel) {
    if (channel_quantization(weights, channel).zero_point != middle) return true;
  }
  return false;
}

bool check_real_weights(Checker& check, const std::string& operand, const Tensor& weights,
                        std::size_t channel_axis) {
  using enum DataType;
  return check.constant(
             operand, weights,
             {F32, QSYMM8, QSYMM8_PER_CHANNEL, QASYMM8_SIGNED, QASYMM8, QASYMM8_PER_CHANNEL}) &&
         check.expect(!is_per_channel(weights.info) || weights.info.channel_axis == channel_axis,
                      operand, "scales along axis " + std::to_string(channel_axis),
                      "axis " + std::to_string(weights.info.channel_axis));
}

Tensor dequantized(const Tensor& tensor) {
  const TensorInfo& info = tensor.info;
  if (info.type == DataType::F32) return tensor;
  const bool each = is_per_channel(info);
  const std::size_t channels = each ? info.shape[info.channel_axis] : 1;
  const std::size_t run = element_count(
      {info.shape.begin() + to_int(each ? info.channel_axis + 1 : 0), info.shape.end()});
  const bool is_signed = storage_name(info.type) == "int8";
  Tensor result = Tensor::zeros({DataType::F32, info.shape});
  const auto values = result.values<float>();
  for (std::size_t first = 0; first < values.size(); first += run) {
    const auto [scale, zero] = channel_quantization(info, first / run % channels);
    for (std::size_t i = first; i < first + run; ++i) {
      const int code = std::to_integer<int>(tensor.data[i]);
      values[i] = scale * static_cast<float>((is_signed ? (code ^ 128) - 128 : code) - zero);
    }
  }
  return result;
}

Tensor quantized_weights(const Tensor& weights, bool per_row) {
  require_finite("weights", weights);
  Tensor codes{{per_row ? DataType::QSYMM8_PER_CHANNEL : DataType::QSYMM8, weights.info.shape}};
  const auto values = weights.values<float>();
  const std::size_t width = values.size() / (per_row ? weights.info.shape[0] : 1);
  for (std::size_t first = 0; first < values.size(); first += width) {
    const float scale = best_scale(values.subspan(first, width));
    (per_row ? codes.info.channel_scales.emplace_back() : codes.info.quantization.scale) = scale;
    for (const float value : values.subspan(first, width))
      codes.data.push_back(static_cast<std::byte>(static_cast<int>(code_of(value, 1 / scale))));
  }
  return codes;
}

RealMatrix::RealMatrix(Tensor weights)
    : width(weights.info.elements() / weights.info.shape[0]), bytes(std::move(weights.data)) {
  if (weights.info.type == DataType::F32) return;
  const int offset = storage_name(weights.info.type) == "uint8" ? 128 : 0;
  for (std::byte& code : bytes) code ^= static_cast<std::byte>(offset);
  for (std::size_t row = 0; row < weights.info.shape[0]; ++row)
    quantizations.emplace_back(channel_quantization(weights.info, row)).zero_point -= offset;
}

void RealMatrix::append(const RealMatrix& from, std::size_t first, std::size_t count) {
  width = from.width;
  const auto part =
      std::span(from.bytes).subspan(first * from.row_bytes(), count * from.row_bytes());
  bytes.insert(bytes.end(), part.begin(), part.end());
  bytes.resize(round_up(bytes.size(), 16 * from.row_bytes()));
  if (!from.dynamic()) return;
  const auto own = std::span(from.quantizations).subspan(first, count);
  quantizations.insert(quantizations.end(), own.begin(), own.end());
  quantizations.resize(pad16(quantizations.size()));
}

}  // namespace qlstm::detail
