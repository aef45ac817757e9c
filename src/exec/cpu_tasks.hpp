#pragma once

// Float layers and single steps as tasks, for a CPU, where a launch costs more than most of them.

#include "conv/methods.hpp"
#include "exec/draft.hpp"

namespace qlstm::graph {

/// Without its weights' values. `matrix` is [outputs, inputs].
Convolution2dParams dense_as_convolution(std::size_t rows, const Shape& matrix);

/// Returns the output, which is dense and has this shape.
Place add_layer_task(Draft& draft, const Layer& layer, const Place& input, const Place& weights,
                     const Place& bias, const Shape& shape);

/// If the elementwise node is a SiLU and the only reader of a layer task, makes that task apply it.
/// The node's result is then at the place of its input.
bool fuse_silu(Loops& loops, const Graph& graph, const Node& node, const Place& input);

/// For a recurrence whose calls are single steps: whether it has a small and plain float cell,
/// whose state the graph passes on.
bool suits_tasks(const Node& node, const CellShape& cell, std::size_t batch, const Target& target);

/// Returns the outputs of a Recurrence, each as [1, batch, units].
Places add_cell_tasks(Draft& draft, const CellUse& use, const Place& x, const Place& h,
                      const Place& c);

}  // namespace qlstm::graph
