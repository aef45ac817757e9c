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

AxisLinks Reduce::links(const Infos& in) const {
  AxisLinks all = parallel_links(in[0]->shape.size(), 1);
  for (const std::size_t axis : axes) all[axis].role = AxisLink::walked;
  return all;
}

std::optional<StridedView> Reduce::lower(const Site& site) const {
  const StridedView& input = site.places[0];
  if (mean && input.type != DataType::F32) return {};
  return reduce_tasks(site.task_list, input, function, axes, mean).reshaped(site.output.shape);
}

TensorInfo RunningSum::infer(const Infos& in) const {
  require(in[0]->quantization.scale == 0 && in[0]->type != DataType::BOOL, "input",
          "floats or plain integers", *in[0]);
  require(axis < in[0]->shape.size(), "axis", "one of the input's", *in[0]);
  return *in[0];
}

AxisLinks RunningSum::links(const Infos& in) const {
  AxisLinks all = parallel_links(in[0]->shape.size(), 1);
  all[axis].role = AxisLink::walked;
  return all;
}

// Each round doubles the number of terms in a sum.
std::optional<StridedView> RunningSum::lower(const Site& site) const {
  StridedView sums = site.places[0];
  const std::size_t size = sums.shape[axis];
  const Formula add{{{code_of(Function::add, sums.type != DataType::F32), {0, 1}}}};
  for (std::size_t by = 1; by < size; by *= 2) {
    const StridedView next = site.task_list.fresh(sums.type, sums.shape);
    site.task_list.copy(next.slice(axis, 0, by), sums.slice(axis, 0, by));
    site.task_list.map(next.slice(axis, by, size - by),
                       {sums.slice(axis, by, size - by), sums.slice(axis, 0, size - by)}, add);
    sums = next;
  }
  return sums;
}

TensorInfo Softmax::infer(const Infos& in) const {
  if (in[0]->type == DataType::F32 && in[0]->elements() == 0) return *in[0];
  return output_info(SoftmaxParams{*in[0], beta});
}

AxisLinks Softmax::links(const Infos& in) const {
  AxisLinks all = parallel_links(in[0]->shape.size(), 1);
  all.back().role = AxisLink::walked;
  return all;
}

std::optional<StridedView> Softmax::lower(const Site& site) const {
  const StridedView& input = site.places[0];
  if (input.type != DataType::F32) return {};
  return softmax_tasks(site.task_list, input, beta);
}

}  // namespace qlstm::graph
