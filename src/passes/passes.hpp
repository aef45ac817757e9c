#pragma once

// From graph to graph. No pass changes the bytes of an integer node.

#include "graph/source.hpp"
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

/// An input that is a state, and the output that is its next value.
struct Pair {
  std::size_t input;
  std::size_t output;
};

/// Makes variables of the states that recurrences carry and of the pairs, whose inputs go. Returns
/// a name for each variable.
std::vector<std::string> make_state_variables(Graph& graph, const std::vector<Pair>& pairs,
                                              const Source& source);

/// Adds an input for how many of the marked steps count, and returns where the steps lie in the
/// outputs. Returns nothing if anything but a recurrence relates them to each other.
std::optional<std::vector<std::optional<Mark>>> add_lengths(
    Graph& graph, const std::vector<std::optional<Mark>>& steps);

/// Side by side, `count` streams that each compute the graph. The outputs, the variables and the
/// inputs that are not `shared` become [count, elements]. Throws Unsupported.
Graph for_streams(Graph graph, const std::vector<bool>& shared, std::size_t count);

/// Replaces each recurrence's mask by lengths, on rows whose masked steps are moved to the end.
void remove_masks(Graph& graph);

/// Lets dense and convolution nodes take over the bias and the activation that follow them. With
/// `clamps_only`, those that an int8 layer has too.
void fuse_into_layers(Graph& graph, bool clamps_only = false);

/// Merges chains of elementwise nodes.
void fuse_elementwise(Graph& graph);

}  // namespace qlstm::graph
