// Functions of single values, and reductions.

#include "formats/onnx/lowering.hpp"

namespace qlstm::graph::onnx {
namespace {

Translation plain(Function function) {
  return single([=](const Op& op) { return op.b.apply(function, op.all_inputs()); });
}

Translation swapped(Function function) {
  return single([=](const Op& op) { return op.in(1)(function, op.in()); });
}

Translation of_one(Expr (*function)(const Expr&)) {
  return single([=](const Op& op) { return function(op.in()); });
}

Expr folded(const Op& op, Function function) {
  Expr result = op.in();
  for (std::size_t slot = 1; slot < op.node.inputs.size(); ++slot)
    result = result(function, op.in(slot));
  return result;
}

Translation of_all(Function function) {
  return single([=](const Op& op) { return folded(op, function); });
}

Id cast(const Op& op) {
  op.attribute("saturate");  // Both are for 8-bit floats.
  op.attribute("round_mode");
  const auto is_half = [&](std::size_t slot) {
    return op.scope.other_float(op.node.input(slot)).value_or(OtherFloat{float32}).type == float16;
  };
  const bool is_like = op.node.type == "CastLike";
  const std::int64_t element = op.integer("to", 0);
  if (is_like ? is_half(1) : element == float16)
    return is_half(0) ? op.in() : from_halves(to_halves(op.in()));
  if (is_like) return op.in().as(op.b.type(op.in(1)));
  // Exporters compute with sizes in float64; see other_floats.cpp.
  const bool on_sizes = element == float64 && op.b.is_constant(op.in());
  const std::optional<DataType> type = on_sizes ? DataType::F32 : data_type(element);
  if (type) return op.in().as(*type);
  if (element == float64) throw Unsupported("it converts to " + element_name(element));
  throw Lacking("it converts to " + element_name(element));
}

Id clip(const Op& op) {
  Expr x = op.in();
  if (op.attribute("min") != nullptr) x = x.at_least(op.real("min", 0));
  if (op.has(1)) x = x.at_least(op.in(1));
  if (op.attribute("max") != nullptr) x = x.at_most(op.real("max", 0));
  return op.has(2) ? x.at_most(op.in(2)) : x;
}

Translation reduction(const std::function<Expr(const Expr&, const Shape&, bool)>& apply) {
  return single([=](const Op& op) {
    Shape axes;
    for (const std::int64_t axis : op.list("axes", 1).value_or(Integers()))
      axes.push_back(op.b.axis_of(op.in(), axis));
    if (!op.flag("noop_with_empty_axes") && axes.empty()) axes = all_axes(op.b.rank(op.in()));
    return apply(op.in(), axes, op.flag("keepdims", true));
  });
}

Translation reduction(Function function) {
  return reduction(
      [=](const Expr& x, const Shape& axes, bool keep) { return reduce(x, function, axes, keep); });
}

Expr squares(const Expr& x, const Shape& axes, bool keep) {
  return reduce(x.times(x), Function::add, axes, keep);
}
Expr magnitudes(const Expr& x, const Shape& axes, bool keep) {
  return reduce(x(Function::magnitude), Function::add, axes, keep);
}

Translation extreme_index(Function extreme) {
  return single([=](const Op& op) -> Id {
    const Expr index =
        index_of(op.in(), extreme, op.axis(0), op.flag("select_last_index")).as(DataType::S64);
    return op.flag("keepdims", true) ? index : op.b.drop_axis(index, op.axis(0));
  });
}

/// Before opset 13 it spans all axes from the given one on.
Translation normalized(const std::function<Expr(const Expr&, std::size_t)>& apply) {
  return single([=](const Op& op) -> Id {
    if (op.scope.opset >= 13) return apply(op.in(), op.axis(-1));
    const Shape shape = op.b.shape(op.in());
    const std::size_t axis = op.axis(1);
    Shape rows(shape.begin(), iterator_at(shape, axis));
    rows.push_back(element_count({iterator_at(shape, axis), shape.end()}));
    return op.b.reshape(apply(op.in().with(op.b.reshape(op.in(), rows)), axis), shape);
  });
}

Id cumulative_sum(const Op& op) {
  const Integers axes = op.known(1, "axis");
  if (axes.size() != 1) throw InvalidArgument("axis", "one integer", std::to_string(axes.size()));
  return running_sum(op.in(), op.b.axis_of(op.in(), axes[0]), op.flag("exclusive"),
                     op.flag("reverse"));
}

}  // namespace

Translations arithmetic_operators() {
  using enum Function;
  return {
      {"Abs", plain(magnitude)},
      {"Add", plain(add)},
      {"And", plain(minimum)},
      {"ArgMax", extreme_index(maximum)},
      {"ArgMin", extreme_index(minimum)},
      {"Cast", single(cast)},
      {"CastLike", single(cast)},
      {"Ceil", plain(ceil)},
      {"Clip", single(clip)},
      {"Cos", plain(cos)},
      {"CumSum", single(cumulative_sum)},
      {"Div", plain(divide)},
      {"Elu", single([](const Op& op) { return elu(op.in(), op.real("alpha", 1)); })},
      {"Equal", plain(equal)},
      {"Erf", plain(erf)},
      {"Exp", plain(exp)},
      {"Floor", plain(floor)},
      {"Gelu", single([](const Op& op) {
         return gelu(op.in(), op.text("approximate", "none") == "tanh");
       })},
      {"Greater", swapped(less)},
      {"GreaterOrEqual", swapped(at_most)},
      {"HardSigmoid", single([](const Op& op) {
         return op.in().times(op.real("alpha", 0.2F)).plus(op.real("beta", 0.5F)).within(0, 1);
       })},
      {"HardSwish", of_one(hard_swish)},
      {"IsNaN", of_one([](const Expr& x) { return x(unequal, x); })},
      {"LeakyRelu",
       single([](const Op& op) { return op.in()(leaky_relu, op.real("alpha", 0.01F)); })},
      {"Less", plain(less)},
      {"LessOrEqual", plain(at_most)},
      {"Log", plain(log)},
      {"LogSoftmax", normalized(log_softmax)},
      {"Max", of_all(maximum)},
      {"Mean", single([](const Op& op) {
         return folded(op, add).over(static_cast<double>(op.node.inputs.size()));
       })},
      {"Min", of_all(minimum)},
      {"Mish", of_one([](const Expr& x) { return x.times(softplus(x)(tanh)); })},
      {"Mod", single([](const Op& op) {
         return op.flag("fmod") ? op.in()(remainder, op.in(1)) : modulo(op.in(), op.in(1));
       })},
      {"Mul", plain(multiply)},
      {"Neg", plain(negate)},
      {"Not", of_one([](const Expr& x) { return x(equal, 0); })},
      {"Or", plain(maximum)},
      {"PRelu", plain(leaky_relu)},
      {"Pow", single([](const Op& op) { return graph::power(op.in(), op.in(1)); })},
      {"Reciprocal", of_one([](const Expr& x) { return x.like(1).over(x); })},
      {"ReduceL1", reduction(magnitudes)},
      {"ReduceL2", reduction([](const Expr& x, const Shape& axes, bool keep) {
         return squares(x, axes, keep)(sqrt);
       })},
      {"ReduceMax", reduction(maximum)},
      {"ReduceMean",
       reduction([](const Expr& x, const Shape& axes, bool keep) { return mean(x, axes, keep); })},
      {"ReduceMin", reduction(minimum)},
      {"ReduceProd", reduction(multiply)},
      {"ReduceSum", reduction(add)},
      {"ReduceSumSquare", reduction(squares)},
      {"Relu", of_one([](const Expr& x) { return activated(x, Activation::relu); })},
      {"Round", plain(round)},
      {"Selu", single([](const Op& op) {
         return elu(op.in(), op.real("alpha", 1.6732632F)).times(op.real("gamma", 1.050701F));
       })},
      {"Sigmoid", plain(sigmoid)},
      {"Sign", of_one(sign)},
      {"Sin", plain(sin)},
      {"Softmax", normalized([](const Expr& x, std::size_t axis) { return softmax(x, axis); })},
      {"Softplus", of_one(softplus)},
      {"Softsign", of_one([](const Expr& x) { return x.over(x(magnitude).plus(1)); })},
      {"Sqrt", plain(sqrt)},
      {"Sub", plain(subtract)},
      {"Sum", of_all(add)},
      {"Tanh", plain(tanh)},
      {"Where", plain(choose)},
      {"Xor", plain(unequal)},
  };
}

}  // namespace qlstm::graph::onnx
