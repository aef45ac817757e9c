#pragma once

// Which nodes of a graph to claim, decided without sizes.

#include "provider/graph_view.hpp"

namespace qlstm::provider {

/// Nodes that run as one. No path leaves them and comes back.
struct Claim {
  Indices nodes;
  Names inputs{};  ///< Without constants.
  Names outputs{};
};

struct PartitionRules {
  /// Whatever can run, with or without a recurrence, and whether it pays or not.
  bool claims_all = false;
  /// ONNX Runtime counts what a body reads from outside among a region's inputs and outputs.
  bool sees_captures = false;
};

class Partition {
 public:
  Partition(const GraphView& graph, PartitionRules rules);

  /// Leaves a node to ONNX Runtime from now on.
  void leave(std::size_t node, std::string reason) { reasons[node] = std::move(reason); }
  std::vector<Claim> claims();

  Names reasons;  ///< For each node: why it cannot be claimed, or nothing.

 private:
  void leave_computed_sizes();
  std::vector<Claim> connected_parts() const;
  /// Lists its inputs and outputs. Returns false after leaving a node that its border cannot have.
  bool find_border(Claim& claim);

  const GraphView& graph_;
  PartitionRules rules_;
  std::vector<bool> is_constant_;  ///< For each node: it reads nothing but constants.
};

/// Whether it or one of its bodies has a recurrence, also a written-out one.
bool has_recurrence(const GraphView& graph);

}  // namespace qlstm::provider
