#include "model/layers/window.hpp"

namespace qlstm::detail {
namespace {

Convolution2dParams read_operands(const NodeView& view, std::size_t input_slot,
                                  std::size_t bias_slot, ConvolutionKind kind) {
  Convolution2dParams params{view.input(input_slot), view.graph.constant(view.node, 1),
                             view.graph.optional_constant(view.node, bias_slot), view.output({}),
                             kind};
  refuse_hybrid(params.input, params.weights.info);
  return params;
}

LayerPlan plan_for(int input, const Convolution2dParams& params) {
  return {{input}, validated(params).output, [params](const Setting& setting) {
            return as_layer(Convolution2d(setting.context, params, {setting.workspace}));
          }};
}

template <typename Options>
LayerPlan plan_forward(const NodeView& view, ConvolutionKind kind) {
  const auto& options = view.node.options<Options>();
  Convolution2dParams params = read_operands(view, 0, 2, kind);
  params.stride = size_2d(options.stride_y(), options.stride_x());
  params.dilation = size_2d(options.dilation_y(), options.dilation_x());
  params.activation = to_activation(options.fused());
  params.padding =
      padding_by(options.padding(), image_size("input", params.input.shape),
                 image_size("weights", params.weights.info.shape), params.stride, params.dilation);
  if (kind == ConvolutionKind::regular) {
    params.groups = params.input.shape[3] / std::max<std::size_t>(params.weights.info.shape[3], 1);
  }
  params.output.shape = output_shape(params);
  return plan_for(view.node.inputs[0], params);
}

}  // namespace

LayerPlan plan_convolution(const NodeView& view) {
  return plan_forward<fb::ConvOptions>(view, ConvolutionKind::regular);
}

LayerPlan plan_depthwise(const NodeView& view) {
  return plan_forward<fb::DepthwiseOptions>(view, ConvolutionKind::depthwise);
}

LayerPlan plan_transposed_convolution(const NodeView& view) {
  const auto& options = view.node.options<fb::TransposeConvOptions>();
  Convolution2dParams params = read_operands(view, 2, 3, ConvolutionKind::transposed);
  params.stride = size_2d(options.stride_y(), options.stride_x());
  params.activation = to_activation(options.fused());
  Shape& shape = params.output.shape;
  for (const std::int64_t size : view.graph.integers(view.node, 0))
    shape.push_back(static_cast<std::size_t>(std::max<std::int64_t>(size, 0)));

  // The file states the output's size. A resized input moves it by whole strides.
  const Size2d stated = image_size("output", shape);
  const Size2d input = image_size("input", params.input.shape);
  const Size2d stored = image_size("input", view.as_stored.input(view.node, 2).info.shape);
  const Size2d output{stated.height + (input.height - stored.height) * params.stride.height,
                      stated.width + (input.width - stored.width) * params.stride.width};
  shape = {params.input.shape[0], output.height, output.width, shape[3]};
  params.padding = padding_by(options.padding(), output,
                              image_size("weights", params.weights.info.shape), params.stride);
  return plan_for(view.node.inputs[2], params);
}

}  // namespace qlstm::detail
