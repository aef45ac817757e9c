#include <algorithm>

#include "model/layer.hpp"
#include "qlstm/movement.hpp"

namespace qlstm::detail {
namespace {

using Index = std::int64_t;

/// Python's begin:end:stride, where an absent bound is the end of the axis.
SliceAxis slice_of(std::size_t size, std::optional<Index> begin, std::optional<Index> end,
                   Index stride) {
  if (stride == 0) throw InvalidArgument("strides", "no zero", "0");
  const auto length = static_cast<Index>(size);
  const Index low = stride > 0 ? 0 : -1;
  const Index high = length + low;
  const auto place = [&](Index index) {
    return std::clamp(index < 0 ? index + length : index, low, high);
  };
  const Index first = begin ? place(*begin) : stride > 0 ? low : high;
  const Index last = end ? place(*end) : stride > 0 ? high : low;
  const Index count = (last - first + stride - (stride > 0 ? 1 : -1)) / stride;
  return {static_cast<std::size_t>(std::max<Index>(first, 0)),
          static_cast<std::size_t>(std::max<Index>(count, 0)), stride};
}

/// The operator's entries: an index, a range, a new axis or an ellipsis each.
struct Entries {
  explicit Entries(const NodeView& view)
      : options(view.node.options<fb::SliceOptions>()),
        begins(view.graph.integers(view.node, 1)),
        ends(view.graph.integers(view.node, 2)),
        strides(view.graph.integers(view.node, 3)) {
    if (ends.size() != begins.size() || strides.size() != begins.size() || begins.size() > 16) {
      throw InvalidArgument("begin, end and strides", "one short length",
                            to_string(Shape{begins.size(), ends.size(), strides.size()}));
    }
  }

  static bool in(int mask, std::size_t entry) { return (mask >> entry & 1) != 0; }
  bool is_ellipsis(std::size_t i) const { return in(options.ellipsis_mask(), i); }
  bool is_new_axis(std::size_t i) const {
    return !is_ellipsis(i) && in(options.new_axis_mask(), i);
  }
  bool is_index(std::size_t i) const { return in(options.shrink_mask(), i); }

  /// Converters write the file's own size for "to the end", so that follows a resized axis.
  SliceAxis slice(std::size_t i, std::size_t size, std::size_t stored_size) const {
    const std::optional<Index> begin =
        in(options.begin_mask(), i) ? std::nullopt : std::optional(begins[i]);
    if (is_index(i)) return {to_axis(begin.value_or(0), size), 1, 1};
    const Index end = ends[i] + (options.end_is_offset() ? begins[i] : 0);
    const bool open =
        in(options.end_mask(), i) || (strides[i] > 0 && end == static_cast<Index>(stored_size));
    return slice_of(size, begin, open ? std::nullopt : std::optional(end), strides[i]);
  }

  const fb::SliceOptions& options;
  std::vector<Index> begins;
  std::vector<Index> ends;
  std::vector<Index> strides;
};

}  // namespace

LayerPlan plan_strided_slice(const NodeView& view) {
  const Entries entries(view);
  const Shape& input = view.input().shape;
  Shape stored = view.as_stored.input(view.node, 0).info.shape;
  stored.resize(input.size());
  std::size_t named = 0;
  for (std::size_t i = 0; i < entries.begins.size(); ++i)
    named += entries.is_ellipsis(i) || entries.is_new_axis(i) ? 0 : 1;
  if (named > input.size())
    throw InvalidArgument("begin", "at most an entry for each axis of " + to_string(input),
                          std::to_string(named));

  StridedSliceParams params{view.input()};
  Shape shape;
  std::size_t unnamed = input.size() - named;
  const auto take_unnamed_axes = [&] {
    for (; unnamed > 0; --unnamed) {
      shape.push_back(input[params.axes.size()]);
      params.axes.push_back({0, shape.back(), 1});
    }
  };
  for (std::size_t i = 0; i < entries.begins.size(); ++i) {
    if (entries.is_ellipsis(i)) {
      take_unnamed_axes();
    } else if (entries.is_new_axis(i)) {
      shape.push_back(1);
    } else {
      const std::size_t axis = params.axes.size();
      params.axes.push_back(entries.slice(i, input[axis], stored[axis]));
      if (!entries.is_index(i)) shape.push_back(params.axes.back().count);
    }
  }
  take_unnamed_axes();
  LayerPlan plan = plan_operator<StridedSlice>(view, params);
  plan.output.shape = shape;
  return plan;
}

}  // namespace qlstm::detail
