#pragma once

// Weights and their constants, as the GEMM and the recurrent kernels read them.

#include "base/quantization.hpp"
#include "base/real_matrix.hpp"
#include "device/target.hpp"

namespace qlstm::detail {

/// Weights on the device, in the layout of the context's path (kernels/gemm/strip.cl).
struct PackedMatrix {
  Buffer data;
  std::size_t columns = 0;  ///< The columns of one direction.
  std::size_t depth = 0;    ///< In bytes.
  std::size_t offset = 0;

  BufferView view() const { return {data.get(), offset}; }
};

/// Packs row-major matrices of one depth below each other, at the end of `packed`. Each but the
/// last is padded to a multiple of 16 rows. The result has no buffer yet.
PackedMatrix append_matrices(std::vector<std::byte>& packed, Path path,
                             const std::vector<std::span<const std::byte>>& matrices,
                             std::size_t depth);
/// The same in a buffer of their own.
PackedMatrix pack_matrices(const CompileContext& context,
                           const std::vector<std::span<const std::byte>>& matrices,
                           std::size_t depth);
/// Floats, rounded to float16 and in the order of kernels/nvidia/gemm.cl.
PackedMatrix pack_as_halves(const CompileContext& context, const RealMatrix& weights);

/// For each row of `weights`, its bias (0 if there are none) with the part of the product that
/// does not depend on the input. The result is padded to a multiple of 16.
std::vector<std::int32_t> fold_bias(Path path, std::span<const std::int8_t> weights,
                                    std::size_t depth, std::span<const std::int32_t> bias,
                                    int input_zero_point, int weight_zero_point = 0);

/// The column parameters of a requantizing GEMM.
std::vector<std::int32_t> multiplier_params(const std::vector<Multiplier>& columns);

}  // namespace qlstm::detail
