#include <algorithm>
#include <set>

#include "graph/builder.hpp"
#include "passes/passes.hpp"

namespace qlstm::graph {
namespace {

CellPtr both_ways(const CellPtr& forward, const CellPtr& backward) {
  Cell both = *forward;
  both.key = Key::of(forward->key, backward->key);
  both.output_states.push_back(backward->output_states[0]);
  if (!both.cell_states.empty()) both.cell_states.push_back(backward->cell_states[0]);
  both.params = [=] {
    CellParams all = forward->params();
    if (auto* params = std::get_if<RecurrentParams>(&all)) {
      params->backward = std::get<RecurrentParams>(backward->params()).forward;
    } else {
      std::get<std::vector<QLstmParams>>(all).push_back(
          std::get<std::vector<QLstmParams>>(backward->params())[0]);
    }
    return all;
  };
  return std::make_shared<Cell>(std::move(both));
}

bool may_pair(const Node& node) {
  const auto* kind = node.as<Recurrence>();
  return kind != nullptr && !kind->alone && !kind->reversed && kind->cell->directions() == 1 &&
         kind->source != Recurrence::one_step && node.inputs[Recurrence::lengths] == none &&
         node.inputs[Recurrence::mask] == none;
}

/// What a recurrence reads in reverse, if it does.
Id reversed_input(const Graph& graph, const Node& node) {
  const Node* slice = graph.produced_by<Slice>(node.inputs[Recurrence::x]);
  std::vector<Range> reversal(3);
  reversal[node.as<Recurrence>()->time_axis()].step = -1;
  return slice != nullptr && slice->as<Slice>()->ranges == reversal ? slice->inputs[0] : none;
}

bool go_together(const Graph& graph, const Node& first, const Node& second) {
  const Recurrence& one = *first.as<Recurrence>();
  const Recurrence& other = *second.as<Recurrence>();
  if (one.cell->features != other.cell->features || one.layout != other.layout ||
      one.carried.size() != other.carried.size())
    return false;
  // Neither may start from what the other computes.
  const Indices needed = graph.ancestors([&] {
    Ids states;
    for (const Node* node : {&first, &second})
      std::ranges::remove_copy(node->inputs, std::back_inserter(states), none);
    return states;
  }());
  return std::ranges::none_of(needed, [&](std::size_t place) {
    return graph.nodes[place].outputs == first.outputs ||
           graph.nodes[place].outputs == second.outputs;
  });
}

void pair(Graph& graph, const Node& forward, const Node& backward) {
  Builder b(graph);
  b.origin = forward.origin;
  Recurrence kind = *forward.as<Recurrence>();
  kind.is_half = kind.is_half && backward.as<Recurrence>()->is_half;
  const Recurrence& other = *backward.as<Recurrence>();
  kind.cell = both_ways(kind.cell, other.cell);
  kind.carried.insert(kind.carried.end(), other.carried.begin(), other.carried.end());
  Ids inputs = forward.inputs;
  for (const std::size_t slot : {Recurrence::first_h, Recurrence::first_c}) {
    Ids both{forward.inputs[slot], backward.inputs[slot]};
    if (both[0] == none && both[1] == none) continue;
    std::ranges::replace(both, none, b.filled(b.shape(forward.outputs[slot]), 0));
    inputs[slot] = b.concat(both, 0);
  }
  const Ids outputs = b.add_all(kind, inputs);

  std::vector<std::pair<Id, Id>> replacements;
  for (const std::size_t direction : {0, 1}) {
    const Ids& old = (direction == 0 ? forward : backward).outputs;
    for (std::size_t i = 0; i < old.size(); ++i) {
      const std::size_t width = kind.cell->outputs();
      Id own = i == Recurrence::y ? b.part(outputs[i], 2, direction * width, width)
                                  : b.part(outputs[i], 0, direction, 1);
      if (i == Recurrence::y && direction == 1) own = b.reverse(own, kind.time_axis());
      if (graph.info(own) != graph.info(old[i]))
        own = b.add(Reshape{b.shape(own), graph.info(old[i]).quantization}, {own});
      replacements.emplace_back(old[i], own);
    }
  }
  graph.tidy(replacements);
}

bool pair_some(Graph& graph) {
  for (const Node& backward : graph.nodes) {
    const Id source = may_pair(backward) ? reversed_input(graph, backward) : none;
    if (source == none) continue;
    for (const Node& forward : graph.nodes) {
      if (!may_pair(forward) || forward.inputs[Recurrence::x] != source ||
          !go_together(graph, forward, backward))
        continue;
      pair(graph, Node(forward), Node(backward));
      return true;
    }
  }
  return false;
}

}  // namespace

void pair_directions(Graph& graph) {
  constexpr int most_pairs = 256;  // Each takes a walk through the graph.
  for (int pairs = 0; pairs < most_pairs && pair_some(graph);) ++pairs;
}

}  // namespace qlstm::graph
