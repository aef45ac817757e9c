#include <algorithm>

#include "base/real_matrix.hpp"
#include "graph/kinds.hpp"

namespace qlstm::graph {
namespace {

void require_entries(const char* what, std::size_t count, const TensorInfo& input) {
  if (count != input.shape.size())
    throw InvalidArgument(what, "an entry for each axis of " + to_string(input.shape),
                          std::to_string(count));
}

void require_one_scale(const TensorInfo& input) {
  require(!is_per_channel(input), "input", "one scale", input);
}

std::size_t elements_before(const Shape& shape, std::size_t axis) {
  return element_count({shape.begin(), iterator_at(shape, axis)});
}

/// The two as one, if `next` goes on where `first` ends.
std::optional<StridedView> continued(const StridedView& first, const StridedView& next,
                                     std::size_t axis) {
  StridedView both = first;
  both.shape[axis] += next.shape[axis];
  if (both.slice(axis, first.shape[axis], next.shape[axis]) != next) return {};
  return both;
}

}  // namespace

TensorInfo Reshape::infer(const Infos& in) const {
  if (element_count(shape) != in[0]->elements()) {
    throw InvalidArgument(
        "shape",
        "the " + std::to_string(in[0]->elements()) + " elements of " + to_string(in[0]->shape),
        to_string(shape));
  }
  TensorInfo output = with_shape(*in[0], shape);
  output.quantization = quantization.value_or(output.quantization);
  if (!is_per_channel(output)) return output;
  for (output.channel_axis = 0; output.channel_axis < shape.size(); ++output.channel_axis) {
    if (shape[output.channel_axis] == output.channel_scales.size() &&
        elements_before(shape, output.channel_axis) ==
            elements_before(in[0]->shape, in[0]->channel_axis))
      return output;
  }
  throw InvalidArgument("shape", "one that keeps the axis of the scales", to_string(shape));
}

// Its axes do not correspond one to one; see passes/trace_axis.cpp.
AxisLinks Reshape::links(const Infos& /*in*/) const { return {}; }

std::optional<StridedView> Reshape::lower(const Site& site) const {
  return site.task_list.reshaped(site.places[0], shape);
}

TensorInfo ShapeOf::infer(const Infos& in) const { return {type, {in[0]->shape.size()}}; }
AxisLinks ShapeOf::links(const Infos& /*in*/) const { return {}; }

std::optional<StridedView> ShapeOf::lower(const Site& site) const {
  const Shape& shape = site.infos[0]->shape;
  return site.task_list.constant(
      make_constant(tensor_of(site.output, Integers(shape.begin(), shape.end()))));
}

SliceAxis Range::within(std::size_t size) const {
  if (step == 0) throw InvalidArgument("steps", "no zero", "0");
  const std::int64_t length = signed_size(size);
  const std::int64_t stride = std::clamp(step, -length - 1, length + 1);
  const std::int64_t low = stride > 0 ? 0 : -1;
  const std::int64_t high = length + low;
  const auto place = [&](std::int64_t index) {
    return std::clamp(index < 0 ? index + length : index, low, high);
  };
  const std::int64_t first = begin ? place(*begin) : stride > 0 ? low : high;
  const std::int64_t last = end ? place(*end) : stride > 0 ? high : low;
  const std::int64_t count = (last - first + stride - (stride > 0 ? 1 : -1)) / stride;
  return {static_cast<std::size_t>(std::max<std::int64_t>(first, 0)),
          static_cast<std::size_t>(std::max<std::int64_t>(count, 0)), stride};
}

TensorInfo Slice::infer(const Infos& in) const {
  require_entries("ranges", ranges.size(), *in[0]);
  TensorInfo output = *in[0];
  for (std::size_t axis = 0; axis < ranges.size(); ++axis)
    output.shape[axis] = ranges[axis].within(output.shape[axis]).count;
  if (!is_per_channel(output)) return output;
  const SliceAxis kept = ranges[output.channel_axis].within(output.channel_scales.size());
  const auto keep = [&](auto& list) {
    const auto all = std::exchange(list, {});
    for (std::size_t i = 0; i < kept.count && !all.empty(); ++i)
      list.push_back(*(iterator_at(all, kept.begin) + signed_size(i) * kept.stride));
  };
  keep(output.channel_scales);
  keep(output.channel_zero_points);
  return output;
}

AxisLinks Slice::links(const Infos& /*in*/) const {
  AxisLinks all = parallel_links(ranges.size(), 1);
  for (std::size_t axis = 0; axis < ranges.size(); ++axis) {
    if (ranges[axis] != Range()) all[axis].role = AxisLink::walked;
  }
  return all;
}

std::optional<StridedView> Slice::lower(const Site& site) const {
  StridedView part = site.places[0];
  for (std::size_t axis = 0; axis < ranges.size(); ++axis) {
    const auto [begin, count, stride] = ranges[axis].within(part.shape[axis]);
    part = part.slice(axis, begin, count, stride);
  }
  return part;
}

TensorInfo Transpose::infer(const Infos& in) const {
  const Indices axes = all_axes(in[0]->shape.size());
  if (!std::ranges::is_permutation(order, axes))
    throw InvalidArgument("permutation", "an order of " + to_string(axes), to_string(order));
  TensorInfo output = *in[0];
  for (const std::size_t axis : axes) {
    output.shape[axis] = in[0]->shape[order[axis]];
    if (is_per_channel(output) && order[axis] == in[0]->channel_axis) output.channel_axis = axis;
  }
  return output;
}

AxisLinks Transpose::links(const Infos& /*in*/) const {
  AxisLinks all(order.size());
  for (std::size_t axis = 0; axis < order.size(); ++axis)
    all[order[axis]] = {AxisLink::apart, {order[axis]}, {axis}};
  return all;
}

std::optional<StridedView> Transpose::lower(const Site& site) const {
  return site.places[0].transposed(order);
}

TensorInfo Repeat::infer(const Infos& in) const {
  require_entries("repeats", times.size(), *in[0]);
  require_one_scale(*in[0]);
  return with_shape(*in[0], common_shape({in[0]->shape, times}));
}

AxisLinks Repeat::links(const Infos& /*in*/) const {
  AxisLinks all = parallel_links(times.size(), 1);
  std::erase_if(all, [&](const AxisLink& link) { return times[link.inputs[0]] != 1; });
  return all;
}

std::optional<StridedView> Repeat::lower(const Site& site) const {
  return site.places[0].spread(site.output.shape);
}

TensorInfo Pad::infer(const Infos& in) const {
  require_entries("paddings", before.size(), *in[0]);
  require_entries("paddings", after.size(), *in[0]);
  require_one_scale(*in[0]);
  require(filler.data.size() == element_size(in[0]->type) && filler.info.elements() == 1, "value",
          "one element of the input's type", filler.info);
  TensorInfo output = *in[0];
  for (std::size_t axis = 0; axis < before.size(); ++axis)
    output.shape[axis] +=
        std::min(before[axis], max_elements) + std::min(after[axis], max_elements);
  return output;
}

AxisLinks Pad::links(const Infos& /*in*/) const {
  AxisLinks all = parallel_links(before.size(), 1);
  for (std::size_t axis = 0; axis < before.size(); ++axis) {
    if (before[axis] + after[axis] > 0) all[axis].role = AxisLink::walked;
  }
  return all;
}

std::optional<StridedView> Pad::lower(const Site& site) const {
  const StridedView value =
      site.task_list.constant(make_constant({{site.output.type}, filler.data}));
  return site.task_list.padded(site.places[0], before, after, value);
}

TensorInfo Concat::infer(const Infos& in) const {
  require(axis < in[0]->shape.size(), "axis", "one of the input's", *in[0]);
  require_one_scale(*in[0]);
  TensorInfo output = *in[0];
  for (std::size_t i = 1; i < in.size(); ++i) {
    TensorInfo expected = *in[0];
    if (axis < in[i]->shape.size()) expected.shape[axis] = in[i]->shape[axis];
    if (*in[i] != expected)
      throw InvalidArgument("inputs[" + std::to_string(i) + "]", to_string(expected),
                            to_string(*in[i]));
    output.shape[axis] += expected.shape[axis];
  }
  return output;
}

AxisLinks Concat::links(const Infos& in) const {
  AxisLinks all = parallel_links(in[0]->shape.size(), in.size());
  all[axis].role = AxisLink::walked;
  return all;
}

std::optional<StridedView> Concat::lower(const Site& site) const {
  std::optional<StridedView> whole = site.places[0];
  for (const StridedView& part : std::span(site.places).subspan(1))
    whole = whole ? continued(*whole, part, axis) : whole;
  if (whole) return whole;

  const StridedView output =
      site.task_list.fresh_like(*std::ranges::max_element(site.places, {}, &StridedView::elements),
                                site.output.type, site.output.shape);
  std::size_t first = 0;
  for (const StridedView& part : site.places) {
    site.task_list.copy(output.slice(axis, first, part.shape[axis]), part);
    first += part.shape[axis];
  }
  return output;
}

}  // namespace qlstm::graph
