#pragma once

#include "model/layer.hpp"
#include "qlstm/model.hpp"

namespace qlstm::detail {

struct PlannedNode {
  std::size_t index;
  std::optional<LayerPlan> plan;
  std::string refusal;  ///< If there is no plan.
};

/// The nodes that a model's outputs need, in order, with shapes inferred. Needs no device.
struct ModelPlan {
  /// `bytes` must outlive the plan.
  ModelPlan(std::span<const std::byte> bytes, const ModelOptions& options);

  const GraphTensor& tensor(int index) const {
    return graph.tensors[static_cast<std::size_t>(index)];
  }
  std::vector<Operand> operands(const std::vector<int>& indices) const;
  /// Throws Unsupported with every node that has no plan.
  void require_support() const;

  Graph graph;
  std::vector<PlannedNode> nodes;
  std::vector<int> inputs;
  std::vector<int> outputs;
};

}  // namespace qlstm::detail
