// Another size for an axis that has more than one index, and so a place in every value.

#include <algorithm>

#include "passes/graph_copy.hpp"
#include "passes/passes.hpp"

namespace qlstm::graph {
namespace {

class Resizer : public GraphCopy {
 public:
  Resizer(const Graph& graph, const InputAxis& axis, const AxisTrace& trace, std::size_t size)
      : GraphCopy(graph, axis.along), trace_(trace) {
    start(axis, size);
    for (std::size_t place = 0; place < old.nodes.size(); ++place) {
      const Node& node = old.nodes[place];
      set(node.outputs, guarded(node.origin, node.inputs, node.outputs.size(),
                                [&] { return copy(node, trace.links[place]); }));
    }
    result.outputs = mapped(old.outputs);
    for (std::size_t i = 0; i < old.variables.size(); ++i)
      carry(old.variables[i], result.variables[i]);
  }

 private:
  std::size_t new_size(Id id) { return trace_.axes[id].value().size_in(b.shape(mapped(id))); }

  /// A constant whose values are all the same, with this length along an axis.
  Id stretched(Id id, std::size_t axis, std::size_t length) {
    const ConstantPtr& constant = old.values[id].constant;
    if (!constant || !constant->element) refuse("one of its inputs has the size of ", " built in");
    Shape shape = old_shape(id);
    shape[axis] = length;
    return b.expand(b.constant(constant->element), shape);
  }

  Ids copy(Node node, const std::optional<AxisLink>& link) {
    Ids inputs = mapped(node.inputs);
    const std::optional<TrackedAxis>& place = trace_.axes[node.outputs[0]];
    if (auto* reshape = std::get_if<Reshape>(&node.kind); reshape != nullptr && place)
      reshape->shape[place->axis] = place->outer * new_size(node.inputs[0]) * place->inner;
    if (!link) return b.add_all(node.kind, inputs);

    if (auto* slice = std::get_if<Slice>(&node.kind)) {
      const std::size_t axis = link->inputs[0];
      if (takes_all(slice->ranges[axis], old_shape(node.inputs[0])[axis], along))
        slice->ranges[axis] = {};
    }
    const auto lead = static_cast<std::size_t>(
        std::ranges::find_if(node.inputs, [&](Id id) { return id != none && trace_.axes[id]; }) -
        node.inputs.begin());
    const std::size_t length = b.shape(inputs[lead])[link->inputs[lead]];
    const bool joins = node.as<Concat>() != nullptr && link->role == AxisLink::walked;
    for (std::size_t slot = 0; slot < inputs.size() && !joins; ++slot) {
      const Id id = node.inputs[slot];
      const std::size_t axis = link->input_axis(slot);
      if (id != none && !trace_.axes[id] && axis != no_axis &&
          !(link->spreads && old_shape(id)[axis] == 1))
        inputs[slot] = stretched(id, axis, length);
    }
    return b.add_all(node.kind, inputs);
  }

  void carry(const Variable& before, Variable& after) {
    const std::optional<TrackedAxis>& place = trace_.axes[before.read];
    const Ids both = guarded(origin_of(before.written), {before.written, before.initial}, 2, [&] {
      const Shape shape = b.shape(after.read);
      const auto fitted = [&](Id id) {
        const Id value =
            place && !trace_.axes[id] ? stretched(id, place->axis, shape[place->axis]) : mapped(id);
        if (b.shape(value) != shape)
          refuse("it writes a variable that has the size of ", " built in");
        return value;
      };
      return Ids{fitted(before.written), fitted(before.initial)};
    });
    after.written = both[0];
    after.initial = both[1];
  }

  const AxisTrace& trace_;
};

}  // namespace

const Finding* obstacle_to_resizing(const AxisTrace& trace, Along along) {
  if (along == Along::steps) return trace.find({Finding::built_in, Finding::computed});
  return trace.find({Finding::built_in, Finding::computed, Finding::mixes});
}

Graph resized(const Graph& graph, const InputAxis& axis, std::size_t size) {
  const AxisTrace trace = trace_axis(graph, axis);
  if (const Finding* obstacle = obstacle_to_resizing(trace, axis.along))
    return refused(graph, *obstacle);
  return Resizer(graph, axis, trace, size).finish();
}

}  // namespace qlstm::graph
