#include <cmath>

#include "base/quantization.hpp"
#include "base/real_matrix.hpp"
#include "conv/description.hpp"

namespace qlstm {

using namespace detail;

namespace {

/// Bounds strides, dilations and paddings, so that no product of two sizes overflows here.
constexpr std::size_t max_step = 1 << 15;

bool filters_come_last(const Convolution2dParams& params) {
  return params.kind == ConvolutionKind::depthwise && params.layout == ImageLayout::nhwc;
}

std::size_t filter_count(const Convolution2dParams& params) {
  return params.weights.info.shape[filters_come_last(params) ? 3 : 0];
}

void check_channels(Checker& check, const Convolution2dParams& params, const Extents& input,
                    const Extents& weights) {
  const bool depthwise = params.kind == ConvolutionKind::depthwise;
  check.expect(!depthwise || params.groups == 1, "groups", "1 for a depthwise convolution",
               std::to_string(params.groups));
  const std::size_t groups = depthwise ? input.channels : params.groups;
  if (!check.expect(groups > 0 && input.channels % groups == 0, "groups",
                    "a divisor of the " + std::to_string(input.channels) + " input channels",
                    std::to_string(groups))) {
    return;
  }
  check.expect(filter_count(params) % groups == 0, "weights",
               "a multiple of " + std::to_string(groups) + " filters",
               std::to_string(filter_count(params)));
  Shape expected = params.weights.info.shape;
  expected[filters_come_last(params)            ? 0
           : params.layout == ImageLayout::nhwc ? 3
                                                : 1] = input.channels / groups;
  check.shape("weights", params.weights.info.shape, expected);
  if (params.weights.info.type != DataType::F32) {
    check.within("weights", "a depth (window x channels)",
                 element_count({weights.size.height, weights.size.width, input.channels / groups}),
                 1, params.input.type == DataType::F32 ? max_dynamic_depth : max_depth);
  }
}

struct AxisSizes {
  const char* name;
  std::size_t input;
  std::size_t window;
  std::size_t stride;
  std::size_t dilation;
  std::size_t padding;
};

/// 0 if there is none.
std::size_t output_size(Checker& check, const AxisSizes& axis, bool transposed) {
  const std::string along = std::string(" along the ") + axis.name;
  const std::size_t reach = (axis.window - 1) * axis.dilation + 1;
  const std::size_t covered =
      transposed ? (axis.input - 1) * axis.stride + reach : axis.input + axis.padding;
  if (!check.within("input", "a padded or spread size", covered, 1, max_elements)) return 0;
  if (transposed) {
    return check.expect(axis.padding < covered, "padding",
                        "less than " + std::to_string(covered) + along,
                        std::to_string(axis.padding))
               ? covered - axis.padding
               : 0;
  }
  return check.expect(reach <= covered, "weights",
                      "a window within the padded input's " + std::to_string(covered) + along,
                      "one that spans " + std::to_string(reach))
             ? (covered - reach) / axis.stride + 1
             : 0;
}

/// Checks all that the output's shape depends on. Empty if there is none.
Shape checked_output_shape(Checker& check, const Convolution2dParams& params) {
  Checker own;
  for (const auto& [name, shape] :
       {std::pair{"input", &params.input.shape}, {"weights", &params.weights.info.shape}}) {
    if (own.rank(name, *shape, 4))
      own.within(name, "a number of elements", element_count(*shape), 1, max_elements);
  }
  const Padding& pad = params.padding;
  for (const std::size_t value : {params.stride.height, params.stride.width})
    own.within("stride", "values", value, 1, max_step);
  for (const std::size_t value : {params.dilation.height, params.dilation.width})
    own.within("dilation", "values", value, 1, max_step);
  for (const std::size_t value : {pad.top, pad.bottom, pad.left, pad.right})
    own.within("padding", "values", value, 0, max_step * max_step);
  Shape shape;
  if (own.clean()) {
    const Extents input(params.input.shape, params.layout);
    const Extents weights(params.weights.info.shape, params.layout);
    check_channels(own, params, input, weights);
    const bool transposed = params.kind == ConvolutionKind::transposed;
    const std::size_t height =
        output_size(own,
                    {"height", input.size.height, weights.size.height, params.stride.height,
                     params.dilation.height, pad.top + pad.bottom},
                    transposed);
    const std::size_t width =
        output_size(own,
                    {"width", input.size.width, weights.size.width, params.stride.width,
                     params.dilation.width, pad.left + pad.right},
                    transposed);
    shape = {input.count, height, width};
    shape.insert(params.layout == ImageLayout::nhwc ? shape.end() : shape.begin() + 1,
                 filter_count(params));
  }
  if (!own.clean()) shape.clear();
  check.add(own.take());
  return shape;
}

void check_output_shape(Checker& check, const Convolution2dParams& params, Shape expected) {
  const Shape& given = params.output.shape;
  if (params.kind == ConvolutionKind::transposed && given.size() == 4) {
    const std::size_t y = params.layout == ImageLayout::nhwc ? 1 : 2;
    expected[y] = std::clamp(given[y], expected[y], expected[y] + params.stride.height - 1);
    expected[y + 1] =
        std::clamp(given[y + 1], expected[y + 1], expected[y + 1] + params.stride.width - 1);
  }
  check.shape("output", given, expected);
}

void check_activation(Checker& check, const Convolution2dParams& params, bool quantized) {
  const Activation last = quantized ? Activation::bounded_relu : Activation::silu;
  check.expect(params.activation >= Activation::none && params.activation <= last, "activation",
               quantized ? "a clamp for int8" : "an Activation", to_string(params.activation));
  const float value = params.activation_parameter;
  const bool bound = params.activation == Activation::bounded_relu;
  check.expect(std::isfinite(value) && (!bound || value > 0), "activation_parameter",
               bound ? "a finite positive bound" : "a finite value", text(value));
}

}  // namespace

Shape output_shape(const Convolution2dParams& params) {
  Checker check;
  Shape shape = checked_output_shape(check, params);
  check.raise();
  return shape;
}

Problems validate(const Convolution2dParams& params) {
  using enum DataType;
  Checker check;
  const bool quantized = params.input.type != F32;
  const TensorInfo& weights = params.weights.info;
  check.info("input", params.input, {QASYMM8_SIGNED, F32});
  const std::size_t filter_axis = filters_come_last(params) ? 3 : 0;
  if (quantized) {
    check.constant("weights", params.weights, {QSYMM8, QSYMM8_PER_CHANNEL});
  } else {
    check_real_weights(check, "weights", params.weights, filter_axis);
  }
  if (params.bias) check.constant("bias", *params.bias, {quantized ? S32 : F32});
  check.info("output", params.output, {quantized ? QASYMM8_SIGNED : F32});
  check_activation(check, params, quantized);
  check.expect(
      !quantized || weights.type != QSYMM8_PER_CHANNEL || weights.channel_axis == filter_axis,
      "weights", "scales along axis " + std::to_string(filter_axis),
      "axis " + std::to_string(weights.channel_axis));

  if (const Shape expected = checked_output_shape(check, params); !expected.empty()) {
    check_output_shape(check, params, expected);
    if (params.bias) check.shape("bias", params.bias->info.shape, {filter_count(params)});
  }
  for (std::size_t filter = 0; quantized && check.clean() && filter < filter_count(params);
       ++filter) {
    check.multiplier("output", channel_ratio(params.input, weights, filter, params.output));
  }
  return check.take();
}

}  // namespace qlstm
