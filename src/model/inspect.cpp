#include <algorithm>

#include "base/files.hpp"
#include "model/model_plan.hpp"

namespace qlstm {

using namespace detail;

namespace {

OperatorSummary summarize(const ModelPlan& model, const PlannedNode& planned) {
  const Node& node = model.graph.nodes[planned.index];
  OperatorSummary summary{.index = planned.index, .name = node.name, .refusal = planned.refusal};
  for (const int index : node.inputs) {
    if (index < 0) continue;
    const GraphTensor& tensor = model.tensor(index);
    if (tensor.variable || (planned.plan && std::ranges::count(planned.plan->states, index) > 0)) {
      summary.state_bytes += tensor.info.bytes();
    } else if (tensor.data.empty()) {
      summary.inputs.push_back(tensor.info);
    } else {
      summary.weight_bytes += tensor.data.size();
    }
  }
  for (const int index : node.outputs) summary.outputs.push_back(model.tensor(index).info);
  return summary;
}

}  // namespace

ModelSummary inspect_bytes(std::span<const std::byte> bytes, const ModelOptions& options) {
  const std::vector<std::byte> aligned(bytes.begin(), bytes.end());
  const ModelPlan model(aligned, options);
  ModelSummary summary{model.operands(model.inputs), model.operands(model.outputs), {}};
  for (const PlannedNode& planned : model.nodes)
    summary.operators.push_back(summarize(model, planned));
  if (std::ranges::all_of(model.nodes,
                          [](const PlannedNode& node) { return node.plan.has_value(); }))
    model.require_support();
  return summary;
}

ModelSummary inspect(const std::filesystem::path& path, const ModelOptions& options) {
  return parse_file(
      path, [&](std::span<const std::byte> bytes) { return inspect_bytes(bytes, options); });
}

}  // namespace qlstm
