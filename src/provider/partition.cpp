#include "provider/partition.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "formats/onnx/onnx.hpp"
#include "formats/onnx/tensors.hpp"

namespace qlstm::provider {
namespace {

namespace onnx = graph::onnx;

bool is_loop(const NodeView& node) { return node.type == "Loop" || node.type == "Scan"; }
bool is_product(const NodeView& node) {
  return node.type.find("MatMul") != std::string::npos || node.type.ends_with("Gemm");
}

/// The node ahead of any that only move the value.
const NodeView* maker_of(const GraphView& graph, const std::string& name) {
  const NodeView* node = graph.producer(name);
  while (node != nullptr && node->type != "Concat" && onnx::only_moves(node->type))
    node = graph.producer(node->input(0));
  return node;
}

/// Whether a sum has a term that a sigmoid gates, other than x times its own.
bool has_gated_term(const GraphView& graph, const std::string& name, int depth) {
  const NodeView* node = maker_of(graph, name);
  if (node == nullptr || depth == 0) return false;
  for (std::size_t slot = 0; node->type == "Mul" && slot < 2; ++slot) {
    const NodeView* gate = maker_of(graph, node->inputs[slot]);
    if (gate != nullptr && gate->type == "Sigmoid" && gate->inputs[0] != node->inputs[1 - slot])
      return true;
  }
  return (node->type == "Add" || node->type == "Concat" || is_product(*node)) &&
         std::ranges::any_of(node->inputs, [&](const std::string& term) {
           return has_gated_term(graph, term, depth - 1);
         });
}

// A written-out LSTM has such a sum as its cell state, and a GRU as its candidate's.
bool is_recurrence(const GraphView& graph, const NodeView& node) {
  if (node.type.ends_with("LSTM") || node.type == "GRU" || node.type == "RNN") return true;
  if (node.type == "Tanh") return has_gated_term(graph, node.inputs[0], 5);
  return std::ranges::any_of(node.bodies, [&](const auto& body) {
    return has_recurrence(body.graph) ||
           (is_loop(node) && std::ranges::any_of(body.graph.nodes, is_product));
  });
}

/// What keeps a node from running at any size.
std::string obstacle_in(const GraphView& graph, const NodeView& node) {
  if (!node.handle.GetEpName().empty()) return "another provider has it";
  if (!onnx::is_implemented(node.type)) return node.type + " is not implemented";
  for (const Names& names : {node.needs(), node.outputs}) {
    for (const std::string& name : names) {
      const std::int64_t element = name.empty() ? onnx::float32 : graph.values.at(name).element;
      if (element != onnx::float16 && !onnx::data_type(element))
        return "it has a value of type " + onnx::element_name(element);
    }
  }
  const bool has_window = node.type.find("Conv") != std::string::npos ||
                          (node.type.ends_with("Pool") && !node.type.starts_with("Global"));
  for (const std::string& name : has_window ? node.needs() : Names()) {
    if (graph.values.at(name).shape.value_or(graph::Integers()).size() > 4)
      return "its window has three axes";
  }
  for (const auto& [attribute, body] : node.bodies) {
    for (const NodeView& own : body.nodes) {
      if (std::string reason = obstacle_in(body, own); !reason.empty()) return reason;
    }
  }
  return "";
}

// Such layers, like attention, are no faster here. Where ONNX Runtime has other work anyway,
// claiming them would only add a copy of their weights, and a plan for each size.
bool is_large_convolution(const GraphView& graph, const NodeView& node) {
  constexpr std::size_t least_weights = 1 << 18;
  return node.type.find("Conv") != std::string::npos &&
         std::ranges::any_of(node.needs(), [&](const std::string& name) {
           const ValueView& value = graph.values.at(name);
           return value.is_constant && value.shape &&
                  element_count({value.shape->begin(), value.shape->end()}) >= least_weights;
         });
}

/// What a plan can know of a value.
enum class Knowledge { from_shapes, from_inputs, nothing };

}  // namespace

bool has_recurrence(const GraphView& graph) {
  return std::ranges::any_of(graph.nodes,
                             [&](const NodeView& node) { return is_recurrence(graph, node); });
}

Partition::Partition(const GraphView& graph, PartitionRules rules) : graph_(graph), rules_(rules) {
  const auto is_constant = [&](const std::string& name) {
    const ValueView* value = name.empty() ? nullptr : &graph.values.at(name);
    return value == nullptr || value->is_constant ||
           (value->producer != none && is_constant_[value->producer]);
  };
  for (const NodeView& node : graph.nodes) {
    std::string& reason = reasons.emplace_back(
        node.type == "If" ? "its branches are claimed on their own" : obstacle_in(graph, node));
    is_constant_.push_back(reason.empty() && std::ranges::all_of(node.needs(), is_constant) &&
                           node.bodies.empty());
    if (!reason.empty() || rules.claims_all) continue;
    if (!std::ranges::all_of(onnx::weight_inputs(node.type),
                             [&](std::size_t slot) { return is_constant(node.input(slot)); }))
      reason = "its weights are no constants";
  }
  leave_computed_sizes();
  const bool is_shared = std::ranges::any_of(
      graph::all_axes(reasons.size()),
      [&](std::size_t node) { return !reasons[node].empty() && graph.nodes[node].type != "If"; });
  for (std::size_t place = 0; is_shared && !rules.claims_all && place < reasons.size(); ++place) {
    const NodeView& node = graph.nodes[place];
    const bool attends = is_product(node) && std::ranges::none_of(node.inputs, is_constant);
    if (reasons[place].empty() && (attends || is_large_convolution(graph, node)))
      leave(place, "it does not pay in a model that is shared");
  }
}

void Partition::leave_computed_sizes() {
  std::map<std::string, Knowledge> known;
  const auto knowledge_of = [&](const std::string& name) {
    if (name.empty() || graph_.values.at(name).is_constant) return Knowledge::from_shapes;
    return known.contains(name) ? known[name] : Knowledge::from_inputs;
  };
  for (std::size_t place = 0; place < graph_.nodes.size(); ++place) {
    const NodeView& node = graph_.nodes[place];
    for (const std::size_t slot : onnx::deciding_inputs(node.type)) {
      if (knowledge_of(node.input(slot)) == Knowledge::nothing)
        leave(place, "computed values decide its sizes");
    }
    if (!reasons[place].empty()) continue;
    Knowledge own = Knowledge::from_shapes;
    for (const std::string& name :
         node.type == "Shape" || node.type == "Size" ? Names() : node.needs()) {
      const std::int64_t element = graph_.values.at(name).element;
      const bool computes =
          (element == onnx::float32 || element == onnx::float16) && !onnx::only_moves(node.type);
      own = std::max(own, computes && knowledge_of(name) != Knowledge::from_shapes
                              ? Knowledge::nothing
                              : knowledge_of(name));
    }
    for (const std::string& name : node.outputs) known[name] = own;
  }
}

// A node's stage counts the unclaimed nodes on the longest way to it, so no way between two nodes
// of one stage has any.
std::vector<Claim> Partition::connected_parts() const {
  const std::size_t count = graph_.nodes.size();
  const auto is_open = [&](std::size_t node) {
    return reasons[node].empty() && !is_constant_[node];
  };
  Indices stages(count), leaders(count);
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](std::size_t node) {
    while (leaders[node] != node) node = leaders[node] = leaders[leaders[node]];
    return node;
  };
  for (std::size_t node = 0; node < count; ++node) {
    for (const std::string& name : graph_.nodes[node].needs()) {
      if (const std::size_t earlier = graph_.values.at(name).producer; earlier != none)
        stages[node] = std::max(stages[node], stages[earlier] + (reasons[earlier].empty() ? 0 : 1));
    }
  }
  for (const auto& [name, value] : graph_.values) {
    if (value.is_constant || (value.producer != none && is_constant_[value.producer])) continue;
    Indices near = value.readers;
    near.push_back(value.producer);
    std::map<std::size_t, std::size_t> first_of_stage;
    for (const std::size_t node : near) {
      if (node == none || !is_open(node)) continue;
      const std::size_t leader =
          leader_of(first_of_stage.try_emplace(stages[node], node).first->second);
      leaders[leader_of(node)] = leader;
    }
  }
  // What only prepares constants goes with its readers.
  Indices parts(count, none);
  std::map<std::size_t, Claim> claims;
  for (std::size_t node = count; node-- > 0;) {
    std::set<std::size_t> readers;
    for (const std::string& name : is_constant_[node] ? graph_.nodes[node].outputs : Names()) {
      for (const std::size_t reader : name.empty() ? Indices() : graph_.values.at(name).readers)
        readers.insert(parts[reader]);
    }
    parts[node] = is_open(node)                                  ? leader_of(node)
                  : readers.size() == 1 && reasons[node].empty() ? *readers.begin()
                                                                 : none;
    if (parts[node] != none) claims[parts[node]].nodes.push_back(node);
  }
  std::vector<Claim> wanted;
  for (auto& [leader, claim] : claims) {
    std::ranges::reverse(claim.nodes);
    if (rules_.claims_all || std::ranges::any_of(claim.nodes, [&](std::size_t node) {
          return is_recurrence(graph_, graph_.nodes[node]);
        }))
      wanted.push_back(std::move(claim));
  }
  return wanted;
}

