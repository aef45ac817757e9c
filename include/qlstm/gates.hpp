#pragma once

#include "qlstm/operator.hpp"

namespace qlstm {

/// The elementwise part of an LSTM step. Every operand has the cell state's shape.
///
/// Inputs: the sums of the input gate (left out under CIFG), forget gate, cell gate and output
/// gate, all QSYMM16 with scale 2^-12; then the cell state.
/// Outputs: the new cell state, and the hidden state as QASYMM8_SIGNED.
struct GateArithmeticParams {
  TensorInfo cell_state;  ///< QSYMM16 [batch, units], with a scale from 2^-15 to 2^-9.
  Quantization hidden;
  bool cifg = false;
  float cell_clip = 0;  ///< 0 for none.
};

QLSTM_API Problems validate(const GateArithmeticParams& params);

class QLSTM_API GateArithmetic : public Operator {
 public:
  GateArithmetic(const CompileContext& context, const GateArithmeticParams& params);
};

/// The LSTM's own sigmoid or tanh. The output is QSYMM16 with scale 2^-15.
struct GateActivationParams {
  /// QSYMM16. Sigmoid takes the scale 2^-12, and tanh a power of two from 2^-15 to 2^-9.
  TensorInfo input;
  Activation function = Activation::sigmoid;
};

QLSTM_API Problems validate(const GateActivationParams& params);

class QLSTM_API GateActivation : public Operator {
 public:
  GateActivation(const CompileContext& context, const GateActivationParams& params);
};

}  // namespace qlstm
