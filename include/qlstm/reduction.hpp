#pragma once

// Operators that combine values along axes or in windows. Each takes F32, or QASYMM8_SIGNED with
// TFLite's exact results.

#include "qlstm/operator.hpp"
#include "qlstm/window.hpp"

namespace qlstm {

/// Along the last axis. An int8 output has scale 1/256 and zero point -128.
struct SoftmaxParams {
  TensorInfo input;
  float beta = 1;
};

enum class PoolingKind { max, average };

/// The output keeps the input's quantization. Padding takes no part in an average.
struct PoolingParams {
  TensorInfo input;  ///< [batch, height, width, channels]
  PoolingKind kind = PoolingKind::max;
  Size2d window{};
  Size2d stride{};
  Padding padding{};                         ///< Less than the window on each side.
  Activation activation = Activation::none;  ///< None, relu, relu6 or relu_n1_to_1.
};

struct MeanParams {
  TensorInfo input;
  std::vector<std::size_t> axes;
  bool keep_rank = false;  ///< Leaves the axes in place, with size 1.
  Quantization output{};   ///< For int8.
};

QLSTM_API Problems validate(const SoftmaxParams& params);
QLSTM_API Problems validate(const PoolingParams& params);
QLSTM_API Problems validate(const MeanParams& params);

QLSTM_API TensorInfo output_info(const SoftmaxParams& params);
QLSTM_API TensorInfo output_info(const PoolingParams& params);
QLSTM_API TensorInfo output_info(const MeanParams& params);

class QLSTM_API Softmax : public Operator {
 public:
  Softmax(const CompileContext& context, const SoftmaxParams& params);
};

class QLSTM_API Pooling : public Operator {
 public:
  Pooling(const CompileContext& context, const PoolingParams& params);
};

class QLSTM_API Mean : public Operator {
 public:
  Mean(const CompileContext& context, const MeanParams& params);
};

}  // namespace qlstm
