#include "conv/description.hpp"

#include "base/quantization.hpp"
#include "base/sizes.hpp"

namespace qlstm::detail {
namespace {

Strides strides_of(const Extents& image, ImageLayout layout) {
  const int width = to_int(image.size.width);
  const int plane = to_int(image.size.height) * width;
  const int channels = to_int(image.channels);
  if (layout == ImageLayout::nhwc) return {plane * channels, width * channels, channels, 1};
  return {plane * channels, width, 1, plane};
}

}  // namespace

Convolution::Convolution(const Convolution2dParams& described, bool in_half)
    : params(described), is_half(in_half) {
  const Extents input(params.input.shape, params.layout);
  const Extents output(params.output.shape, params.layout);
  window = Extents(params.weights.info.shape, params.layout).size;
  groups = params.kind == ConvolutionKind::depthwise ? input.channels : params.groups;
  channels = input.channels / groups;
  filters = output.channels / groups;
  images = input.count;
  pixels = images * output.size.height * output.size.width;

  const auto axis = [&](std::size_t Size2d::*along, std::size_t padding) {
    return Axis{to_int(input.size.*along),    to_int(output.size.*along),     to_int(window.*along),
                to_int(params.stride.*along), to_int(params.dilation.*along), to_int(padding)};
  };
  geometry = {.y = axis(&Size2d::height, params.padding.top),
              .x = axis(&Size2d::width, params.padding.left),
              .input = strides_of(input, params.layout),
              .output = strides_of(output, params.layout),
              .pixels = to_int(pixels),
              .groups = to_int(groups),
              .channels = to_int(channels),
              .filters = to_int(filters),
              .transposed = params.kind == ConvolutionKind::transposed ? 1 : 0,
              .activation = static_cast<int>(params.activation),
              .activation_parameter = params.activation_parameter};
  if (!quantized()) return;
  const CodeRange range =
      clamp_range(params.activation, params.output, params.activation_parameter);
  geometry.input_zero = params.input.quantization.zero_point;
  geometry.output_zero = params.output.quantization.zero_point;
  geometry.low = range.low;
  geometry.high = range.high;
}

bool Convolution::is_pointwise() const {
  const auto single = [](const Axis& a) {
    return a.window == 1 && a.stride == 1 && a.padding == 0 && a.input == a.output;
  };
  return single(geometry.y) && single(geometry.x);
}

}  // namespace qlstm::detail
