// What ONNX Runtime's quantize_dynamic writes. Its activations have one scale for a whole batch.
// Here they get one for each row, so that a row does not depend on its neighbours.

#include "formats/onnx/lowering.hpp"

namespace qlstm::graph::onnx {
namespace {

Id dequantize_linear(const Op& op) {
  Builder& b = op.b;
  if (op.integer("block_size", 0) != 0 || op.integer("output_dtype", 0) > float32)
    throw Unsupported("blocks and other outputs than float32 are not implemented");
  op.attribute("axis");
  const auto spread = [&](std::size_t slot) {
    Shape shape(b.rank(op.in()), 1);
    if (b.graph.info(op.in(slot)).elements() != 1) shape[op.axis(1)] = b.shape(op.in())[op.axis(1)];
    return op.in().with(b.reshape(op.in(slot), shape)).as(DataType::F32);
  };
  const Term codes = op.in().as(DataType::F32);
  return (op.has(2) ? codes.minus(spread(2)) : codes).times(spread(1));
}

Term dynamic_product(const Term& x, Id codes, Id scale, Id zero, Id bias) {
  Builder& b = *x.builder;
  require(b.rank(codes) == 2 && b.type(x) == DataType::F32, "weights", "a matrix, under floats",
          b.graph.info(codes));
  return with_weights(x, Dense{}, with_scales(b, b.transpose(codes, {1, 0}), scale, zero), bias);
}

Id dynamic_matmul(const Op& op) {
  return dynamic_product(op.in(), op.in(1), op.in(2), op.has(3) ? op.in(3) : none,
                         op.has(4) ? op.in(4) : none);
}

Ids outside_a_layer(const Op& /*op*/) {
  throw Unsupported("it runs only as part of a layer that ONNX Runtime's quantize_dynamic writes");
}

/// What the codes of DynamicQuantizeLinear stand for, with each image on its own. Flat areas make
/// this rounding a bias and not noise, so results would stray from ONNX Runtime's without it.
Term rounded_per_image(const Term& x) {
  Shape axes = all_axes(x.builder->rank(x));
  std::erase(axes, 0);
  const Term low = reduce(x, Function::minimum, axes).at_most(0);
  const Term span = reduce(x, Function::maximum, axes).at_least(0).minus(low);
  const Term scale = x.like(1).where(span(Function::equal, 0), span.over(255));
  const Term lowest = low.over(scale)(Function::round);
  return x.over(scale)(Function::round).within(lowest, lowest.plus(255)).times(scale);
}

/// The bias of older files: Floor(bias / scale), cast and reshaped.
Name real_bias(const FileGraph& graph, Name codes, const FileNode& scales) {
  for (const Name type : {"Reshape", "Cast", "Floor"}) {
    const FileNode* node = graph.producer(codes, type);
    if (node == nullptr) return "";
    codes = node->input(0);
  }
  const FileNode* quotient = graph.producer(codes, "Div");
  const FileNode* divisor =
      quotient != nullptr ? graph.producer(quotient->input(1), "Mul") : nullptr;
  return divisor != nullptr && divisor->inputs == scales.inputs ? quotient->input(0) : "";
}

}  // namespace

Id with_scales(Builder& b, Id codes, Id scale, Id zero) {
  const ConstantPtr stored = b.known(codes, "weights");
  const bool is_signed = stored->info.type == DataType::QASYMM8_SIGNED;
  require((is_signed || stored->info.type == DataType::QASYMM8) && b.rank(codes) > 0, "weights",
          "int8 or uint8", stored->info);
  TensorInfo info{DataType::QASYMM8_PER_CHANNEL, stored->info.shape};
  const auto of_rows = [&](Id id, DataType type, const char* operand) {
    const ConstantPtr list = b.known(id, operand);
    require(list->info.type == type &&
                (list->info.elements() == 1 || list->info.elements() == info.shape[0]),
            operand, "one, or one for each output", list->info);
    return list->values();
  };
  const TensorPtr scales = of_rows(scale, DataType::F32, "scale");
  const TensorPtr zeros =
      of_rows(zero != none ? zero : b.scalar(0, b.type(codes)), b.type(codes), "zero point");
  Checker check;
  for (std::size_t row = 0; row < info.shape[0] && check.clean(); ++row) {
    check.scale("scale", info.channel_scales.emplace_back(static_cast<float>(
                             element_at(*scales, row % scales->info.elements()))));
    info.channel_zero_points.push_back(
        static_cast<int>(element_at(*zeros, row % zeros->info.elements())) + (is_signed ? 128 : 0));
  }
  check.raise();
  return b.constant(lazy_constant(info, stored->key, [=] {
    Tensor values = *stored->values();
    for (std::byte& code : values.data) code ^= static_cast<std::byte>(is_signed ? 128 : 0);
    return values;
  }));
}

std::optional<IntegerLayer> IntegerLayer::ending_in(const FileGraph& graph, const FileNode& last) {
  if (last.type != "Mul" || last.outputs.size() != 1) return {};
  const FileNode* cast = graph.producer(last.input(0), "Cast");
  const FileNode* scales = graph.producer(last.input(1), "Mul");
  if (cast == nullptr || scales == nullptr || !cast->attributes.contains("to") ||
      cast->attributes.at("to").message.integer(AttributeField::integer) != float32)
    return {};
  Name sums = cast->input(0);
  Name bias;
  if (const FileNode* sum = graph.producer(sums, "Add")) {
    bias = real_bias(graph, sum->input(1), *scales);
    sums = bias.empty() ? "" : sum->input(0);
  }
  const FileNode* product = graph.producer(sums, "MatMulInteger");
  if (product == nullptr) product = graph.producer(sums, "ConvInteger");
  const FileNode* codes =
      product != nullptr ? graph.producer(product->input(0), "DynamicQuantizeLinear") : nullptr;
  if (codes == nullptr || codes->input(0).empty() ||
      codes->outputs != std::vector{product->input(0), scales->input(0), product->input(2)})
    return {};
  return IntegerLayer{product, codes->input(0), scales->input(1), bias};
}

Ids IntegerLayer::inputs(Scope& scope) const {
  return {scope.value(input), scope.value(product->input(1)), scope.value(scale),
          scope.value(product->input(3)), scope.value(bias)};
}

Id IntegerLayer::lower(Scope& scope) const {
  const Op op{scope, *product, scope.b};
  const Ids in = inputs(scope);
  const Term x{&op.b, in[0]};
  if (product->type == "MatMulInteger") return dynamic_product(x, op.in(1), in[2], in[3], in[4]);
  return convolution(op, rounded_per_image(x), with_scales(op.b, op.in(1), in[2], in[3]), in[4]);
}

Translations quantized_operators() {
  return {
      {"ConvInteger", outside_a_layer},
      {"DequantizeLinear", single(dequantize_linear)},
      {"DynamicQuantizeLinear", outside_a_layer},
      {"MatMulInteger", outside_a_layer},
      {"com.microsoft.DynamicQuantizeMatMul", single(dynamic_matmul)},
  };
}

}  // namespace qlstm::graph::onnx
