#include <algorithm>
#include <cmath>

#include "base/quantization.hpp"
#include "graph/kinds.hpp"

namespace qlstm::graph {

TensorInfo Elementwise::infer(const Infos& in) const {
  std::vector<Shape> shapes;
  for (const TensorInfo* input : in) shapes.push_back(input->shape);
  return {type, common_shape(shapes)};
}

AxisLinks Elementwise::links(const Infos& in) const {
  return parallel_links(in[0]->shape.size(), in.size(), true);
}

std::optional<StridedView> Elementwise::lower(const Site& site) const {
  const StridedView& largest = *std::ranges::max_element(site.places, {}, &StridedView::elements);
  const StridedView output = site.task_list.fresh_like(largest.spread(site.output.shape), type);
  site.task_list.map(output, site.places, formula);
  return output;
}

TensorInfo QuantizedUnary::infer(const Infos& in) const {
  if (function != Activation::none) return output_info(UnaryParams{*in[0], function, output});
  return type == DataType::F32 ? output_info(DequantizeParams{*in[0]})
                               : output_info(QuantizeParams{*in[0], output, type});
}

std::array<std::int8_t, 256> QuantizedUnary::table(const TensorInfo& input) const {
  return function != Activation::none ? lookup_table(UnaryParams{input, function, output})
                                      : lookup_table(QuantizeParams{input, output, type});
}

AxisLinks QuantizedUnary::links(const Infos& in) const {
  return parallel_links(in[0]->shape.size(), 1);
}

std::optional<StridedView> QuantizedUnary::lower(const Site& site) const {
  if (type != DataType::F32) return {};
  // The difference is exact, so the one rounding is that of TFLite's product in double.
  const auto [scale, zero] = site.infos[0]->quantization;
  Formula formula;
  const int code = formula.apply(Function::to_real, 0);
  const int steps =
      formula.apply(Function::subtract, code, formula.number(static_cast<float>(zero)));
  formula.apply(Function::multiply, steps, formula.number(scale));
  return Elementwise{formula, type}.lower(site);
}

BinaryParams QuantizedBinary::params(const Infos& in) const {
  return {*in[0], *in[1], function, output, activation};
}

TensorInfo QuantizedBinary::infer(const Infos& in) const { return output_info(params(in)); }
AxisLinks QuantizedBinary::links(const Infos& in) const {
  return parallel_links(in[0]->shape.size(), 2, true);
}
std::optional<StridedView> QuantizedBinary::lower(const Site& /*site*/) const { return {}; }

}  // namespace qlstm::graph
