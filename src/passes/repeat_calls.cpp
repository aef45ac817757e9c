// Several steps of a graph that has one. They equal that many calls in a row.

#include <algorithm>
#include <numeric>

#include "passes/element_labels.hpp"
#include "passes/graph_copy.hpp"
#include "passes/passes.hpp"

namespace qlstm::graph {
namespace {

std::vector<Variable> states_of(const Graph& graph, const std::vector<Pair>& pairs) {
  std::vector<Variable> states = graph.variables;
  for (const Pair& pair : pairs)
    states.push_back({graph.inputs[pair.input], graph.outputs[pair.output], none});
  return states;
}

/// Whether all that goes from call to call is the state of recurrences, which can then walk the
/// steps themselves. Each element of the state gets a number. It has to reach nothing but a
/// recurrence's initial state, and come back from that recurrence's last state to its own place.
class WalkProof {
 public:
  WalkProof(const Graph& graph, const InputAxis& steps, const std::vector<Pair>& pairs)
      : graph_(graph), labels_(graph), role_(graph.values.size()), each_call_(graph.values.size()) {
    for (std::size_t i = 0; i < graph.inputs.size(); ++i) {
      if (graph.inputs[i] != none) each_call_[graph.inputs[i]] = steps.places[i].has_value();
    }
    const std::vector<Variable> states = states_of(graph, pairs);
    std::int64_t next = 1;
    for (const Variable& state : states) {
      Integers numbers(graph.info(state.read).elements());
      std::iota(numbers.begin(), numbers.end(), std::exchange(next, next + std::ssize(numbers)));
      labels_.set(state.read, numbers);
      role_[state.read] = before;
    }
    for (const Node& node : graph.nodes) {
      if (!obstacle) visit(node);
    }
    for (std::size_t i = 0; i < graph.outputs.size(); ++i) {
      if (role_[graph.outputs[i]] == before && std::ranges::count(pairs, i, &Pair::output) == 0)
        fail(graph.producer(graph.outputs[i]), "it gives the state of the call before");
    }
    for (const Variable& state : states) {
      if (!obstacle && labels_.of(state.written) != labels_.of(state.read))
        fail(graph.producer(state.written), "it writes a state that is not a recurrence's");
    }
  }

  std::optional<Finding> obstacle;

 private:
  enum Role { other, before, after };  ///< The role of a value that is moved from a state.

  void fail(const Node* node, const char* reason) {
    if (!obstacle)
      obstacle = {Finding::built_in, node != nullptr ? node->origin : 0,
                  std::string(reason) + ", so it takes one step at a time"};
  }

  bool any_input(const Node& node, const std::function<bool(Id)>& test) const {
    return std::ranges::any_of(node.inputs, [&](Id id) { return id != none && test(id); });
  }

  void visit(const Node& node) {
    const bool varies = any_input(node, [&](Id id) { return each_call_[id]; });
    for (const Id id : node.outputs) each_call_[id] = varies;
    if (walks_calls(graph_, node) && varies) return walk(node);
    if (const auto* kind = node.as<Recurrence>(); kind != nullptr && !kind->carried.empty())
      return fail(&node, "it carries a state over steps of its own");
    const bool reads_state = any_input(node, [&](Id id) { return role_[id] == before; });
    if (!node.only_moves() || (reads_state && varies))
      return reads_state ? fail(&node, "it reads a state") : void();
    if (!any_input(node, [&](Id id) { return labels_.has(id); })) return;
    labels_.move(node);
    role_[node.outputs[0]] = reads_state ? before : after;
  }

  void walk(const Node& node) {
    const Recurrence& kind = *node.as<Recurrence>();
    if (kind.cell->form == Cell::legacy || kind.cell->directions() > 1 || kind.reversed ||
        node.inputs[Recurrence::lengths] != none || node.inputs[Recurrence::mask] != none ||
        !each_call_[node.inputs[Recurrence::x]])
      return fail(&node, "it is no plain forward recurrence");
    for (std::size_t part = Recurrence::last_h; part < node.outputs.size(); ++part) {
      const Id first = node.inputs[part];
      if (first == none || graph_.values[first].constant) continue;
      if (each_call_[first] ||
          (role_[first] != before && graph_.producer(moved_from(graph_, first)) != nullptr))
        return fail(&node, "its initial state is computed");
      if (role_[first] != before) continue;
      for (const Id id : part == Recurrence::last_h
                             ? Ids{node.outputs[part], node.outputs[Recurrence::y]}
                             : Ids{node.outputs[part]}) {
        labels_.set(id, labels_.of(first));
        role_[id] = after;
      }
    }
  }

