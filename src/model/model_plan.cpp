#include "model/model_plan.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace qlstm::detail {
namespace {

/// Walks back from the outputs.
std::vector<std::size_t> needed_nodes(const Graph& graph, const std::vector<int>& outputs) {
  std::set<int> wanted(outputs.begin(), outputs.end());
  std::vector<std::size_t> needed;
  for (std::size_t i = graph.nodes.size(); i-- > 0;) {
    const Node& node = graph.nodes[i];
    // Operators without outputs exist for their effects, so they cannot be dropped.
    if (!node.outputs.empty() &&
        std::ranges::none_of(node.outputs, [&](int t) { return wanted.contains(t); }))
      continue;
    wanted.insert(node.inputs.begin(), node.inputs.end());
    needed.push_back(i);
  }
  std::ranges::reverse(needed);
  return needed;
}

void resize_inputs(Graph& graph, const ModelOptions& options) {
  const auto lstm = std::ranges::find_if(graph.nodes, &Node::is_lstm);
  const bool time_major =
      lstm != graph.nodes.end() && lstm->options<fb::SequenceLstmOptions>().time_major();
  for (const int index : graph.inputs) {
    Shape& shape = graph.tensors[static_cast<std::size_t>(index)].info.shape;
    const bool direct = time_major && lstm->has_input(0) && shape.size() == 3 &&
                        std::none_of(graph.nodes.begin(), lstm,
                                     [](const Node& node) { return node.name == "TRANSPOSE"; });
    Checker check;
    check.expect(options.batch == 0 || shape.size() >= 2, "batch", "an input with a batch axis",
                 to_string(shape));
    check.expect(options.steps == 0 || shape.size() >= 3, "steps", "an input with a time axis",
                 to_string(shape));
    check.raise();
    if (options.batch != 0) shape[direct ? 1 : 0] = options.batch;
    if (options.steps != 0) shape[direct ? 0 : 1] = options.steps;
    check.size("input", shape);
    check.raise();
  }
}

PlannedNode plan_node(const NodeView& view, std::size_t index) {
  const Planner planner = find_planner(view.node.name);
  if (planner == nullptr)
    return {index, {}, view.node.name == "WHILE" ? while_advice : "not implemented"};
  try {
    LayerPlan plan = planner(view);
    Checker check;
    check.within("output", "a number of elements", plan.output.elements(), 1, max_elements);
    const DataType stated = view.output({}).type;
    check.expect(stated == plan.output.type, "output", "type " + to_string(plan.output.type),
                 to_string(stated));
    check.raise();
    return {index, std::move(plan), {}};
  } catch (const InvalidArgument& error) {
    return {index, {}, join_names(error.problems(), "; ")};
  } catch (const Unsupported& error) {
    return {index, {}, error.what()};
  }
}

/// Every tensor that a layer reads is a constant, an input, or written once before.
void check_data_flow(const ModelPlan& model) {
  std::set<int> ready(model.inputs.begin(), model.inputs.end());
  if (ready.size() != model.inputs.size()) throw FileError("the model lists an input twice");
  const auto require_ready = [&](int index) {
    if (!ready.contains(index) && model.tensor(index).data.empty()) {
      throw FileError("tensor '" + model.tensor(index).name + "' is read, but nothing computes it");
    }
  };
  for (const PlannedNode& planned : model.nodes) {
    std::ranges::for_each(planned.plan->inputs, require_ready);
    const int output = model.graph.nodes[planned.index].outputs[0];
    if (!ready.insert(output).second || !model.tensor(output).data.empty()) {
      throw FileError("tensor '" + model.tensor(output).name + "' gets its values twice");
    }
  }
  std::ranges::for_each(model.outputs, require_ready);
}

}  // namespace

ModelPlan::ModelPlan(std::span<const std::byte> bytes, const ModelOptions& options)
    : graph(bytes), inputs(graph.inputs), outputs(graph.outputs) {
  if (options.until_lstm) {
    const Node& last = graph.nodes[graph.find_lstm(*options.until_lstm)];
    outputs.assign(last.outputs.begin(), last.outputs.begin() + (last.outputs.empty() ? 0 : 1));
  }
  if (outputs.empty()) throw FileError("the model has no output");
  const Graph as_stored = graph;
  resize_inputs(graph, options);
  for (const std::size_t index : needed_nodes(graph, outputs)) {
    const Node& node = graph.nodes[index];
    const auto& plan = nodes.emplace_back(plan_node({graph, as_stored, node}, index)).plan;
    if (!plan) continue;
    graph.tensors[static_cast<std::size_t>(node.outputs[0])].info.shape = plan->output.shape;
    // The legacy LSTM lists its state among the model's inputs and outputs, with its scratch.
    for (const int state : plan->states) std::erase(inputs, state);
    for (const int extra : std::span(node.outputs).subspan(1)) std::erase(outputs, extra);
  }
}

std::vector<Operand> ModelPlan::operands(const std::vector<int>& indices) const {
  std::vector<Operand> result;
  result.reserve(indices.size());
  for (const int index : indices) {
    const GraphTensor& own = tensor(index);
    result.push_back({own.name.empty() ? "tensor " + std::to_string(index) : own.name, own.info});
  }
  return result;
}

void ModelPlan::require_support() const {
  std::map<std::pair<std::string, std::string>, std::vector<std::size_t>> refused;
  for (const PlannedNode& node : nodes) {
    if (!node.plan) refused[{graph.nodes[node.index].name, node.refusal}].push_back(node.index);
  }
  std::string message;
  for (const auto& [key, indices] : refused) {
    message += "\n  " + key.first + (indices.size() > 1 ? " (operators " : " (operator ") +
               join(indices, [](std::size_t i) { return std::to_string(i); }) + "): " + key.second;
  }
  if (!message.empty())
    throw Unsupported("the model has operators that are not supported:" + message);
  for (const auto* ends : {&inputs, &outputs}) {
    for (const int index : *ends) {
      const GraphTensor& end = tensor(index);
      if (!end.unreadable.empty() || end.stored == fb::ElementType_Int64 ||
          end.info.elements() == 0) {
        throw Unsupported("the model's input or output '" + end.name +
                          "' is empty or of an unsupported type");
      }
    }
  }
  check_data_flow(*this);
}

}  // namespace qlstm::detail
