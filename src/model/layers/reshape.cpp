// Operators whose output is their input's bytes.

#include <algorithm>

#include "model/layer.hpp"
#include "qlstm/movement.hpp"

namespace qlstm::detail {
namespace {

LayerPlan alias(const NodeView& view, Shape shape) {
  TensorInfo output = output_info(ReshapeParams{view.input(), std::move(shape)});
  return {{view.node.inputs[0]}, std::move(output)};
}

std::vector<std::int64_t> widen(const flatbuffers::Vector<int>* values) {
  return values != nullptr ? std::vector<std::int64_t>(values->begin(), values->end())
                           : std::vector<std::int64_t>();
}

/// The shape that the file asks for, given the file's input.
Shape stored_target(const NodeView& view) {
  const Graph& graph = view.as_stored;
  const bool as_input = view.node.has_input(1) && graph.input(view.node, 1).info.shape.size() == 1;
  const auto sizes = as_input ? graph.integers(view.node, 1)
                              : widen(view.node.options<fb::ReshapeOptions>().shape());
  Shape shape;
  for (const std::int64_t size : sizes)
    shape.push_back(size == -1 ? 1 : static_cast<std::size_t>(std::max<std::int64_t>(size, 0)));
  if (const auto open = std::ranges::find(sizes, -1);
      open != sizes.end() && element_count(shape) > 0) {
    shape[static_cast<std::size_t>(open - sizes.begin())] =
        graph.input(view.node, 0).info.elements() / element_count(shape);
  }
  return shape;
}

/// The axis of `to` that holds all of an axis of `from`, or to.size() if it is split. An axis of 1
/// may fit in several places: the batch then stays first, and others keep their distance from the
/// end.
std::size_t counterpart(const Shape& from, std::size_t axis, const Shape& to) {
  const std::size_t outer = element_count({from.data(), from.data() + axis});
  std::size_t found = to.size();
  std::size_t before = 1;
  for (std::size_t i = 0; i < to.size(); before *= to[i++]) {
    if (outer % before != 0 || before * to[i] % (outer * from[axis]) != 0) continue;
    if (axis == 0) return i;
    const bool better = found == to.size() || found == 0 || to[i] == from[axis];
    if (better) found = i;
    if (to[i] == from[axis] && to.size() - i == from.size() - axis && i > 0) break;
  }
  return found;
}

}  // namespace

LayerPlan plan_reshape(const NodeView& view) {
  const TensorInfo& stored = view.as_stored.input(view.node, 0).info;
  const Shape& now = view.input().shape;
  const Shape target = output_info(ReshapeParams{stored, stored_target(view)}).shape;
  // The file's target is a constant, so the caller's batch and steps have to be carried into it.
  Shape shape = target;
  for (std::size_t axis = 0; now.size() == stored.shape.size() && axis < now.size(); ++axis) {
    if (now[axis] == stored.shape[axis]) continue;
    const std::size_t place = counterpart(stored.shape, axis, target);
    if (place == target.size())
      throw Unsupported("it splits axis " + std::to_string(axis) + ", whose size was changed");
    shape[place] = shape[place] / stored.shape[axis] * now[axis];
  }
  return alias(view, shape);
}

LayerPlan plan_squeeze(const NodeView& view) {
  const Shape& now = view.input().shape;
  const Shape& stored = view.as_stored.input(view.node, 0).info.shape;
  const std::vector<std::int64_t> axes = widen(view.node.options<fb::SqueezeOptions>().axes());
  Shape shape;
  for (std::size_t i = 0; i < now.size(); ++i) {
    const bool named = std::ranges::any_of(
        axes, [&](std::int64_t axis) { return to_axis(axis, now.size()) == i; });
    if (axes.empty() ? i >= stored.size() || stored[i] != 1 || now[i] != 1 : !named)
      shape.push_back(now[i]);
  }
  return alias(view, shape);
}

LayerPlan plan_expand_dims(const NodeView& view) {
  Shape shape = view.input().shape;
  const std::vector<std::int64_t> axes = view.graph.integers(view.node, 1);
  const std::size_t axis = axes.size() == 1 ? to_axis(axes[0], shape.size() + 1) : SIZE_MAX;
  if (axis > shape.size())
    throw InvalidArgument("axis", "one place in " + to_string(shape), "another");
  shape.insert(shape.begin() + static_cast<std::ptrdiff_t>(axis), 1);
  return alias(view, shape);
}

}  // namespace qlstm::detail
