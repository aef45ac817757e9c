#include "calibration/ranges.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/checker.hpp"
#include "base/rounding.hpp"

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
  return {static_cast<float>(scale), static_cast<int>(round_away(-128 - range.low / scale))};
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

void check_calibration(const Tensor& calibration, const Shape& features) {
  Checker check;
  const Shape& shape = calibration.info.shape;
  check.constant("calibration", calibration, {DataType::F32});
  check.expect(shape.size() >= 3 && Shape(shape.begin() + 2, shape.end()) == features,
               "calibration", "shape [samples, steps, " + to_string(features).substr(1),
               to_string(shape));
  check.raise();
  require_finite("calibration", calibration);
}

double decibels(Values truth, Values got) {
  const double noise = squared_distance(truth, got);
  return noise == 0 ? INFINITY
                    : 10 * std::log10(squared_distance(truth, Floats(truth.size())) / noise);
}

Quantization whole_range(Values values) { return spanning(extent(values)); }

float through_int8(float x, Quantization quantization) {
  const auto zero = static_cast<float>(quantization.zero_point);
  return quantization.scale *
         std::clamp(round_away(x / quantization.scale), -128 - zero, 127 - zero);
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
    shares[static_cast<std::size_t>(round_away((x - all.low) / width))] +=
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

Floats InputRange::tamed(Floats samples) const {
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if ((folded.empty() || !folded[i % folded.size()]) && saturates(samples[i], quantization))
      samples[i] = through_int8(samples[i], quantization);
  }
  return samples;
}

InputRange fit_input_range(Values all, const Shape& shape, const Floats& trial, bool fold_constants,
                           const std::function<Floats(Values)>& respond) {
  const std::size_t features = shape[2];
  InputRange result;
  std::vector<bool>& folded = result.folded;
  folded.assign(features, true);
  for (std::size_t first = 0; first < all.size(); first += features) {
    for (std::size_t i = 0; i < features; ++i) {
      if (all[first + i] != all[i]) folded[i] = false;
    }
  }
  const bool constant = std::count(folded.begin(), folded.end(), false) == 0;
  if (constant) {
    result.warnings.push_back(
        std::string("the calibration data is ") +
        (extent(all).high == extent(all).low ? "all zero" : "the same in every step") +
        ", so the ranges will not suit real input; calibrate on typical samples");
  }
  if (constant || !fold_constants) folded.assign(features, false);
  const Floats some = thin_out(all, shape[1] * features, 1 << 21);
  Floats varying;
  for (std::size_t i = 0; i < some.size(); ++i) {
    if (!folded[i % features]) varying.push_back(some[i]);
  }

  const Floats truth = respond(trial);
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

  for (std::size_t i = 0; i < features; ++i) {
    if (folded[i] && saturates(all[i], result.quantization)) {
      result.warnings.push_back(
          "feature " + std::to_string(i) + " is always " + text(all[i]) +
          ", which is outside the input's range; the model assumes that value");
    }
  }
  return result;
}

}  // namespace qlstm::detail
