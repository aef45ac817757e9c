#include <algorithm>

#include "graph/kinds.hpp"

namespace qlstm::graph {

TensorInfo Reduce::infer(const Infos& in) const {
  if (mean && in[0]->type != DataType::F32)
    return output_info(MeanParams{*in[0], axes, true, output});
  require(in[0]->quantization.scale == 0, "input", "floats or plain integers", *in[0]);
  TensorInfo result = *in[0];
  for (const std::size_t axis : axes) {
    require(axis < result.shape.size() && in[0]->shape[axis] > 0, "axes",
            "some of the input's that are not empty", *in[0]);
    result.shape[axis] = 1;
  }
  return result;
}

Lines Reduce::lines(const Infos& in) const {
  Lines all = parallel_lines(in[0]->shape.size(), 1);
  for (const std::size_t axis : axes) all[axis].role = Line::walked;
  return all;
}

std::optional<Place> Reduce::lower(const Site& site) const {
  const Place& input = site.places[0];
  if (mean && input.type != DataType::F32) return {};
  Shape order = all_axes(input.rank());
  const auto folded = std::stable_partition(order.begin(), order.end(), [&](std::size_t axis) {
    return std::ranges::count(axes, axis) == 0;
  });
  // In the order of memory they mostly merge without a copy.
  std::stable_sort(folded, order.end(), [&](std::size_t first, std::size_t second) {
    return input.strides[first] > input.strides[second];
  });
  const Place turned = input.transposed(order);
  const Place result = site.loops.fresh(
      input.type, {turned.shape.begin(), turned.shape.begin() + (folded - order.begin())});
  Formula formula;
  if (mean) {
    const std::size_t count = input.elements() / result.elements();
    formula.apply(Function::divide, 0, formula.number(static_cast<float>(count)));
  }
  site.loops.fold(result, function, turned, formula);
  return result.reshaped(site.output.shape);
}

TensorInfo RunningSum::infer(const Infos& in) const {
  require(in[0]->quantization.scale == 0 && in[0]->type != DataType::BOOL, "input",
          "floats or plain integers", *in[0]);
  require(axis < in[0]->shape.size(), "axis", "one of the input's", *in[0]);
  return *in[0];
}

Lines RunningSum::lines(const Infos& in) const {
  Lines all = parallel_lines(in[0]->shape.size(), 1);
  all[axis].role = Line::walked;
  return all;
}

// Each round doubles the number of terms in a sum.
std::optional<Place> RunningSum::lower(const Site& site) const {
  Place sums = site.places[0];
  const std::size_t size = sums.shape[axis];
  const Formula add{{{code_of(Function::add, sums.type != DataType::F32), {0, 1}}}};
  for (std::size_t by = 1; by < size; by *= 2) {
    const Place next = site.loops.fresh(sums.type, sums.shape);
    site.loops.copy(next.slice(axis, 0, by), sums.slice(axis, 0, by));
    site.loops.map(next.slice(axis, by, size - by),
                   {sums.slice(axis, by, size - by), sums.slice(axis, 0, size - by)}, add);
    sums = next;
  }
  return sums;
}

TensorInfo Softmax::infer(const Infos& in) const {
  if (in[0]->type == DataType::F32 && in[0]->elements() == 0) return *in[0];
  return output_info(SoftmaxParams{*in[0], beta});
}

Lines Softmax::lines(const Infos& in) const {
  Lines all = parallel_lines(in[0]->shape.size(), 1);
  all.back().role = Line::walked;
  return all;
}

std::optional<Place> Softmax::lower(const Site& site) const {
  const Place& input = site.places[0];
  if (input.type != DataType::F32) return {};
  Loops& loops = site.loops;
  const auto along_rows = [&](Function function, const Place& values) {
    const Place result = loops.fresh(input.type, {input.shape.begin(), input.shape.end() - 1});
    loops.fold(result, function, values);
    return result.with_axis(result.rank(), 1);
  };
  const Place output = loops.fresh_like(input, input.type);
  Formula power;
  const int below = power.apply(Function::subtract, 0, 1);
  power.apply(Function::exp, power.apply(Function::multiply, below, power.number(beta)));
  loops.map(output, {input, along_rows(Function::maximum, input)}, power);
  Formula share;
  share.apply(Function::divide, 0, 1);
  loops.map(output, {output, along_rows(Function::add, output)}, share);
  return output;
}

}  // namespace qlstm::graph
