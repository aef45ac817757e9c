// float16 and float64 constants. The graph holds them as float32, which is close enough for weights
// but not for a size: 90 x 0.7 is below 63 only in float64. So what a model computes from known
// float64 values is computed in float64 too, and rounded afterwards.

#include <algorithm>
#include <cmath>

#include "formats/onnx/lowering.hpp"

namespace qlstm::graph::onnx {
namespace {

using Doubles = std::vector<double>;

/// Beyond this a constant is weights, which no size is computed from.
constexpr std::size_t max_exact = 1 << 16;

const std::map<Name, double (*)(double, double)>& exact_functions() {
  // clang-format off
  static const std::map<Name, double (*)(double, double)> all{
      {"Abs", [](double a, double) { return std::abs(a); }},
      {"Add", [](double a, double b) { return a + b; }},
      {"Ceil", [](double a, double) { return std::ceil(a); }},
      {"Cos", [](double a, double) { return std::cos(a); }},
      {"Div", [](double a, double b) { return a / b; }},
      {"Equal", [](double a, double b) { return a == b ? 1.0 : 0.0; }},
      {"Exp", [](double a, double) { return std::exp(a); }},
      {"Floor", [](double a, double) { return std::floor(a); }},
      {"Greater", [](double a, double b) { return a > b ? 1.0 : 0.0; }},
      {"GreaterOrEqual", [](double a, double b) { return a >= b ? 1.0 : 0.0; }},
      {"Less", [](double a, double b) { return a < b ? 1.0 : 0.0; }},
      {"LessOrEqual", [](double a, double b) { return a <= b ? 1.0 : 0.0; }},
      {"Log", [](double a, double) { return std::log(a); }},
      {"Max", [](double a, double b) { return std::max(a, b); }},
      {"Min", [](double a, double b) { return std::min(a, b); }},
      {"Mod", [](double a, double b) { return std::fmod(a, b); }},
      {"Mul", [](double a, double b) { return a * b; }},
      {"Neg", [](double a, double) { return -a; }},
      {"Pow", [](double a, double b) { return std::pow(a, b); }},
      {"Reciprocal", [](double a, double) { return 1 / a; }},
      {"Round", [](double a, double) { return std::nearbyint(a); }},
      {"Sin", [](double a, double) { return std::sin(a); }},
      {"Sqrt", [](double a, double) { return std::sqrt(a); }},
      {"Sub", [](double a, double b) { return a - b; }},
  };
  // clang-format on
  return all;
}

Tensor as_bits(const Shape& shape, const Doubles& values) {
  Integers bits(values.size());
  std::ranges::transform(values, bits.begin(),
                         [](double x) { return std::bit_cast<std::int64_t>(x); });
  return tensor_of({DataType::S64, shape}, bits);
}

/// A node that has a float64 among its inputs, or converts to one.
class ExactNode {
 public:
  ExactNode(const Op& op, Ids& outputs) : op_(op), b_(op.b), outputs_(outputs) {}

  /// The bits of each output, or none.
  Ids compute() {
    const std::string& type = op_.node.type;
    Ids bits(outputs_.size(), none);
    if (!inputs_are_known() || b_.graph.info(outputs_[0]).elements() > max_exact) {
      const bool rounds =
          type == "Floor" || type == "Ceil" || type == "Round" || type == "Range" || type == "Mod";
      if (rounds || (b_.type(outputs_[0]) != DataType::F32 && type != "Shape" && type != "Size"))
        refuse();
    } else if (only_moves(type) || type == "Where") {
      std::map<Name, Id> exact;
      for (const Name name : op_.node.inputs) {
        if (const auto own = op_.scope.other_float(name)) exact[name] = own->exact;
      }
      bits = op_.scope.translate_with(op_.node, exact);
    } else if (type.starts_with("Cast")) {
      bits[0] = replace(b_.shape(outputs_[0]), values(0, b_.shape(outputs_[0])));
    } else if (type == "Range") {
      bits[0] = range();
    } else if (exact_functions().contains(type)) {
      const Shape shape = b_.shape(outputs_[0]);
      Doubles results = values(0, shape);
      for (std::size_t slot = op_.has(1) ? 1 : 0; slot < op_.node.inputs.size(); ++slot)
        std::ranges::transform(results, values(slot, shape), results.begin(),
                               exact_functions().at(type));
      bits[0] = replace(shape, results);
    } else if (b_.type(outputs_[0]) != DataType::F32 && type != "Shape" && type != "Size") {
      refuse();
    }
    return bits;
  }

 private:
  [[noreturn]] static void refuse() {
    throw Unsupported("it rounds or compares a float64 that cannot be computed as one");
  }

