#pragma once

// The operands and options of LSTM and UNIDIRECTIONAL_SEQUENCE_LSTM nodes.

#include "qlstm/float_lstm.hpp"
#include "tflite/graph.hpp"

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

enum class LstmKind { quantized, float32, legacy };

/// Throws Unsupported, with the kind's usual name, for any other.
LstmKind lstm_kind(const Graph& graph, const Node& node);

struct LstmExtent {
  Layout layout;
  std::size_t batch;
  std::size_t steps;
};

LstmExtent lstm_extent(const Graph& graph, const Node& node);

/// An input or state of the node as [batch, width].
TensorInfo lstm_rows(const Graph& graph, const Node& node, std::size_t slot);

LstmWeights read_lstm_weights(const Graph& graph, const Node& node);
FloatLstmParams read_float_lstm(const Graph& graph, const Node& node);
QLstmParams read_qlstm(const Graph& graph, const Node& node);

/// The place of an LstmWeights' operand among the node's inputs, for reading and writing.
std::array<std::optional<Tensor>*, lstm_slots> operand_slots(LstmWeights& weights);

}  // namespace qlstm::detail
