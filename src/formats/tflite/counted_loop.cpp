#include "formats/tflite/counted_loop.hpp"

#include <algorithm>

#include "passes/written_cell.hpp"

namespace qlstm::graph::tflite {
namespace {

/// slope x the number of the trip + offset
struct Linear {
  std::int64_t slope;
  std::int64_t offset;
  bool operator==(const Linear&) const = default;
};
using Linears = std::vector<Linear>;

/// A subgraph of a loop, with what is known of its inputs.
class LoopGraph {
 public:
  LoopGraph(const FileGraph& subgraph, const std::vector<Linears>& inputs)
      : graph(subgraph), inputs_(inputs) {
    for (const FileOperator& node : graph.nodes) {
      for (const int output : node.outputs) producers_[output] = &node;
    }
  }

  /// Null unless that operator computes it, from at least so many inputs.
  const FileOperator* producer(int tensor, std::string_view name, std::size_t inputs) const {
    const auto found = producers_.find(tensor);
    if (found == producers_.end() || found->second->name != name ||
        found->second->inputs.size() < inputs)
      return nullptr;
    return std::ranges::count(found->second->inputs, -1) == 0 ? found->second : nullptr;
  }

  /// A few integers as functions of the trip; empty if they are not.
  Linears linear(int tensor, int depth = 4) const {
    if (const auto slot = std::ranges::find(graph.inputs, tensor); slot != graph.inputs.end())
      return inputs_[static_cast<std::size_t>(slot - graph.inputs.begin())];
    const FileTensor& own = graph.tensor(tensor);
    Linears all;
    if (own.info.type != DataType::S32 || own.info.elements() > max_rank || depth == 0) return all;
    if (!own.data.empty()) {
      for (const std::int64_t value : integers_of(values_of(own))) all.push_back({0, value});
    }
    for (const char* name : {"RESHAPE", "EXPAND_DIMS"}) {
      if (const FileOperator* node = producer(tensor, name, 1))
        return linear(node->inputs[0], depth - 1);
    }
    if (const FileOperator* node = producer(tensor, "ADD", 2)) {
      const Linears x = linear(node->inputs[0], depth - 1);
      const Linears y = linear(node->inputs[1], depth - 1);
      if (x.size() == 1 && y.size() == 1 &&
          node->options<fb::AddOptions>().fused() == fb::Fused_None)
        return {{x[0].slope + y[0].slope, x[0].offset + y[0].offset}};
    }
    for (const char* name : {"CONCATENATION", "PACK"}) {
      const FileOperator* node = producer(tensor, name, 1);
      if (node == nullptr || own.info.shape.size() != 1 || node->inputs.size() > max_rank) continue;
      for (const int input : node->inputs) {
        const Linears part = linear(input, depth - 1);
        if (part.empty()) return {};
        all.insert(all.end(), part.begin(), part.end());
      }
    }
    return all;
  }

  /// For a condition that only bounds counters.
  std::optional<std::int64_t> trips(int tensor, int depth = 4) const {
    if (const FileOperator* node = depth > 0 ? producer(tensor, "LOGICAL_AND", 2) : nullptr) {
      const auto first = trips(node->inputs[0], depth - 1);
      const auto second = trips(node->inputs[1], depth - 1);
      return first && second ? std::min(first, second) : std::nullopt;
    }
    const FileOperator* node = producer(tensor, "LESS", 2);
    if (node == nullptr || linear(node->inputs[0]) != Linears{{1, 0}}) return {};
    const Linears bound = linear(node->inputs[1]);
    return bound.size() == 1 && bound[0].slope == 0 ? std::optional(bound[0].offset) : std::nullopt;
  }

  /// The item, if output `slot` is input `slot` with that in place of this trip's entry.
  std::optional<int> appended(std::size_t slot, std::size_t rank) const {
    const auto is = [&](int tensor, Linear first, std::int64_t others) {
      Linears expected(rank, {0, others});
      expected[0] = first;
      return linear(tensor) == expected;
    };
    const int list = graph.inputs[slot];
    if (const FileOperator* node = producer(graph.outputs[slot], "DYNAMIC_UPDATE_SLICE", 3))
      return node->inputs[0] == list && is(node->inputs[2], {1, 0}, 0)
                 ? std::optional(node->inputs[1])
                 : std::nullopt;
    const FileOperator* joined = producer(graph.outputs[slot], "CONCATENATION", 3);
    if (joined == nullptr || joined->inputs.size() != 3 ||
        joined->options<fb::ConcatOptions>().axis() != 0)
      return {};
    const auto is_slice = [&](int tensor, Linear begin, Linear size) {
      const FileOperator* node = producer(tensor, "SLICE", 3);
      return node != nullptr && node->inputs[0] == list && is(node->inputs[1], begin, 0) &&
             is(node->inputs[2], size, -1);
    };
    if (!is_slice(joined->inputs[0], {0, 0}, {1, 0}) ||
        !is_slice(joined->inputs[2], {1, 1}, {0, -1}))
      return {};
    return joined->inputs[1];
  }

  const FileGraph& graph;

 private:
  const std::vector<Linears>& inputs_;
  std::map<int, const FileOperator*> producers_;
};

class CountedLoop {
 public:
  explicit CountedLoop(const Op& op)
      : op_(op),
        b_(op.b),
        arguments_(op.all_inputs()),
        known_(arguments_.size()),
        body_(op.scope.shared.owner->file.graph(op.options<fb::WhileOptions>().body()), known_),
        condition_(op.scope.shared.owner->file.graph(op.options<fb::WhileOptions>().condition()),
                   known_) {}

