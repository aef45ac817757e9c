// Operators on single values and along axes.

#include "formats/tflite/lowering.hpp"

namespace qlstm::graph::tflite {
namespace {

using enum Function;

bool has_codes(const Op& op) { return op.b.type(op.in()) == DataType::QASYMM8_SIGNED; }

Translation unary(const std::function<Expr(const Expr&)>& compute) {
  return single([=](const Op& op) { return compute(op.in()); });
}
Translation unary(Function function) {
  return unary([=](const Expr& x) { return x(function); });
}
Translation binary(const std::function<Expr(const Expr&, const Expr&)>& compute) {
  return single([=](const Op& op) { return compute(op.in(0), op.in(1)); });
}
Translation binary(Function function, bool swapped = false) {
  return binary(
      [=](const Expr& x, const Expr& y) { return swapped ? y(function, x) : x(function, y); });
}

Translation activation(Activation function) {
  return single([=](const Op& op) -> Id {
    if (!has_codes(op)) return activated(op.in(), function);
    return op.b.add(QuantizedUnary{DataType::QASYMM8_SIGNED, op.declared().quantization, function},
                    {op.in()});
  });
}

template <typename Options>
Translation arithmetic(Function function) {
  return single([=](const Op& op) -> Id {
    const Activation clamp = fused_clamp(op.options<Options>().fused());
    if (!has_codes(op) || function == divide) return activated(op.in(0)(function, op.in(1)), clamp);
    const std::size_t rank = std::max(op.b.rank(op.in(0)), op.b.rank(op.in(1)));
    const QuantizedBinary kind{function == add        ? BinaryFunction::add
                               : function == subtract ? BinaryFunction::subtract
                                                      : BinaryFunction::multiply,
                               op.declared().quantization, clamp};
    return op.b.add(kind, {op.b.with_rank(op.in(0), rank), op.b.with_rank(op.in(1), rank)});
  });
}

Shape axes_of(const Op& op) {
  Shape axes;
  for (const std::int64_t axis : op.integers(1)) axes.push_back(op.b.axis_of(op.in(), axis));
  return axes;
}

Translation reduction(Function function) {
  return single([=](const Op& op) {
    return reduce(op.in(), function, axes_of(op), op.options<fb::ReduceOptions>().keep_rank());
  });
}

Translation extreme_index(Function function) {
  return single([=](const Op& op) {
    const std::size_t axis = op.b.axis_of(op.in(), op.integer(1));
    return op.b.cast(op.b.drop_axis(index_of(op.in(), function, axis), axis), op.declared().type);
  });
}

Id select(const Op& op) {
  // The first version's condition may have just the first axis.
  Shape shape = op.b.shape(op.in(0));
  if (op.node.name == "SELECT" && shape.size() == 1)
    shape.resize(std::max<std::size_t>(op.b.rank(op.in(1)), 1), 1);
  return op.in(1).where({&op.b, op.b.reshape(op.in(0), shape)}, op.in(2));
}

Expr floored_quotient(const Expr& x, const Expr& y) {
  return x.builder->type(x) == DataType::F32 ? x(Function::floor_divide, y)
                                             : x.minus(modulo(x, y)).over(y);
}

Id dequantized_values(const Op& op) {
  const FileTensor& stored = op.scope.graph.input(op.node, 0);
  if (stored.channel_zero_points.empty()) return dequantize(op.in());
  const TensorInfo& info = stored.info;
  Shape shape(info.shape.size(), 1);
  shape[info.channel_axis] = info.channel_scales.size();
  const ConstantPtr codes = op.b.known(op.in(), "input");
  const Expr plain = op.in().with(op.b.constant(lazy_constant(
      {DataType::QASYMM8_SIGNED, info.shape}, codes->key, [=] { return codes->copy(); })));
  const Expr zeros = plain.with(op.b.reshape(
      op.b.integers({stored.channel_zero_points.begin(), stored.channel_zero_points.end()}),
      shape));
  return plain.as(DataType::F32)
      .minus(zeros.as(DataType::F32))
      .times(plain.with(op.b.constant(Tensor::from({DataType::F32, shape}, info.channel_scales))));
}

Id l2_normalize(const Op& op) {
  const Expr x = op.in();
  return x.over(reduce(x.times(x), add, {op.b.axis_of(x, -1)})(sqrt).at_least(1e-6));
}

Id add_all(const Op& op) {
  Expr sum = op.in();
  for (std::size_t slot = 1; slot < op.node.inputs.size(); ++slot) sum = sum.plus(op.in(slot));
  return sum;
}

}  // namespace

Translations arithmetic_operators() {
  using X = const Expr&;
  return {
      {"ABS", unary(magnitude)},
      {"ADD", arithmetic<fb::AddOptions>(add)},
      {"ADD_N", single(add_all)},
      {"ARG_MAX", extreme_index(maximum)},
      {"ARG_MIN", extreme_index(minimum)},
      {"CAST", single([](const Op& op) { return op.in().as(op.declared().type); })},
      {"CEIL", unary(ceil)},
      {"COS", unary(cos)},
      {"CUMSUM", single([](const Op& op) {
         const auto& options = op.options<fb::CumsumOptions>();
         return running_sum(op.in(), op.b.axis_of(op.in(), op.integer(1)), options.exclusive(),
                            options.reverse());
       })},
      {"DEQUANTIZE", single(dequantized_values)},
      {"DIV", arithmetic<fb::DivOptions>(divide)},
      {"ELU", unary([](X x) { return elu(x, 1); })},
      {"EQUAL", binary(equal)},
      {"EXP", unary(exp)},
      {"FLOOR", unary(floor)},
      {"FLOOR_DIV", binary(floored_quotient)},
      {"FLOOR_MOD", binary(modulo)},
      {"GELU", single([](const Op& op) {
         return gelu(op.in(), op.options<fb::GeluOptions>().approximate());
       })},
      {"GREATER", binary(less, true)},
      {"GREATER_EQUAL", binary(at_most, true)},
      {"HARD_SWISH", unary(hard_swish)},
      {"L2_NORMALIZATION", single(l2_normalize)},
      {"LEAKY_RELU", single([](const Op& op) {
         return op.in()(leaky_relu, op.options<fb::LeakyReluOptions>().alpha());
       })},
      {"LESS", binary(less)},
      {"LESS_EQUAL", binary(at_most)},
      {"LOG", unary(log)},
      {"LOGICAL_AND", binary(minimum)},
      {"LOGICAL_NOT", unary([](X x) { return x(equal, 0); })},
      {"LOGICAL_OR", binary(maximum)},
      {"LOGISTIC", activation(Activation::sigmoid)},
      {"LOG_SOFTMAX", unary([](X x) { return log_softmax(x, x.builder->axis_of(x, -1)); })},
      {"MAXIMUM", binary(maximum)},
      {"MEAN", single([](const Op& op) {
         return mean(op.in(), axes_of(op), op.options<fb::ReduceOptions>().keep_rank(),
                     op.declared().quantization);
       })},
      {"MINIMUM", binary(minimum)},
      {"MUL", arithmetic<fb::MulOptions>(multiply)},
      {"NEG", unary(negate)},
      {"NOT_EQUAL", binary(unequal)},
      {"POW", binary([](X x, X y) { return graph::power(x, y); })},
      {"PRELU", binary(leaky_relu)},
      {"QUANTIZE", single([](const Op& op) {
         return op.b.add(QuantizedUnary{op.declared().type, op.declared().quantization}, {op.in()});
       })},
      {"REDUCE_ALL", reduction(minimum)},
      {"REDUCE_ANY", reduction(maximum)},
      {"REDUCE_MAX", reduction(maximum)},
      {"REDUCE_MIN", reduction(minimum)},
      {"REDUCE_PROD", reduction(multiply)},
      {"RELU", activation(Activation::relu)},
      {"RELU6", activation(Activation::relu6)},
      {"RELU_0_TO_1", unary([](X x) { return x.within(0, 1); })},
      {"RELU_N1_TO_1", activation(Activation::relu_n1_to_1)},
      {"ROUND", unary(round)},
      {"RSQRT", unary([](X x) { return x.like(1).over(x(sqrt)); })},
      {"SELECT", single(select)},
      {"SELECT_V2", single(select)},
      {"SIGN", unary(sign)},
      {"SIN", unary(sin)},
      {"SOFTMAX", single([](const Op& op) {
         return op.b.add(Softmax{op.options<fb::SoftmaxOptions>().beta()}, {op.in()});
       })},
      {"SQRT", unary(sqrt)},
      {"SQUARE", unary([](X x) { return x.times(x); })},
      {"SQUARED_DIFFERENCE", binary([](X x, X y) {
         const Expr difference = x.minus(y);
         return difference.times(difference);
       })},
      {"SUB", arithmetic<fb::SubOptions>(subtract)},
      {"SUM", reduction(add)},
      {"TANH", activation(Activation::tanh)},
  };
}

}  // namespace qlstm::graph::tflite
