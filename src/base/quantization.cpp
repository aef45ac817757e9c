#include "base/quantization.hpp"

#include <algorithm>
#include <cmath>

#include "base/rounding.hpp"

namespace qlstm::detail {

Multiplier make_multiplier(int m, int k) {
  const int tie = k < 0 ? INT32_MIN : 0;
  return {m, k, tie, 31 - k, (Int64{1} << (30 - k)) - tie / 2};
}

Multiplier split(double real) {
  int k = 0;
  std::int64_t m = static_cast<std::int64_t>(round_away(std::ldexp(std::frexp(real, &k), 31)));
  if (m == std::int64_t{1} << 31) {
    m /= 2;
    ++k;
  }
  return k < -31 ? make_multiplier(0, 0) : make_multiplier(static_cast<int>(m), k);
}

CodeRange code_range(DataType type) {
  if (type == DataType::QASYMM8) return {0, 255};
  if (type == DataType::QSYMM16) return {-32768, 32767};
  return element_size(type) == 1 ? CodeRange{-128, 127} : CodeRange{INT32_MIN, INT32_MAX};
}

bool is_clamp(Activation activation) {
  return activation >= Activation::none && activation <= Activation::relu_n1_to_1;
}

std::pair<float, float> clamp_bounds(Activation activation, float bound) {
  switch (activation) {
    case Activation::relu:
      return {0, INFINITY};
    case Activation::relu6:
      return {0, 6};
    case Activation::bounded_relu:
      return {0, bound};
    case Activation::relu_n1_to_1:
      return {-1, 1};
    default:
      return {-INFINITY, INFINITY};
  }
}

CodeRange clamp_range(Activation activation, const TensorInfo& output, float bound) {
  const CodeRange all = code_range(output.type);
  const auto code = [&](float real) {
    const double steps = round_away(real / output.quantization.scale);
    return static_cast<int>(
        std::clamp<double>(output.quantization.zero_point + steps, all.low, all.high));
  };
  const auto [low, high] = clamp_bounds(activation, bound);
  return {code(low), code(high)};
}

CodeRange clip_range(float clip, float scale, DataType type) {
  const CodeRange all = code_range(type);
  const int limit = static_cast<int>(std::min(clip / scale, static_cast<float>(all.high)));
  return limit > 0 ? CodeRange{-limit, limit} : all;
}

std::optional<int> cell_exponent(float scale) {
  const double exact = std::log2(static_cast<double>(scale));
  const double nearest = round_away(exact);
  if (!(std::abs(exact - nearest) <= 0.001 && nearest >= -15 && nearest <= -9)) return {};
  return static_cast<int>(nearest);
}

TanhIndex tanh_index(int integer_bits) {
  if (integer_bits >= 2) return {0, integer_bits - 2, MAIN_TABLE_SIZE - 1};
  return {MAIN_TABLE_SIZE + integer_bits * FINE_TABLE_SIZE, 0, FINE_TABLE_SIZE - 1};
}

float hidden_ratio(Quantization hidden) { return 0x1p-30F / hidden.scale; }

CellConstants cell_constants(float cell_scale, float cell_clip, Quantization hidden,
                             bool projection) {
  const int exponent = cell_exponent(cell_scale).value();
  const CodeRange range = clip_range(cell_clip, cell_scale, DataType::QSYMM16);
  return {.admit_shift = 30 + exponent,
          .low = range.low,
          .high = range.high,
          .tanh = tanh_index(15 + exponent),
          .hidden = split(hidden_ratio(hidden)),
          .hidden_offset = projection ? -hidden.zero_point : hidden.zero_point};
}

double norm_ratio(float weight_scale) { return 4096.0 * weight_scale; }

NormConstants norm_constants(float weight_scale) {
  const Multiplier plain = split(weight_scale);
  return {make_multiplier(plain.m, plain.k + 12),
          std::max(1, static_cast<int>(10000 * weight_scale))};
}

double channel_ratio(const TensorInfo& input, const TensorInfo& weights, std::size_t channel,
                     const TensorInfo& output) {
  const bool per_channel = weights.type == DataType::QSYMM8_PER_CHANNEL;
  const double weight_scale =
      per_channel ? weights.channel_scales[channel] : weights.quantization.scale;
  return input.quantization.scale * weight_scale / output.quantization.scale;
}

double column_ratio(const GemmParams& params, std::size_t column) {
  const TensorInfo& weights = params.weights.info;
  if (weights.type == DataType::QSYMM8_PER_CHANNEL) {
    return channel_ratio(params.input, weights, column, params.output);
  }
  const float product = params.input.quantization.scale * weights.quantization.scale;
  return static_cast<double>(product) / params.output.quantization.scale;
}

}  // namespace qlstm::detail
