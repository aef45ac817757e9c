#include "graph/expressions.hpp"
#include "passes/passes.hpp"

namespace qlstm::graph {

void remove_masks(Graph& graph) {
  Builder b(graph);
  std::vector<std::pair<Id, Id>> replacements;
  for (std::size_t place = 0, count = graph.nodes.size(); place < count; ++place) {
    if (graph.nodes[place].as<Recurrence>() == nullptr ||
        graph.nodes[place].inputs[Recurrence::mask] == none)
      continue;
    const Node node = graph.nodes[place];
    Recurrence kind = *node.as<Recurrence>();
    b.origin = node.origin;
    Ids inputs = node.inputs;
    const Expr mask{&b, std::exchange(inputs[Recurrence::mask], none)};
    const std::size_t axis = kind.time_axis();
    const Shape shape = b.shape(inputs[Recurrence::x]);
    const auto beyond = static_cast<double>(shape[axis]);

    // The n-th step that counts becomes step n - 1.
    const Expr so_far = running_sum(mask.as(DataType::S32), axis);
    const Expr position = so_far.minus(1);
    inputs[Recurrence::x] =
        b.add(Scatter{axis, false}, {real_zeros(b, graph.info(inputs[Recurrence::x])),
                                     position.where(mask, beyond), inputs[Recurrence::x]});
    inputs[Recurrence::lengths] = b.reshape(b.slice(so_far, axis, {-1}), {shape[1 - axis]});
    kind.checks_lengths = false;
    Ids outputs = b.add_all(kind, inputs);
    const Expr source = position.where(kind.masks_to_zero ? mask : so_far.above(0), beyond);
    outputs[Recurrence::y] = b.add(Gather{axis, false}, {outputs[Recurrence::y], source});
    for (std::size_t i = 0; i < outputs.size(); ++i)
      replacements.emplace_back(node.outputs[i], outputs[i]);
  }
  graph.tidy(replacements);
}

}  // namespace qlstm::graph
