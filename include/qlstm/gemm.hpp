#pragma once

#include <array>
#include <optional>

#include "qlstm/operator.hpp"

namespace qlstm {

/// The deepest dot product: the most products of 8-bit codes that an int32 always holds.
inline constexpr std::size_t max_depth = 65536;

/// output = (input - its zero point) x (weights - their zero point)^T + bias
struct GemmParams {
  TensorInfo input;  ///< QASYMM8_SIGNED [rows, depth]
  /// [columns, depth]: QSYMM8, QSYMM8_PER_CHANNEL along axis 0, or QASYMM8_SIGNED.
  Tensor weights;
  std::optional<Tensor> bias{};  ///< S32 [columns]
  /// [rows, columns]: S32 for the sums themselves, or QASYMM8_SIGNED or QSYMM16 for sums
  /// requantized as by TFLite's FULLY_CONNECTED.
  TensorInfo output;
  Activation activation = Activation::none;  ///< For requantized output.
  /// For int8 output: each code q is replaced by lookup[uint8_t(q)], which fuses any function.
  std::optional<std::array<std::int8_t, 256>> lookup{};
};

QLSTM_API Problems validate(const GemmParams& params);

/// How the output is divided. Every tile gives the same bytes. From `square` on they need
/// Path::nvidia, on which the two before use tensor cores as well.
enum class GemmTile {
  strip,   ///< A few outputs for each work-item. Every path.
  row,     ///< 1 x 64, for the least latency. GPU paths; a depth of up to 8,192.
  small,   ///< 32 x 64, or 16 x 64 on the other GPU paths.
  narrow,  ///< 128 x 64. GPU paths.
  square,  ///< 128 x 128
  wide,    ///< 128 x 256
  tall,    ///< 256 columns held in registers while many rows go by. For a depth of up to 640.
};

QLSTM_API std::string to_string(GemmTile tile);
/// The tiles that can be forced.
QLSTM_API std::vector<GemmTile> gemm_tiles(Path path, std::size_t depth);

/// int8 matrix multiplication.
class QLSTM_API Gemm : public Operator {
 public:
  Gemm(const CompileContext& context, const GemmParams& params,
       std::optional<GemmTile> forced_tile = {});
  GemmTile tile() const { return tile_; }

 private:
  GemmTile tile_;
};

}  // namespace qlstm
