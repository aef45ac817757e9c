// Operators with weights or windows.

#include "formats/tflite/lowering.hpp"

namespace qlstm::graph::tflite {
namespace {

/// Negative sizes become 0, which is refused.
Size2d size_2d(int height, int width) {
  return {static_cast<std::size_t>(std::max(height, 0)),
          static_cast<std::size_t>(std::max(width, 0))};
}

Window::Rule rule_of(fb::PaddingRule rule) {
  return rule == fb::PaddingRule_Same ? Window::same_upper : Window::given;
}

/// Under float activations the interpreter reads all 8-bit weights as int8, without a zero point.
Id weights_of(const Op& op, std::size_t slot = 1) {
  const Id id = op.in(slot);
  if (!op.floats() || op.b.type(id) == DataType::F32) return id;
  const ConstantPtr stored = op.b.known(id, "weights");
  TensorInfo info = stored->info;
  require(element_size(info.type) == 1 && info.type != DataType::BOOL, "weights",
          "float32 or 8 bits", info);
  if (info.channel_scales.empty()) info.type = DataType::QSYMM8;
  info.quantization.zero_point = 0;
  return op.b.constant(lazy_constant(info, stored->key, [=] { return stored->copy(); }));
}

/// A float layer's activation is a node of its own, where passes can find it.
template <typename Layer>
Id add_layer(const Op& op, const Expr& input, Layer layer, Id weights, Id bias,
             Activation activation) {
  if (op.floats()) return activated(with_weights(input, layer, weights, bias), activation);
  layer.activation = activation;
  layer.output = op.declared().quantization;
  return with_weights(input, layer, weights, bias);
}

Id fully_connected(const Op& op) {
  const auto& options = op.options<fb::DenseOptions>();
  if (options.shuffled() != 0) throw Lacking("its weights are shuffled");
  Expr input = op.in();
  require(op.b.rank(op.in(1)) == 2, "weights", "rank 2", op.b.graph.info(op.in(1)));
  if (!options.keep_rank()) input = reshaped(input, {-1, signed_size(op.b.shape(op.in(1))[1])});
  if (op.floats() && !op.b.is_constant(op.in(1)) && op.b.graph.producer(op.in(1)) != nullptr) {
    const Expr product = matmul(input, input.with(op.b.transpose(op.in(1), {1, 0})));
    return activated(op.node.has_input(2) ? product.plus(op.in(2)) : product,
                     to_activation(options.fused()));
  }
  return add_layer(op, input, Dense{}, weights_of(op), op.optional(2),
                   to_activation(options.fused()));
}

Id batch_matmul(const Op& op) {
  const auto& options = op.options<fb::MatMulOptions>();
  require(op.floats(), "output", "float32", op.declared());
  const auto turned = [&](Id id, bool wanted) {
    return op.in().with(wanted ? op.b.move_axis(id, op.b.axis_of(id, -1), op.b.axis_of(id, -2))
                               : id);
  };
  Expr right = turned(weights_of(op), options.transpose_right());
  if (op.b.rank(right) != 2) right = dequantize(right);
  return matmul(turned(op.in(), options.transpose_left()), right);
}

Shape image_shape(const Op& op, Id id, const char* operand) {
  require(op.b.rank(id) == 4 && op.b.graph.info(id).elements() > 0, operand, "rank 4",
          op.b.graph.info(id));
  return op.b.shape(id);
}

template <typename Options>
Id convolution(const Op& op) {
  const auto& options = op.options<Options>();
  const std::size_t channels = image_shape(op, op.in(), "input")[3];
  Id weights = weights_of(op);
  image_shape(op, weights, "weights");
  if (std::is_same_v<Options, fb::DepthwiseOptions>)
    weights = op.b.transpose(weights, {3, 1, 2, 0});
  const Convolve layer{
      {size_2d(options.stride_y(), options.stride_x()),
       size_2d(options.dilation_y(), options.dilation_x()), rule_of(options.padding())},
      channels / op.b.shape(weights)[3]};
  return add_layer(op, op.in(), layer, weights, op.optional(2), fused_clamp(options.fused()));
}

Id transposed_convolution(const Op& op) {
  const auto& options = op.options<fb::TransposeConvOptions>();
  const Shape stated = op.sizes(0);
  const Id weights = weights_of(op);
  const Shape window = image_shape(op, weights, "weights");
  if (stated.size() != 4 || element_count(stated) == 0)
    throw InvalidArgument("output", "rank 4", "shape " + to_string(stated));
  Convolve layer{.window = {size_2d(options.stride_y(), options.stride_x())}, .transposed = true};
  if (options.padding() == fb::PaddingRule_Same)
    layer.window.padding =
        same_padding({stated[1], stated[2]}, {window[1], window[2]}, layer.window.stride);
  Shape least = layer.params(op.b.graph.infos({op.in(2), weights})).output.shape;
  layer.extra = {stated[1] - std::min(stated[1], least[1]),
                 stated[2] - std::min(stated[2], least[2])};
  const Id result =
      add_layer(op, op.in(2), layer, weights, op.optional(3), fused_clamp(options.fused()));
  if (op.b.shape(result) != stated)
    throw InvalidArgument("output", "shape " + to_string(op.b.shape(result)), to_string(stated));
  return result;
}

Translation pooling(PoolingKind kind) {
  return single([=](const Op& op) -> Id {
    const auto& options = op.options<fb::PoolOptions>();
    Pool pool{kind,
              size_2d(options.window_y(), options.window_x()),
              {size_2d(options.stride_y(), options.stride_x()), {}, rule_of(options.padding())}};
    pool.activation = fused_clamp(options.fused());
    // The interpreter pools the codes as they are, and clamps them by the output's quantization.
    Id input = op.in();
    if (op.b.graph.info(input).quantization != op.declared().quantization)
      input = op.b.add(Reshape{op.b.shape(input), op.declared().quantization}, {input});
    return op.b.add(pool, {input});
  });
}

Id embedding_lookup(const Op& op) {
  const Expr table = op.in().with(weights_of(op));
  return take(op.floats() ? dequantize(table) : table, op.in(0), op.b.axis_of(table, 0), false);
}

}  // namespace

Translations layer_operators() {
  return {
      {"AVERAGE_POOL_2D", pooling(PoolingKind::average)},
      {"BATCH_MATMUL", single(batch_matmul)},
      {"CONV_2D", single(convolution<fb::ConvOptions>)},
      {"DEPTHWISE_CONV_2D", single(convolution<fb::DepthwiseOptions>)},
      {"EMBEDDING_LOOKUP", single(embedding_lookup)},
      {"FULLY_CONNECTED", single(fully_connected)},
      {"MAX_POOL_2D", pooling(PoolingKind::max)},
      {"TRANSPOSE_CONV", single(transposed_convolution)},
  };
}

}  // namespace qlstm::graph::tflite
