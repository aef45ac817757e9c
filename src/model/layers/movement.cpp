#include "qlstm/movement.hpp"

#include "model/layer.hpp"

namespace qlstm::detail {

LayerPlan plan_transpose(const NodeView& view) {
  return plan_operator<Transpose>(view, TransposeParams{view.input(), read_axes(view, 1)});
}

LayerPlan plan_reverse(const NodeView& view) {
  return plan_operator<Reverse>(view, ReverseParams{view.input(), read_axes(view, 1)});
}

LayerPlan plan_pad(const NodeView& view) {
  PadParams params{view.input()};
  const std::vector<std::int64_t> amounts = view.graph.integers(view.node, 1);
  for (std::size_t i = 0; i < amounts.size(); ++i) {
    if (amounts[i] < 0)
      throw InvalidArgument("paddings", "values of at least 0", std::to_string(amounts[i]));
    (i % 2 == 0 ? params.before : params.after).push_back(static_cast<std::size_t>(amounts[i]));
  }
  // The interpreter copies the codes, and pads with the output's zero point or the given code.
  const Quantization codes = params.input.quantization = view.output({}).quantization;
  if (const std::optional<Tensor> value = view.graph.optional_constant(view.node, 2)) {
    Checker check;
    check.within("value", "a number of elements", value->info.elements(), 1, 1);
    check.raise();
    params.value = params.input.type == DataType::F32
                       ? value->values<float>()[0]
                       : codes.scale * (static_cast<float>(value->values<std::int8_t>()[0]) -
                                        static_cast<float>(codes.zero_point));
  }
  return plan_operator<Pad>(view, params);
}

LayerPlan plan_concatenation(const NodeView& view) {
  const auto& options = view.node.options<fb::ConcatOptions>();
  if (options.fused() != fb::Fused_None) throw Unsupported("it has a fused activation");
  ConcatenationParams params{{}, to_axis(options.axis(), view.input().shape.size())};
  for (std::size_t slot = 0; slot < view.node.inputs.size(); ++slot)
    params.inputs.push_back(view.input(slot));
  return plan_operator<Concatenation>(view, params, params.inputs.size());
}

}  // namespace qlstm::detail
