#include "qlstm/fully_connected.hpp"

#include "gemm/dense.hpp"
#include "ops/common.hpp"

namespace qlstm {

using namespace detail;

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

  check_real_weights(check, "weights", params.weights);
  check.within("weights", "a depth", matrix[1], 1,
               params.weights.info.type == DataType::F32 ? max_elements / 4 : max_dynamic_depth);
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
  const std::size_t rows = output.elements() / output.shape.back();
  define(
      params.input, output,
      dense_launcher(
          context,
          Product(context,
                  pack_dense(context, params, dense_shape(target_of(context), params).stage), rows),
          rows));
}

}  // namespace qlstm
