#include "base/real_matrix.hpp"
#include "graph/kinds.hpp"

namespace qlstm::graph {
namespace {

/// The shape of what is read or written.
Shape indexed_shape(const Infos& in, std::size_t axis) {
  require(axis < in[0]->shape.size() && !is_per_channel(*in[0]), "table",
          "the axis, and at most one scale", *in[0]);
  require(in[1]->type == DataType::S32 || in[1]->type == DataType::S64, "indices", "int32 or int64",
          *in[1]);
  Shape table = in[0]->shape;
  table[axis] = 1;
  return common_shape({table, in[1]->shape});
}

/// The table with the given shape, and then the axis that is indexed.
StridedView indexed(const StridedView& table, std::size_t axis, const Shape& shape) {
  return table.without_axis(axis).with_axis(axis, 1).spread(shape).with_axis(
      shape.size(), table.shape[axis], table.strides[axis]);
}

}  // namespace

TensorInfo Gather::infer(const Infos& in) const {
  return with_shape(*in[0], indexed_shape(in, axis));
}

AxisLinks Gather::links(const Infos& in) const {
  AxisLinks all = parallel_links(in[0]->shape.size(), 2, true);
  all[axis].inputs[0] = no_axis;
  return all;
}

std::optional<StridedView> Gather::lower(const Site& site) const {
  const StridedView output = site.task_list.fresh(site.output.type, site.output.shape);
  site.task_list.add(
      {GATHER_TASK, output, {indexed(site.places[0], axis, output.shape), site.places[1]}});
  return output;
}

TensorInfo Scatter::infer(const Infos& in) const {
  Checker check;
  check.shape("updates", in[2]->shape, indexed_shape(in, axis));
  check.raise();
  Shape others = in[2]->shape;
  others[axis] = in[0]->shape[axis];
  require(in[2]->type == in[0]->type && others == in[0]->shape, "updates",
          "the table's type and other sizes", *in[2]);
  return *in[0];
}

AxisLinks Scatter::links(const Infos& in) const {
  AxisLinks all;
  for (const std::size_t own : all_axes(in[0]->shape.size())) {
    if (own == axis) continue;
    if (in[1]->shape[own] == 1) all.push_back({AxisLink::apart, {own, no_axis, own}, {own}});
    if (in[1]->shape[own] == in[0]->shape[own])
      all.push_back({AxisLink::apart, {own, own, own}, {own}});
  }
  return all;
}

std::optional<StridedView> Scatter::lower(const Site& site) const {
  const StridedView output =
      in_place ? site.places[0] : site.task_list.fresh(site.output.type, site.output.shape);
  const StridedView& updates = site.places[2];
  if (!in_place) site.task_list.copy(output, site.places[0]);
  site.task_list.add(
      {SCATTER_TASK, indexed(output, axis, updates.shape), {updates, site.places[1]}});
  return output;
}

}  // namespace qlstm::graph
