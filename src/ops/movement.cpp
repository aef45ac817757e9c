#include "qlstm/movement.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/rounding.hpp"
#include "ops/common.hpp"

namespace qlstm {

using namespace detail;

namespace {

Checker check_input(const TensorInfo& input, const std::string& operand = "input") {
  using enum DataType;
  Checker check;
  check.info(operand, input, {QASYMM8_SIGNED, QASYMM8, QSYMM8, QSYMM16, S32, F32});
  check.within(operand, "a rank", input.shape.size(), 0, MAX_RANK);
  return check;
}

bool check_one_per_axis(Checker& check, const char* operand, std::size_t count,
                        const TensorInfo& input) {
  return check.expect(count == input.shape.size(), operand,
                      "an entry for each axis of " + to_string(input.shape), std::to_string(count));
}

TensorInfo reshaped(TensorInfo info, Shape shape) {
  info.shape = std::move(shape);
  return info;
}

Shape padded_shape(const PadParams& params) {
  Shape shape = params.input.shape;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    shape[axis] +=
        std::min(params.before[axis], max_elements) + std::min(params.after[axis], max_elements);
  }
  return shape;
}

Tensor filler_of(const PadParams& params) {
  const TensorInfo& input = params.input;
  if (input.type == DataType::F32) return Tensor::from({}, std::array{params.value});
  const auto [scale, zero_point] =
      input.type == DataType::S32 ? Quantization{1, 0} : input.quantization;
  const CodeRange range = code_range(input.type);
  const double code = detail::round_away(params.value / scale) + static_cast<double>(zero_point);
  return tensor_of(
      {input.type},
      std::array{static_cast<std::int64_t>(std::clamp<double>(code, range.low, range.high))});
}

Shape joined_shape(const ConcatenationParams& params) {
  Shape shape = params.inputs[0].shape;
  for (const TensorInfo& input : std::span(params.inputs).subspan(1))
    shape[params.axis] += input.shape[params.axis];
  return shape;
}

}  // namespace

Problems validate(const ReshapeParams& params) {
  Checker check = check_input(params.input);
  check.expect(element_count(params.shape) == params.input.elements(), "shape",
               "the " + std::to_string(params.input.elements()) + " elements of " +
                   to_string(params.input.shape),
               to_string(params.shape));
  check.within("shape", "a rank", params.shape.size(), 0, MAX_RANK);
  return check.take();
}

TensorInfo output_info(const ReshapeParams& params) {
  return reshaped(validated(params).input, params.shape);
}

Reshape::Reshape(const CompileContext& context, const ReshapeParams& params) : Operator(context) {
  const TensorInfo output = output_info(params);
  define(params.input, output,
         task_launcher(context, {params.input},
                       [](TaskList&, const StridedViews& in) { return in[0]; }));
}

Problems validate(const TransposeParams& params) {
  Checker check = check_input(params.input);
  Shape axes(params.input.shape.size());
  std::iota(axes.begin(), axes.end(), 0);
  check.expect(std::ranges::is_permutation(params.permutation, axes), "permutation",
               "an order of " + to_string(axes), to_string(params.permutation));
  return check.take();
}

TensorInfo output_info(const TransposeParams& params) {
  Shape shape;
  for (const std::size_t axis : validated(params).permutation)
    shape.push_back(params.input.shape[axis]);
  return reshaped(params.input, shape);
}

Transpose::Transpose(const CompileContext& context, const TransposeParams& params)
    : Operator(context) {
  const TensorInfo output = output_info(params);
  define(params.input, output,
         task_launcher(context, {params.input}, [&](TaskList&, const StridedViews& in) {
           return in[0].transposed(params.permutation);
         }));
}

Problems validate(const PadParams& params) {
  Checker check = check_input(params.input);
  check_one_per_axis(check, "before", params.before.size(), params.input);
  check_one_per_axis(check, "after", params.after.size(), params.input);
  check.expect(params.input.type == DataType::F32 || !std::isnan(params.value), "value", "a number",
               "NaN");
  if (check.clean()) check.size("output", padded_shape(params));
  return check.take();
}

TensorInfo output_info(const PadParams& params) {
  return reshaped(params.input, padded_shape(validated(params)));
}

Pad::Pad(const CompileContext& context, const PadParams& params) : Operator(context) {
  const TensorInfo output = output_info(params);
  define(params.input, output,
         task_launcher(context, {params.input}, [&](TaskList& task_list, const StridedViews& in) {
           return task_list.padded(in[0], params.before, params.after,
                                   task_list.constant(make_constant(filler_of(params))));
         }));
}

