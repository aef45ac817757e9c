#pragma once

// From real scales to the integer constants of docs/arithmetic.md, sections 1, 4 and 7.

#include <optional>

#include "qlstm/gemm.hpp"

namespace qlstm::detail {

using Int64 = std::int64_t;
#include "common/constants.h"

inline constexpr double max_multiplier = 0x1p29;

Multiplier make_multiplier(int m, int k);
/// `real` is at least 0 and below max_multiplier.
Multiplier split(double real);

struct CodeRange {
  int low;
  int high;
};

CodeRange code_range(DataType type);
/// None, or a clamp that has no parameter.
bool is_clamp(Activation activation);
/// The real values that a clamp lets through.
std::pair<float, float> clamp_bounds(Activation activation, float bound = 0);
/// The codes that a fused clamp lets through.
CodeRange clamp_range(Activation activation, const TensorInfo& output, float bound = 0);
/// The codes that a clip lets through. A clip below one code is no clip.
CodeRange clip_range(float clip, float scale, DataType type);

/// e for a scale within rounding of 2^e, if -15 <= e <= -9.
std::optional<int> cell_exponent(float scale);
inline constexpr const char* valid_cell_scale = "a scale that is a power of two from 2^-15 to 2^-9";

TanhIndex tanh_index(int integer_bits);
float hidden_ratio(Quantization hidden);
CellConstants cell_constants(float cell_scale, float cell_clip, Quantization hidden,
                             bool projection);
double norm_ratio(float weight_scale);
NormConstants norm_constants(float weight_scale);

/// What multiplies the sums of one output channel of a convolution.
double channel_ratio(const TensorInfo& input, const TensorInfo& weights, std::size_t channel,
                     const TensorInfo& output);
/// The same for a fully connected layer, which rounds per-tensor scales differently.
double column_ratio(const GemmParams& params, std::size_t column);

}  // namespace qlstm::detail