bool Partition::find_border(Claim& claim) {
  const auto is_inside = [&](std::size_t node) {
    return std::ranges::binary_search(claim.nodes, node);
  };
  const auto is_seen = [&](const std::string& name, bool inside) {
    return rules_.sees_captures ||
           std::ranges::any_of(graph_.values.at(name).readers, [&](std::size_t reader) {
             return is_inside(reader) == inside &&
                    std::ranges::count(graph_.nodes[reader].inputs, name) > 0;
           });
  };
  for (const std::size_t node : claim.nodes) {
    for (const std::string& name : graph_.nodes[node].needs()) {
      const ValueView& value = graph_.values.at(name);
      if (value.is_constant || is_inside(value.producer) ||
          std::ranges::count(claim.inputs, name) > 0)
        continue;
      if (value.is_sequence || !is_seen(name, true))
        leave(node, "'" + name + "' cannot be passed to it");
      claim.inputs.push_back(name);
    }
    for (const std::string& name : graph_.nodes[node].outputs) {
      const ValueView* value = name.empty() ? nullptr : &graph_.values.at(name);
      if (value == nullptr || (!value->is_output && std::ranges::all_of(value->readers, is_inside)))
        continue;
      if (value->is_sequence || (!value->is_output && !is_seen(name, false)))
        leave(node, "'" + name + "' cannot be passed on from it");
      claim.outputs.push_back(name);
    }
  }
  return std::ranges::all_of(claim.nodes, [&](std::size_t node) { return reasons[node].empty(); });
}

std::vector<Claim> Partition::claims() {
  for (;;) {
    leave_computed_sizes();
    std::vector<Claim> all = connected_parts();
    if (!std::ranges::all_of(all, [&](Claim& claim) { return find_border(claim); })) continue;
    std::erase_if(all, [](const Claim& claim) { return claim.outputs.empty(); });
    return all;
  }
}

}  // namespace qlstm::provider
