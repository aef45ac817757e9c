#pragma once

// From a model to the graph for some inputs. They may have other sizes along the batch and the
// steps than the file fixes, if following those axes through the unfolded graph proves what that
// means.

#include "passes/passes.hpp"

namespace qlstm::graph {

/// Which recurrences go on from call to call, beyond those whose state the file keeps.
enum class Carried {
  none,
  forgotten,  ///< All but those whose state the model takes and returns.
  all,
};

/// How a model is used, beyond what its file says.
struct Usage {
  std::optional<InputAxes> axes{};  ///< Without them the inputs have the file's sizes.
  Carried carried = Carried::none;
  std::vector<Pair> pairs{};
  /// If windows along time carry a history: the steps at which the model is read; see stream_chunk.
  std::size_t reference_steps = 0;
};

enum class Stage {
  found,  ///< With its recurrences found, each direction alone.
  paired,
  observed,  ///< Ready to run, with every operator's output.
  ready,
};

/// The graph, and with Usage::axes, what following them has shown.
struct Specialized {
  Graph graph;
  OutputAxes output_axes{};
  /// Nothing but recurrences relates the steps, and nothing reads how many there are.
  bool takes_lengths = false;
  /// The label of a recurrence along the steps that starts afresh in each call, if one does.
  std::string forgetful{};
};

/// Refused nodes end the passes early. Throws ValuesNeeded.
Specialized specialize(const Source& source, const Usage& usage, const Request& request,
                       Stage stage);

/// The passes that follow the stage `paired`, up to `observed` or with `fuse` up to `ready`.
void finish(Graph& graph, bool fuse, bool is_body = false);

/// A request for a look at the model without any inputs. It has all but those that are `left_out`,
/// with zeros where values are needed, and with the least sizes of free axes that the model takes.
/// `ports` are the source's, but may fix some of its free axes.
Request least_request(const Source& source, const std::vector<Port>& ports,
                      const std::vector<bool>& left_out = {});

/// Usage::reference_steps, from a request that the model takes.
std::size_t find_reference_steps(const Source& source, const Usage& usage, const Request& least);

/// The batch and the steps of a model. `states` are inputs that are known to be such.
InputAxes find_input_axes(const Source& source, const Indices& states = {});

/// Adds zeros to the request for each input whose values are needed.
Graph lower_with_zeros(const Source& source, const std::vector<Port>& ports, Request& request);

}  // namespace qlstm::graph
