#include "quantize/ranges.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/checker.hpp"

namespace qlstm::detail {
namespace {

struct Interval {
  double low = 0;
  double high = 0;
};

/// Widened to hold 0, which has to be a code.
Interval extent(Values values) {
  const auto [low, high] = std::ranges::minmax(values);
  return {std::min(low, 0.0F), std::max(high, 0.0F)};
}

Quantization spanning(Interval range, bool symmetric = false) {
  constexpr double least_width = 1e-6;
  if (symmetric)
    return {static_cast<float>(std::max({-range.low, range.high, least_width}) / 127), 0};
  const double scale = std::max(range.high - range.low, least_width) / 255;
  return {static_cast<float>(scale), static_cast<int>(std::lround(-128 - range.low / scale))};
}

/// From the whole range inward, by half a bit or more, until a fifth of the values would be cut.
std::vector<Interval> input_candidates(Floats values) {
  std::erase(values, 0.0F);
  std::ranges::sort(values);
  std::vector<Interval> candidates;
  for (Values kept = values; 5 * kept.size() > 4 * values.size() && candidates.size() < 24;) {
    const Interval range = candidates.emplace_back(extent(std::array{kept.front(), kept.back()}));
    const double reach = std::max(-range.low, range.high) / std::sqrt(2.0);
    kept = {std::ranges::lower_bound(kept, -reach), std::ranges::upper_bound(kept, reach)};
  }
  if (candidates.empty()) candidates.emplace_back();
  return candidates;
}

double squared_distance(Values a, Values b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += std::pow(a[i] - b[i], 2);
  return sum;
}

}  // namespace

void require_finite(const std::string& operand, const Tensor& tensor) {
  const Values values = tensor.values<float>();
  const auto bad = std::ranges::find_if(values, [](float value) { return !std::isfinite(value); });
  if (bad == values.end()) return;
  Shape position = tensor.info.shape;
  auto index = static_cast<std::size_t>(bad - values.begin());
  for (auto size = position.rbegin(); size != position.rend(); ++size)
    index /= std::exchange(*size, index % *size);
  throw InvalidArgument(operand, "finite values",
                        (std::isnan(*bad) ? "NaN at " : "infinity at ") + to_string(position));
}

void check_calibration(const Tensor& calibration, std::size_t features) {
  Checker check;
  const Shape& shape = calibration.info.shape;
  check.constant("calibration", calibration, {DataType::F32});
  check.expect(shape.size() == 3 && shape[2] == features, "calibration",
               "shape [samples, steps, " + std::to_string(features) + "]", to_string(shape));
  check.raise();
  require_finite("calibration", calibration);
}

float through_int8(float x, Quantization quantization) {
  const auto zero = static_cast<float>(quantization.zero_point);
  return quantization.scale *
         std::clamp(std::round(x / quantization.scale), -128 - zero, 127 - zero);
}

bool saturates(float x, Quantization quantization) {
  return std::abs(x - through_int8(x, quantization)) > quantization.scale;
}

Quantization fit_range(Values values, bool symmetric) {
  constexpr std::size_t bins = 2048;
  const Interval all = extent(values);
  const double width = (all.high - all.low) / bins;
  if (width == 0) return spanning(all, symmetric);
  std::vector<double> shares(bins + 1);
  for (const float x : values)
    shares[static_cast<std::size_t>(std::lround((x - all.low) / width))] +=
        1.0 / static_cast<double>(values.size());

  const auto error = [&](Interval range) {
    const auto [scale, zero] = spanning(range, symmetric);
    double sum = std::pow(scale, 2) / 12;
    for (std::size_t bin = 0; bin <= bins; ++bin) {
      const double x = all.low + width * static_cast<double>(bin);
      // Cutting counts fourfold, because other data will reach further than this.
      sum += 4 * shares[bin] *
             std::pow(x - std::clamp(x, (-128.0 - zero) * scale, (127.0 - zero) * scale), 2);
    }
    return sum;
  };
  Interval best = all;
  double least = error(best);
  for (int low = 0; low < 32; ++low) {
    for (int high = 0; high < 32; ++high) {
      const Interval range{all.low * std::pow(0.93, low), all.high * std::pow(0.93, high)};
      if (const double found = error(range); found < 0.98 * least) {
        best = range;
        least = found;
      }
    }
  }
  return spanning(best, symmetric);
}

Floats thin_out(Values samples, std::size_t sample_size, std::size_t limit) {
  const std::size_t count = samples.size() / sample_size;
  const std::size_t kept = std::clamp<std::size_t>(limit / sample_size, 1, count);
  Floats result;
  for (std::size_t i = 0; i < kept; ++i) {
    std::ranges::copy(samples.subspan(i * count / kept * sample_size, sample_size),
                      std::back_inserter(result));
  }
  return result;
}

InputRange fit_input_range(const Tensor& calibration, bool fold_constants,
                           const std::function<Floats(Values)>& respond) {
  const Values all = calibration.values<float>();
  const std::size_t features = calibration.info.shape[2];
  std::vector<bool> folded(features, fold_constants);
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i] != all[i % features]) folded[i % features] = false;
  }
  if (std::count(folded.begin(), folded.end(), false) == 0) folded.assign(features, false);
  Floats varying;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!folded[i % features]) varying.push_back(all[i]);
  }

  const Floats trial = thin_out(all, calibration.info.shape[1] * features, 4096 * features);
  const Floats truth = respond(trial);
  InputRange result;
  double least = INFINITY;
  for (const Interval range : input_candidates(varying)) {
    Floats coded = trial;
    for (std::size_t i = 0; i < coded.size(); ++i)
      coded[i] = folded[i % features] ? coded[i] : through_int8(coded[i], spanning(range));
    // A narrower range has to be clearly better.
    if (const double error = squared_distance(respond(coded), truth);
        std::isinf(least) || error < 0.8 * least) {
      least = error;
      result.quantization = spanning(range);
    }
  }

  result.tamed.assign(all.begin(), all.end());
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!saturates(all[i], result.quantization)) continue;
    if (!folded[i % features]) {
      result.tamed[i] = through_int8(all[i], result.quantization);
    } else if (i < features) {
      result.warnings.push_back(
          "feature " + std::to_string(i) + " is always " + text(all[i]) +
          ", which is outside the input's range; the model assumes that value");
    }
  }
  return result;
}

}  // namespace qlstm::detail
