#include "formats/tflite/lstm_node.hpp"

namespace qlstm::detail {
namespace {

bool is_single_step(const FileOperator& node) { return node.name == "LSTM"; }

std::array<LstmGate*, 4> gates_of(LstmWeights& weights) {
  return {&weights.input_gate, &weights.forget_gate, &weights.cell_gate, &weights.output_gate};
}

}  // namespace

LstmKind lstm_kind(const FileGraph& graph, const FileOperator& node) {
  if (is_single_step(node) && node.options<fb::StepLstmOptions>().legacy() != 0)
    return LstmKind::legacy;
  if (node.options<fb::SequenceLstmOptions>().diagonal_recurrence()) {
    throw Unsupported("its recurrent weights are diagonal");
  }
  const DataType input = graph.input(node, 0).info.type;
  const DataType weights = graph.input(node, input_weights_slot + 3).info.type;
  if (input == DataType::F32)
    return weights == DataType::F32 ? LstmKind::float32 : LstmKind::hybrid;
  if (input == DataType::QSYMM16)
    throw Unsupported("it is a 16x8 LSTM (int16 activations, int8 weights)");
  if (node.intermediates.size() == 12) throw Unsupported("it is an 8x8_8 LSTM (12 intermediates)");
  return LstmKind::quantized;
}

LstmExtent lstm_extent(const FileGraph& graph, const FileOperator& node) {
  const Shape& shape = graph.input(node, 0).info.shape;
  if (shape.size() == 2) return {Layout::time_major, shape[0], 1};
  if (shape.size() != 3) throw InvalidArgument("input", "rank 2 or 3", "shape " + to_string(shape));
  if (is_single_step(node) || node.options<fb::SequenceLstmOptions>().time_major()) {
    return {Layout::time_major, shape[1], shape[0]};
  }
  return {Layout::batch_major, shape[0], shape[1]};
}

TensorInfo lstm_rows(const FileGraph& graph, const FileOperator& node, std::size_t slot) {
  TensorInfo info = graph.input(node, slot).info;
  const std::size_t batch = lstm_extent(graph, node).batch;
  // A state may be stored flat.
  const bool flat = info.shape.size() < 2;
  info.shape = {batch,
                flat ? info.elements() / std::max<std::size_t>(batch, 1) : info.shape.back()};
  return info;
}

std::array<std::optional<Tensor>*, lstm_slots> operand_slots(LstmWeights& weights) {
  std::array<std::optional<Tensor>*, lstm_slots> slots{};
  const auto gates = gates_of(weights);
  for (std::size_t g = 0; g < gates.size(); ++g) {
    slots[input_weights_slot + g] = &gates[g]->input_weights;
    slots[recurrent_weights_slot + g] = &gates[g]->recurrent_weights;
    slots[bias_slot + g] = &gates[g]->bias;
    slots[layer_norm_slot + g] = &gates[g]->layer_norm_weights;
  }
  slots[peephole_slot] = &weights.input_gate.peephole_weights;
  slots[peephole_slot + 1] = &weights.forget_gate.peephole_weights;
  slots[peephole_slot + 2] = &weights.output_gate.peephole_weights;
  slots[projection_slot] = &weights.projection_weights;
  slots[projection_slot + 1] = &weights.projection_bias;
  return slots;
}

LstmWeights read_lstm_weights(const FileOperator& node, const ReadOperand& read) {
  LstmWeights weights;
  const auto slots = operand_slots(weights);
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    if (slots[slot] == nullptr || !node.has_input(slot)) continue;
    TensorInfo& info = slots[slot]->emplace(read(slot)).info;
    // The interpreter never reads the zero points of weights.
    info.quantization.zero_point = 0;
    // It reads the uint8 weights of older hybrid models as int8.
    if (info.type == DataType::QASYMM8_SIGNED || info.type == DataType::QASYMM8)
      info.type = DataType::QSYMM8;
  }
  const auto read_clips = [&](const auto& options) {
    weights.cell_clip = options.cell_clip();
    weights.projection_clip = options.projection_clip();
  };
  if (is_single_step(node)) {
    read_clips(node.options<fb::StepLstmOptions>());
  } else {
    read_clips(node.options<fb::SequenceLstmOptions>());
  }
  return weights;
}

Activation lstm_activation(const FileOperator& node) {
  const fb::Fused fused = is_single_step(node) ? node.options<fb::StepLstmOptions>().fused()
                                               : node.options<fb::SequenceLstmOptions>().fused();
  if (fused == fb::Fused_None) {
    throw Unsupported(
        "its activation is NONE, for which the interpreter's result is not an LSTM's");
  }
  return to_activation(fused);
}

QLstmParams read_qlstm(const FileGraph& graph, const FileOperator& node, const ReadOperand& read) {
  if (node.intermediates.size() != 5) {
    throw FileError("expected 5 intermediates in an integer LSTM, got " +
                    std::to_string(node.intermediates.size()));
  }
  const auto intermediate = [&](std::size_t i) {
    return graph.tensors[static_cast<std::size_t>(node.intermediates[i])].info.quantization;
  };
  QLstmParams params{read_lstm_weights(node, read), lstm_rows(graph, node, 0),
                     lstm_rows(graph, node, output_state_slot),
                     lstm_rows(graph, node, cell_state_slot), intermediate(4)};
  params.cell_state.quantization.zero_point = 0;
  const auto gates = gates_of(params);
  for (std::size_t g = 0; g < gates.size(); ++g)
    gates[g]->intermediate_scale = intermediate(g).scale;
  // Without projection the interpreter ignores what the output tensor declares, and converted
  // models do declare other scales than the hidden state's. So that description is not passed on.
  if (params.projection()) {
    params.output = graph.output(node).info;
    params.output->shape = params.output_state.shape;
  }
  return params;
}

}  // namespace qlstm::detail
