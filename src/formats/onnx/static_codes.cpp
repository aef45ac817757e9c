// What ONNX Runtime's quantize_static writes, in both its formats. A convolution or a product with
// constant weights, between codes, becomes an int8 layer. Everything else is computed as the
// standard defines it: on floats, which are then quantized.

#include <algorithm>
#include <cmath>

#include "base/rounding.hpp"
#include "formats/onnx/coded.hpp"

namespace qlstm::graph::onnx {
namespace {

struct Coded {
  Expr floats() const { return coding.floats(codes); }
  Expr codes;
  Coding coding;
};

/// Three inputs in a row: the codes, their scale and their zero point.
Coded coded_input(const Op& op, std::size_t slot, std::int64_t axis = 1) {
  return {op.in(slot), Coding::of(op, slot + 1, op.b.type(op.in(slot)), axis)};
}

void require_no_blocks(const Op& op) {
  if (op.integer("block_size", 0) != 0) throw Lacking("its blocks are not implemented");
}

/// A Conv, MatMul or Gemm between codes. `op` has its attributes.
class StaticLayer {
 public:
  StaticLayer(const Op& op, std::string type, Coded input, Coded weights, Id bias)
      : op_(op), b_(op.b), type_(std::move(type)), x_(input), w_(weights), bias_(bias) {}

  Expr floats() const { return op_.as(type_, {x_.floats(), w_.floats(), bias_}); }

  /// None if it is no int8 layer.
  Id codes(const Coding& coding, Activation activation = Activation::none) const {
    const bool convolves = type_ == "Conv";
    const std::vector<Quantization> in = x_.coding.as_signed(), out = coding.as_signed();
    std::vector<Quantization> each = w_.coding.as_signed();
    if (in.size() != 1 || out.size() != 1 || each.empty() || !has_int8_form(each.size()))
      return none;
    const Id turned =
        convolves || op_.flag("transB") ? w_.codes.id : b_.transpose(w_.codes, {1, 0});
    each.resize(b_.shape(turned)[0], each[0]);
    const Id bias = bias_codes(in[0].scale, each);
    if (bias == none || std::ranges::any_of(each, [&](const Quantization& own) {
          return own.zero_point == -128 || in[0].scale * own.scale / out[0].scale > 0x1p20F;
        }))
      return none;

    Expr x = x_.codes.with(signed_codes(x_.codes, in[0]));
    Id weights = signed_codes(x.with(turned), {});
    const bool is_uniform = !convolves && std::ranges::count(each, each[0]) == std::ssize(each);
    if (!is_uniform && std::ranges::count(each, 0, &Quantization::zero_point) < std::ssize(each)) {
      x.id = doubled(x, convolves ? 1 : b_.rank(x) - 1, b_.shape(weights)[1]);
      weights = b_.concat({weights, offsets(weights, each)}, 1);
    }
    const auto scaled = [&](Id stored) {
      TensorInfo info = with_shape({DataType::QASYMM8_SIGNED, {}, each[0]}, b_.shape(stored));
      if (!is_uniform) info = {DataType::QSYMM8_PER_CHANNEL, info.shape};
      for (std::size_t row = 0; !is_uniform && row < each.size(); ++row)
        info.channel_scales.push_back(each[row].scale);
      const ConstantPtr values = b_.known(stored, "weights");
      return b_.constant(lazy_constant(info, values->key, [=] { return values->copy(); }));
    };
    const Expr result = convolves
                            ? convolution(op_, x, weights, bias, {activation, out[0], scaled})
                            : with_weights(x, Dense{activation, 0, out[0]}, scaled(weights), bias);
    return plain_codes(result, b_.type(coding.zero));
  }

 private:
  bool has_int8_form(std::size_t scales) const {
    const Shape shape = b_.shape(w_.codes);
    if (!b_.is_constant(w_.codes) || b_.graph.info(x_.codes).elements() == 0 ||
        element_count(shape) == 0 || (type_ == "Conv" ? shape.size() < 3 : shape.size() != 2) ||
        b_.rank(x_.codes) == 0 || b_.type(x_.codes) != b_.type(x_.coding.zero) ||
        b_.type(w_.codes) != b_.type(w_.coding.zero))
      return false;
    if (type_ == "Gemm" &&
        (op_.flag("transA") || op_.real("alpha", 1) != 1 || op_.real("beta", 1) != 1))
      return false;
    const std::size_t filter_axis = type_ == "Conv" || op_.flag("transB") ? 0 : 1;
    return 2 * element_count(shape) / shape[filter_axis] <= max_depth &&
           (scales == 1 ||
            (scales == shape[filter_axis] && b_.axis_of(w_.codes, w_.coding.axis) == filter_axis));
  }

