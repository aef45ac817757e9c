// An axis of size 1 can be anywhere in a tensor without changing its bytes, and converters make use
// of that. So it is certain only where the operator says which axis is which, or leaves no choice.

#include "passes/trace_reshape.hpp"

#include <algorithm>

namespace qlstm::graph {
namespace {

template <typename Test>
Shape axes_where(const Shape& shape, Test test) {
  Indices axes = all_axes(shape.size());
  std::erase_if(axes, std::not_fn(test));
  return axes;
}

TrackedAxis one_of(Indices axes, const Shape& shape, bool certain) {
  std::ranges::sort(axes);
  axes.erase(std::unique(axes.begin(), axes.end()), axes.end());
  if (axes.empty()) return {no_axis};
  return {axes[0], 1, std::max<std::size_t>(shape[axes[0]], 1),
          certain && axes.size() == 1 ? Shape() : axes};
}

}  // namespace

std::optional<TrackedAxis> after_reshape(const TrackedAxis& tracked, const Shape& from,
                                         const Shape& to) {
  const std::size_t position = tracked.position_in(from);
  const std::size_t end = position * tracked.size_in(from);
  std::size_t before = 1;
  for (std::size_t axis = 0; axis < to.size() && end > 0 && before > 0; before *= to[axis++]) {
    if (position % before == 0 && to[axis] > 0 && before * to[axis] % end == 0)
      return TrackedAxis{axis, position / before, before * to[axis] / end};
  }
  return {};
}

std::optional<TrackedAxis> unit_after_reshape(const TrackedAxis& tracked, const Shape& input,
                                              const Reshape& kind, const Shape& computed,
                                              bool free) {
  const Shape& output = kind.shape;
  const Shape from = kind.from.empty() ? Shape(output.size(), Reshape::inferred) : kind.from;
  const auto is_worked_out = [&](std::size_t axis) { return from[axis] >= Reshape::inferred; };
  const Indices candidates = tracked.candidates();
  Indices axes = axes_where(
      output, [&](std::size_t axis) { return std::ranges::count(candidates, from[axis]) > 0; });
  if (!axes.empty() && tracked.is_certain())
    return TrackedAxis{axes[0], tracked.outer, tracked.inner};
  if (!computed.empty()) return one_of(computed, output, true);

  if (axes_where(output, is_worked_out).empty()) {
    if (tracked.is_certain() && free) return {};
    // What a squeeze took away may come back as any new axis.
    for (std::size_t axis = 0; axis < output.size() && !tracked.is_certain(); ++axis) {
      if (from[axis] == Reshape::inserted) axes.push_back(axis);
    }
    return one_of(axes, output, false);
  }

  const Shape inferred =
      axes_where(output, [&](std::size_t axis) { return from[axis] == Reshape::inferred; });
  if (free && inferred.size() == 1) return one_of(inferred, output, true);
  Shape units = axes_where(
      output, [&](std::size_t axis) { return is_worked_out(axis) && output[axis] == 1; });
  if (tracked.is_certain() && tracked.has_axis_alone()) {
    const std::size_t position = tracked.position_in(input);
    const Shape there = axes_where(output, [&](std::size_t axis) {
      return std::ranges::count(units, axis) > 0 &&
             TrackedAxis{axis}.position_in(output) == position;
    });
    const Shape peers = axes_where(input, [&](std::size_t axis) {
      return input[axis] == 1 && std::ranges::count(from, axis) == 0 &&
             TrackedAxis{axis}.position_in(input) == position;
    });
    if (there.size() == peers.size())
      return TrackedAxis{
          there[static_cast<std::size_t>(std::ranges::find(peers, tracked.axis) - peers.begin())]};
    if (!there.empty()) units = there;
  }
  axes.insert(axes.end(), units.begin(), units.end());
  return one_of(axes, output, false);
}

}  // namespace qlstm::graph
