#include <algorithm>
#include <bit>

#include "ops/common.hpp"
#include "qlstm/reduction.hpp"

namespace qlstm {

using namespace detail;

namespace {

bool is_reduced(const MeanParams& params, std::size_t axis) {
  return std::ranges::count(params.axes, axis) > 0;
}

/// The input's reduced axes, or the others.
Box part_of_input(const MeanParams& params, bool reduced) {
  const std::vector<int> all_strides = strides_of(params.input.shape);
  Shape size;
  std::vector<int> strides;
  for (std::size_t axis = 0; axis < all_strides.size(); ++axis) {
    if (is_reduced(params, axis) != reduced) continue;
    size.push_back(params.input.shape[axis]);
    strides.push_back(all_strides[axis]);
  }
  return make_box(size, strides);
}

double ratio(const MeanParams& params) {
  return static_cast<double>(params.input.quantization.scale) / params.output.scale;
}

/// TFLite divides the multiplier, not the sum.
Requantization divided(Requantization to, int count) {
  const int shift = std::min(31 - std::countl_zero(static_cast<unsigned>(count)), 31 + to.k);
  to.m = static_cast<int>((std::int64_t{to.m} << shift) / count);
  to.k -= shift;
  return to;
}

}  // namespace

Problems validate(const MeanParams& params) {
  Checker check;
  check_real_or_int8(check, "input", params.input);
  check_axes(check, params.axes, params.input.shape.size());
  check_output(check, params.input, params.output);
  if (check.clean() && params.input.type != DataType::F32) {
    check.multiplier("output", ratio(params));
    check.within("axes", "a number of values to average",
                 static_cast<std::size_t>(part_of_input(params, true).count), 1, 1 << 23);
  }
  return check.take();
}

TensorInfo output_info(const MeanParams& params) {
  const Shape& input = validated(params).input.shape;
  Shape shape;
  for (std::size_t axis = 0; axis < input.size(); ++axis) {
    if (!is_reduced(params, axis) || params.keep_rank)
      shape.push_back(is_reduced(params, axis) ? 1 : input[axis]);
  }
  return like(params.input, shape, params.output);
}

Mean::Mean(const CompileContext& context, const MeanParams& params) : Operator(context) {
  const TensorInfo output = output_info(params);
  if (output.type == DataType::F32) {
    define(params.input, output,
           task_launcher(context, {params.input}, [&](TaskList& task_list, const StridedViews& in) {
             return reduce_tasks(task_list, in[0], Function::add, params.axes, true);
           }));
    return;
  }
  const Box reduced = part_of_input(params, true);
  const std::tuple constants(part_of_input(params, false), reduced,
                             requantization(1, params.input).zero_point,
                             divided(requantization(ratio(params), output), reduced.count));
  define(params.input, output,
         launcher(Kernel(context, kernel_of(params, target_of(context))), output.elements(),
                  constants, params.input.elements() / output.elements()));
}

}  // namespace qlstm
