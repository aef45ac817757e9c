// LSTM, GRU, RNN and ONNX Runtime's DynamicQuantizeLSTM.

#include <cctype>
#include <cmath>

#include "formats/onnx/lowering.hpp"
#include "recurrent/real_params.hpp"

namespace qlstm::graph::onnx {
namespace {

enum Input : std::size_t {
  x_input,
  w_input,
  r_input,
  bias_input,
  lengths_input,
  h_input,
  c_input,
  peephole_input,
  first_scale
};

/// With the default parameters, and how many of those it takes.
const std::map<std::string, std::pair<GateFunction, std::size_t>>& gate_functions() {
  static const std::map<std::string, std::pair<GateFunction, std::size_t>> all{
      {"affine", {{GateFunction::affine, 1, 0}, 2}},
      {"elu", {{GateFunction::elu, 1}, 1}},
      {"hardsigmoid", {{GateFunction::hard_sigmoid, 0.2F, 0.5F}, 2}},
      {"leakyrelu", {{GateFunction::leaky_relu, 0.01F}, 1}},
      {"relu", {{GateFunction::relu}, 0}},
      {"scaledtanh", {{GateFunction::scaled_tanh, 1, 1}, 2}},
      {"sigmoid", {{GateFunction::sigmoid}, 0}},
      {"softplus", {{GateFunction::softplus}, 0}},
      {"softsign", {{GateFunction::softsign}, 0}},
      {"tanh", {{GateFunction::tanh}, 0}},
      {"thresholdedrelu", {{GateFunction::thresholded_relu, 1}, 1}},
  };
  return all;
}

/// `each` for one direction after the other. Only the functions that have parameters use any up.
std::vector<GateFunction> activations_of(const Op& op, std::size_t directions, std::size_t each) {
  const auto message = [&](Name name) {
    return op.attribute(name) != nullptr ? op.attribute(name)->message : Message();
  };
  std::vector<Name> names = message("activations").texts(AttributeField::texts);
  for (const bool given = !names.empty(); !given && names.size() < directions * each;)
    names.emplace_back(each > 1 && names.size() % each == 0 ? "sigmoid" : "tanh");
  if (each == 1 && names.size() == 2) names.resize(directions);  // The standard's default has two.
  if (names.size() != directions * each)
    throw InvalidArgument("activations", std::to_string(directions * each),
                          std::to_string(names.size()));
  const std::array lists{message("activation_alpha").reals(AttributeField::reals),
                         message("activation_beta").reals(AttributeField::reals)};
  std::array<std::size_t, 2> used{};
  std::vector<GateFunction> functions;
  for (const Name name : names) {
    std::string lower;
    for (const char letter : name)
      lower += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    if (!gate_functions().contains(lower))
      throw InvalidArgument("activations", "those of the standard", printable(name));
    auto [function, parameters] = gate_functions().at(lower);
    for (std::size_t i = 0; i < parameters && used[i] < lists[i].size(); ++i)
      (i == 0 ? function.alpha : function.beta) = lists[i][used[i]++];
    functions.push_back(function);
  }
  return functions;
}

CellKind kind_of(const Op& op) {
  if (op.node.type == "RNN") return CellKind::gru;
  if (op.node.type == "GRU")
    return op.flag("linear_before_reset") ? CellKind::gru : CellKind::gru_reset_first;
  return op.flag("input_forget") ? CellKind::lstm_input_forget : CellKind::lstm;
}

/// One direction's constants, with the gates in the file's order. Any but the first two may be
/// null.
struct Stored {
  RecurrentWeights weights(CellKind kind, std::size_t units) const {
    // The file has input, output, forget and candidate; or update, reset and candidate.
    const bool is_plain = input->info.shape[0] == units;
    const Shape gates = is_plain                 ? Shape{0}
                        : is_gru(kind)           ? Shape{1, 0, 2}
                        : kind == CellKind::lstm ? Shape{0, 2, 3, 1}
                                                 : Shape{0, 3, 1};
    const auto ordered = [&](const ConstantPtr& constant, const Shape& order,
                             std::size_t first = 0) -> std::optional<Tensor> {
      if (!constant) return {};
      std::vector<Tensor> parts;
      for (const TensorPtr whole = constant->values(); const std::size_t gate : order)
        parts.push_back(some_rows(*whole, (first + gate) * units, units));
      return stacked_rows(parts);
    };
    return {ordered(input, gates).value(), ordered(recurrent, gates).value(), ordered(bias, gates),
            ordered(bias, gates, input->info.shape[0] / units),
            ordered(peephole, kind == CellKind::lstm ? Shape{0, 2, 1} : Shape{0, 1})};
  }

