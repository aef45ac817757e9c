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

// The library's own kernels. Their packed weights serve inputs of any size.

enum class ConvolutionRoute { direct, pointwise_gemm, fused_im2col, implicit_gemm, im2col_gemm };
inline constexpr std::array convolution_route_names{"direct", "pointwise_gemm", "fused_im2col",
                                                    "implicit_gemm", "im2col_gemm"};

struct ConvolutionOffer {
  std::string refusal{};
  Cost cost{};
  std::vector<KernelSpec> kernels{};  ///< Those beside the GEMM's.
  Areas areas{};
  std::optional<ProductShape> product{};  ///< The GEMM of one group, if it launches one.
  std::size_t rows = 0;                   ///< The most rows of that launch.
  ConvolutionRoute id{};
};

struct PackedConvolution {
  std::tuple<Buffer, Buffer, Buffer> direct{};  ///< The weights, the bias and the multipliers.
  std::vector<PackedProduct> groups{};
};

/// Needs no device, and no bytes of the weights. Throws InvalidArgument for too small a workspace.
ConvolutionOffer offer_convolution(ConvolutionRoute route, const Convolution& conv,
                                   const Target& target, WorkspaceLimit limit);
PackedConvolution pack_convolution(ConvolutionRoute route, const CompileContext& context,
                                   const Convolution& conv);
/// `tiles` are for the offer's product.
PreparedMethod prepare_convolution(const ConvolutionOffer& offer, const CompileContext& context,
                                   const Convolution& conv, const PackedConvolution& packed,
                                   const Tiles& tiles);

// The parts of those, each in the file of its route.

ConvolutionOffer offer_direct(const Convolution& conv, const Target& target);
ConvolutionOffer offer_fused_im2col(const Convolution& conv, const Target& target,
                                    WorkspaceLimit limit);
ConvolutionOffer offer_implicit_gemm(const Convolution& conv, const Target& target);
ConvolutionOffer offer_gemm(const Convolution& conv, const Target& target, WorkspaceLimit limit,
                            bool pointwise);

using PrepareConvolution = PreparedMethod(const ConvolutionOffer&, const CompileContext&,
                                          const Convolution&, const PackedConvolution&,
                                          const Tiles&);
PrepareConvolution prepare_direct, prepare_fused_im2col, prepare_implicit_gemm, prepare_gemm;

PackedConvolution pack_direct(const CompileContext& context, const Convolution& conv);
/// The GEMM of one group. For an implicit one, each window_run() of weights is padded to 16 bytes.
ProductShape group_product(const Convolution& conv, const Target& target, bool implicit = false);
PackedConvolution pack_groups(const CompileContext& context, const Convolution& conv,
                              bool implicit);
/// The values of a window that lie side by side in an image.
std::size_t window_run(const Convolution& conv);
/// For kernels/cpu/windows.cl. Nothing on other devices, or for NCHW.
std::optional<Layer> cpu_layer(const Target& target, const Convolution& conv);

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

// Winograd's method as a task of kernels/cpu/winograd.cl.

bool fits_winograd(const Target& target, const Convolution& conv);
/// Whether it is faster than the plain product. The batch size does not matter.
bool suits_winograd(const Convolution& conv);
/// The transformed weights, [16 x padded filters, channels].
Tensor winograd_weights(const Target& target, const Convolution& conv);
Layer winograd_layer(const Target& target, const Convolution& conv);

// On CLBlast.

PreparedMethod prepare_float_im2col(const SharedMemory& memory, const Convolution& conv);
PreparedMethod prepare_float_pointwise(const SharedMemory& memory, const Convolution& conv);
PreparedMethod prepare_winograd(const SharedMemory& memory, const Convolution& conv);

/// The multipliers of `count` filters from `first` on, for the output stage of an int8 layer.
Buffer upload_filter_multipliers(const CompileContext& context, const Convolution& conv,
                                 std::size_t first, std::size_t count);

}  // namespace qlstm::detail
