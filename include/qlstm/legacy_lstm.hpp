#pragma once

#include "qlstm/operator.hpp"

namespace qlstm {

/// One step of TFLite's basic LSTM; Arm NN's QuantizedLstm. See docs/arithmetic.md, section 6.
///
/// Inputs: the input; the output state, QASYMM8 [batch, units]; and the cell state, QSYMM16
/// [batch, units] with scale 2^-11. Real zero is 128 and 0.
/// Outputs: the new output state, which is the output, and the new cell state.
struct LegacyLstmParams {
  TensorInfo input;  ///< QASYMM8 [batch, inputs] with scale 2^-7 and zero point 128.
  Tensor weights;    ///< QASYMM8 [4 x units, inputs + units]; gates input, cell, forget, output.
  Tensor bias;       ///< S32 [4 x units]. Its scale is read: the weights' / 128.
};

QLSTM_API Problems validate(const LegacyLstmParams& params);

class QLSTM_API LegacyLstm : public Operator {
 public:
  LegacyLstm(const CompileContext& context, const LegacyLstmParams& params);
};

}  // namespace qlstm
