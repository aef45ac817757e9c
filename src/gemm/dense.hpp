#pragma once

#include "gemm/product.hpp"
#include "qlstm/fully_connected.hpp"

namespace qlstm::detail {

/// An int8 layer as the product that it is.
inline GemmParams as_gemm(const FullyConnectedParams& params) {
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

/// For valid parameters, whose weights need no bytes.
inline ProductShape dense_shape(const Target& target, const FullyConnectedParams& params) {
  const TensorInfo& weights = params.weights.info;
  return {weights.shape[0], weights.shape[1] * element_size(weights.type),
          params.input.type == DataType::F32 ? real_stage(target, weights, params.activation)
                                             : integer_stage(as_gemm(params))};
}

/// For valid parameters, whose number of rows does not matter.
inline PackedProduct pack_dense(const CompileContext& context, const FullyConnectedParams& params,
                                const OutputStage& stage) {
  if (params.input.type != DataType::F32) return pack_product(context, as_gemm(params));
  return pack_product(context, RealMatrix(params.weights),
                      params.bias ? params.bias->values<float>() : std::span<const float>(), stage);
}

/// Rows that follow each other without gaps.
inline InputRows dense_rows(const PackedProduct& packed, BufferView first, std::size_t count) {
  const std::size_t bytes =
      packed.weights.depth / packed.stage.form.operand_bytes * packed.stage.form.value_bytes;
  return {first, count, static_cast<cl_long>(bytes)};
}

/// The launch of an operator that is one product, with scratch memory of its own.
inline auto dense_launcher(const CompileContext& context, const Product& product,
                           std::size_t rows) {
  const std::size_t bytes = product.packed().shape().scratch_bytes(rows);
  return [=, scratch = bytes > 0 ? context.allocate(bytes) : Buffer()](Operator::Views in,
                                                                       Operator::Views out) {
    product.launch(dense_rows(product.packed(), in[0], rows), out[0],
                   product.packed().weights.columns, {scratch.get()});
  };
}

}  // namespace qlstm::detail
