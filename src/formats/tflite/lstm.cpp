// LSTM and UNIDIRECTIONAL_SEQUENCE_LSTM.

#include <algorithm>

#include "base/quantization.hpp"
#include "base/real_matrix.hpp"
#include "formats/tflite/lowering.hpp"
#include "formats/tflite/lstm_node.hpp"
#include "recurrent/calls.hpp"
#include "recurrent/real_params.hpp"
#include "recurrent/structure_check.hpp"

namespace qlstm::graph::tflite {
namespace {

using Constants = std::map<std::size_t, ConstantPtr>;

ReadOperand reader_of(const Constants& constants) {
  return [=](std::size_t slot) { return constants.at(slot)->copy(); };
}

TensorInfo row_of(const TensorInfo& info, std::size_t width) {
  return with_shape(info, {1, width});
}

CellPtr legacy_cell(const Op& op) {
  const ConstantPtr weights = op.b.known(as_weights(op.b, op.in(2)), "weights");
  const ConstantPtr bias = op.b.known(op.in(3), "bias");
  const TensorInfo& input = op.b.graph.info(op.in());
  const TensorInfo& h = op.scope.graph.input(op.node, 1).info;
  const TensorInfo& c = op.scope.graph.input(op.node, 4).info;
  require(input.shape.size() == 2, "input", "rank 2", input);
  require(h.type == DataType::QASYMM8, "output_state", "QASYMM8", h);
  require(c.type == DataType::QSYMM16 && cell_exponent(c.quantization.scale) == -11, "cell_state",
          "scale 2^-11", c);
  const std::size_t units = bias->info.elements() / 4;
  const TensorInfo row = row_of(input, input.shape[1]);
  return std::make_shared<Cell>(Cell{Cell::legacy,
                                     Key::of(weights->key, bias->key, row),
                                     {},
                                     row,
                                     {row_of(input, units)},
                                     {{DataType::QSYMM16, {1, units}, {0x1p-11F}}},
                                     [=] {
                                       return LegacyLstmParams{row, weights->copy(), bias->copy()};
                                     }});
}

CellPtr full_cell(const Op& op, LstmKind kind) {
  Constants constants;
  Key key;
  Key features;
  LstmWeights unused;
  const auto slots = operand_slots(unused);
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    if (slots[slot] == nullptr || !op.node.has_input(slot)) continue;
    const Constant& constant = *(constants[slot] = op.b.known(op.in(slot), "weights"));
    key.add(Key::of(slot, constant.key));
    features.add(Key::of(slot, constant.info.type, constant.info.shape));
  }
  // Its descriptions alone, which is all that the sizes need.
  const auto described = [&](std::size_t slot) { return Tensor{constants.at(slot)->info}; };
  const LstmWeights weights = read_lstm_weights(op.node, described);
  key.add(reinterpret_cast<std::uintptr_t>(&op.node));
  const auto matrix = [&](std::size_t slot) {
    op.in(slot);
    const Shape& shape = constants.at(slot)->info.shape;
    require(shape.size() == 2, "output_gate", "weights of rank 2", constants.at(slot)->info);
    return shape;
  };
  const Shape input = matrix(input_weights_slot + 3);
  const std::size_t outputs = matrix(recurrent_weights_slot + 3)[1];
  const FileGraph& graph = op.scope.graph;
  const TensorInfo x = row_of(op.b.graph.info(op.in()), input[1]);
  const TensorInfo h = row_of(graph.input(op.node, output_state_slot).info, outputs);
  TensorInfo c = row_of(graph.input(op.node, cell_state_slot).info, input[0]);
  c.quantization.zero_point = 0;
  features.add(x);

