#pragma once

#include "conv/description.hpp"
#include "conv/workspace.hpp"
#include "gemm/product.hpp"

namespace qlstm::detail {

#include "cpu/layer.h"

/// A method with its kernels compiled and its weights packed.
struct PreparedMethod {
  Areas areas;
  std::function<void(BufferView input, BufferView output, const AreaBuffers& areas)> queue;
};

// The library's own kernels. Their packed weights serve inputs of any size that is_implicit()
// treats alike.

/// The weights, the bias and the multipliers.
using DirectWeights = std::tuple<Buffer, Buffer, Buffer>;
DirectWeights pack_direct(const CompileContext& context, const Convolution& conv);
PreparedMethod prepare_direct(const CompileContext& context, const Convolution& conv,
                              const DirectWeights& weights);

std::vector<PackedProduct> pack_groups(const CompileContext& context, const Convolution& conv);
PreparedMethod prepare_own_gemm(const SharedMemory& memory, const Convolution& conv,
                                const std::vector<PackedProduct>& packed, bool pointwise);
/// Whether that reads the windows from the images itself. It decides how they are packed.
bool is_implicit(const Target& target, const Convolution& conv);
/// The values of a window that lie side by side in an image. An implicit GEMM pads each such run of
/// weights to 16 bytes.
std::size_t window_run(const Convolution& conv);
PreparedMethod prepare_implicit_gemm(const CompileContext& context, const Convolution& conv,
                                     const std::vector<PackedProduct>& packed);
/// What it takes on a CPU; nothing on other devices, or for NCHW.
std::optional<Layer> cpu_layer(const Target& target, const Convolution& conv,
                               const PackedProduct& packed);
/// Also nothing in too small a workspace.
std::optional<PreparedMethod> prepare_cpu_gemm(const SharedMemory& memory, const Convolution& conv,
                                               const std::vector<PackedProduct>& packed);

/// A 3 x 3 weight at one of Winograd's points. `to_point` is the transform along one axis.
inline float weight_at_point(const Convolution& conv,
                             std::span<const std::array<double, 3>> to_point, std::size_t filter,
                             std::size_t point, std::size_t channel) {
  double sum = 0;
  for (std::size_t tap = 0; tap < 9; ++tap) {
    sum += to_point[point / to_point.size()][tap / 3] * to_point[point % to_point.size()][tap % 3] *
           conv.weight<float>(filter, tap, channel);
  }
  return static_cast<float>(sum);
}

/// With a line to spare. An odd number of lines keeps the rows in different sets of the cache.
inline std::size_t padded_row_bytes(std::size_t bytes) {
  return 64 * ((ceil_div(bytes, 64) + 1) | 1);
}

/// Whether a task on a CPU is faster with kernels/cpu/patches.cl. The batch size does not matter.
bool suits_patches(const Target& target, const Convolution& conv);
PackedProduct pack_patches(const CompileContext& context, const Convolution& conv);
Layer patch_layer(const Target& target, const Convolution& conv, const PackedProduct& packed);

// On CLBlast.

PreparedMethod prepare_float_im2col(const SharedMemory& memory, const Convolution& conv);
PreparedMethod prepare_float_pointwise(const SharedMemory& memory, const Convolution& conv);
PreparedMethod prepare_winograd(const SharedMemory& memory, const Convolution& conv);

/// The multipliers of `count` filters from `first` on, for the output stage of an int8 layer.
Buffer upload_filter_multipliers(const CompileContext& context, const Convolution& conv,
                                 std::size_t first, std::size_t count);

}  // namespace qlstm::detail
