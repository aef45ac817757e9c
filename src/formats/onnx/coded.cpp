#include "formats/onnx/coded.hpp"

#include <cmath>

#include "base/quantization.hpp"

namespace qlstm::graph::onnx {
namespace {

/// Scales or zero points as floats that broadcast against the codes.
Expr spread(const Expr& list, const Expr& codes, std::int64_t axis) {
  Builder& b = *list.builder;
  Shape shape(b.rank(codes), 1);
  if (b.graph.info(list).elements() != 1)
    shape[b.axis_of(codes, axis)] = b.shape(codes)[b.axis_of(codes, axis)];
  return list.with(b.reshape(list, shape)).as(DataType::F32);
}

/// Between int8 and uint8, keeping the order of the codes. Two such in a row cancel.
Id shifted(Builder& b, Id codes, DataType type) {
  if (b.type(codes) == type) return codes;
  if (const Node* earlier = b.graph.produced_by<Elementwise>(codes);
      earlier != nullptr && earlier->inputs.size() == 2 && b.type(earlier->inputs[0]) == type &&
      b.graph.function_of(codes) == Function::add)
    return earlier->inputs[0];
  const Id offset = b.scalar(type == DataType::QASYMM8 ? 128 : -128, DataType::S32);
  return b.add(Elementwise{{{{code_of(Function::add, true), {0, 1}}}}, type},
               {codes, b.with_rank(offset, b.rank(codes))});
}

}  // namespace

Coding Coding::of(const Op& op, std::size_t slot, DataType type, std::int64_t axis) {
  const Expr scale = op.in(slot);
  require(op.b.type(scale) == DataType::F32, "scale", "floats", op.b.graph.info(scale));
  return {scale, op.has(slot + 1) ? op.in(slot + 1) : scale.with(op.b.scalar(0, type)), axis};
}

Expr Coding::floats(const Expr& codes) const {
  return codes.as(DataType::F32).minus(spread(zero, codes, axis)).times(spread(scale, codes, axis));
}

Expr Coding::codes(const Expr& floats) const {
  const TensorInfo info = zero.builder->graph.info(zero);
  require(element_size(info.type) <= 2 && info.type != DataType::BOOL, "zero point",
          "int8, uint8 or int16", info);
  const auto [low, high] = code_range(info.type);
  return floats.as(DataType::F32)
      .over(spread(scale, floats, axis))(Function::round)
      .plus(spread(zero, floats, axis))
      .within(low, high)
      .as(info.type);
}

std::vector<Quantization> Coding::as_signed() const {
  const Builder& b = *scale.builder;
  const bool is_unsigned = b.type(zero) == DataType::QASYMM8;
  if (!b.is_constant(scale) || !b.is_constant(zero) ||
      (!is_unsigned && b.type(zero) != DataType::QASYMM8_SIGNED))
    return {};
  const TensorPtr scales = b.known(scale, "scale")->values();
  const Integers zeros = integers_of(*b.known(zero, "zero point")->values());
  if (zeros.size() != 1 && zeros.size() != scales->info.elements()) return {};
  std::vector<Quantization> all;
  for (const float own : scales->values<float>()) {
    if (!std::isnormal(own) || own < 0) return {};
    all.push_back(
        {own, static_cast<int>(zeros[all.size() % zeros.size()]) - (is_unsigned ? 128 : 0)});
  }
  return all;
}

Id signed_codes(const Expr& codes, Quantization quantization) {
  Builder& b = *codes.builder;
  return b.add(Reshape{b.shape(codes), quantization, all_axes(b.rank(codes))},
               {shifted(b, codes, DataType::QASYMM8_SIGNED)});
}

Id plain_codes(const Expr& codes, DataType type) {
  Builder& b = *codes.builder;
  return shifted(
      b, b.add(Reshape{b.shape(codes), Quantization(), all_axes(b.rank(codes))}, {codes}), type);
}

}  // namespace qlstm::graph::onnx
