#pragma once

#include <array>

#include "base/checker.hpp"
#include "qlstm/lstm_params.hpp"

namespace qlstm::detail {

struct NamedGate {
  std::string name;
  const LstmGate& gate;
};

std::array<NamedGate, 4> named_gates(const LstmWeights& weights);

/// The type that each kind of operand must have.
struct LstmTypes {
  DataType activations;
  DataType cell;
  DataType matrices;
  DataType vectors;
  DataType biases;
};

/// What the quantized and the float LSTM have in common: which operands go together, and their
/// types and shapes.
void check_structure(Checker& check, const LstmWeights& weights, const TensorInfo& input,
                     const TensorInfo& output_state, const TensorInfo& cell_state,
                     const LstmTypes& types);

}  // namespace qlstm::detail
