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
  return reduce_tasks(site.loops, input, function, axes, mean).reshaped(site.output.shape);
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
  return softmax_tasks(site.loops, input, beta);
}

}  // namespace qlstm::graph
