// The state of a continuous model's recurrences, as variables.

#include <algorithm>

#include "graph/expressions.hpp"
#include "passes/passes.hpp"

namespace qlstm::graph {
namespace {

bool is_constant_state(const Graph& graph, Id id) {
  return id == none || graph.values[id].constant;
}

bool needs_any(const Graph& graph, Id id, const Ids& sources) {
  Ids reached{id};
  for (const std::size_t place : graph.ancestors({id}))
    std::ranges::copy(graph.nodes[place].inputs, std::back_inserter(reached));
  return std::ranges::find_first_of(reached, sources) != reached.end();
}

/// Whether an output is, or has among others, the recurrence's last state.
bool gives_state(const Graph& graph, const Node& node) {
  const std::size_t elements = graph.info(node.outputs[Recurrence::last_h]).elements();
  Ids open = graph.outputs;
  std::vector<bool> seen(graph.values.size());
  while (!open.empty()) {
    const Id id = open.back();
    open.pop_back();
    if (seen[id]) continue;
    seen[id] = true;
    if (std::ranges::count(node.outputs, moved_from(graph, id)) > 0 &&
        graph.info(id).elements() == elements)
      return true;
    const Node* before = graph.producer(id);
    if (before != nullptr && (before->only_moves() || before->as<Elementwise>() != nullptr))
      std::ranges::copy(before->operands(), std::back_inserter(open));
  }
  return false;
}

class Carrier {
 public:
  explicit Carrier(Graph& graph) : graph_(graph), b_(graph) {}

  void carry(std::size_t place, std::size_t part) {
    const Node node = graph_.nodes[place];
    b_.origin = node.origin;
    const Id first = node.inputs[part];
    const TensorInfo info = graph_.info(node.outputs[part]);
    const Id read = b_.placeholder(info);
    const bool constant = first != none && b_.is_constant(first);
    const Id initial = constant ? first : real_zeros(b_, info);
    graph_.variables.push_back(
        {read, node.outputs[part], initial, state_name(graph_.origins[node.origin].index, part)});
    // A computed state starts the stream, and after that the carried one takes over.
    const Id state = first == none || constant
                         ? read
                         : Expr{&b_, read}.where({&b_, started()}, Expr{&b_, first}).id;
    graph_.nodes[place].inputs[part] = state;
  }

  /// A masked step repeats the output before it, which may be of an earlier call.
  void repeat_across_calls(std::size_t place) {
    const Node node = graph_.nodes[place];
    const std::size_t axis = node.as<Recurrence>()->time_axis();
    const Expr y{&b_, node.outputs[Recurrence::y]};
    const Expr so_far = running_sum(y.with(node.inputs[Recurrence::mask]).as(DataType::S32), axis);
    const Id before = b_.placeholder(with_shape(graph_.info(y), b_.shape(b_.slice(y, axis, {-1}))));
    const Expr stand_in = y.with(b_.placeholder(graph_.info(y)));
    const Expr result = stand_in.where(so_far.above(0), y.with(before));
    graph_.variables.push_back(
        {before, b_.slice(result, axis, {-1}), real_zeros(b_, graph_.info(before)),
         "operator " + std::to_string(graph_.origins[node.origin].index) + " output"});
    // The node's readers go over to the result, so the node gets a new output for the result to
    // read.
    graph_.nodes[place].outputs[Recurrence::y] = stand_in;
    graph_.values[stand_in].producer = place;
    replacements.emplace_back(y, result);
  }

  std::vector<std::pair<Id, Id>> replacements;

 private:
  Id started() {
    if (started_ != none) return started_;
    const Shape shape{1, 1, 1};
    started_ = b_.placeholder({DataType::BOOL, shape});
    graph_.variables.push_back({started_, b_.filled(shape, 1, DataType::BOOL),
                                b_.filled(shape, 0, DataType::BOOL), "started"});
    return started_;
  }

  Graph& graph_;
  Builder b_;
  Id started_ = none;
};

}  // namespace

bool starts_afresh(const Graph& graph, const Node& node) {
  const Recurrence& kind = *node.as<Recurrence>();
  return kind.carried.empty() && is_constant_state(graph, node.inputs[Recurrence::first_h]) &&
         is_constant_state(graph, node.inputs[Recurrence::first_c]);
}

void carry_states(Graph& graph, const Indices& origins, const std::vector<Pair>& pairs,
                  bool even_returned) {
  Ids kept;  // What goes from call to call already.
  for (const Variable& variable : graph.variables) kept.push_back(variable.read);
  for (const Pair& pair : pairs) kept.push_back(graph.inputs[pair.input]);
  Carrier carrier(graph);
  for (std::size_t place = 0, count = graph.nodes.size(); place < count; ++place) {
    const Node node = graph.nodes[place];
    const auto* kind = node.as<Recurrence>();
    if (kind == nullptr || std::ranges::count(origins, node.origin) == 0) continue;
    for (std::size_t part = Recurrence::last_h; part < node.outputs.size(); ++part) {
      const Id first = node.inputs[part];
      const bool is_carried =
          is_constant_state(graph, first)
              ? first == none && !kind->carried.empty()
              : needs_any(graph, first, kept) || (!even_returned && gives_state(graph, node));
      if (!is_carried) carrier.carry(place, part);
    }
    if (node.inputs[Recurrence::mask] != none && !kind->masks_to_zero)
      carrier.repeat_across_calls(place);
  }
  graph.tidy(carrier.replacements);
}

}  // namespace qlstm::graph
