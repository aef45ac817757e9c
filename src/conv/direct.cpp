#include "conv/methods.hpp"
#include "device/kernel.hpp"
#include "device/queue.hpp"

namespace qlstm::detail {
namespace {

template <typename Element, typename Sum>
PackedConvolution upload_direct(const CompileContext& context, const Convolution& conv,
                                Buffer multipliers = {}) {
  std::vector<Element> weights;
  for (std::size_t k = 0; k < conv.depth(); ++k) {
    for (std::size_t filter = 0; filter < conv.all_filters(); ++filter) {
      weights.push_back(conv.weight<Element>(filter, k / conv.channels, k % conv.channels));
    }
  }
  return {{upload(context, weights), upload(context, conv.bias<Sum>()), std::move(multipliers)}};
}

}  // namespace

PackedConvolution pack_direct(const CompileContext& context, const Convolution& conv) {
  if (conv.quantized()) {
    return upload_direct<std::int8_t, std::int32_t>(
        context, conv, upload_filter_multipliers(context, conv, 0, conv.all_filters()));
  }
  Convolution2dParams real = conv.params;
  real.weights = dequantized(real.weights);
  return upload_direct<float, float>(context, Convolution(real));
}

ConvolutionOffer offer_direct(const Convolution& conv, const Target& target) {
  return {.kernels = {flat_kernel(target, "conv/direct.cl", "convolve_directly",
                                  {{"QUANTIZED", conv.quantized()}})}};
}

PreparedMethod prepare_direct(const ConvolutionOffer& offer, const CompileContext& context,
                              const Convolution& conv, const PackedConvolution& packed,
                              const Tiles& /*tiles*/) {
  const Kernel kernel(context, offer.kernels[0]);
  return {{},
          [=, weights = packed.direct, geometry = conv.geometry,
           grid = kernel.over(conv.params.output.elements(), conv.depth())](
              BufferView input, BufferView output, const auto&) {
            kernel.launch(grid, geometry, input, output, weights);
          }};
}

}  // namespace qlstm::detail