  std::optional<Ids> add() {
    const std::size_t count = arguments_.size();
    if (body_.graph.inputs.size() != count || body_.graph.outputs.size() != count ||
        condition_.graph.inputs.size() != count || condition_.graph.outputs.size() != 1) {
      return {};
    }
    for (const LoopGraph* own : {&body_, &condition_}) {
      if (std::ranges::any_of(own->graph.nodes, [](const FileOperator& node) {
            return node.outputs.empty() || node.name == "WHILE" || node.name == "IF" ||
                   node.name == "READ_VARIABLE";
          }))
        return {};
    }
    find_integers();
    const std::int64_t trips = condition_.trips(condition_.graph.outputs[0]).value_or(0);
    return trips > 0 ? add_steps(static_cast<std::size_t>(trips)) : std::nullopt;
  }

 private:
  bool stays(std::size_t slot) const {
    return body_.graph.outputs[slot] == body_.graph.inputs[slot];
  }
  bool counts(std::size_t slot) const { return known_[slot] == Linears{{1, 0}}; }

  void find_integers() {
    for (std::size_t slot = 0; slot < known_.size(); ++slot) {
      const Id id = arguments_[slot];
      if (!b_.is_constant(id) || b_.type(id) != DataType::S32 || b_.graph.info(id).elements() != 1)
        continue;
      // Not through the builder: a loop over all steps takes any number of them.
      const std::int64_t first = integers_of(*b_.graph.values[id].constant->values())[0];
      if (stays(slot) || first == 0) known_[slot] = {{stays(slot) ? 0 : 1, first}};
    }
    // Each counter is assumed, then shown, to count; one that does not may have misled the others.
    for (std::size_t slot = 0; slot < known_.size();) {
      const bool wrong = counts(slot) && body_.linear(body_.graph.outputs[slot]) != Linears{{1, 1}};
      if (wrong) known_[slot].clear();
      slot = wrong ? 0 : slot + 1;
    }
  }

  void feed_steps(Scope& scope, Loop& loop, std::size_t trips) const {
    for (const FileOperator& node : body_.graph.nodes) {
      if (body_.producer(node.outputs[0], "GATHER", 2) != &node ||
          node.options<fb::GatherOptions>().axis() != 0)
        continue;
      const auto slot = static_cast<std::size_t>(
          std::ranges::find(body_.graph.inputs, node.inputs[0]) - body_.graph.inputs.begin());
      if (slot == known_.size() || !stays(slot) ||
          body_.linear(node.inputs[1]) != Linears{{1, 0}} ||
          !body_.graph.tensor(node.inputs[1]).info.shape.empty()) {
        continue;
      }
      TensorInfo step = b_.graph.info(arguments_[slot]);
      if (step.shape.empty() || step.shape[0] < trips) continue;
      const Id sequence =
          step.shape[0] > trips ? b_.part(arguments_[slot], 0, 0, trips) : arguments_[slot];
      step.shape.erase(step.shape.begin());
      loop.feeds.push_back({scope.id(node.outputs[0]) = b_.placeholder(step), sequence});
    }
  }

  std::optional<Ids> add_steps(std::size_t trips) {
    Ids before = arguments_;
    Shape states;
    Shape lists;
    std::vector<int> wanted;
    std::vector<int> items;
    for (std::size_t slot = 0; slot < before.size(); ++slot) {
      if (stays(slot)) continue;
      const Shape shape = b_.shape(before[slot]);
      before[slot] = b_.placeholder(b_.graph.info(before[slot]));
      const std::optional<int> item =
          !shape.empty() && shape[0] == trips ? body_.appended(slot, shape.size()) : std::nullopt;
      if (counts(slot)) continue;
      (item ? lists : states).push_back(slot);
      (item ? items : wanted).push_back(item.value_or(body_.graph.outputs[slot]));
    }
    wanted.insert(wanted.end(), items.begin(), items.end());
    Scope scope = op_.scope.nested(op_.options<fb::WhileOptions>().body(), before);
    Loop loop;
    feed_steps(scope, loop, trips);
    Ids after;
    try {
      after = scope.run(wanted);
    } catch (const Unsupported&) {
      return {};  // It needs the counter's value. Unrolling has that, or says what else is wrong.
    }
    for (std::size_t i = 0; i < states.size(); ++i)
      loop.states.push_back({before[states[i]], after[i], arguments_[states[i]]});
    loop.emitted.assign(iterator_at(after, states.size()), after.end());
    if (std::ranges::any_of(loop.emitted,
                            [&](Id id) { return b_.rank(id) == 0 || b_.shape(id)[0] != 1; }))
      return {};
    const std::optional<Ids> found = loop_as_recurrence(b_, loop);
    if (!found) return {};

    Ids results = arguments_;
    states.insert(states.end(), lists.begin(), lists.end());
    for (std::size_t i = 0; i < states.size(); ++i) results[states[i]] = (*found)[i];
    for (std::size_t slot = 0; slot < results.size(); ++slot) {
      if (counts(slot))
        results[slot] =
            b_.filled(b_.shape(results[slot]), static_cast<double>(trips), DataType::S32);
    }
    return results;
  }

  const Op& op_;
  Builder& b_;
  Ids arguments_;
  std::vector<Linears> known_;
  LoopGraph body_;
  LoopGraph condition_;
};

}  // namespace

std::optional<Ids> loop_as_one_node(const Op& op) {
  return op.node.inputs.size() <= 64 ? CountedLoop(op).add() : std::nullopt;
}

}  // namespace qlstm::graph::tflite
