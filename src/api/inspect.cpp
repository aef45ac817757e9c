#include <algorithm>

#include "api/open.hpp"
#include "base/files.hpp"
#include "exec/steps.hpp"
#include "passes/specializer.hpp"

namespace qlstm::graph {
namespace {

/// The operators that have a node, or whose output is another's.
std::vector<OperatorSummary> summarize_operators(const Graph& graph) {
  std::map<std::size_t, std::string> refusals;
  std::set<std::size_t> unchecked;
  for (const Node& node : graph.nodes) {
    std::string& reason = refusals[node.origin];
    const auto* refused = node.as<Refused>();
    if (refused != nullptr) reason += refused->reason;
    if (refused != nullptr && refused->reason.empty() && !refused->is_supported)
      unchecked.insert(node.origin);
  }
  const auto is_computed = [&](Id id) { return id != none && !graph.values[id].constant; };
  std::vector<OperatorSummary> all;
  for (std::size_t i = 0; i < graph.origins.size(); ++i) {
    const Origin& origin = graph.origins[i];
    if (!refusals.contains(i) && std::ranges::none_of(origin.outputs, is_computed) &&
        origin.lacked.empty())
      continue;
    OperatorSummary& summary =
        all.emplace_back(OperatorSummary{.index = origin.index,
                                         .name = origin.name,
                                         .state_bytes = origin.state_bytes,
                                         .refusal = refusals[i],
                                         .is_checked = !unchecked.contains(i)});
    if (summary.refusal.empty() && !origin.lacked.empty())
      summary.refusal =
          "other inputs take a branch that has " + origin.lacked + ", not implemented";
    for (const Id id : origin.inputs) {
      if (id == none || graph.values[id].unknown) continue;
      is_computed(id) ? summary.inputs.push_back(graph.info(id))
                      : void(summary.weight_bytes += graph.info(id).bytes());
    }
    for (const Id id : origin.outputs) {
      if (id != none && !graph.values[id].unknown) summary.outputs.push_back(graph.info(id));
    }
  }
  return all;
}

Id plain_input(const Graph& graph, Id id) {
  return graph.produced_by<Reshape>(id) != nullptr ? graph.producer(id)->inputs[0] : id;
}

RecurrenceSummary summarize_recurrence(const Graph& graph, const Node& node) {
  const Recurrence& kind = *node.as<Recurrence>();
  const Shape& shape = graph.info(node.inputs[0]).shape;
  const std::size_t steps = shape[kind.time_axis()];
  const std::size_t batch = shape[1 - kind.time_axis()];
  constexpr std::array sources{"", ", found in a loop", ", found in unrolled steps",
                               ", found in written-out arithmetic"};
  const bool found = kind.carried.empty();
  RecurrenceSummary summary{
      graph.origins[node.origin].index,
      kind.cell->description() + (node.inputs[Recurrence::mask] != none ? ", masked" : "") +
          ", steps " + std::to_string(steps) + ", batch " + std::to_string(batch) +
          (found ? name_in(sources, kind.source) : "")};
  for (const Id state : {node.inputs[Recurrence::first_h], node.inputs[Recurrence::first_c]})
    summary.state_is_computed |= !kind.carried.empty() && state != none &&
                                 std::ranges::count(graph.inputs, plain_input(graph, state)) == 0;
  return summary;
}

void add_steps(ModelSummary& summary, Graph graph, const Specializer& model,
               const CompileContext& context) {
  Preferences preferences{.tuning = tuning_of(context), .low_latency = model.options().low_latency};
  preferences.force(model.options().routes);
  if (graph.has_refusals()) return;
  finish(graph, true);
  WeightStore store;
  Selection selection =
      select_steps(graph, target_of(context), preferences,
                   {.any_length = model.has_free_axes(), .is_lasting = true}, store);
  rewrite_steps(selection, target_of(context), preferences);
  summary.steps = describe_steps(selection, graph, target_of(context));
  for (RecurrenceSummary& found : summary.recurrences) {
    const auto use = std::ranges::find(selection.cells, found.index, &CellUse::index);
    if (use != selection.cells.end()) found.schedule = use->schedule();
  }
}

ModelSummary summarize(const SourcePtr& source, const ModelOptions& options,
                       const CompileContext* context) {
  const Specializer model(source, options);
  const Graph graph = model.example(Stage::paired);
  ModelSummary summary{.operators = summarize_operators(graph)};
  for (std::size_t i = 0; i < graph.inputs.size(); ++i) {
    // A graph with a refusal may still have the file's sizes.
    TensorInfo info = model.inputs()[i].info;
    for (const std::size_t axis : model.inputs()[i].free_axes)
      info.shape[axis] = graph.info(graph.inputs[i]).shape[axis];
    summary.inputs.push_back({source->tensor_names[i], info});
    summary.input_ports.push_back(model.inputs()[i].name);
    summary.free_axes.push_back(model.inputs()[i].free_axes);
  }
  for (std::size_t i = 0; i < graph.outputs.size(); ++i) {
    const Value& value = graph.values[graph.outputs[i]];
    summary.outputs.push_back({source->tensor_names[graph.inputs.size() + i],
                               value.unknown ? source->outputs[i].info : value.info});
    summary.output_ports.push_back(source->outputs[i].name);
  }
  for (const Node& node : graph.nodes) {
    if (node.as<Recurrence>() != nullptr)
      summary.recurrences.push_back(summarize_recurrence(graph, node));
  }
  if (context != nullptr) add_steps(summary, graph, model, *context);
  summary.signatures = source->signatures;
  return summary;
}

ModelSummary summarize_file(const std::filesystem::path& path, const ModelOptions& options,
                            const CompileContext* context) {
  return parse_file(path, [&](std::vector<std::byte> bytes) {
    return summarize(open_model(std::move(bytes), path, options), options, context);
  });
}

}  // namespace
}  // namespace qlstm::graph

namespace qlstm {

ModelSummary inspect_bytes(std::span<const std::byte> bytes, const ModelOptions& options) {
  return graph::summarize(graph::open_model({bytes.begin(), bytes.end()}, {}, options), options,
                          nullptr);
}

ModelSummary inspect(const std::filesystem::path& path, const ModelOptions& options) {
  return graph::summarize_file(path, options, nullptr);
}

ModelSummary inspect_on(const CompileContext& context, const std::filesystem::path& path,
                        const ModelOptions& options) {
  return graph::summarize_file(path, options, &context);
}

}  // namespace qlstm
