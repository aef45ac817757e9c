#pragma once

// What the routes of a recurrence have in common.

#include "exec/step_builder.hpp"

namespace qlstm::graph {

/// A recurrence's node, with its sizes.
struct CellSite {
  CellSite(StepBuilder& builder, const Node& own);

  /// Whether it may take a route for single steps. In a model that takes other lengths too, 8-bit
  /// products must not be rounded in another way for this one.
  bool is_single_step() const {
    return steps == 1 && (use.max_steps == 1 || shape->form == float_form);
  }
  /// Those that its cost is for.
  std::size_t usual_length() const {
    return use.max_steps != 0 || is_single_step() ? steps : usual_steps;
  }

  const Node& node;
  const Recurrence& kind;
  std::size_t steps;
  CellUse use;
  const CellShape* shape;  ///< Null for the legacy cell.
};

/// The cycles of a layer's best route, apart from a wavefront.
double cycles_alone(StepBuilder& builder, const CellSite& site);

/// A single step as tasks, if it fits. `inputs` has to last until the candidate is added.
std::optional<Candidate> offer_cell_task(StepBuilder& builder, const CellSite& site,
                                         const StridedViews& inputs);

struct Wavefronts {
  std::vector<Candidate> candidates{};
  std::size_t layers_above = 0;
  bool is_whole_model = false;  ///< The model has nothing else but a dense head.
};

/// For this layer and some that follow it. It may add nodes that those need.
Wavefronts offer_wavefronts(StepBuilder& builder, ValuePlaces& places, const CellSite& site);

}  // namespace qlstm::graph