  if (kind == LstmKind::quantized) {
    read_qlstm(graph, op.node, described);
    const auto params = [=, &graph, &node = op.node, owner = op.scope.shared.owner] {
      QLstmParams all = read_qlstm(graph, node, reader_of(constants));
      all.input = with_shape(x, all.input.shape);
      return std::vector{all};
    };
    return std::make_shared<Cell>(Cell{Cell::integer, key, features, x, {h}, {c}, params});
  }
  const Activation activation = lstm_activation(op.node);
  features.add(Key::of(activation, weights.cell_clip, weights.projection_clip));
  const CellKind gates = weights.cifg() ? CellKind::lstm_cifg : CellKind::lstm;
  const DataType type = kind == LstmKind::hybrid ? DataType::QSYMM8 : DataType::F32;
  const auto params = [=, &node = op.node, owner = op.scope.shared.owner] {
    LstmWeights checked = read_lstm_weights(node, reader_of(constants));
    for (LstmGate* gate :
         {&checked.input_gate, &checked.forget_gate, &checked.cell_gate, &checked.output_gate}) {
      if (gate->peephole_weights && gate->peephole_weights->info.type == DataType::QSYMM8)
        gate->peephole_weights = dequantized(*gate->peephole_weights);
    }
    Checker check;
    check_structure(check, checked, x, h, c,
                    {DataType::F32, DataType::F32, type, DataType::F32, DataType::F32});
    check.raise();
    return stacked_lstm(checked, activation);
  };
  return real_cell(gates, {type, {gate_count(gates) * input[0], input[1]}}, outputs, 1, key, params,
                   features);
}

/// A state that no operator computes and that is not given is carried from call to call.
Id initial_state(const Op& op, std::size_t slot, const TensorInfo& expected) {
  const Id id = op.scope.id(op.node.inputs[slot]);
  if (id == none) return none;
  if (op.scope.shared.states.contains(op.node.inputs[slot]))
    throw Unsupported("it shares its state with another LSTM");
  return op.b.add(Reshape{expected.shape, expected.quantization}, {id});
}

}  // namespace

Shape state_slots(const FileOperator& node) {
  if (!node.is_lstm()) return {};
  if (node.name == "LSTM" && node.options<fb::StepLstmOptions>().legacy() != 0) return {1, 4};
  return {output_state_slot, cell_state_slot};
}

Ids translate_lstm(const Op& op) {
  Builder& b = op.b;
  const FileGraph& graph = op.scope.graph;
  if (op.scope.depth > 0) throw Unsupported("it keeps a state, and lies in a subgraph");
  const LstmKind form = lstm_kind(graph, op.node);
  const Shape shape = b.shape(op.in());
  require(shape.size() == 2 || shape.size() == 3, "input", "rank 2 or 3", b.graph.info(op.in()));
  Recurrence kind{.cell = form == LstmKind::legacy ? legacy_cell(op) : full_cell(op, form),
                  .layout = shape.size() == 2 || op.node.name == "LSTM" ||
                                    op.options<fb::SequenceLstmOptions>().time_major()
                                ? Layout::time_major
                                : Layout::batch_major,
                  .source = shape.size() == 2 ? Recurrence::one_step : Recurrence::an_operator,
                  .carried = {static_cast<std::size_t>(&op.node - graph.nodes.data())}};
  const Id x = b.with_rank(op.in(), 3);
  const std::size_t batch = b.shape(x)[1 - kind.time_axis()];
  const Shape slots = state_slots(op.node);
  if (graph.input(op.node, slots[0]).stateless) kind.carried.clear();
  const std::array<const TensorInfo*, 2> rows{&kind.cell->output_states[0],
                                              &kind.cell->cell_states[0]};
  Ids inputs(Recurrence::input_count, none);
  inputs[Recurrence::x] = x;
  for (std::size_t i = 0; i < 2; ++i) {
    inputs[1 + i] =
        initial_state(op, slots[i], with_shape(*rows[i], {1, batch, rows[i]->shape[1]}));
    kind.alone |=
        inputs[1 + i] != none || std::ranges::count(graph.inputs, op.node.inputs[slots[i]]) > 0;
  }
  const Ids outputs = b.add_all(kind, inputs);

  // The interpreter updates the state's tensors in place.
  for (std::size_t i = 0; i < 2; ++i) {
    const int tensor = op.node.inputs[slots[i]];
    const std::size_t width = rows[i]->shape[1];
    op.scope.id(tensor) =
        b.reshape(outputs[1 + i], graph.tensor(tensor).info.shape.size() < 2 ? Shape{batch * width}
                                                                             : Shape{batch, width});
    op.scope.shared.states.insert(tensor);
  }
  return {shape.size() == 2 ? b.drop_axis(outputs[Recurrence::y], 0) : outputs[Recurrence::y]};
}

}  // namespace qlstm::graph::tflite
