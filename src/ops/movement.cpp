#include "qlstm/movement.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "ops/common.hpp"

namespace qlstm {

using namespace detail;

namespace {

/// One launch of kernels/ops/move.cl. It starts as a plain copy of `input`.
struct Move {
  explicit Move(const TensorInfo& input)
      : type(input.type),
        size(input.shape),
        input_strides(strides_of(size)),
        output_strides(input_strides) {
    std::ranges::fill(region.end, INT32_MAX);
  }

  void write_to(const TensorInfo& output) {
    size = output.shape;
    output_strides = strides_of(size);
  }

  void take(std::size_t axis, std::size_t begin, std::ptrdiff_t stride) {
    input_start += to_int(begin) * input_strides[axis];
    input_strides[axis] *= static_cast<int>(stride);
  }

  auto prepare(const CompileContext& context) const {
    return launcher(Kernel::flat(context, "ops/move.cl", "move"), element_count(size),
                    std::tuple(make_box(size, input_strides, output_strides), region, input_start,
                               output_start, to_int(element_size(type)), filler));
  }

  DataType type;
  Shape size;
  std::vector<int> input_strides;
  std::vector<int> output_strides;
  Region region{};
  int input_start = 0;
  int output_start = 0;
  cl_uint filler = 0;
};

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

cl_uint filler_bytes(const PadParams& params) {
  const TensorInfo& input = params.input;
  if (input.type == DataType::F32) return std::bit_cast<cl_uint>(params.value);
  const auto [scale, zero_point] =
      input.type == DataType::S32 ? Quantization{1, 0} : input.quantization;
  const CodeRange range = code_range(input.type);
  const double code = std::round(params.value / scale) + static_cast<double>(zero_point);
  return static_cast<cl_uint>(static_cast<int>(std::clamp<double>(code, range.low, range.high)));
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
  define(params.input, output, Move(output).prepare(context));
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
  Move move(output);
  const std::vector<int> strides = strides_of(params.input.shape);
  for (std::size_t axis = 0; axis < strides.size(); ++axis)
    move.input_strides[axis] = strides[params.permutation[axis]];
  define(params.input, output, move.prepare(context));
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
  Move move(params.input);
  move.write_to(output);
  move.filler = filler_bytes(params);
  for (std::size_t axis = 0; axis < output.shape.size(); ++axis) {
    move.region.begin[axis] = to_int(params.before[axis]);
    move.region.end[axis] = to_int(params.before[axis] + params.input.shape[axis]);
    move.input_start -= to_int(params.before[axis]) * move.input_strides[axis];
  }
  define(params.input, output, move.prepare(context));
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
  Move move(params.input);
  move.write_to(output);
  for (std::size_t i = 0; i < params.axes.size(); ++i) {
    move.take(i, params.axes[i].begin, params.axes[i].count > 1 ? params.axes[i].stride : 1);
  }
  define(params.input, output, move.prepare(context));
}

Problems validate(const ReverseParams& params) {
  Checker check = check_input(params.input);
  check_axes(check, params.axes, params.input.shape.size());
  return check.take();
}

TensorInfo output_info(const ReverseParams& params) { return validated(params).input; }

Reverse::Reverse(const CompileContext& context, const ReverseParams& params) : Operator(context) {
  Move move(output_info(params));
  for (std::size_t axis = 0; axis < move.size.size(); ++axis) {
    if (std::ranges::count(params.axes, axis) > 0) move.take(axis, move.size[axis] - 1, -1);
  }
  define(params.input, params.input, move.prepare(context));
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
  std::vector<Launch> parts;
  int start = 0;
  for (const TensorInfo& input : params.inputs) {
    Move move(input);
    move.output_strides = strides_of(output.shape);
    move.output_start = start;
    start += to_int(input.shape[params.axis]) * move.output_strides[params.axis];
    inputs.push_back({"inputs[" + std::to_string(inputs.size()) + "]", input});
    parts.emplace_back(move.prepare(context));
  }
  define({inputs, {{"output", output}}, [parts](Views in, Views out) {
            for (std::size_t i = 0; i < parts.size(); ++i) parts[i](in.subspan(i, 1), out);
          }});
}

}  // namespace qlstm
