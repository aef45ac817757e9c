#pragma once

// Quantizing weights and biases.

#include <optional>

#include "calibration/ranges.hpp"

namespace qlstm::detail {

/// The mean of each column of some activations, as they are and as their int8 codes have them.
struct ColumnMeans {
  ColumnMeans(Values rows, std::size_t width, Quantization quantization);
  std::vector<double> real;
  std::vector<double> coded;
};

struct Affine {
  Tensor weights;
  std::vector<double> bias;  ///< Real values.
};

/// int8 weights whose scales are large enough for an int32 to hold the bias, which matters for
/// weights that are all zero or nearly. The bias takes up the mean error that rounding the weights
/// and the input leaves.
Affine quantize_affine(const Tensor& weights, const std::optional<Tensor>& bias,
                       const ColumnMeans& input, float input_scale, bool per_channel = false);

/// In units of `input_scale` times each row's weight scale.
Tensor quantize_bias(const std::vector<double>& bias, const TensorInfo& weights, float input_scale);

Tensor quantize_vector(const Tensor& values, float least_scale);

float largest_magnitude(Values values);

}  // namespace qlstm::detail
