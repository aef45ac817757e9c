// The least sizes of free axes that a model takes. A refused operator says what it needs of its
// input, and that is worked back, node by node, to a free axis.

#include <algorithm>
#include <set>

#include "base/sizes.hpp"
#include "passes/passes.hpp"

namespace qlstm::graph {
namespace {

constexpr std::size_t max_solved_size = std::size_t{1} << 24;

class Solver {
 public:
  Solver(const Graph& graph, const std::vector<Port>& ports, Request& request)
      : graph_(graph), ports_(ports), request_(request) {}

  /// Returns whether it has made a free axis longer.
  bool meet(const SizeNeed& need) {
    if (need.size > max_solved_size || !seen_.emplace(need.value, need.axis).second) return false;
    if (need.axis == no_axis)
      return meet_elements(need.value, all_axes(shape(need.value).size()), need.size);
    const Node* node = graph_.producer(need.value);
    if (node == nullptr) return lengthen_input(need);
    if (const auto* reshape = node->as<Reshape>()) return through_reshape(*node, *reshape, need);
    const auto output = static_cast<std::size_t>(std::ranges::find(node->outputs, need.value) -
                                                 node->outputs.begin());
    for (const AxisLink& link : graph_.links(*node)) {
      if (output >= link.outputs.size() || link.outputs[output] != need.axis) continue;
      for (std::size_t slot = 0; slot < node->operands().size(); ++slot) {
        const Id id = node->inputs[slot];
        const std::size_t axis = link.input_axis(slot);
        if (id != none && axis != no_axis &&
            meet(
                {id, axis,
                 link.role == AxisLink::walked ? least_input(*node, slot, axis, need) : need.size}))
          return true;
      }
    }
    return false;
  }

 private:
  const Shape& shape(Id id) const { return graph_.info(id).shape; }

  bool lengthen_input(const SizeNeed& need) {
    const auto input = static_cast<std::size_t>(std::ranges::find(graph_.inputs, need.value) -
                                                graph_.inputs.begin());
    if (input == ports_.size() || std::ranges::count(ports_[input].free_axes, need.axis) == 0)
      return false;
    Shape& sizes = request_.shapes[input].value();
    if (sizes[need.axis] >= need.size ||
        element_count(sizes) / sizes[need.axis] * need.size > max_elements)
      return false;
    sizes[need.axis] = need.size;
    return true;
  }

  /// Some axes are to have `elements` together. The innermost that can grow does.
  bool meet_elements(Id id, const Indices& axes, std::size_t elements) {
    return std::any_of(axes.rbegin(), axes.rend(), [&](std::size_t axis) {
      std::size_t others = 1;
      for (const std::size_t other : axes) others *= other != axis ? shape(id)[other] : 1;
      return others > 0 && meet({id, axis, ceil_div(elements, others)});
    });
  }

  bool through_reshape(const Node& node, const Reshape& kind, const SizeNeed& need) {
    const Id input = node.inputs[0];
    const std::size_t from = kind.from.empty() ? Reshape::inferred : kind.from[need.axis];
    if (from < Reshape::inserted) return meet({input, from, need.size});
    if (from == Reshape::inserted || (from == Reshape::stated && node.inputs.size() < 2))
      return false;
    // The input's axes that lie where this one does are made longer in the same ratio.
    const std::size_t first = TrackedAxis{need.axis}.position_in(kind.shape);
    const std::size_t end = first * kind.shape[need.axis];
    Indices axes = all_axes(shape(input).size());
    std::erase_if(axes, [&](std::size_t axis) {
      const std::size_t position = TrackedAxis{axis}.position_in(shape(input));
      return std::ranges::count(kind.from, axis) > 0 ||
             (end > 0 && (position > end || position * shape(input)[axis] < first));
    });
    return std::any_of(axes.rbegin(), axes.rend(), [&](std::size_t axis) {
      const std::size_t size = shape(input)[axis];
      return meet({input, axis,
                   end > 0 ? ceil_div(size * need.size, kind.shape[need.axis])
                           : std::max<std::size_t>(size, 1)});
    });
  }

  /// No node's output shrinks as its input grows, so the node's own rule can be inverted by
  /// bisection.
  std::size_t least_input(const Node& node, std::size_t slot, std::size_t axis,
                          const SizeNeed& need) const {
    TensorInfo longer = graph_.info(node.inputs[slot]);
    Infos infos = graph_.infos(node.inputs);
    infos[slot] = &longer;
    std::size_t low = longer.shape[axis];
    std::size_t high = max_solved_size + 1;
    while (low + 1 < high) {
      // Close to the lower end first, since a large input may be refused for its size.
      const std::size_t middle = longer.shape[axis] = std::min(2 * low + 1, (low + high) / 2);
      try {
        (Graph::infer(node.kind, infos)[0].shape[need.axis] >= need.size ? high : low) = middle;
      } catch (const InvalidArgument&) {
        low = middle;
      }
    }
    return high;
  }

  const Graph& graph_;
  const std::vector<Port>& ports_;
  Request& request_;
  std::set<std::pair<Id, std::size_t>> seen_;
};

}  // namespace

bool lengthen_free_axis(const Graph& graph, const std::vector<Port>& ports, Request& request) {
  return std::ranges::any_of(graph.nodes, [&](const Node& node) {
    const auto* refusal = node.as<Refused>();
    return refusal != nullptr && refusal->need &&
           Solver(graph, ports, request).meet(*refusal->need);
  });
}

}  // namespace qlstm::graph
