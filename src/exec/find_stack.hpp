#pragma once

// Finds the layers that follow a recurrence, and could share a wavefront with it.

#include "exec/cell_routes.hpp"

namespace qlstm::graph {

struct FoundStack {
  std::vector<CellSite> layers;
  /// What the states of the later layers come from, in an order that can run.
  Indices needed{};
  bool is_whole_model = false;  ///< The graph has nothing else, apart from moves and the head.
  const Node* head = nullptr;   ///< A dense layer on the single step of a whole model.
};

FoundStack find_stack(StepBuilder& builder, const CellSite& first);

/// Whether a formula only converts to float16, from it, or both.
bool only_converts_halves(const Formula& formula);

}  // namespace qlstm::graph
