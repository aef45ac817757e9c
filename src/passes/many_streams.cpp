#include <algorithm>

#include "graph/builder.hpp"
#include "passes/passes.hpp"

namespace qlstm::graph {
namespace {

using Marks = std::vector<std::optional<Mark>>;

/// Carries the steps through a node that computes each on its own, or that can be told lengths.
bool passes_steps(const Graph& graph, const Node& node, Id lead, Marks& marks) {
  const Mark mark = marks[lead].value();
  if (const auto* reshape = node.as<Reshape>()) {
    marks[node.outputs[0]] = after_reshape(mark, graph.info(lead).shape, reshape->shape);
    return marks[node.outputs[0]].has_value();
  }
  const auto* recurrence = node.as<Recurrence>();
  for (const Line& line : graph.lines(node)) {
    bool fits = recurrence == nullptr ? line.role == Line::apart
                                      : line.role == Line::time && mark.has_axis_alone() &&
                                            recurrence->cell->form != Cell::legacy &&
                                            node.inputs[Recurrence::lengths] == none &&
                                            node.inputs[Recurrence::mask] == none;
    for (std::size_t slot = 0; fits && slot < node.inputs.size(); ++slot) {
      const Id id = node.inputs[slot];
      const std::size_t axis = slot < line.inputs.size() ? line.inputs[slot] : no_axis;
      if (id == none) continue;
      const std::optional<Mark>& own = marks[id];
      fits = own ? own->axis == axis && own->outer == mark.outer && own->inner == mark.inner
                 : axis == no_axis || graph.info(id).shape[axis] == 1;
    }
    if (!fits) continue;
    for (std::size_t i = 0; i < std::min(line.outputs.size(), node.outputs.size()); ++i)
      marks[node.outputs[i]] = Mark{line.outputs[i], mark.outer, mark.inner};
    return true;
  }
  return false;
}

/// Changes a kind for operands with a further first axis. Returns how many of the inputs get one.
struct Lift {
  std::size_t operator()(Slice& kind) const { return in_front(kind.ranges, Range()); }
  std::size_t operator()(Repeat& kind) const { return in_front(kind.times, 1U); }
  std::size_t operator()(Pad& kind) const {
    in_front(kind.before, 0U);
    return in_front(kind.after, 0U);
  }
  std::size_t operator()(Reduce& kind) const {
    for (std::size_t& axis : kind.axes) ++axis;
    return 1;
  }
  std::size_t operator()(Dense& /*kind*/) const { return 1; }
  template <typename Other>
  std::size_t operator()(Other& kind) const {
    if constexpr (requires { kind.axis; }) ++kind.axis;
    return std::is_same_v<Other, Reshape> ? 0 : SIZE_MAX;
  }

  template <typename List, typename Entry>
  static std::size_t in_front(List& list, Entry entry) {
    list.insert(list.begin(), entry);
    return 1;
  }
};

/// Gives the streams an axis in each node that has none for them, such as a sum of everything.
void make_room_for_rows(Graph& graph) {
  Builder b(graph);
  std::vector<std::pair<Id, Id>> replacements;
  for (std::size_t place = 0, count = graph.nodes.size(); place < count; ++place) {
    Node node = graph.nodes[place];
    const auto has_room = [&](const Line& line) {
      for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
        const Id id = node.inputs[slot];
        if (id != none && !b.is_constant(id) &&
            (slot >= line.inputs.size() || line.inputs[slot] == no_axis))
          return false;
      }
      return line.role == Line::apart;
    };
    if (std::ranges::any_of(graph.lines(node), has_room)) continue;
    const std::size_t lifted = std::min(std::visit(Lift(), node.kind), node.inputs.size());
    if (lifted == 0) continue;
    b.origin = node.origin;
    for (Id& id : std::span(node.inputs).first(lifted)) id = b.insert_axis(id, 0);
    replacements.emplace_back(node.outputs[0], b.drop_axis(b.add(node.kind, node.inputs), 0));
  }
  graph.tidy(replacements);
}

}  // namespace

std::optional<Marks> add_lengths(Graph& graph, const Marks& steps) {
  Marks marks(graph.values.size());
  for (std::size_t i = 0; i < graph.inputs.size(); ++i) {
    if (graph.inputs[i] != none) marks[graph.inputs[i]] = steps[i];
  }
  Shape walkers;
  for (std::size_t place = 0; place < graph.nodes.size(); ++place) {
    const Node& node = graph.nodes[place];
    const auto lead =
        std::ranges::find_if(node.inputs, [&](Id id) { return id != none && marks[id]; });
    if (lead == node.inputs.end()) continue;
    if (!passes_steps(graph, node, *lead, marks)) return {};
    if (node.as<Recurrence>() != nullptr) walkers.push_back(place);
  }
  Marks outputs;
  for (const Id id : graph.outputs) {
    if (outputs.emplace_back(marks[id]).value_or(Mark()).outer != 1) return {};
  }
  for (const Variable& variable : graph.variables) {
    if (marks[variable.written]) return {};
  }

  Builder b(graph);
  const Id length = graph.inputs.emplace_back(b.placeholder({DataType::S32, {1, 1}}));
  for (const std::size_t place : walkers) {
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
  if (count > 1) make_room_for_rows(graph);
  Builder b(graph);
  const auto flat = [&](Id id) { return Shape{1, graph.info(id).elements()}; };
  std::vector<std::pair<Id, Id>> replacements;
  InputMarks marked{.size = 1};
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
    marked.marks.push_back(own ? std::optional(Mark()) : std::nullopt);
  }
  for (Variable& variable : graph.variables) {
    take_flat(variable.read);
    marked.marks.emplace_back(Mark());
  }
  graph.tidy(replacements);

  Graph many = count > 1 ? resized(graph, Along::batch, marked, count) : std::move(graph);
  many.require_support();
  Builder more(many);
  for (Id& id : many.outputs) id = more.expand(id, {count, more.shape(id)[1]});
  many.table_rows = more.placeholder({DataType::S32, {2, count}});
  many.inputs.push_back(many.table_rows);
  return many;
}

}  // namespace qlstm::graph
