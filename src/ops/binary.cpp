#include "ops/common.hpp"
#include "qlstm/elementwise.hpp"

namespace qlstm {

using namespace detail;

namespace {

Shape with_rank(Shape shape, std::size_t rank) {
  shape.insert(shape.begin(), rank - shape.size(), 1);
  return shape;
}

std::optional<Shape> broadcast(const Shape& first, const Shape& second) {
  const std::size_t rank = std::max(first.size(), second.size());
  Shape result = with_rank(first, rank);
  const Shape other = with_rank(second, rank);
  for (std::size_t axis = 0; axis < rank; ++axis) {
    if (result[axis] == 1) result[axis] = other[axis];
    if (other[axis] != 1 && other[axis] != result[axis]) return {};
  }
  return result;
}

std::vector<int> broadcast_strides(const TensorInfo& input, std::size_t rank) {
  const Shape shape = with_rank(input.shape, rank);
  std::vector<int> strides = strides_of(shape);
  for (std::size_t axis = 0; axis < rank; ++axis) strides[axis] *= shape[axis] == 1 ? 0 : 1;
  return strides;
}

/// The scale that both addends are brought to.
double common_scale(const BinaryParams& params) {
  return 2.0 * std::max(params.first.quantization.scale, params.second.quantization.scale);
}

double output_ratio(const BinaryParams& params) {
  if (params.function != BinaryFunction::multiply)
    return common_scale(params) / (0x1p20 * params.output.scale);
  return params.first.quantization.scale * params.second.quantization.scale / params.output.scale;
}

}  // namespace

Problems validate(const BinaryParams& params) {
  Checker check;
  check_real_or_int8(check, "first", params.first);
  check_real_or_int8(check, "second", params.second);
  check.expect(params.second.type == params.first.type, "second",
               "type " + to_string(params.first.type), to_string(params.second.type));
  const std::optional<Shape> shape = broadcast(params.first.shape, params.second.shape);
  if (check.expect(shape.has_value(), "second",
                   "a shape that broadcasts with " + to_string(params.first.shape),
                   to_string(params.second.shape))) {
    check.size("output", *shape);
  }
  check_output(check, params.first, params.output);
  check_clamp(check, params.activation);
  if (check.clean() && params.first.type != DataType::F32)
    check.multiplier("output", output_ratio(params));
  return check.take();
}

TensorInfo output_info(const BinaryParams& params) {
  validated(params);
  return like(params.first, broadcast(params.first.shape, params.second.shape).value(),
              params.output);
}

Binary::Binary(const CompileContext& context, const BinaryParams& params) : Operator(context) {
  const TensorInfo output = output_info(params);
  if (output.type == DataType::F32) {
    const auto lower = [&](TaskList& task_list, const StridedViews& in) {
      Formula formula;
      formula.apply(params.function == BinaryFunction::add        ? Function::add
                    : params.function == BinaryFunction::subtract ? Function::subtract
                                                                  : Function::multiply,
                    0, 1);
      append_activation(formula, params.activation);
      StridedView result = task_list.fresh(output.type, output.shape);
      task_list.map(result, in, formula);
      return result;
    };
    define({{{"first", params.first}, {"second", params.second}},
            {{"output", output}},
            task_launcher(context, {params.first, params.second}, lower)});
    return;
  }
  const std::size_t rank = output.shape.size();
  const auto from = [&](const TensorInfo& input) {
    return requantization(input.quantization.scale / common_scale(params), input);
  };
  const std::tuple constants(make_box(output.shape, broadcast_strides(params.first, rank),
                                      broadcast_strides(params.second, rank)),
                             static_cast<int>(params.function), from(params.first),
                             from(params.second),
                             requantization(output_ratio(params), output, params.activation));
  const Kernel kernel(context, kernel_of(params, target_of(context)));
  define({{{"first", params.first}, {"second", params.second}},
          {{"output", output}},
          [=](Views in, Views out) {
            kernel.launch(kernel.over(output.elements()), in[0], in[1], out[0], constants);
          }});
}

}  // namespace qlstm
