#pragma once

#include "qlstm/gemm.hpp"

namespace qlstm {

/// Either all F32, or the int8 types of GemmParams, which give TFLite's exact results. With an F32
/// input the weights may also be of any 8-bit type, for a dynamic-range product.
struct FullyConnectedParams {
  TensorInfo input;              ///< Any shape; it is read as rows of the weights' depth.
  Tensor weights;                ///< [outputs, depth]
  std::optional<Tensor> bias{};  ///< [outputs]
  Quantization output{};         ///< For int8.
  /// None, relu, relu6 or relu_n1_to_1; for F32 also tanh and sigmoid.
  Activation activation = Activation::none;
  /// Replaces the input's last axis, which must be the depth. Otherwise the output is [rows,
  /// outputs].
  bool keep_rank = false;
  decltype(GemmParams::lookup) lookup{};
};

QLSTM_API Problems validate(const FullyConnectedParams& params);
QLSTM_API TensorInfo output_info(const FullyConnectedParams& params);

class QLSTM_API FullyConnected : public Operator {
 public:
  FullyConnected(const CompileContext& context, const FullyConnectedParams& params);
};

}  // namespace qlstm
