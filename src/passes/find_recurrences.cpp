#include <algorithm>
#include <map>
#include <set>

#include "passes/passes.hpp"
#include "passes/written_cell.hpp"

namespace qlstm::graph {
namespace {

using Chain = std::vector<WrittenStep>;

/// The most chains of several steps that are tried. Each takes a walk through the graph.
constexpr std::size_t max_chains = 256;

/// For each node, whether it needs this value.
class Dependents {
 public:
  Dependents(const Graph& graph, Id start)
      : graph_(graph), first_(graph.values[start].producer), next_(first_) {}

  bool include(Id id) {
    const std::size_t node = graph_.values[id].producer;
    if (node == none || node < first_) return false;
    for (; next_ <= node; ++next_) {
      needs_.push_back(next_ == first_ ||
                       std::ranges::any_of(graph_.nodes[next_].inputs, [&](Id input) {
                         return input != none && include(input);
                       }));
    }
    return needs_[node - first_];
  }

 private:
  const Graph& graph_;
  std::size_t first_;
  std::size_t next_;
  std::vector<bool> needs_;
};

std::vector<Chain> find_chains(const Graph& graph) {
  std::vector<Chain> chains;
  std::map<Id, std::size_t> ending_in;  // By the last new_h.
  std::map<std::size_t, Dependents> after_start;
  const auto extend = [&](const WrittenStep& step) {
    const auto found = ending_in.find(step.h);
    if (found == ending_in.end() || chains[found->second].back().new_c != step.c) return false;
    const std::size_t index = found->second;
    Chain& chain = chains[index];
    if (chain.size() == 1 && step.kind == CellKind::lstm && chain[0].complete() &&
        !chain[0].has_weights_of(graph, step)) {
      WrittenStep other = chain[0];
      other.swap_sources();
      if (other.has_weights_of(graph, step)) chain[0] = other;
    }
    // A decoder's input comes from the step before, so its steps stay apart.
    const Id start = chain[0].new_c != none ? chain[0].new_c : chain[0].new_h;
    if (!chain.back().has_weights_of(graph, step) ||
        after_start.try_emplace(index, graph, start).first->second.include(step.x))
      return false;
    ending_in.erase(found);
    ending_in[chain.emplace_back(step).new_h] = index;
    return true;
  };
  for (const Node& node : graph.nodes) {
    std::optional<WrittenStep> step =
        node.as<Elementwise>() != nullptr ? match_step(graph, node.outputs[0]) : std::nullopt;
    if (!step || (step->complete() && extend(*step))) continue;
    if (step->complete() && step->kind == CellKind::lstm) {
      WrittenStep other = *step;
      other.swap_sources();
      if (extend(other)) continue;
    }
    ending_in[step->new_h] = chains.size();
    chains.push_back({*step});
  }
  std::erase_if(chains, [](const Chain& chain) { return !chain.back().complete(); });
  return chains;
}

/// A recurrence needs the inputs of all its steps before it gives the first output. So where cells
/// read each other's outputs, only some can become one; the steps of the others stay apart.
std::vector<Chain> without_cycles(const Graph& graph, const std::vector<Chain>& chains) {
  std::vector<Chain> kept;
  std::map<Id, std::size_t> chain_of;  // For the results of the chains that are kept whole.
  const auto operands_of = [](const Chain& chain) {
    Ids all{chain[0].h, chain[0].c};
    for (const WrittenStep& step : chain) all.push_back(step.x);
    return all;
  };
  const auto needs_itself = [&](const Chain& chain) {
    std::set<Id> own{chain.back().new_c};
    for (const WrittenStep& step : chain) own.insert(step.new_h);
    std::vector<bool> seen(graph.values.size());
    std::set<std::size_t> entered;
    for (Ids open = operands_of(chain); !open.empty();) {
      const Id id = open.back();
      open.pop_back();
      if (id == none || seen[id] || graph.producer(id) == nullptr) continue;
      if (own.contains(id)) return true;
      seen[id] = true;
      const auto other = chain_of.find(id);
      if (other == chain_of.end()) {
        std::ranges::copy(graph.producer(id)->inputs, std::back_inserter(open));
      } else if (entered.insert(other->second).second) {
        std::ranges::copy(operands_of(kept[other->second]), std::back_inserter(open));
      }
    }
    return false;
  };
  for (std::size_t tried = 0; const Chain& chain : chains) {
    if (chain.size() > 1 && ++tried <= max_chains && !needs_itself(chain)) {
      for (const WrittenStep& step : chain) chain_of[step.new_h] = kept.size();
      chain_of[chain.back().new_c] = kept.size();
      kept.push_back(chain);
      continue;
    }
    for (const WrittenStep& step : chain) {
      if (step.complete()) kept.push_back({step});
    }
  }
  return kept;
}

/// If these are all the indices along one axis of a tensor, in order or reversed: that tensor, with
/// the axis first.
std::optional<Id> whole_of(Builder& b, const Ids& parts) {
  Id whole = none;
  std::size_t axis = 0;
  bool forward = true;
  bool backward = true;
  for (std::size_t t = 0; t < parts.size(); ++t) {
    const Node* node = b.graph.produced_by<Slice>(plain(b.graph, parts[t]));
    if (node == nullptr || (t > 0 && node->inputs[0] != whole)) return {};
    whole = node->inputs[0];
    const Shape all = b.shape(whole);
    Shape expected = b.shape(node->outputs[0]);
    if (t == 0)
      axis = static_cast<std::size_t>(std::ranges::mismatch(all, expected).in1 - all.begin());
    const auto& ranges = node->as<Slice>()->ranges;
    if (axis + 1 >= all.size() || std::exchange(expected[axis], parts.size()) != 1 ||
        expected != all ||
        std::ranges::any_of(ranges, [](const Range& range) { return range.step != 1; })) {
      return {};
    }
    forward = forward && ranges[axis].within(all[axis]).begin == t;
    backward = backward && ranges[axis].within(all[axis]).begin == parts.size() - 1 - t;
  }
  if (!forward && !backward) return {};
  const Id first = b.move_axis(whole, axis, 0);
  return forward ? first : b.reverse(first, 0);
}

/// [steps, rows, width]
Id stacked(Builder& b, Ids parts) {
  const std::size_t width = b.shape(parts[0]).back();
  const std::size_t rows = b.graph.info(parts[0]).elements() / width;
  if (const std::optional<Id> whole = parts.size() > 1 ? whole_of(b, parts) : std::nullopt)
    return b.reshape(*whole, {parts.size(), rows, width});
  for (Id& part : parts) part = b.insert_axis(b.reshape(part, {rows, width}), 0);
  return b.concat(parts, 0);
}

/// Where steps are joined again in their order, takes the sequence that they were cut from.
void rejoin_steps(Graph& graph) {
  Builder b(graph);
  std::vector<std::pair<Id, Id>> replacements;
  for (std::size_t place = 0, count = graph.nodes.size(); place < count; ++place) {
    const Node node = graph.nodes[place];
    if (node.as<Concat>() == nullptr) continue;
    const std::size_t axis = node.as<Concat>()->axis;
    Shape shape = b.shape(node.outputs[0]);
    const Node* cut = graph.produced_by<Slice>(plain(graph, node.inputs[0]));
    if (shape[axis] != node.inputs.size() || axis + 1 == shape.size() || cut == nullptr ||
        graph.produced_by<Recurrence>(cut->inputs[0]) == nullptr) {
      continue;
    }
    b.origin = node.origin;
    std::rotate(shape.begin(), iterator_at(shape, axis), iterator_at(shape, axis + 1));
    if (const std::optional<Id> whole = whole_of(b, node.inputs))
      replacements.emplace_back(node.outputs[0], b.move_axis(b.reshape(*whole, shape), 0, axis));
  }
  graph.tidy(replacements);
}

}  // namespace

void find_recurrences(Graph& graph) {
  Builder b(graph);
  std::map<Id, Id> replaced;
  const auto current = [&](Id id) { return replaced.contains(id) ? replaced[id] : id; };
  const std::vector<Chain> chains = without_cycles(graph, find_chains(graph));
  for (const Chain& chain : chains) {
    const WrittenStep& last = chain.back();
    b.origin = graph.producer(last.new_h)->origin;
    Ids inputs;
    for (const WrittenStep& step : chain) inputs.push_back(current(step.x));
    const Recurrence kind{
        .cell = last.cell(b),
        .source = chain.size() > 1 ? Recurrence::unrolled_steps : Recurrence::one_step,
        .is_half = last.is_half(graph)};
    const Ids outputs = add_recurrence(b, kind, stacked(b, inputs), chain[0].h, chain[0].c);
    const auto replace = [&](Id old, Id by) { replaced[old] = with_rows(b, by, b.shape(old)); };
    for (std::size_t t = 0; t < chain.size(); ++t) {
      // The last one is counted from the end, so that it is still the last with other steps.
      const Range range =
          t + 1 < chain.size() ? Range{signed_size(t), signed_size(t + 1)} : Range{-1};
      replace(chain[t].new_h, chain.size() > 1 ? b.slice(outputs[Recurrence::y], 0, range)
                                               : outputs[Recurrence::y]);
    }
    if (last.new_c != none) replace(last.new_c, outputs[Recurrence::last_c]);
  }
  if (chains.empty()) return;
  graph.tidy({replaced.begin(), replaced.end()});
  rejoin_steps(graph);
}

}  // namespace qlstm::graph
