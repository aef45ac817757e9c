#include <algorithm>

#include "passes/passes.hpp"

namespace qlstm::graph {

std::optional<TrackedAxes> add_lengths(Graph& graph, const InputAxis& steps) {
  const AxisTrace trace = trace_axis(graph, steps);
  const auto takes_lengths = [&](std::size_t place) {
    const Node& node = graph.nodes[place];
    return node.as<Recurrence>()->cell->form != Cell::legacy &&
           node.inputs[Recurrence::lengths] == none && node.inputs[Recurrence::mask] == none;
  };
  if (trace.find({Finding::built_in, Finding::mixes, Finding::last}) != nullptr ||
      !std::ranges::all_of(trace.walkers, takes_lengths))
    return {};
  // The padding would be a divisor of zero.
  for (const Node& node : graph.nodes) {
    if (const std::optional<Bound> bound = graph.bound(node);
        bound && bound->excludes_zero && trace.axes[bound->value])
      return {};
  }
  TrackedAxes outputs;
  for (const Id id : graph.outputs) {
    if (outputs.emplace_back(trace.axes[id]).value_or(TrackedAxis()).outer != 1) return {};
  }
  for (const Variable& variable : graph.variables) {
    if (trace.axes[variable.written]) return {};
  }

  Builder b(graph);
  const Id length = graph.inputs.emplace_back(b.placeholder({DataType::S32, {1, 1}}));
  for (const std::size_t place : trace.walkers) {
    b.origin = graph.nodes[place].origin;
    const std::size_t rows = b.shape(graph.nodes[place].outputs[Recurrence::last_h])[1];
    const Id lengths = b.reshape(b.expand(length, {1, rows}), {rows});
    graph.nodes[place].inputs[Recurrence::lengths] = lengths;
    std::get<Recurrence>(graph.nodes[place].kind).checks_lengths = false;
  }
  graph.tidy();
  return outputs;
}

Graph for_streams(Graph graph, const std::vector<bool>& shared, std::size_t count) {
  Builder b(graph);
  const auto flat = [&](Id id) { return Shape{1, graph.info(id).elements()}; };
  std::vector<std::pair<Id, Id>> replacements;
  InputAxis rows{.along = Along::batch, .size = 1};
  const auto take_flat = [&](Id& id) {
    const Id old = std::exchange(id, b.placeholder(with_shape(graph.info(id), flat(id))));
    replacements.emplace_back(old, b.reshape(id, b.shape(old)));
  };
  for (Id& id : graph.outputs) id = b.reshape(id, flat(id));
  for (Variable& variable : graph.variables) {
    variable.written = b.reshape(variable.written, flat(variable.read));
    variable.initial = b.reshape(variable.initial, flat(variable.read));
  }
  for (std::size_t i = 0; i < graph.inputs.size(); ++i) {
    const bool own = graph.inputs[i] != none && (i >= shared.size() || !shared[i]);
    if (own) take_flat(graph.inputs[i]);
    rows.places.push_back(own ? std::optional(TrackedAxis()) : std::nullopt);
  }
  for (Variable& variable : graph.variables) {
    take_flat(variable.read);
    rows.places.emplace_back(TrackedAxis());
  }
  graph.tidy(replacements);

  const Indices first_axes(graph.outputs.size(), 0);
  Graph many = count > 1 ? vectorized(std::move(graph), rows, first_axes, count) : std::move(graph);
  many.require_support();
  Builder more(many);
  for (Id& id : many.outputs) id = more.expand(id, {count, more.shape(id)[1]});
  many.table_rows = more.placeholder({DataType::S32, {2, count}});
  many.inputs.push_back(many.table_rows);
  return many;
}

}  // namespace qlstm::graph
