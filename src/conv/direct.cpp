#include "conv/methods.hpp"
#include "device/kernel.hpp"
#include "device/queue.hpp"

namespace qlstm::detail {
namespace {

template <typename Element, typename Sum>
std::tuple<Buffer, Buffer> upload_weights_and_bias(const CompileContext& context,
                                                   const Convolution& conv) {
  std::vector<Element> weights;
  for (std::size_t k = 0; k < conv.depth(); ++k) {
    for (std::size_t filter = 0; filter < conv.all_filters(); ++filter) {
      weights.push_back(conv.weight<Element>(filter, k / conv.channels, k % conv.channels));
    }
  }
  return {upload(context, weights), upload(context, conv.bias<Sum>())};
}

}  // namespace

PreparedMethod prepare_direct(const CompileContext& context, const Convolution& conv) {
  const bool quantized = conv.quantized();
  const Kernel kernel =
      Kernel::flat(context, "conv/direct.cl", "convolve_directly", {{"QUANTIZED", quantized}});
  const auto constants = quantized
                             ? upload_weights_and_bias<std::int8_t, std::int32_t>(context, conv)
                             : upload_weights_and_bias<float, float>(context, conv);
  const Buffer multipliers =
      quantized ? upload_filter_multipliers(context, conv, 0, conv.all_filters()) : Buffer();
  return {{},
          [=, geometry = conv.geometry, count = conv.params.output.elements()](
              BufferView input, BufferView output, const auto&) {
            kernel.launch_over(count, geometry, input, output, constants, multipliers);
          }};
}

}  // namespace qlstm::detail
