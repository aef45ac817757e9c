#pragma once

#include "qlstm/operator.hpp"

namespace qlstm {

/// Normalizes each row as TFLite's integer LSTM does. The output is QSYMM16 with scale 2^-12.
struct LayerNormParams {
  TensorInfo input;  ///< QSYMM16 [rows, width]; the result does not depend on its scale.
  Tensor weights;    ///< QSYMM16 [width]
  Tensor bias;       ///< S32 [width], in units of the weights' scale / 1024.
};

QLSTM_API Problems validate(const LayerNormParams& params);

class QLSTM_API LayerNorm : public Operator {
 public:
  LayerNorm(const CompileContext& context, const LayerNormParams& params);
};

}  // namespace qlstm
