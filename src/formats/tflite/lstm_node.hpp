#pragma once

// The operands and options of LSTM and UNIDIRECTIONAL_SEQUENCE_LSTM nodes.

#include "formats/tflite/file.hpp"
#include "qlstm/float_lstm.hpp"

namespace qlstm::detail {

/// The first input slot of each group; gates are in the order input, forget, cell, output.
enum LstmSlot : std::size_t {
  input_weights_slot = 1,
  recurrent_weights_slot = 5,
  peephole_slot = 9,
  bias_slot = 12,
  projection_slot = 16,
  output_state_slot = 18,
  cell_state_slot = 19,
  layer_norm_slot = 20,
  lstm_slots = 24,
};

enum class LstmKind { quantized, float32, hybrid, legacy };

/// Throws Unsupported, with the kind's usual name, for any other.
LstmKind lstm_kind(const FileGraph& graph, const FileOperator& node);

struct LstmExtent {
  Layout layout;
  std::size_t batch;
  std::size_t steps;
};

LstmExtent lstm_extent(const FileGraph& graph, const FileOperator& node);

/// An input or state of the node as [batch, width].
TensorInfo lstm_rows(const FileGraph& graph, const FileOperator& node, std::size_t slot);

/// Its operands, which may be int8 under float activations.
using ReadOperand = std::function<Tensor(std::size_t slot)>;
LstmWeights read_lstm_weights(const FileOperator& node, const ReadOperand& read);
/// The activation of a float or hybrid LSTM.
Activation lstm_activation(const FileOperator& node);
QLstmParams read_qlstm(const FileGraph& graph, const FileOperator& node, const ReadOperand& read);

/// The place of an LstmWeights' operand among the node's inputs, for reading and writing.
std::array<std::optional<Tensor>*, lstm_slots> operand_slots(LstmWeights& weights);

}  // namespace qlstm::detail