  ConstantPtr input, recurrent, bias, peephole;
};

CellPtr cell_of(const Op& op, std::size_t directions) {
  Builder& b = op.b;
  const CellKind kind = kind_of(op);
  const bool codes = op.node.type.ends_with("QuantizeLSTM");
  require(b.rank(op.in(r_input)) == 3 && b.graph.info(op.in(r_input)).elements() > 0, "R", "rank 3",
          b.graph.info(op.in(r_input)));
  const std::size_t units = b.shape(op.in(r_input))[codes ? 1 : 2];
  if (op.integer("hidden_size", signed_size(units)) != signed_size(units))
    throw InvalidArgument("hidden_size", std::to_string(units) + ", as in R",
                          std::to_string(op.integer("hidden_size", 0)));
  const bool is_plain = op.node.type == "RNN";
  const std::size_t rows = (is_plain ? 1 : is_gru(kind) ? 3 : 4) * units;

  if (const Shape w = b.shape(op.in(w_input)); w.size() == 3) b.needs(op.in(), 2, w[codes ? 1 : 2]);

  // ONNX Runtime has no operator for an int8 GRU, so there the file widens the weights.
  const std::array scaled{ScaledCodes::of(op.scope, op.node.input(w_input)),
                          ScaledCodes::of(op.scope, op.node.input(r_input))};

  Key key;
  const auto operand = [&](std::size_t direction, Input slot, const char* name,
                           Shape shape) -> ConstantPtr {
    if (slot > r_input && !op.has(slot)) return {};
    const bool quantized = codes && slot <= r_input;
    if (quantized) std::swap(shape[0], shape[1]);
    shape.insert(shape.begin(), directions);
    const TensorInfo& given = b.known(op.in(slot), name)->info;
    if (given.shape != shape || given.elements() == 0 || (given.type == DataType::F32) == quantized)
      throw InvalidArgument(name, (quantized ? "8 bits " : "F32 ") + to_string(shape),
                            to_string(given));
    const auto own = [&](Id id) { return b.pick(id, 0, signed_size(direction)); };
    Id weights = own(op.in(slot));
    if (quantized) {
      const std::size_t scale = first_scale + 2 * (slot - w_input);
      weights =
          with_scales(b, b.transpose(weights, {1, 0}), own(op.in(scale)), own(op.in(scale + 1)));
    } else if (slot <= r_input && scaled[0] && scaled[1]) {
      const ScaledCodes& matrix = scaled[slot - w_input].value();
      weights = with_scales(b, own(matrix.codes), own(matrix.scales), none);
    }
    ConstantPtr result = b.known(weights, name);
    key.add(Key::of(slot, result->key));
    return result;
  };
  std::vector<Stored> stored;
  for (std::size_t d = 0; d < directions; ++d) {
    stored.push_back({operand(d, w_input, "W", {rows, b.shape(op.in())[2]}),
                      operand(d, r_input, "R", {rows, units}),
                      operand(d, bias_input, "B", {2 * rows}),
                      is_gru(kind) ? nullptr : operand(d, peephole_input, "P", {3 * units})});
  }
  const std::size_t each = is_plain ? 1 : is_gru(kind) ? 2 : 3;
  const std::vector<GateFunction> functions = activations_of(op, directions, each);
  const float clip = op.real("clip", INFINITY);
  if (!(clip > 0)) throw InvalidArgument("clip", "more than 0", text(clip));
  const auto params = [=] {
    RecurrentParams all{.kind = kind, .gate_clip = std::isinf(clip) ? 0 : clip};
    for (std::size_t d = 0; d < directions; ++d) {
      RecurrentWeights& own = d == 0 ? all.forward : all.backward.emplace();
      own = stored[d].weights(kind, units);
      own.gate = functions[d * each];
      own.candidate = functions[is_plain ? d : d * each + 1];
      if (!is_gru(kind)) own.output = functions[d * each + 2];
    }
    return all;
  };
  const TensorInfo weights{stored[0].input->info.type,
                           {is_plain ? units : gate_count(kind) * units, b.shape(op.in())[2]}};
  key = Key::of(key, functions, clip);
  const Key features = Key::of(clip, op.has(bias_input), op.has(peephole_input));
  return is_plain ? plain_cell(weights, directions, key, params, features)
                  : real_cell(kind, weights, units, directions, key, params, features);
}

Ids recurrence(const Op& op) {
  Builder& b = op.b;
  const Expr x = op.in();
  require(b.rank(x) == 3, "X", "rank 3", b.graph.info(x));
  const Name direction = op.text("direction", "forward");
  if (direction != "forward" && direction != "reverse" && direction != "bidirectional")
    throw InvalidArgument("direction", "forward, reverse or bidirectional", printable(direction));
  const std::size_t directions = direction == "bidirectional" ? 2 : 1;
  const bool batch_first = op.flag("layout");
  Recurrence kind{cell_of(op, directions), batch_first ? Layout::batch_major : Layout::time_major,
                  direction == "reverse"};
  const auto turned = [&](Id state) { return batch_first ? b.transpose(state, {1, 0, 2}) : state; };

  Ids inputs(Recurrence::input_count, none);
  inputs[Recurrence::x] = x;
  if (op.has(h_input)) inputs[Recurrence::first_h] = turned(op.in(h_input));
  if (op.has(c_input) && op.node.type.ends_with("LSTM"))
    inputs[Recurrence::first_c] = turned(op.in(c_input));
  const Shape shape = b.shape(x);
  if (op.has(lengths_input)) {
    const ConstantPtr fixed = b.graph.values[op.in(lengths_input)].constant;
    const bool all_steps =
        fixed && fixed->element && fixed->info.shape == Shape{shape[1 - kind.time_axis()]} &&
        element_at(*fixed->element->values(), 0) == static_cast<double>(shape[kind.time_axis()]);
    if (!all_steps) inputs[Recurrence::lengths] = op.in(lengths_input);
    kind.states_steps = all_steps;
  }
  Ids outputs = b.add_all(kind, inputs);
  const Id y = b.reshape(outputs[0], {shape[0], shape[1], directions, kind.cell->outputs()},
                         {0, 1, Reshape::inferred, Reshape::inferred});
  outputs[0] = batch_first ? y : b.transpose(y, {0, 2, 1, 3});
  for (std::size_t part = 1; part < outputs.size(); ++part) {
    // As in ONNX Runtime, a row without steps ends in a state of zero.
    if (inputs[Recurrence::lengths] != none && inputs[part] != none)
      outputs[part] = x.with(outputs[part])
                          .where(x.with(b.insert_axis(inputs[Recurrence::lengths], 1)).above(0), 0);
    outputs[part] = turned(outputs[part]);
  }
  return outputs;
}

}  // namespace

Translations recurrent_operators() {
  return {{"GRU", recurrence},
          {"LSTM", recurrence},
          {"RNN", recurrence},
          {"com.microsoft.DynamicQuantizeLSTM", recurrence}};
}

}  // namespace qlstm::graph::onnx
