#include "graph/graph.hpp"

#include <algorithm>
#include <map>

namespace qlstm::graph {

bool Node::only_moves() const {
  return as<Reshape>() != nullptr || as<Slice>() != nullptr || as<Transpose>() != nullptr ||
         as<Repeat>() != nullptr || as<Concat>() != nullptr;
}

std::span<const Id> Node::operands() const {
  if (as<ShapeOf>() != nullptr) return {};
  return std::span(inputs).first(
      as<Reshape>() != nullptr || as<Repeat>() != nullptr ? 1 : inputs.size());
}

std::string Origin::label() const {
  return index == none ? name : name + " (operator " + std::to_string(index) + ")";
}

void Bound::check(const Tensor& values, const std::string& owner) const {
  for (const std::int64_t found : integers_of(values)) {
    if (found < low || found > high || (excludes_zero && found == 0)) {
      throw InvalidArgument(
          operand + (owner.empty() ? "" : " of " + owner),
          excludes_zero ? "no zero"
                        : "values from " + std::to_string(low) + " to " + std::to_string(high),
          std::to_string(found));
    }
  }
}

std::size_t StreamTiming::position_in(std::span<const std::byte> saved) const {
  const Tensor number{{DataType::S32, {1}}, {saved.begin(), saved.end()}};
  Bound{none, 0, signed_size(positions()) - 1, position_name}.check(number);
  return static_cast<std::size_t>(number.values<std::int32_t>()[0]);
}

Infos Graph::infos(const Ids& ids) const {
  Infos all;
  all.reserve(ids.size());
  for (const Id id : ids) all.push_back(id != none ? &info(id) : nullptr);
  return all;
}

const Node* Graph::producer(Id id) const {
  return id != none && values[id].producer != none ? &nodes[values[id].producer] : nullptr;
}

std::optional<Function> Graph::function_of(Id id) const {
  const Node* node = produced_by<Elementwise>(id);
  if (node == nullptr) return {};
  const std::vector<TaskStep>& steps = node->as<Elementwise>()->formula.steps;
  if (steps.size() != 1) return {};
  for (std::size_t i = 0; i < node->inputs.size(); ++i) {
    if (i >= 3 || steps[0].from[i] != static_cast<int>(i)) return {};
  }
  const auto function = static_cast<Function>(steps[0].code / 2);
  return traits(function).arguments == node->inputs.size() ? std::optional(function) : std::nullopt;
}

Ids Graph::roots() const {
  Ids all = outputs;
  all.insert(all.end(), kept.begin(), kept.end());
  if (extremes != none) all.push_back(extremes);
  for (const Variable& variable : variables) all.push_back(variable.written);
  for (const Origin& origin : origins) {
    all.insert(all.end(), origin.sizes_read.begin(), origin.sizes_read.end());
    if (observed && !origin.outputs.empty() && origin.outputs[0] != none)
      all.push_back(origin.outputs[0]);
  }
  return all;
}

Shape Graph::count_uses() const {
  Indices uses(values.size());
  for (const Id id : roots()) ++uses[id];
  for (const Node& node : nodes) {
    for (const Id id : node.inputs) {
      if (id != none) ++uses[id];
    }
  }
  return uses;
}

std::size_t Graph::layer_of(Id id, const Indices& uses) const {
  for (; uses[id] == 1 && producer(id) != nullptr; id = producer(id)->inputs[0]) {
    const Node& node = *producer(id);
    if (node.as<Dense>() != nullptr || node.as<Convolve>() != nullptr) return values[id].producer;
    if (node.as<Reshape>() == nullptr && node.as<Transpose>() == nullptr) break;
  }
  return none;
}

Shape Graph::ancestors(const Ids& wanted) const {
  const auto depth_first = [&](const Shape& starts) {
    Indices order;
    std::vector<bool> seen(nodes.size());
    std::vector<std::pair<std::size_t, std::size_t>> stack;  // A node, and its next input.
    const auto visit = [&](std::size_t node) {
      if (node == none || seen[node]) return;
      seen[node] = true;
      stack.emplace_back(node, 0);
    };
    for (const std::size_t start : starts) {
      for (visit(start); !stack.empty();) {
        const auto [node, next] = stack.back();
        if (next == nodes[node].inputs.size()) {
          order.push_back(node);
          stack.pop_back();
        } else if (++stack.back().second; nodes[node].inputs[next] != none) {
          visit(values[nodes[node].inputs[next]].producer);
        }
      }
    }
    return order;
  };
  Shape starts;
  for (const Id id : wanted) starts.push_back(values[id].producer);
  // The second walk keeps the present order wherever it can.
  Indices needed = depth_first(starts);
  std::ranges::sort(needed);
  return depth_first(needed);
}

void Graph::tidy(const std::vector<std::pair<Id, Id>>& replacements) {
  Ids successor(values.size(), none);
  for (const auto& [from, to] : replacements) successor[from] = from != to ? to : none;
  const auto follow = [&](Id& id) {
    while (id != none && successor[id] != none) id = successor[id];
  };
  for (Node& node : nodes) std::ranges::for_each(node.inputs, follow);
  std::ranges::for_each(outputs, follow);
  std::ranges::for_each(kept, follow);
  follow(extremes);
  for (Variable& variable : variables) follow(variable.written);
  for (Origin& origin : origins) {
    std::ranges::for_each(origin.inputs, follow);
    std::ranges::for_each(origin.outputs, follow);
  }

  const Indices order = ancestors(roots());
  std::vector<bool> dropped(values.size());
  for (Id id = 0; id < values.size(); ++id)
    dropped[id] = std::exchange(values[id].producer, none) != none;
  std::vector<Node> live;
  live.reserve(order.size());
  for (const std::size_t place : order) {
    for (const Id id : nodes[place].outputs) {
      values[id].producer = live.size();
      dropped[id] = false;
    }
    live.push_back(std::move(nodes[place]));
  }
  nodes = std::move(live);
  for (Origin& origin : origins) {
    for (Ids* ids : {&origin.inputs, &origin.outputs})
      std::ranges::replace_if(
          *ids, [&](Id id) { return id != none && dropped[id]; }, none);
  }
}

void Graph::strip() {
  for (Origin& origin : origins) origin.inputs = origin.outputs = {};
  Indices uses = count_uses();
  for (const Id id : inputs) {
    if (id != none) ++uses[id];
  }
  for (const Variable& variable : variables) {
    ++uses[variable.read];
    ++uses[variable.initial];
  }
  for (Id id = 0; id < values.size(); ++id) {
    if (uses[id] == 0 && values[id].producer == none) values[id] = {};
  }
}

std::vector<TensorInfo> Graph::infer(const Kind& kind, const Infos& inputs) {
  return std::visit(
      [&](const auto& own) -> std::vector<TensorInfo> {
        if constexpr (requires { own.infer({}); }) return {own.infer(inputs)};
        return {};
      },
      kind);
}

AxisLinks Graph::links(const Node& node) const {
  return std::visit(
      [&](const auto& kind) {
        if constexpr (requires { kind.links({}); }) return kind.links(infos(node.inputs));
        return AxisLinks();
      },
      node.kind);
}

std::optional<Bound> Graph::bound(const Node& node) const {
  const auto within_table = [&](const auto& kind, bool from_end) -> std::optional<Bound> {
    const std::int64_t size = signed_size(info(node.inputs[0]).shape[kind.axis]);
    if (!kind.checked) return {};
    return Bound{node.inputs[1], from_end ? -size : 0, size - 1, "indices"};
  };
  if (const auto* gather = node.as<Gather>()) return within_table(*gather, gather->from_end);
  if (const auto* scatter = node.as<Scatter>()) return within_table(*scatter, true);
  if (const auto* own = node.as<Elementwise>(); own != nullptr && own->formula.steps.size() == 1) {
    const TaskStep& step = own->formula.steps[0];
    if (step.code == code_of(Function::divide, true) ||
        step.code == code_of(Function::remainder, true))
      return Bound{node.inputs[static_cast<std::size_t>(step.from[1])], INT64_MIN, INT64_MAX,
                   "divisors", true};
  }
  const auto* recurrence = node.as<Recurrence>();
  if (recurrence == nullptr || !recurrence->checks_lengths ||
      node.inputs[Recurrence::lengths] == none)
    return {};
  const std::size_t steps = info(node.inputs[0]).shape[recurrence->time_axis()];
  return Bound{node.inputs[Recurrence::lengths], 0, signed_size(steps), "lengths"};
}

std::vector<bool> Graph::values_on_host() const {
  std::vector<bool> on_host(values.size());
  for (Id id = 0; id < on_host.size(); ++id) on_host[id] = values[id].constant != nullptr;
  for (const Id id : inputs) {
    if (id != none) on_host[id] = true;
  }
  for (const Node& node : nodes) {
    // Layers with weights, and all arithmetic on codes, have kernels and no tasks.
    const bool has_tasks = node.only_moves() || node.as<Pad>() != nullptr ||
                           node.as<Gather>() != nullptr || node.as<Scatter>() != nullptr ||
                           (node.as<Dense>() == nullptr && node.as<Convolve>() == nullptr &&
                            node.as<Recurrence>() == nullptr && node.as<Loop>() == nullptr &&
                            info(node.outputs[0]).quantization.scale == 0);
    on_host[node.outputs[0]] = has_tasks && std::ranges::all_of(node.inputs, [&](Id id) {
                                 return id == none || on_host[id];
                               });
  }
  return on_host;
}

std::optional<StridedView> Graph::lower(const Node& node, TaskList& task_list,
                                        StridedViews places) const {
  Site site{task_list, std::move(places), infos(node.inputs), {}, info(node.outputs[0])};
  for (const Id id : node.inputs)
    site.constants.push_back(id != none ? values[id].constant : nullptr);
  return std::visit(
      [&](const auto& kind) -> std::optional<StridedView> {
        if constexpr (requires { kind.lower(site); }) {
          return site.output.elements() > 0 ? kind.lower(site)
                                            : task_list.fresh(site.output.type, site.output.shape);
        }
        return {};
      },
      node.kind);
}

bool Graph::has_refusals() const {
  return std::ranges::any_of(nodes, [](const Node& node) { return node.as<Refused>() != nullptr; });
}

void Graph::require_support() const {
  std::map<std::pair<std::string, std::string>, Shape> refused;
  for (const Node& node : nodes) {
    const auto* refusal = node.as<Refused>();
    if (refusal == nullptr || refusal->reason.empty()) continue;
    Shape& indices = refused[{origins[node.origin].name, refusal->reason}];
    if (std::ranges::count(indices, origins[node.origin].index) == 0)
      indices.push_back(origins[node.origin].index);
  }
  std::string message;
  for (const auto& [key, indices] : refused) {
    const auto shown = std::span(indices).first(std::min<std::size_t>(indices.size(), 8));
    const std::string where = (indices.size() > 1 ? " (operators " : " (operator ") +
                              join(shown, [](std::size_t i) { return std::to_string(i); }) +
                              (shown.size() < indices.size() ? ", ...)" : ")");
    message += "\n  " + key.first + (indices[0] != none ? where : "") + ": " + key.second;
  }
  if (!message.empty())
    throw Unsupported("the model has operators that are not supported:" + message);
}

}  // namespace qlstm::graph
