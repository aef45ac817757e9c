#pragma once

#include "graph/source.hpp"
#include "passes/trace_axis.hpp"

namespace qlstm::graph {

struct InputAxes {
  InputAxis batch{Along::batch};
  InputAxis steps{Along::steps};
};

/// The steps are the axis that a recurrence walks, and the batch is the first other axis of that
/// input. Where sizes of 1 leave this open, inputs are [batch, steps, ...]. `ports` tell which axes
/// are free, and may be empty. `states` are inputs that are known to be such.
InputAxes find_input_axes(const Graph& graph, const std::vector<Port>& ports = {},
                          const Indices& states = {});

/// For each output, the axis that has the batch and the one that has the steps, or no_axis.
struct OutputAxes {
  Shape batch;
  Shape steps;
};

/// Where sizes of 1 leave them open, they lie as in the main input.
OutputAxes find_output_axes(const Graph& graph, const InputAxes& axes, const AxisTrace& batch,
                            const AxisTrace& steps);

/// The value that this one is only rearranged from, without any being joined to it.
Id moved_from(const Graph& graph, Id id);
/// The values that it is rearranged and joined from.
Ids joined_from(const Graph& graph, Id id);

}  // namespace qlstm::graph
