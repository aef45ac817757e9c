#include "calibration/full_integer.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/rounding.hpp"
#include "calibration/weights.hpp"
#include "graph/expressions.hpp"
#include "passes/passes.hpp"
#include "recurrent/real_params.hpp"

namespace qlstm::graph {
namespace {

constexpr DataType int8 = DataType::QASYMM8_SIGNED;

bool is_number(const Graph& graph, Id id, double value) {
  const ConstantPtr& constant = graph.values[id].constant;
  return constant && constant->element && element_at(*constant->element->values(), 0) == value;
}

/// The int8 operator on one input that an elementwise node is.
std::optional<Activation> activation_of(const Graph& graph, const Node& node) {
  const std::optional<Function> function = graph.function_of(node.outputs[0]);
  if (function == Function::sigmoid) return Activation::sigmoid;
  if (function == Function::tanh) return Activation::tanh;
  if (function == Function::relu ||
      (function == Function::maximum && is_number(graph, node.inputs[1], 0)))
    return Activation::relu;
  const Node* before = graph.producer(node.inputs[0]);
  if (function == Function::minimum && is_number(graph, node.inputs[1], 6) && before != nullptr &&
      graph.function_of(node.inputs[0]) != Function::minimum &&
      activation_of(graph, *before) == Activation::relu) {
    return Activation::relu6;
  }
  return {};
}

bool has_integer_form(const Graph& graph, const Node& node, const Shape& uses) {
  const auto is_computed = [&](Id id) { return id != none && !graph.values[id].constant; };
  if (const auto* pad = node.as<Pad>()) return element_at(pad->filler, 0) == 0;
  if (keeps_quantization(node)) return std::ranges::all_of(node.inputs, is_computed);
  if (const auto* kind = node.as<Recurrence>()) {
    return kind->source != Recurrence::one_step && !kind->cell->cell_states.empty() &&
           uses[node.outputs[Recurrence::last_c]] == 0 &&
           std::ranges::count(node.inputs, none) == Recurrence::input_count - 1;
  }
  if (const auto* conv = node.as<Convolve>()) return !conv->transposed;
  if (const auto* reduction = node.as<Reduce>()) return reduction->mean;
  const std::optional<Function> function = graph.function_of(node.outputs[0]);
  return node.as<Dense>() != nullptr || node.as<Softmax>() != nullptr ||
         activation_of(graph, node) || function == Function::add || function == Function::multiply;
}

/// A last output state is also the last step's output.
void avoid_last_states(Graph& graph) {
  Builder b(graph);
  std::vector<std::pair<Id, Id>> replacements;
  for (std::size_t place = 0, count = graph.nodes.size(); place < count; ++place) {
    const Node node = graph.nodes[place];
    if (node.as<Recurrence>() == nullptr) continue;
    b.origin = node.origin;
    const Id last = node.outputs[Recurrence::last_h];
    replacements.emplace_back(
        last, b.reshape(b.slice(node.outputs[0], node.as<Recurrence>()->time_axis(), {-1}),
                        b.shape(last)));
  }
  graph.tidy(replacements);
}

class Converter {
 public:
  Converter(const Graph& graph, const Calibrated& found, bool int8_ends)
      : old_(graph), found_(found) {
    Graph& made = result.graph;
    made.origins = graph.origins;
    for (Origin& origin : made.origins) origin.inputs = origin.outputs = {};
    ids().assign(graph.values.size(), none);
    const Id input = graph.inputs[0];
    const TensorInfo codes{int8, graph.info(input).shape, found.quantization.at(input)};
    made.inputs = {b_.placeholder(int8_ends ? codes : graph.info(input))};
    ids()[input] =
        int8_ends ? made.inputs[0] : b_.add(QuantizedUnary{int8, codes.quantization}, made.inputs);
    for (const Node& node : graph.nodes) {
      b_.origin = node.origin;
      ids()[node.outputs[0]] = convert(node);
    }
    for (const Id id : graph.outputs)
      made.outputs.push_back(int8_ends ? codes_of(id)
                                       : b_.add(QuantizedUnary{DataType::F32}, {codes_of(id)}));
  }

  IntegerGraph result;

 private:
  Ids& ids() { return result.counterparts; }

  Id codes_of(Id id) {
    if (ids()[id] != none) return ids()[id];
    const TensorPtr real = old_.values[id].constant->values();
    const Quantization range = whole_range(real->values<float>());
    Integers codes;
    for (const float x : real->values<float>())
      codes.push_back(
          static_cast<std::int64_t>(detail::round_away(through_int8(x, range) / range.scale)) +
          range.zero_point);
    return ids()[id] = b_.constant(tensor_of({int8, real->info.shape, range}, codes));
  }

  template <typename Layer>
  Id convert_layer(const Node& node, Layer layer) {
    Tensor weights = *old_.values[node.inputs[1]].constant->values();
    const Shape shape = std::exchange(weights.info.shape, {});
    weights.info.shape = {shape[0], element_count(shape) / shape[0]};
    const Quantization input = found_.quantization.at(node.inputs[0]);
    // Padding and groups keep the mean of a window's inputs from being that of the channels.
    ColumnMeans means(found_.seen.values.at(node.inputs[0]), old_.info(node.inputs[0]).shape.back(),
                      input);
    if (std::is_same_v<Layer, Convolve>)
      means.real = means.coded = std::vector<double>(weights.info.shape[1]);
    Affine affine = quantize_affine(weights, *old_.values[node.inputs[2]].constant->values(), means,
                                    input.scale, true);
    const Tensor bias = quantize_bias(affine.bias, affine.weights.info, input.scale);
    affine.weights.info.shape = shape;
    layer.output = found_.quantization.at(node.outputs[0]);
    result.weight_bytes[node.outputs[0]] = affine.weights.data.size() + bias.data.size();
    return b_.add(layer,
                  {codes_of(node.inputs[0]), b_.constant(affine.weights), b_.constant(bias)});
  }

