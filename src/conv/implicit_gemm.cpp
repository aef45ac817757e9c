// A GEMM that does im2col as it loads. See kernels/nvidia/gemm_windows.cl.

#include <algorithm>
#include <bit>

#include "conv/methods.hpp"
#include "device/queue.hpp"

namespace qlstm::detail {
namespace {

Divisor divisor(int value) {
  const auto wide = static_cast<std::uint64_t>(std::max(value, 1));
  const auto shift = static_cast<int>(std::bit_width(wide - 1));
  return {value, static_cast<unsigned>(ceil_div(std::uint64_t{1} << (31 + shift), wide)), shift};
}

WindowRows window_rows(const CompileContext& context, const Convolution& conv) {
  const Geometry& g = conv.geometry;
  const int size = to_int(element_size(conv.params.input.type));
  const int pixel = g.input.x * size;
  const int run = to_int(window_run(conv)) * size;
  std::vector<WindowChunk> chunks;
  for (int y = 0; y < g.y.window; ++y) {
    for (int x = 0; x < g.x.window; x += run / (g.channels * size)) {
      for (int at = 0; at < run; at += 16)
        chunks.push_back({y * g.y.dilation, x * g.x.dilation * pixel + at, std::min(run - at, 16)});
    }
  }
  return {{divisor(g.y.output), divisor(g.x.output), g.y.input, g.x.input * pixel, g.y.stride,
           g.x.stride * pixel, g.y.padding, g.x.padding * pixel,
           static_cast<int>((g.input_zero & 255) * 0x01010101U), pixel % 16 == 0 ? 1 : 0},
          upload(context, chunks)};
}

}  // namespace

ConvolutionOffer offer_implicit_gemm(const Convolution& conv, const Target& target) {
  if (!target.nvidia()) return {needs_nvidia};
  if (!conv.nhwc() || conv.geometry.transposed != 0 || conv.taps() == 1)
    return {"it needs NHWC, and a window of several pixels that is not transposed"};
  if (!conv.quantized() && !conv.all_float())
    return {"a dynamic-range layer quantizes each window by itself"};
  // The kernel counts a padded line's bytes in an int.
  const Axis& x = conv.geometry.x;
  const double reach =
      real(x.input) + real(x.padding) + real(x.output) * x.stride + real(x.window) * x.dilation;
  if (4 * reach * conv.geometry.input.x > INT32_MAX) return {"a line of the image is too long"};
  return {.product = group_product(conv, target, true), .rows = conv.pixels};
}

std::size_t window_run(const Convolution& conv) {
  return conv.channels *
         (conv.groups == 1 && conv.geometry.x.dilation == 1 ? conv.window.width : 1);
}

PreparedMethod prepare_implicit_gemm(const ConvolutionOffer& offer, const CompileContext& context,
                                     const Convolution& conv, const PackedConvolution& packed,
                                     const Tiles& tiles) {
  const WindowRows windows = window_rows(context, conv);
  std::vector<GemmKernel> groups;
  groups.reserve(packed.groups.size());
  for (const PackedProduct& group : packed.groups)
    groups.emplace_back(context, group, offer.rows, tiles, windows);
  const std::size_t size = element_size(conv.params.input.type);
  return {{},
          [=, pixels = conv.pixels, channels = conv.channels, filters = conv.filters](
              BufferView input, BufferView output, const AreaBuffers& /*areas*/) {
            for (std::size_t g = 0; g < groups.size(); ++g) {
              groups[g].launch({{input.memory, input.offset + g * channels * size}, pixels},
                               {output.memory, output.offset + g * filters * size},
                               groups.size() * filters);
            }
          }};
}

}  // namespace qlstm::detail
