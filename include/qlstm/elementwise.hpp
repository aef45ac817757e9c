#pragma once

// Operators on single values. Each takes F32, or int8 with TFLite's exact results. As for the
// other small operators, output_info() describes the output or throws InvalidArgument.

#include <array>

#include "qlstm/operator.hpp"

namespace qlstm {

/// From F32 to 8-bit codes, or from one 8-bit quantization to another.
struct QuantizeParams {
  TensorInfo input;  ///< F32, QASYMM8_SIGNED or QASYMM8
  Quantization output;
  DataType output_type = DataType::QASYMM8_SIGNED;  ///< Or QASYMM8.
};

struct DequantizeParams {
  TensorInfo input;  ///< QASYMM8_SIGNED or QASYMM8
};

/// Logistic (Activation::sigmoid), tanh, relu, relu6 or relu_n1_to_1.
struct UnaryParams {
  TensorInfo input;  ///< F32 or QASYMM8_SIGNED
  Activation function = Activation::relu;
  Quantization output{};  ///< For int8.
};

enum class BinaryFunction { add, multiply, subtract };

/// The shapes broadcast against each other as in NumPy.
struct BinaryParams {
  TensorInfo first;  ///< F32 or QASYMM8_SIGNED
  TensorInfo second;
  BinaryFunction function = BinaryFunction::add;
  Quantization output{};                     ///< For int8.
  Activation activation = Activation::none;  ///< None, relu, relu6 or relu_n1_to_1.
};

QLSTM_API Problems validate(const QuantizeParams& params);
QLSTM_API Problems validate(const DequantizeParams& params);
QLSTM_API Problems validate(const UnaryParams& params);
QLSTM_API Problems validate(const BinaryParams& params);

QLSTM_API TensorInfo output_info(const QuantizeParams& params);
QLSTM_API TensorInfo output_info(const DequantizeParams& params);
QLSTM_API TensorInfo output_info(const UnaryParams& params);
QLSTM_API TensorInfo output_info(const BinaryParams& params);

/// What an operator on 8-bit codes makes of each code, in the form of GemmParams::lookup.
QLSTM_API std::array<std::int8_t, 256> lookup_table(const QuantizeParams& params);
QLSTM_API std::array<std::int8_t, 256> lookup_table(const UnaryParams& params);

class QLSTM_API Quantize : public Operator {
 public:
  Quantize(const CompileContext& context, const QuantizeParams& params);
};

class QLSTM_API Dequantize : public Operator {
 public:
  Dequantize(const CompileContext& context, const DequantizeParams& params);
};

class QLSTM_API Unary : public Operator {
 public:
  Unary(const CompileContext& context, const UnaryParams& params);
};

class QLSTM_API Binary : public Operator {
 public:
  Binary(const CompileContext& context, const BinaryParams& params);
};

}  // namespace qlstm
