#include <algorithm>

#include "passes/passes.hpp"

namespace qlstm::graph {

void refuse_unchecked(Graph& graph) {
  std::vector<bool> on_host(graph.values.size());
  for (Id id = 0; id < on_host.size(); ++id) on_host[id] = graph.values[id].constant != nullptr;
  for (const Id id : graph.inputs) {
    if (id != none) on_host[id] = true;
  }
  Builder b(graph);
  for (std::size_t place = 0, count = graph.nodes.size(); place < count; ++place) {
    const Node& node = graph.nodes[place];
    // Layers with weights, and all arithmetic on codes, have kernels and no tasks.
    const bool has_tasks =
        node.only_moves() || node.as<Pad>() != nullptr || node.as<Gather>() != nullptr ||
        node.as<Scatter>() != nullptr ||
        (node.as<Dense>() == nullptr && node.as<Convolve>() == nullptr &&
         node.as<Recurrence>() == nullptr && graph.info(node.outputs[0]).quantization.scale == 0);
    on_host[node.outputs[0]] = has_tasks && std::ranges::all_of(node.inputs, [&](Id id) {
                                 return id == none || on_host[id];
                               });
    if (const std::optional<Bound> bound = graph.bound(node); bound && !on_host[bound->value]) {
      b.origin = node.origin;
      const Id refusal = b.refuse(std::string("its ") + bound->operand +
                                      " come from layers or variables, so they cannot be checked",
                                  {}, 1)[0];
      graph.kept.push_back(refusal);
    }
  }
}

}  // namespace qlstm::graph
