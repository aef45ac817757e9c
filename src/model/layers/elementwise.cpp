#include "qlstm/elementwise.hpp"

#include "model/layer.hpp"

namespace qlstm::detail {
namespace {

template <typename Op, typename Params>
LayerPlan plan_mapping(const NodeView& view, const Params& params) {
  LayerPlan plan = plan_operator<Op>(view, params);
  if (params.input.type == DataType::QASYMM8_SIGNED) plan.is_lookup = lookup_table(params);
  return plan;
}

LayerPlan plan_unary(const NodeView& view, Activation function) {
  return plan_mapping<Unary>(view,
                             UnaryParams{view.input(), function, view.output({}).quantization});
}

LayerPlan plan_binary(const NodeView& view, BinaryFunction function, fb::Fused fused) {
  return plan_operator<Binary>(view,
                               BinaryParams{view.input(0), view.input(1), function,
                                            view.output({}).quantization, to_activation(fused)},
                               2);
}

}  // namespace

LayerPlan plan_quantize(const NodeView& view) {
  const TensorInfo output = view.output({});
  return plan_mapping<Quantize>(view,
                                QuantizeParams{view.input(), output.quantization, output.type});
}

LayerPlan plan_dequantize(const NodeView& view) {
  return plan_operator<Dequantize>(view, DequantizeParams{view.input()});
}
LayerPlan plan_logistic(const NodeView& view) { return plan_unary(view, Activation::sigmoid); }
LayerPlan plan_tanh(const NodeView& view) { return plan_unary(view, Activation::tanh); }
LayerPlan plan_relu(const NodeView& view) { return plan_unary(view, Activation::relu); }
LayerPlan plan_relu6(const NodeView& view) { return plan_unary(view, Activation::relu6); }
LayerPlan plan_relu_n1_to_1(const NodeView& view) {
  return plan_unary(view, Activation::relu_n1_to_1);
}

LayerPlan plan_add(const NodeView& view) {
  return plan_binary(view, BinaryFunction::add, view.node.options<fb::AddOptions>().fused());
}

LayerPlan plan_multiply(const NodeView& view) {
  return plan_binary(view, BinaryFunction::multiply, view.node.options<fb::MulOptions>().fused());
}

}  // namespace qlstm::detail
