#include "ops/float_tasks.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/quantization.hpp"
#include "base/sizes.hpp"

namespace qlstm::detail {
namespace {

std::size_t needed_after(const PooledAxis& axis) {
  const std::size_t given = axis.before + axis.input;
  return std::max((axis.output - 1) * axis.stride + reach(axis.taps, axis.dilation), given) - given;
}

/// How many values each window averages.
ConstantPtr counts(const PooledAxis& axis, bool with_padding) {
  const std::size_t low = with_padding ? 0 : axis.before;
  const std::size_t high = axis.before + axis.input + (with_padding ? axis.after : 0);
  std::vector<float> values(axis.output);
  for (std::size_t i = 0; i < axis.output; ++i) {
    const auto below = [&](std::size_t bound) {
      return std::min(axis.taps, ceil_div(bound - std::min(bound, i * axis.stride), axis.dilation));
    };
    values[i] = static_cast<float>(below(high) - below(low));
  }
  return make_constant(Tensor::from({DataType::F32, {axis.output}}, values));
}

}  // namespace

void append_activation(Formula& formula, Activation activation, float parameter) {
  const int x = formula.result();
  if (activation == Activation::tanh || activation == Activation::sigmoid) {
    formula.apply(activation == Activation::tanh ? Function::tanh : Function::sigmoid, x);
  } else if (activation == Activation::relu) {
    formula.apply(Function::relu, x);
  } else if (activation == Activation::leaky_relu) {
    formula.apply(Function::leaky_relu, x, formula.number(parameter));
  } else if (activation == Activation::silu) {
    formula.apply(Function::multiply, x, formula.apply(Function::sigmoid, x));
  } else if (activation != Activation::none) {
    const auto [low, high] = clamp_bounds(activation, parameter);
    const int raised = formula.apply(Function::maximum, x, formula.number(low));
    formula.apply(Function::minimum, raised, formula.number(high));
  }
}

StridedView reduce_tasks(TaskList& task_list, const StridedView& input, Function function,
                         const Indices& axes, bool mean) {
  Indices order(input.rank());
  std::iota(order.begin(), order.end(), 0);
  const auto folded = std::stable_partition(order.begin(), order.end(), [&](std::size_t axis) {
    return std::ranges::count(axes, axis) == 0;
  });
  // In the order of memory they mostly merge without a copy.
  std::stable_sort(folded, order.end(), [&](std::size_t first, std::size_t second) {
    return input.strides[first] > input.strides[second];
  });
  const StridedView turned = input.transposed(order);
  StridedView result = task_list.fresh(
      input.type, {turned.shape.begin(), turned.shape.begin() + (folded - order.begin())});
  Formula formula;
  if (mean) {
    const std::size_t count = input.elements() / result.elements();
    formula.apply(Function::divide, 0, formula.number(static_cast<float>(count)));
  }
  task_list.fold(result, function, turned, formula);
  return result;
}

StridedView softmax_tasks(TaskList& task_list, const StridedView& input, float beta) {
  const auto along_rows = [&](Function function, const StridedView& values) {
    const StridedView result =
        task_list.fresh(input.type, {input.shape.begin(), input.shape.end() - 1});
    task_list.fold(result, function, values);
    return result.with_axis(result.rank(), 1);
  };
  StridedView output = task_list.fresh_like(input, input.type);
  Formula power;
  const int below = power.apply(Function::subtract, 0, 1);
  power.apply(Function::exp, power.apply(Function::multiply, below, power.number(beta)));
  task_list.map(output, {input, along_rows(Function::maximum, input)}, power);
  Formula share;
  share.apply(Function::divide, 0, 1);
  task_list.map(output, {output, along_rows(Function::add, output)}, share);
  return output;
}

StridedView windows(const StridedView& input, const Shape& output, Size2d size, Size2d stride,
                    Size2d dilation) {
  return input.slice(1, 0, output[1], signed_size(stride.height))
      .slice(2, 0, output[2], signed_size(stride.width))
      .with_axis(4, size.height, input.strides[1] * signed_size(dilation.height))
      .with_axis(5, size.width, input.strides[2] * signed_size(dilation.width));
}

PooledAxis::PooledAxis(const PoolWindow& pool, const Shape& image, std::size_t axis)
    : input(image[axis]) {
  const auto along = axis == 1 ? &Size2d::height : &Size2d::width;
  taps = pool.size.*along;
  stride = pool.stride.*along;
  dilation = pool.dilation.*along;
  before = axis == 1 ? pool.padding.top : pool.padding.left;
  after = axis == 1 ? pool.padding.bottom : pool.padding.right;
  Checker check;
  for (const std::size_t value : {taps, stride, dilation})
    check.within("window, stride and dilation", "values", value, 1, 1 << 23);
  check.raise();
  check.within("padding", "values", std::max(before, after), 0, reach(taps, dilation) - 1);
  check.within("window", "a size", reach(taps, dilation), 1,
               before + input + after + (pool.overhang ? stride - 1 : 0));
  check.raise();
  output =
      (before + input + after + (pool.overhang ? stride - 1 : 0) - reach(taps, dilation)) / stride +
      1;
  if (pool.overhang && (output - 1) * stride >= before + input) --output;
}

StridedView pool_tasks(TaskList& task_list, const StridedView& input, PoolingKind kind,
                       const PoolWindow& window, Activation activation) {
  const bool average = kind == PoolingKind::average;
  const PooledAxis y(window, input.shape, 1);
  const PooledAxis x(window, input.shape, 2);
  const StridedView padded =
      task_list.padded(input, {0, y.before, x.before, 0}, {0, needed_after(y), needed_after(x), 0},
                       task_list.number(average ? 0 : -INFINITY));
  StridedView result =
      task_list.fresh(DataType::F32, {input.shape[0], y.output, x.output, input.shape[3]});
  Task task{
      .kind = FOLD_TASK,
      .output = result,
      .operands = {windows(padded, result.shape, window.size, window.stride, window.dilation)},
      .fold = code_of(average ? Function::add : Function::maximum)};
  if (average) {
    task.operands.push_back(
        task_list.constant(counts(y, window.counts_padding)).with_axis(1, 1).with_axis(1, 1));
    task.operands.push_back(task_list.constant(counts(x, window.counts_padding)).with_axis(1, 1));
    task.formula.apply(Function::divide, 0, task.formula.apply(Function::multiply, 1, 2));
  }
  append_activation(task.formula, activation);
  task_list.add(std::move(task));
  return result;
}

}  // namespace qlstm::detail
