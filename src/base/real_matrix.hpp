#pragma once

// The weights of a layer with float activations: F32, or 8-bit codes (dynamic-range).

#include "base/checker.hpp"

namespace qlstm::detail {

/// The most products of two differences of 8-bit codes that an int32 always holds.
inline constexpr std::size_t max_dynamic_depth = 32768;

inline bool is_per_channel(const TensorInfo& info) {
  return info.type == DataType::QSYMM8_PER_CHANNEL || info.type == DataType::QASYMM8_PER_CHANNEL;
}

/// That of one index along the channel axis, or the tensor's own.
Quantization channel_quantization(const TensorInfo& info, std::size_t channel);

/// Whether some code of real zero is not the middle of its type's range.
bool has_zero_points(const TensorInfo& weights);

/// Checks the type, the quantization and the bytes. Channels must lie along `channel_axis`.
bool check_real_weights(Checker& check, const std::string& operand, const Tensor& weights,
                        std::size_t channel_axis = 0);

/// As F32.
Tensor dequantized(const Tensor& tensor);

/// Finite floats as int8, with one scale or with one for each index of the first axis.
Tensor quantized_weights(const Tensor& weights, bool per_row);

/// Row-major weights, each of whose rows gives one output. Codes are signed.
struct RealMatrix {
  RealMatrix() = default;
  /// From [rows, ...].
  explicit RealMatrix(Tensor weights);

  bool dynamic() const { return !quantizations.empty(); }
  std::size_t row_bytes() const { return width * (dynamic() ? 1 : 4); }
  std::size_t rows() const { return bytes.size() / row_bytes(); }
  /// Adds `count` rows of `from`, from `first` on, then zeros up to a multiple of 16 rows.
  void append(const RealMatrix& from, std::size_t first, std::size_t count);

  std::size_t width = 0;
  std::vector<std::byte> bytes;
  std::vector<Quantization> quantizations;  ///< The quantization of each row; none for floats.
};

}  // namespace qlstm::detail
