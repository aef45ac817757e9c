#include "ops/common.hpp"

#include <algorithm>

namespace qlstm::detail {

std::vector<int> strides_of(const Shape& shape) {
  std::vector<int> strides(shape.size(), 1);
  for (std::size_t axis = shape.size(); axis-- > 1;)
    strides[axis - 1] = strides[axis] * to_int(shape[axis]);
  return strides;
}

Box make_box(const Shape& size, const std::vector<int>& first_strides,
             const std::vector<int>& second_strides) {
  Box box{to_int(size.size()), to_int(element_count(size))};
  std::ranges::transform(size, box.size, to_int);
  std::ranges::copy(first_strides, box.first_stride);
  std::ranges::copy(second_strides, box.second_stride);
  return box;
}

Requantization requantization(double ratio, const TensorInfo& output, Activation activation) {
  const Multiplier by = split(ratio);
  const CodeRange range = clamp_range(activation, output);
  return {by.m, by.k, output.quantization.zero_point, range.low, range.high};
}

KernelSpec kernel_of(const QuantizeParams& params, const Target& target) {
  return flat_kernel(target, "ops/unary.cl",
                     params.input.type == DataType::F32 ? "quantize" : "look_up_codes");
}

KernelSpec kernel_of(const UnaryParams& /*params*/, const Target& target) {
  return flat_kernel(target, "ops/unary.cl", "look_up_codes");
}

KernelSpec kernel_of(const BinaryParams& /*params*/, const Target& target) {
  return flat_kernel(target, "ops/binary.cl", "binary");
}

KernelSpec kernel_of(const MeanParams& /*params*/, const Target& target) {
  return flat_kernel(target, "ops/reduction.cl", "mean");
}

KernelSpec kernel_of(const SoftmaxParams& /*params*/, const Target& target) {
  return flat_kernel(target, "ops/reduction.cl", "softmax");
}

KernelSpec kernel_of(const PoolingParams& /*params*/, const Target& target) {
  return flat_kernel(target, "ops/reduction.cl", "pool");
}

bool check_real_or_int8(Checker& check, const std::string& operand, const TensorInfo& info) {
  const bool valid = check.info(operand, info, {DataType::QASYMM8_SIGNED, DataType::F32});
  return check.within(operand, "a rank", info.shape.size(), 0, MAX_RANK) && valid;
}

bool check_output(Checker& check, const TensorInfo& input, Quantization output) {
  return input.type == DataType::F32 ||
         check.quantization("output", output, DataType::QASYMM8_SIGNED);
}

void check_clamp(Checker& check, Activation activation) {
  check.expect(is_clamp(activation), "activation", "none, relu, relu6 or relu_n1_to_1",
               to_string(activation));
}

bool check_axes(Checker& check, const std::vector<std::size_t>& axes, std::size_t rank) {
  return check.expect(std::ranges::all_of(axes, [&](std::size_t axis) { return axis < rank; }),
                      "axes", "values below the input's rank, " + std::to_string(rank),
                      to_string(axes));
}

TensorInfo like(const TensorInfo& input, Shape shape, Quantization quantization) {
  return {input.type, std::move(shape),
          input.type == DataType::F32 ? Quantization{} : quantization};
}

}  // namespace qlstm::detail
