// The float operators that ONNX Runtime writes when it saves an optimized model.

#include <algorithm>

#include "formats/onnx/lowering.hpp"

namespace qlstm::graph::onnx {
namespace {

/// The function that the attribute "activation" names. `given` may be short.
Expr fused_activation(const Op& op, const Expr& x, const std::vector<float>& given) {
  const Name name = op.text("activation", "");
  const auto parameter = [&](std::size_t index) {
    if (index >= given.size())
      throw InvalidArgument("activation", "its parameters", std::to_string(given.size()));
    return given[index];
  };
  if (name.empty()) return x;
  if (name == "LeakyRelu") return x(Function::leaky_relu, parameter(0));
  if (name == "Clip") return x.within(parameter(0), parameter(1));
  if (name == "HardSigmoid") return x.times(parameter(0)).plus(parameter(1)).within(0, 1);
  if (name == "Elu") return elu(x, parameter(0));
  constexpr std::array<Name, 6> plain{"HardSwish", "Relu",     "Sigmoid",
                                      "Softplus",  "Softsign", "Tanh"};
  if (std::ranges::count(plain, name) == 0)
    throw Lacking("its activation " + printable(name) + " is not implemented");
  return op.as(std::string(name), {x});
}

Id fused_convolution(const Op& op) {
  const Expr sums = op.as("Conv", {op.in(), op.in(1), op.has(2) ? op.in(2) : none});
  const Attribute* list = op.attribute("activation_params");
  return fused_activation(
      op, op.has(3) ? sums.plus(op.in(3)) : sums,
      list != nullptr ? list->message.reals(AttributeField::reals) : std::vector<float>());
}

Id fused_gemm(const Op& op) {
  const Name name = op.text("activation", "");
  const float usual_alpha = name == "LeakyRelu" ? 0.01F : name == "HardSigmoid" ? 0.2F : 1;
  return fused_activation(
      op, op.as("Gemm", {op.in(), op.in(1), op.has(2) ? op.in(2) : none}),
      {op.real("activation_alpha", usual_alpha), op.real("activation_beta", 0.5F)});
}

Id fused_matmul(const Op& op) {
  Builder& b = op.b;
  const auto operand = [&](std::size_t slot, Name batch_turned, Name turned) {
    Id id = op.in(slot);
    const std::size_t rank = b.rank(id);
    if (op.flag(batch_turned) && rank > 2) id = b.move_axis(id, 0, rank - 2);
    return Expr{&b, op.flag(turned) && rank > 1 ? b.move_axis(id, rank - 1, rank - 2) : id};
  };
  const Expr left = operand(0, "transBatchA", "transA");
  const Expr product = matmul(left, operand(1, "transBatchB", "transB"));
  return op.real("alpha", 1) == 1 ? product : product.times(op.real("alpha", 1));
}

Expr with_bias(const Op& op) { return op.has(1) ? op.in().plus(op.in(1)) : op.in(); }

Ids skip_layer_norm(const Op& op) {
  Expr sum = op.in().plus(op.in(1));
  if (op.has(4)) sum = sum.plus(op.in(4));
  const Expr scaled =
      standardized(sum, {op.b.axis_of(sum, -1)}, op.real("epsilon", 1e-12F)).times(op.in(2));
  const Id for_training = op.b.refuse("its statistics are not implemented", {}, 1)[0];
  return {op.has(3) ? scaled.plus(op.in(3)) : scaled, for_training, for_training, sum};
}

}  // namespace

Translations runtime_operators() {
  return {
      {"com.microsoft.BiasGelu", single([](const Op& op) { return gelu(with_bias(op), false); })},
      {"com.microsoft.FastGelu", single([](const Op& op) { return gelu(with_bias(op), true); })},
      {"com.microsoft.FusedConv", single(fused_convolution)},
      {"com.microsoft.FusedGemm", single(fused_gemm)},
      {"com.microsoft.FusedMatMul", single(fused_matmul)},
      {"com.microsoft.Gelu", single([](const Op& op) { return gelu(op.in(), false); })},
      {"com.microsoft.QuickGelu", single([](const Op& op) {
         const float alpha = op.real("alpha", 1.702F);
         return op.in().times((alpha == 1 ? op.in() : op.in().times(alpha))(Function::sigmoid));
       })},
      {"com.microsoft.SkipLayerNormalization", skip_layer_norm},
  };
}

}  // namespace qlstm::graph::onnx