  Id convert_lstm(const Node& node, Recurrence kind) {
    const QLstmParams params = found_.lstms.at(node.outputs[0]);
    result.weight_bytes[node.outputs[0]] = weight_bytes(params);
    kind.cell = std::make_shared<Cell>(Cell{Cell::integer,
                                            Key::of(node.outputs[0]),
                                            {},
                                            params.input,
                                            {params.output_state},
                                            {params.cell_state},
                                            [=] { return std::vector{params}; }});
    kind.alone = true;
    return b_.add(kind, {codes_of(node.inputs[0]), none, none, none, none});
  }

  Id convert(const Node& node) {
    if (const auto* dense = node.as<Dense>()) return convert_layer(node, *dense);
    if (const auto* conv = node.as<Convolve>()) return convert_layer(node, *conv);
    if (const auto* recurrence = node.as<Recurrence>()) return convert_lstm(node, *recurrence);
    const Quantization output = found_.quantization.at(node.outputs[0]);
    if (const auto activation = activation_of(old_, node))
      return b_.add(QuantizedUnary{int8, output, *activation}, {codes_of(node.inputs[0])});
    Kind kind = node.kind;
    if (auto* reshape = std::get_if<Reshape>(&kind)) reshape->quantization.reset();
    if (auto* pad = std::get_if<Pad>(&kind))
      pad->filler = tensor_of({int8}, Integers{output.zero_point});
    if (auto* reduction = std::get_if<Reduce>(&kind)) reduction->output = output;
    if (const auto function = old_.function_of(node.outputs[0]))
      kind = QuantizedBinary{
          function == Function::add ? BinaryFunction::add : BinaryFunction::multiply, output};
    Ids inputs;
    for (const Id id : node.inputs) inputs.push_back(codes_of(id));
    return b_.add(kind, inputs);
  }

  const Graph& old_;
  const Calibrated& found_;
  Builder b_{result.graph};
};

}  // namespace

bool keeps_quantization(const Node& node) {
  return node.as<Reshape>() != nullptr || node.as<Slice>() != nullptr ||
         node.as<Transpose>() != nullptr || node.as<Repeat>() != nullptr ||
         node.as<Concat>() != nullptr || node.as<Pad>() != nullptr || node.as<Pool>() != nullptr;
}

std::optional<Quantization> fixed_output(const Graph& graph, const Node& node) {
  const std::optional<Activation> activation = activation_of(graph, node);
  if (node.as<Softmax>() != nullptr || activation == Activation::sigmoid)
    return Quantization{0x1p-8F, -128};
  if (activation == Activation::tanh) return Quantization{0x1p-7F, 0};
  return {};
}

FloatLstmParams float_lstm_of(const Node& node) {
  return unstacked_lstm(std::get<RecurrentParams>(node.as<Recurrence>()->cell->params()));
}

std::size_t weight_bytes(const LstmWeights& weights) {
  std::vector all{&weights.projection_weights, &weights.projection_bias};
  for (const LstmGate* gate :
       {&weights.input_gate, &weights.forget_gate, &weights.cell_gate, &weights.output_gate})
    all.insert(all.end(), {&gate->input_weights, &gate->recurrent_weights, &gate->bias,
                           &gate->peephole_weights, &gate->layer_norm_weights});
  std::size_t bytes = 0;
  for (const std::optional<Tensor>* operand : all) bytes += *operand ? (*operand)->data.size() : 0;
  return bytes;
}

void prepare_for_integers(Graph& graph) {
  fuse_into_layers(graph, true);
  avoid_last_states(graph);
  const Shape uses = graph.count_uses();
  std::set<std::string> refused;
  bool has_lstm = false;
  for (const Node& node : graph.nodes) {
    const Origin& origin = graph.origins[node.origin];
    const auto* recurrence = node.as<Recurrence>();
    const bool weighted = node.as<Dense>() != nullptr || node.as<Convolve>() != nullptr;
    if (graph.info(node.outputs[0]).type == int8 ||
        (weighted && graph.info(node.inputs[1]).type != DataType::F32) ||
        (recurrence != nullptr && recurrence->cell->form != Cell::real)) {
      throw InvalidArgument("model", "float32 operators", "a quantized " + origin.name);
    }
    if (!has_integer_form(graph, node, uses) || graph.info(node.outputs[0]).type != DataType::F32) {
      refused.insert(origin.label());
    } else if (recurrence != nullptr) {
      has_lstm = true;
      require_quantizable(float_lstm_of(node), "operator " + std::to_string(origin.index) + " ");
    }
    for (std::size_t slot = 1; slot < node.inputs.size() && recurrence == nullptr; ++slot) {
      const ConstantPtr& constant = graph.values[node.inputs[slot]].constant;
      if (constant && constant->info.type == DataType::F32)
        require_finite("the weights of " + origin.label(), constant->copy());
    }
  }
  if (!refused.empty() || !graph.variables.empty()) {
    throw Unsupported(
        "full-integer quantization takes LSTMs that start from zero, dense layers, convolutions, "
        "pooling, activations "
        "and data movement, but not " +
        (refused.empty() ? "variables" : "this use of " + join(refused)) +
        ". Without calibration data, any model becomes a dynamic-range one");
  }
  if (!has_lstm) throw InvalidArgument("model", "an LSTM", "none");
}

IntegerGraph to_integers(const Graph& graph, const Calibrated& found, bool int8_ends) {
  return std::move(Converter(graph, found, int8_ends).result);
}

}  // namespace qlstm::graph