  const Graph& graph_;
  ElementLabels labels_;
  std::vector<Role> role_;
  std::vector<bool> each_call_;
};

/// A copy of all nodes for each call.
class Unroller : public GraphCopy {
 public:
  Unroller(const Graph& graph, const InputAxis& steps, const std::vector<Pair>& pairs,
           const Indices& output_axes, std::size_t calls)
      : GraphCopy(graph, Along::steps), states_(states_of(graph, pairs)) {
    start(steps, calls);
    std::vector<Ids> outputs(old.outputs.size());
    for (std::size_t call = 0; call < calls; ++call) {
      if (call > 0) pass_states_on();
      for (std::size_t i = 0; i < old.inputs.size(); ++i) {
        if (const std::optional<TrackedAxis>& place = steps.places[i];
            place && old.inputs[i] != none)
          set({old.inputs[i]}, {b.part(result.inputs[i], place->axis, call, 1)});
      }
      for (const Node& node : old.nodes) add(node, call);
      for (std::size_t i = 0; i < outputs.size(); ++i) outputs[i].push_back(mapped(old.outputs[i]));
    }
    for (std::size_t i = 0; i < outputs.size(); ++i)
      result.outputs.push_back(output_axes[i] != no_axis ? b.concat(outputs[i], output_axes[i])
                                                         : outputs[i].back());
    for (std::size_t i = 0; i < old.variables.size(); ++i) {
      result.variables[i].written = mapped(old.variables[i].written);
      result.variables[i].initial = mapped(old.variables[i].initial);
    }
  }

 private:
  void pass_states_on() {
    Ids reads;
    Ids next;
    for (const Variable& state : states_) {
      reads.push_back(state.read);
      next.push_back(b.reshape(mapped(state.written), old_shape(state.read)));
    }
    set(reads, next);
  }

  void add(const Node& node, std::size_t call) {
    b.origin = node.origin;
    Ids inputs = mapped(node.inputs);
    // A recurrence with no state of its own goes on from the step before, as it would in a
    // sequence.
    for (std::size_t part = Recurrence::last_h;
         call > 0 && walks_calls(old, node) && part < node.outputs.size(); ++part) {
      if (inputs[part] == none || b.is_constant(inputs[part]))
        inputs[part] = mapped(node.outputs[part]);
    }
    set(node.outputs, b.add_all(node.kind, inputs));
  }

  std::vector<Variable> states_;
};

}  // namespace

Graph repeated_calls(const Graph& graph, const InputAxis& steps, const std::vector<Pair>& pairs,
                     const Indices& output_axes, std::size_t calls) {
  const std::optional<Finding> obstacle = WalkProof(graph, steps, pairs).obstacle;
  if (!obstacle) {
    Graph walked = vectorized(graph, steps, output_axes, calls);
    if (!walked.has_refusals() || (pairs.empty() && graph.variables.empty())) return walked;
  }
  const auto carrier = std::ranges::find_if(graph.nodes, [](const Node& node) {
    return node.as<Recurrence>() != nullptr && !node.as<Recurrence>()->carried.empty();
  });
  const Finding reason =
      obstacle.value_or(Finding{Finding::built_in, 0, "it takes one step at a time"});
  if (carrier != graph.nodes.end() || (pairs.empty() && graph.variables.empty()))
    return refused(graph, reason);
  if (const std::size_t most = max_nodes / 4 / (graph.nodes.size() + graph.inputs.size());
      calls > most)
    return refused(graph, reason, ", and at most " + std::to_string(most) + " of those in a call");
  return Unroller(graph, steps, pairs, output_axes, calls).finish();
}

}  // namespace qlstm::graph
