#pragma once

// From graph to graph. No pass changes the bytes of an integer node. One that cannot do its work
// returns a graph with a refused node, which says why.

#include "graph/builder.hpp"
#include "passes/input_axes.hpp"

namespace qlstm::graph {

/// Turns written-out LSTM and GRU steps into recurrences, and chains of them into one.
void find_recurrences(Graph& graph);

/// Makes one node of two recurrences that read a sequence and its reversal.
void pair_directions(Graph& graph);

/// If a refused node needs a larger input, and that comes from a free axis: gives the axis the
/// least such size in the request, and returns true.
bool lengthen_free_axis(const Graph& graph, const std::vector<Port>& ports, Request& request);

/// An input that is a state, and the output that is its next value.
struct Pair {
  std::size_t input;
  std::size_t output;
};

// Other sizes. These three see only what a folded graph shows; specialize() looks at the rest.
// `output_axes` has the followed axis of each output, or no_axis.

/// For an axis that has more than one index.
Graph resized(const Graph& graph, const InputAxis& axis, std::size_t size);
/// The first finding that `resized` cannot overcome, or null.
const Finding* obstacle_to_resizing(const AxisTrace& trace, Along along);

/// For an axis of size 1: that many calls side by side. Along the steps, a recurrence that
/// `walks_calls` goes on from each to the next, and an output without the axis is the last call's.
Graph vectorized(Graph graph, const InputAxis& axis, const Indices& output_axes, std::size_t calls);
bool walks_calls(const Graph& graph, const Node& node);

/// For a graph of one step: that many calls in a row, with the variables and the pairs passed on.
Graph repeated_calls(const Graph& graph, const InputAxis& steps, const std::vector<Pair>& pairs,
                     const Indices& output_axes, std::size_t calls);

// States.

/// Whether a recurrence starts from the same state in every call.
bool starts_afresh(const Graph& graph, const Node& node);

/// Adds variables for the recurrences of these operators, so that each call goes on from the one
/// before. Without `even_returned`, a state that the model takes and returns is the caller's to
/// carry.
void carry_states(Graph& graph, const Indices& origins, const std::vector<Pair>& pairs,
                  bool even_returned);

/// Makes variables of the states that recurrences carry and of the pairs, whose inputs go. Returns
/// a name for each variable.
std::vector<std::string> make_state_variables(Graph& graph, const std::vector<Pair>& pairs,
                                              const Source& source);
/// "operator 3 cell_state", for an output of a Recurrence.
std::string state_name(std::size_t index, std::size_t part);
Id real_zeros(Builder& b, const TensorInfo& info);

// Streams.

/// For a graph with windows along time, at a size where each has several steps: the graph for a
/// chunk of `steps`. With `takes_computed_heads`, an input that the model puts ahead of the steps
/// counts in a stream's first chunk alone. Throws InvalidArgument if a stream cannot end here.
Graph stream_chunk(Graph graph, const InputAxis& axis, const AxisTrace& unfolded, std::size_t steps,
                   const Moment& moment, bool takes_computed_heads);

/// Adds an input for how many of the steps count, and returns where the steps lie in the outputs.
/// Returns nothing if anything but a recurrence relates them to each other.
std::optional<TrackedAxes> add_lengths(Graph& graph, const InputAxis& steps);

/// Side by side, `count` streams that each compute the graph. The outputs, the variables and the
/// inputs that are not `shared` become [count, elements]. Throws Unsupported.
Graph for_streams(Graph graph, const std::vector<bool>& shared, std::size_t count);

// Towards a plan.

/// Computes Graph::extremes for the indices, lengths and divisors that the host cannot compute from
/// the inputs. In a loop's body that is all of them, and the bodies of this graph must have theirs.
void add_device_checks(Graph& graph, bool is_body);

/// Replaces each recurrence's mask by lengths, on rows whose masked steps are moved to the end.
void remove_masks(Graph& graph);

/// Lets dense and convolution nodes take over the bias and the activation that follow them. With
/// `clamps_only`, those that an int8 layer has too.
void fuse_into_layers(Graph& graph, bool clamps_only = false);

/// Lets float convolutions take over the maximum poolings that follow them.
void fuse_poolings(Graph& graph);

/// Merges chains of elementwise nodes.
void fuse_elementwise(Graph& graph);

}  // namespace qlstm::graph