  /// In units of the sums. None unless it is a constant for each filter that fits.
  Id bias_codes(float input_scale, const std::vector<Quantization>& each) const {
    Integers codes(each.size());
    if (bias_ == none) return b_.integers(codes, DataType::S32);
    const TensorInfo& info = b_.graph.info(bias_);
    if (!b_.is_constant(bias_) || info.elements() != each.size() || info.shape.empty() ||
        info.shape.back() != each.size())
      return none;
    const TensorPtr terms = b_.known(bias_, "bias")->values();
    for (std::size_t i = 0; i < codes.size(); ++i) {
      const double code = detail::round_away(element_at(*terms, i) / (input_scale * each[i].scale));
      if (!(std::abs(code) < 0x1p30)) return none;
      codes[i] = static_cast<std::int64_t>(code);
    }
    return b_.integers(codes, DataType::S32);
  }

  // Only a dense layer takes weights with a zero point, and only one. Any other layer reads the
  // channels of each group twice: for the weights' codes, and for their negated zero points.

  Id doubled(Id x, std::size_t axis, std::size_t each_group) const {
    const Shape shape = b_.shape(x);
    if (shape.at(axis) == each_group) return b_.concat({x, x}, axis);
    Shape groups = shape, both = shape;
    groups[axis] /= each_group;
    groups.insert(iterator_at(groups, axis + 1), each_group);
    both[axis] *= 2;
    const Id grouped = b_.reshape(x, groups);
    return b_.reshape(b_.concat({grouped, grouped}, axis + 1), both);
  }

  Id offsets(Id weights, const std::vector<Quantization>& each) const {
    Integers negated;
    for (const Quantization& own : each) negated.push_back(-own.zero_point);
    Shape column(b_.rank(weights), 1);
    column[0] = each.size();
    return b_.expand(b_.reshape(b_.integers(negated, DataType::QASYMM8_SIGNED), column),
                     b_.shape(weights));
  }

