// What ONNX Runtime's quantize_dynamic writes. Its activations have one scale for a whole batch.
// Here they get one for each row, so that a row does not depend on its neighbours.

#include <algorithm>
#include <cmath>

#include "base/real_matrix.hpp"
#include "formats/onnx/lowering.hpp"

namespace qlstm::graph::onnx {
namespace {

Expr dynamic_product(const Expr& x, Id codes, Id scale, Id zero, Id bias) {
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
  throw Lacking("it runs only as part of a layer that ONNX Runtime's quantize_dynamic writes");
}

/// What the codes of DynamicQuantizeLinear stand for, with each image on its own. Flat areas make
/// this rounding a bias and not noise, so results would stray from ONNX Runtime's without it.
Expr rounded_per_image(const Expr& x) {
  Shape axes = all_axes(x.builder->rank(x));
  std::erase(axes, 0);
  const Expr low = reduce(x, Function::minimum, axes).at_most(0);
  const Expr span = reduce(x, Function::maximum, axes).at_least(0).minus(low);
  const Expr scale = x.like(1).where(span(Function::equal, 0), span.over(255));
  const Expr lowest = low.over(scale)(Function::round);
  return x.over(scale)(Function::round).within(lowest, lowest.plus(255)).times(scale);
}

/// The nodes that some codes come through, back to a DynamicQuantizeLinear; none if they come from
/// elsewhere.
std::vector<const FileNode*> way_of_codes(const FileGraph& graph, Name codes) {
  std::vector<const FileNode*> way;
  while (graph.producers.contains(codes) && way.size() < 16) {
    const FileNode& node = *way.emplace_back(&graph.nodes[graph.producers.at(codes)]);
    if (node.outputs[0] != codes || node.input(0).empty()) break;
    if (node.type == "DynamicQuantizeLinear" && node.outputs.size() == 3) return way;
    if (!only_moves(node.type) || node.type == "Concat") break;
    codes = node.input(0);
  }
  return {};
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

std::optional<IntegerLayer> written_out_layer(const FileGraph& graph, const FileNode& last) {
  if (last.type != "Mul") return {};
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
  if (product == nullptr) return {};
  return IntegerLayer{
      product, {scales->input(0), scales->input(1)}, {product->input(2), product->input(3)}, bias};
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
    Tensor values = stored->copy();
    for (std::byte& code : values.data) code ^= static_cast<std::byte>(is_signed ? 128 : 0);
    return values;
  }));
}

std::optional<ScaledCodes> ScaledCodes::of(Scope& scope, Name weights, std::size_t axes) {
  const FileNode* product = scope.graph.producer(weights, "Mul");
  const FileNode* cast =
      product != nullptr ? scope.graph.producer(product->input(0), "Cast") : nullptr;
  if (cast == nullptr || cast->input(0).empty() || product->input(1).empty()) return {};
  Builder& b = scope.b;
  const ScaledCodes found{scope.value(cast->input(0)), scope.value(product->input(1))};
  if (!b.is_constant(found.codes) || !b.is_constant(found.scales) || b.rank(found.codes) < axes)
    return {};
  Shape column = b.shape(found.codes);
  std::size_t depth = 1;
  for (std::size_t& size : std::span(column).last(axes)) depth *= std::exchange(size, 1);
  if (b.type(found.codes) != DataType::QASYMM8_SIGNED || depth > max_dynamic_depth ||
      b.graph.info(found.scales) != TensorInfo{DataType::F32, column})
    return {};
  const TensorPtr scales = b.known(found.scales, "scale")->values();
  const bool usable = std::ranges::all_of(scales->values<float>(),
                                          [](float x) { return std::isnormal(x) && x > 0; });
  return usable ? std::optional(found) : std::nullopt;
}

Ids sources_of_codes(Scope& scope, Name codes) {
  Ids all;
  for (const FileNode* node : way_of_codes(scope.graph, codes)) {
    for (const Name name : std::span(node->inputs).subspan(only_moves(node->type) ? 1 : 0))
      all.push_back(scope.value(name));
  }
  return all;
}

