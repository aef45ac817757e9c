#pragma once

// From graph to graph. No pass changes the bytes of an integer node.

#include "passes/marks.hpp"

namespace qlstm::graph {

/// Turns written-out LSTM and GRU steps into recurrences, and chains of them into one.
void find_recurrences(Graph& graph);

/// Makes one node of two recurrences that read a sequence and its reversal.
void pair_directions(Graph& graph);

enum class Along { batch, steps };

/// The graph for another size of the marked axes. A node that has the old size built in, or whose
/// meaning for another is open, is refused.
Graph resized(const Graph& graph, Along along, const InputMarks& marked, std::size_t size);

/// Replaces each recurrence's mask by lengths, on rows whose masked steps are moved to the end.
void remove_masks(Graph& graph);

/// Lets dense and convolution nodes take over the bias and the activation that follow them. With
/// `clamps_only`, those that an int8 layer has too.
void fuse_into_layers(Graph& graph, bool clamps_only = false);

/// Merges chains of elementwise nodes.
void fuse_elementwise(Graph& graph);

}  // namespace qlstm::graph