  const Op& op_;
  Builder& b_;
  std::string type_;
  Coded x_, w_;
  Id bias_;  ///< Floats, or none.
};

// The format with DequantizeLinear ahead of a float operator, and QuantizeLinear behind it.

Id dequantize_linear(const Op& op) {
  require_no_blocks(op);
  op.attribute("output_dtype");
  return coded_input(op, 0, op.integer("axis", 1)).floats();
}

std::optional<Coded> dequantized_in(Scope& scope, Name name) {
  const FileNode* node = scope.graph.producer(name, "DequantizeLinear");
  if (node == nullptr || !sources_of_codes(scope, node->input(0)).empty()) return {};
  const Op op{scope, *node, scope.b};
  return coded_input(op, 0, op.integer("axis", 1));
}

/// The codes of a value, straight from those that its operator's inputs were made of; or none.
Id from_earlier_codes(Scope& scope, Name name, const Coding& coding) {
  const FileNode* relu = scope.graph.producer(name, "Relu");
  if (relu != nullptr) name = relu->input(0);
  if (!scope.graph.producers.contains(name)) return none;
  const FileNode& node = scope.graph.nodes[scope.graph.producers.at(name)];
  const std::optional<Coded> input = dequantized_in(scope, node.input(0));
  if (!input || node.outputs[0] != name) return none;
  Builder& b = scope.b;
  // The nodes are that operator's work, and not the QuantizeLinear's.
  const auto own = std::ranges::find(b.graph.origins.rbegin(), b.graph.origins.rend(), node.index,
                                     &Origin::index);
  if (own != b.graph.origins.rend())
    b.origin = static_cast<std::size_t>(&*own - b.graph.origins.data());

  if (node.type == "Conv" || node.type == "MatMul" || node.type == "Gemm") {
    const std::optional<Coded> weights = dequantized_in(scope, node.input(1));
    return !weights ? none
                    : StaticLayer({scope, node, b}, node.type, *input, *weights,
                                  scope.value(node.input(2)))
                          .codes(coding, relu != nullptr ? Activation::relu : Activation::none);
  }
  const bool keeps_codes =
      node.type == "MaxPool" || (only_moves(node.type) && node.type != "Concat");
  if (!keeps_codes || relu != nullptr || coding.as_signed().size() != 1 ||
      coding.as_signed() != input->coding.as_signed() ||
      b.type(input->codes) != b.type(coding.zero))
    return none;
  return scope.translate_with(node, {{node.input(0), input->codes}})[0];
}

Id quantize_linear(const Op& op) {
  require_no_blocks(op);
  op.attribute("saturate");  // It is for 8-bit floats.
  if (op.integer("precision", 0) > float32) throw Lacking("its precision is not implemented");
  const std::int64_t element = op.integer("output_dtype", 0);
  const std::optional<DataType> type = data_type(element != 0 ? element : uint8);
  if (!type) throw Lacking("it converts to " + element_name(element));
  const Coding coding = Coding::of(op, 1, *type, op.integer("axis", 1));
  const std::size_t origin = op.b.origin;
  const Id direct = from_earlier_codes(op.scope, op.node.input(0), coding);
  op.b.origin = origin;
  return direct != none ? direct : coding.codes(op.in());
}

// The format with operators on codes.

/// `bias` and `output` are the slots of the int32 bias and of the output's scale.
Translation layer_on_codes(const std::string& type, std::size_t bias, std::size_t output) {
  return single([=](const Op& op) -> Id {
    Builder& b = op.b;
    Coded x = coded_input(op, 0, -2);
    const bool is_turned = op.flag("channels_last");
    if (is_turned) x.codes.id = b.move_axis(x.codes, b.axis_of(x.codes, -1), b.axis_of(x.codes, 1));
    const Coded w = coded_input(op, 3, type == "Conv" || op.flag("transB") ? 0 : -1);
    const Id terms =
        !op.has(bias) ? none
                      : op.in(bias)
                            .as(DataType::F32)
                            .times(x.coding.scale.times(w.coding.scale).times(op.real("alpha", 1)));
    const StaticLayer layer(op, type, x, w, terms);
    if (!op.has(output)) return layer.floats();
    const Coding coding = Coding::of(op, output, b.type(x.codes));
    Id result = layer.codes(coding);
    if (result == none) result = coding.codes(layer.floats());
    return is_turned ? b.move_axis(result, 1, b.rank(result) - 1) : result;
  });
}

/// The float operator of that type, with its channels where the node has them.
Expr on_images(const Op& op, const std::string& type, Ids inputs, bool channels_last) {
  Builder& b = op.b;
  if (!channels_last) return op.as(type, inputs);
  const std::size_t last = b.axis_of(inputs[0], -1);
  inputs[0] = b.move_axis(inputs[0], last, b.axis_of(inputs[0], 1));
  return {&b, b.move_axis(op.as(type, inputs), 1, last)};
}

/// After `plain` inputs come those with codes, and then the output's scale and zero point.
Translation through_floats(const std::string& type, std::size_t coded, std::size_t plain = 0) {
  return single([=](const Op& op) {
    Ids inputs;
    while (inputs.size() < plain) inputs.push_back(op.in(inputs.size()));
    for (std::size_t i = 0; i < coded; ++i)
      inputs.push_back(coded_input(op, plain + 3 * i).floats());
    return Coding::of(op, plain + 3 * coded, op.b.type(op.in(plain)))
        .codes(on_images(op, type, inputs, op.flag("channels_last")));
  });
}

Id concatenated_codes(const Op& op) {
  Ids parts;
  for (std::size_t slot = 2; slot < op.node.inputs.size(); slot += 3)
    parts.push_back(coded_input(op, slot).floats());
  return Coding::of(op, 0, op.b.type(op.in(2))).codes(op.as("Concat", parts));
}

Id softmax_of_codes(const Op& op) {
  const Expr x = coded_input(op, 0).floats();
  return Coding::of(op, 3, op.b.type(op.in()))
      .codes(op.as("Softmax", {x}, op.integer("opset", op.scope.opset)));
}

}  // namespace

Translations static_operators() {
  constexpr std::size_t no_slot = SIZE_MAX;
  return {
      {"DequantizeLinear", single(dequantize_linear)},
      {"QLinearConv", layer_on_codes("Conv", 8, 6)},
      {"QLinearMatMul", layer_on_codes("MatMul", no_slot, 6)},
      {"QuantizeLinear", single(quantize_linear)},
      {"com.microsoft.NhwcMaxPool",
       single([](const Op& op) { return on_images(op, "MaxPool", {op.in()}, true); })},
      {"com.microsoft.QGemm", layer_on_codes("Gemm", 6, 7)},
      {"com.microsoft.QLinearAdd", through_floats("Add", 2)},
      {"com.microsoft.QLinearAveragePool", through_floats("AveragePool", 1)},
      {"com.microsoft.QLinearConcat", single(concatenated_codes)},
      {"com.microsoft.QLinearConv", layer_on_codes("Conv", 8, 6)},
      {"com.microsoft.QLinearGlobalAveragePool", through_floats("GlobalAveragePool", 1)},
      {"com.microsoft.QLinearLeakyRelu", through_floats("LeakyRelu", 1)},
      {"com.microsoft.QLinearMul", through_floats("Mul", 2)},
      {"com.microsoft.QLinearSigmoid", through_floats("Sigmoid", 1)},
      {"com.microsoft.QLinearSoftmax", single(softmax_of_codes)},
      {"com.microsoft.QLinearWhere", through_floats("Where", 2, 1)},
  };
}

}  // namespace qlstm::graph::onnx
