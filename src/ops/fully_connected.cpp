#include "qlstm/fully_connected.hpp"

#include "ops/common.hpp"

namespace qlstm {

using namespace detail;

namespace {

GemmParams as_gemm(const FullyConnectedParams& params) {
  const Shape& matrix = params.weights.info.shape;
  TensorInfo input = params.input;
  input.shape = {input.elements() / matrix[1], matrix[1]};
  return {input,
          params.weights,
          params.bias,
          {DataType::QASYMM8_SIGNED, {input.shape[0], matrix[0]}, params.output},
          params.activation,
          params.lookup};
}

}  // namespace

Problems validate(const FullyConnectedParams& params) {
  Checker check;
  const Shape& matrix = params.weights.info.shape;
  check_real_or_int8(check, "input", params.input);
  if (check.rank("weights", matrix, 2) &&
      check.within("weights", "a depth", matrix[1], 1, max_elements)) {
    const Shape& shape = params.input.shape;
    check.expect(params.keep_rank ? !shape.empty() && shape.back() == matrix[1]
                                  : params.input.elements() % matrix[1] == 0,
                 "input", "rows of the weights' depth, " + std::to_string(matrix[1]),
                 "shape " + to_string(shape));
  }
  if (!check.clean()) return check.take();
  if (params.input.type != DataType::F32) return validate(as_gemm(params));

  check.constant("weights", params.weights, {DataType::F32});
  if (params.bias && check.constant("bias", *params.bias, {DataType::F32}))
    check.shape("bias", params.bias->info.shape, {matrix[0]});
  check.size("output", {params.input.elements() / matrix[1], matrix[0]});
  if (params.activation != Activation::tanh && params.activation != Activation::sigmoid)
    check_clamp(check, params.activation);
  check.expect(!params.lookup, "lookup", "none for F32", "a table");
  return check.take();
}

TensorInfo output_info(const FullyConnectedParams& params) {
  const Shape& matrix = validated(params).weights.info.shape;
  Shape shape =
      params.keep_rank ? params.input.shape : Shape{params.input.elements() / matrix[1], 0};
  shape.back() = matrix[0];
  return like(params.input, shape, params.output);
}

FullyConnected::FullyConnected(const CompileContext& context, const FullyConnectedParams& params)
    : Operator(context) {
  const TensorInfo output = output_info(params);
  if (output.type != DataType::F32) {
    define(params.input, output, launch_of(Gemm(context, as_gemm(params))));
    return;
  }
  const std::size_t columns = output.shape.back();
  const Tensor bias = params.bias.value_or(Tensor::zeros({DataType::F32, {columns}}));
  const std::tuple constants(to_int(output.elements()), to_int(columns),
                             to_int(params.weights.info.shape[1]),
                             upload(context, transposed(params.weights.values<float>(), columns)),
                             upload(context, bias.data), static_cast<int>(params.activation));
  define(params.input, output,
         launcher(Kernel::flat(context, "ops/float_dense.cl", "float_dense"), output.elements(),
                  constants));
}

}  // namespace qlstm