Problems validate(const StridedSliceParams& params) {
  Checker check = check_input(params.input);
  check_one_per_axis(check, "axes", params.axes.size(), params.input);
  if (!check.clean()) return check.take();
  for (std::size_t i = 0; i < params.axes.size(); ++i) {
    const auto [begin, count, stride] = params.axes[i];
    const std::size_t size = params.input.shape[i];
    const std::size_t step =
        stride < 0 ? 0 - static_cast<std::size_t>(stride) : static_cast<std::size_t>(stride);
    check.expect(
        begin < size && step > 0 && count - 1 <= (stride < 0 ? begin : size - 1 - begin) / step,
        "axes[" + std::to_string(i) + "]",
        "at least one index, all distinct and below " + std::to_string(size),
        std::to_string(count) + " from " + std::to_string(begin) + " in steps of " +
            std::to_string(stride));
  }
  return check.take();
}

TensorInfo output_info(const StridedSliceParams& params) {
  Shape shape;
  for (const SliceAxis& axis : validated(params).axes) shape.push_back(axis.count);
  return reshaped(params.input, shape);
}

StridedSlice::StridedSlice(const CompileContext& context, const StridedSliceParams& params)
    : Operator(context) {
  const TensorInfo output = output_info(params);
  define(params.input, output,
         task_launcher(context, {params.input}, [&](TaskList&, const StridedViews& in) {
           StridedView view = in[0];
           for (std::size_t i = 0; i < params.axes.size(); ++i)
             view = view.slice(i, params.axes[i].begin, params.axes[i].count,
                               params.axes[i].count > 1 ? params.axes[i].stride : 1);
           return view;
         }));
}

Problems validate(const ReverseParams& params) {
  Checker check = check_input(params.input);
  check_axes(check, params.axes, params.input.shape.size());
  return check.take();
}

TensorInfo output_info(const ReverseParams& params) { return validated(params).input; }

Reverse::Reverse(const CompileContext& context, const ReverseParams& params) : Operator(context) {
  const TensorInfo output = output_info(params);
  define(params.input, output,
         task_launcher(context, {params.input}, [&](TaskList&, const StridedViews& in) {
           StridedView view = in[0];
           for (std::size_t axis = 0; axis < view.rank(); ++axis) {
             if (std::ranges::count(params.axes, axis) > 0)
               view = view.slice(axis, view.shape[axis] - 1, view.shape[axis], -1);
           }
           return view;
         }));
}

Problems validate(const ConcatenationParams& params) {
  if (params.inputs.empty()) return {{"inputs", "at least one", "none"}};
  const TensorInfo& first = params.inputs[0];
  Checker check;
  const bool has_axis =
      check.expect(params.axis < first.shape.size(), "axis", "an axis of " + to_string(first.shape),
                   std::to_string(params.axis));
  for (std::size_t i = 0; i < params.inputs.size(); ++i) {
    const std::string name = "inputs[" + std::to_string(i) + "]";
    const TensorInfo& input = params.inputs[i];
    check.add(check_input(input, name).take());
    TensorInfo expected = first;
    if (has_axis && params.axis < input.shape.size())
      expected.shape[params.axis] = input.shape[params.axis];
    check.expect(to_string(input) == to_string(expected), name, to_string(expected),
                 to_string(input));
  }
  if (check.clean()) check.size("output", joined_shape(params));
  return check.take();
}

TensorInfo output_info(const ConcatenationParams& params) {
  validated(params);
  return reshaped(params.inputs[0], joined_shape(params));
}

Concatenation::Concatenation(const CompileContext& context, const ConcatenationParams& params)
    : Operator(context) {
  const TensorInfo output = output_info(params);
  std::vector<Operand> inputs;
  for (const TensorInfo& input : params.inputs)
    inputs.push_back({"inputs[" + std::to_string(inputs.size()) + "]", input});
  define({inputs,
          {{"output", output}},
          task_launcher(context, params.inputs, [&](TaskList& task_list, const StridedViews& in) {
            StridedView result = task_list.fresh(output.type, output.shape);
            std::size_t first = 0;
            for (const StridedView& part : in) {
              task_list.copy(result.slice(params.axis, first, part.shape[params.axis]), part);
              first += part.shape[params.axis];
            }
            return result;
          })});
}

}  // namespace qlstm