  bool inputs_are_known() const {
    const std::size_t count = op_.node.type == "CastLike" ? 1 : op_.node.inputs.size();
    return std::ranges::all_of(std::span(op_.node.inputs).first(count), [&](Name name) {
      const std::optional<OtherFloat> own = op_.scope.other_float(name);
      return name.empty() || (own && own->type == float64 ? own->exact != none
                                                          : b_.is_constant(op_.scope.value(name)));
    });
  }

  Doubles values(std::size_t slot, const Shape& shape) {
    const std::optional<OtherFloat> own = op_.scope.other_float(op_.node.input(slot));
    const bool exact = own && own->exact != none;
    const Id id = sources_.emplace_back(exact ? own->exact : op_.in(slot).id);
    const TensorPtr tensor = b_.graph.values[b_.expand(id, shape)].constant->values();
    Doubles all(tensor->info.elements());
    for (std::size_t i = 0; i < all.size(); ++i)
      all[i] =
          exact ? std::bit_cast<double>(tensor->values<std::int64_t>()[i]) : element_at(*tensor, i);
    return all;
  }

  /// Makes these the first output, in its type. Returns their bits.
  Id replace(const Shape& shape, const Doubles& results) {
    const TensorInfo info{b_.type(outputs_[0]), shape};
    Integers whole;
    std::vector<float> rounded;
    for (const double x : results) {
      whole.push_back(info.type == DataType::BOOL ? std::int64_t{x != 0} : saturated_integer(x));
      rounded.push_back(static_cast<float>(x));
    }
    outputs_[0] = b_.computed(
        info.type == DataType::F32 ? Tensor::from(info, rounded) : tensor_of(info, whole),
        sources_);
    return b_.computed(as_bits(shape, results), sources_);
  }

  Id range() {
    const auto number = [&](std::size_t slot) {
      return values(slot, b_.shape(op_.in(slot))).at(0);
    };
    const double start = number(0);
    const double step = number(2);
    Doubles all(static_cast<std::size_t>(std::clamp<std::int64_t>(
        saturated_integer(std::ceil((number(1) - start) / step)), 0, 2 * max_exact)));
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = start + static_cast<double>(i) * step;
    sources_.clear();  // The translation has read them.
    return replace({all.size()}, all);
  }

  const Op& op_;
  Builder& b_;
  Ids& outputs_;
  Ids sources_;
};

/// That of the node's float outputs.
std::int64_t float_type_of(const Op& op) {
  if (op.node.type == "Cast") return op.integer("to", 0);
  if (const Attribute* value =
          op.node.type.starts_with("Constant") ? op.attribute("value") : nullptr)
    return value->tensor->message.integer(TensorField::type);
  const std::size_t slot = op.node.type == "CastLike" || op.node.type == "Where" ? 1 : 0;
  const std::optional<OtherFloat> first = op.scope.other_float(op.node.input(slot));
  return first ? first->type : float32;
}

}  // namespace

bool only_moves(Name type) {
  constexpr std::array<Name, 13> types{
      "Concat", "Expand", "Flatten", "Gather", "GatherElements", "Identity", "Reshape",
      "Slice",  "Split",  "Squeeze", "Tile",   "Transpose",      "Unsqueeze"};
  return std::ranges::count(types, type) > 0;
}

OtherFloat other_float_of(Builder& b, const FileTensor& stored) {
  if (stored.message.integer(TensorField::type) == float16) return {float16};
  const TensorInfo& info = stored.values->info;
  return {float64, info.elements() <= max_exact
                       ? b.constant({{DataType::S64, info.shape}, stored.stored_bytes()})
                       : none};
}

std::vector<std::optional<OtherFloat>> follow_other_floats(const Op& op, Ids& outputs) {
  const std::int64_t type = float_type_of(op);
  if (op.node.type == "Constant" && (type == float16 || type == float64))
    return {other_float_of(op.b, *op.attribute("value")->tensor)};
  const std::optional<OtherFloat> first = op.scope.other_float(op.node.input(0));
  Ids bits(outputs.size(), none);
  if (type == float64 || (first && first->type == float64)) bits = ExactNode(op, outputs).compute();
  std::vector<std::optional<OtherFloat>> types(outputs.size());
  for (std::size_t i = 0; i < outputs.size() && (type == float16 || type == float64); ++i) {
    if (op.b.type(outputs[i]) == DataType::F32)
      types[i] = {static_cast<Element>(type), type == float64 ? bits[i] : none};
  }
  return types;
}

}  // namespace qlstm::graph::onnx
