#pragma once

// Operators that only move values. They take any per-tensor type, with up to 8 axes, and the
// output keeps the input's quantization.

#include "qlstm/operator.hpp"

namespace qlstm {

/// Also squeezes and expands.
struct ReshapeParams {
  TensorInfo input;
  Shape shape;
};

struct TransposeParams {
  TensorInfo input;
  std::vector<std::size_t> permutation;  ///< Output axis i is input axis permutation[i].
};

struct PadParams {
  TensorInfo input;
  std::vector<std::size_t> before;  ///< For each axis.
  std::vector<std::size_t> after;
  float value = 0;  ///< A real value, which is quantized like the input.
};

/// Takes indices begin, begin + stride and so on, `count` of them.
struct SliceAxis {
  std::size_t begin = 0;
  std::size_t count = 1;
  std::ptrdiff_t stride = 1;
};

struct StridedSliceParams {
  TensorInfo input;
  std::vector<SliceAxis> axes;  ///< One for each axis.
};

struct ReverseParams {
  TensorInfo input;
  std::vector<std::size_t> axes;
};

/// The inputs have one type and one quantization.
struct ConcatenationParams {
  std::vector<TensorInfo> inputs;
  std::size_t axis = 0;
};

QLSTM_API Problems validate(const ReshapeParams& params);
QLSTM_API Problems validate(const TransposeParams& params);
QLSTM_API Problems validate(const PadParams& params);
QLSTM_API Problems validate(const StridedSliceParams& params);
QLSTM_API Problems validate(const ReverseParams& params);
QLSTM_API Problems validate(const ConcatenationParams& params);

QLSTM_API TensorInfo output_info(const ReshapeParams& params);
QLSTM_API TensorInfo output_info(const TransposeParams& params);
QLSTM_API TensorInfo output_info(const PadParams& params);
QLSTM_API TensorInfo output_info(const StridedSliceParams& params);
QLSTM_API TensorInfo output_info(const ReverseParams& params);
QLSTM_API TensorInfo output_info(const ConcatenationParams& params);

class QLSTM_API Reshape : public Operator {
 public:
  Reshape(const CompileContext& context, const ReshapeParams& params);
};

class QLSTM_API Transpose : public Operator {
 public:
  Transpose(const CompileContext& context, const TransposeParams& params);
};

class QLSTM_API Pad : public Operator {
 public:
  Pad(const CompileContext& context, const PadParams& params);
};

class QLSTM_API StridedSlice : public Operator {
 public:
  StridedSlice(const CompileContext& context, const StridedSliceParams& params);
};

class QLSTM_API Reverse : public Operator {
 public:
  Reverse(const CompileContext& context, const ReverseParams& params);
};

class QLSTM_API Concatenation : public Operator {
 public:
  Concatenation(const CompileContext& context, const ConcatenationParams& params);
};

}  // namespace qlstm