Id floats_of_codes(Scope& scope, Name codes) {
  const std::vector<const FileNode*> way = way_of_codes(scope.graph, codes);
  if (way.empty()) return none;
  Id floats = scope.value(way.back()->input(0));
  for (auto node = way.rbegin() + 1; node != way.rend(); ++node)
    floats = scope.translate_with(**node, {{(*node)->input(0), floats}}).at(0);
  return floats;
}

std::optional<IntegerLayer> IntegerLayer::ending_in(const FileGraph& graph, const FileNode& last) {
  if (last.outputs.size() != 1) return {};
  const std::optional<IntegerLayer> layer = last.type == "com.microsoft.MatMulIntegerToFloat"
                                                ? IntegerLayer{&last,
                                                               {last.input(2), last.input(3)},
                                                               {last.input(4), last.input(5)},
                                                               last.input(6)}
                                                : written_out_layer(graph, last);
  for (std::size_t side = 0; layer && side < 2; ++side) {
    const std::vector<const FileNode*> way = way_of_codes(graph, layer->product->input(side));
    if (layer->product->input(side).empty() || layer->scales[side].empty() ||
        (!way.empty() && (way.back()->outputs[1] != layer->scales[side] ||
                          way.back()->outputs[2] != layer->zeros[side])))
      return {};
  }
  return layer;
}

Ids IntegerLayer::inputs(Scope& scope) const {
  Ids all;
  for (const std::size_t side : {0, 1}) {
    Ids own = sources_of_codes(scope, product->input(side));
    if (own.empty())
      own = {scope.value(product->input(side)), scope.value(scales[side]),
             scope.value(zeros[side])};
    all.insert(all.end(), own.begin(), own.end());
  }
  all.push_back(scope.value(bias));
  return all;
}

Id IntegerLayer::lower(Scope& scope) const {
  Builder& b = scope.b;
  const Op op{scope, *product, b};
  const bool convolves = product->type == "ConvInteger";
  const auto scale = [&](std::size_t side) { return scope.value(scales[side]); };
  const auto zero = [&](std::size_t side) { return scope.value(zeros[side]); };
  const Expr left{&b, floats_of_codes(scope, product->input(0))};
  const Expr right{&b, floats_of_codes(scope, product->input(1))};
  if (left.id != none && right.id == none && b.is_constant(op.in(1))) {
    if (convolves)
      return convolution(op, rounded_per_image(left), with_scales(b, op.in(1), scale(1), zero(1)),
                         scope.value(bias));
    if (b.rank(op.in(1)) == 2)
      return dynamic_product(left, op.in(1), scale(1), zero(1), scope.value(bias));
  }

  // Codes that the file stores, as of an embedding, and weights that are no matrix, count as
  // floats.
  const auto floats = [&](const Expr& found, std::size_t side) {
    if (found.id != none) return found;
    const auto spread = [&](Id id) {
      Shape shape = b.shape(id);
      // A list is for the rows of the first operand, a convolution's filters, or else the columns.
      if (shape.size() == 1 && shape[0] > 1 && (side == 0 || convolves))
        shape.resize(side == 0 ? 2 : b.rank(op.in(1)), 1);
      return found.with(element_count(shape) == 1 ? b.reshape(id, {}) : b.reshape(id, shape))
          .as(DataType::F32);
    };
    const Expr codes = op.in(side).as(DataType::F32);
    return (zero(side) != none ? codes.minus(spread(zero(side))) : codes)
        .times(spread(scale(side)));
  };
  if (convolves) return convolution(op, floats(left, 0), floats(right, 1), scope.value(bias));
  const Expr result = matmul(floats(left, 0), floats(right, 1));
  return bias.empty() ? result : result.plus(result.with(scope.value(bias)));
}

Translations quantized_operators() {
  return {
      {"ConvInteger", outside_a_layer},

      {"DynamicQuantizeLinear", outside_a_layer},
      {"MatMulInteger", outside_a_layer},
      {"com.microsoft.DynamicQuantizeMatMul", single(dynamic_matmul)},
      {"com.microsoft.MatMulIntegerToFloat", outside_a_layer},
  };
}

}  // namespace qlstm::graph::onnx
