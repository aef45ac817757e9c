#pragma once

// The int8 GEMM that the operators share. kernels/gemm/interface.cl has the layouts.

#include "base/quantization.hpp"
#include "device/kernel.hpp"
#include "device/planner.hpp"

namespace qlstm::detail {

/// Weights on the device, in the layout of the context's path.
struct PackedMatrix {
  Buffer data;
  std::size_t columns = 0;
  std::size_t depth = 0;
};

/// Packs row-major matrices of one depth below each other. Each but the last is padded to a
/// multiple of 16 rows.
PackedMatrix pack_matrices(const CompileContext& context,
                           const std::vector<std::span<const std::int8_t>>& matrices,
                           std::size_t depth);

/// For each row of `weights`, its bias (0 if there are none) with the part of the product that
/// does not depend on the input. The result is padded to a multiple of 16.
std::vector<std::int32_t> fold_bias(Path path, std::span<const std::int8_t> weights,
                                    std::size_t depth, std::span<const std::int32_t> bias,
                                    int input_zero_point, int weight_zero_point = 0);

Buffer upload_multipliers(const CompileContext& context, const std::vector<Multiplier>& columns);

/// What happens to the sums after the bias.
struct OutputStage {
  std::size_t element_bytes = 4;
  Buffer multipliers{};
  int zero_point = 0;
  CodeRange range{};
  Buffer row_terms{};
  Buffer lookup{};
};

struct InputRows {
  BufferView first;
  std::size_t count = 0;
  cl_long outer_stride = 0;
  std::size_t inner_rows = 1;
  cl_long inner_stride = 0;
};

class GemmKernel {
 public:
  GemmKernel(const CompileContext& context, PackedMatrix weights, OutputStage stage, GemmTile tile);

  /// `output_stride` is in elements.
  void launch(const InputRows& input, BufferView bias, BufferView output,
              std::size_t output_stride) const;

 private:
  std::size_t groups(std::size_t rows) const;

  CompileContext context_;
  GemmTile tile_;
  PackedMatrix weights_;
  OutputStage stage_;
  Kernel kernel_;
};

}  // namespace qlstm::detail
