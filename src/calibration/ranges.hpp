#pragma once

// Choosing the quantization of activations.

#include <functional>

#include "qlstm/tensor.hpp"

namespace qlstm::detail {

using Floats = std::vector<float>;
using Values = std::span<const float>;

/// Checks for finite F32 [samples, steps, features...].
void check_calibration(const Tensor& calibration, const Shape& features);

/// The signal-to-noise ratio.
double decibels(Values truth, Values got);

/// The value that x becomes as an int8 code.
float through_int8(float x, Quantization quantization);
bool saturates(float x, Quantization quantization);

/// The int8 range with the least squared error. For values that have no wild outliers.
Quantization fit_range(Values values, bool symmetric = false);

/// The range that cuts nothing off.
Quantization whole_range(Values values);

/// At most `limit` values' worth of whole samples, evenly spread, and at least one.
Floats thin_out(Values samples, std::size_t sample_size, std::size_t limit);

struct InputRange {
  /// Samples with their outliers cut back to the range.
  Floats tamed(Floats samples) const;

  Quantization quantization;
  std::vector<bool> folded{};  ///< For each feature; may be empty.
  std::vector<std::string> warnings{};
};

/// The range for a model's input. Squared error would keep a wild outlier at everything else's
/// cost, so candidates are judged by what they do to `respond`, an LSTM's output for `trial`.
/// If `fold_constants`, a feature that never changes may lie outside the range; the first layer's
/// bias then makes up for it (see quantize_affine).
InputRange fit_input_range(Values all, const Shape& shape, const Floats& trial, bool fold_constants,
                           const std::function<Floats(Values)>& respond);

}  // namespace qlstm::detail
