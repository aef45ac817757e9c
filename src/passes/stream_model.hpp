#pragma once

#include "passes/specializer.hpp"
#include "qlstm/streams.hpp"

namespace qlstm::graph {

/// An output of a tick, as it is for one stream.
struct StreamOutput {
  Operand operand;  ///< With the stream axis, even if the model does not have it.
  std::size_t stream_axis;
  std::optional<Mark> steps{};  ///< Only where shorter chunks can run padded.
};

/// The model for one stream and one size of chunk, with all its state in variables.
struct OneStream {
  Graph graph;
  std::vector<StreamOutput> outputs;
  std::vector<bool> shared;  ///< For each of the model's inputs.
  /// The same with a last input for the length, if shorter chunks can run padded.
  std::optional<Graph> padded{};
};

/// How a model serves streams: which inputs have rows, where, and what the state is. It needs no
/// device.
class StreamModel {
 public:
  /// Throws InvalidArgument for pairs that the model does not have.
  StreamModel(SourcePtr source, ModelOptions options,
              const std::map<std::string, std::string>& pairs);

  const std::vector<exec::StreamPort>& inputs() const { return inputs_; }
  /// The initial value of each part, by name, in the order of the graphs' variables.
  const std::vector<std::pair<std::string, Tensor>>& state() const { return state_; }
  /// The place of one of `inputs()` among the model's.
  std::size_t model_input(std::size_t input) const { return model_inputs_[input]; }
  /// Whether the values of one of `inputs()` shape the model.
  bool needs_values(std::size_t input) const { return needs_values_[input]; }

  /// For each of `inputs()`, the shape for one stream, and the values if they are needed. Throws
  /// ValuesNeeded after needs_values has become true for further inputs.
  OneStream specialize(const Request& request);
  /// Ready for a plan, with the inputs and outputs flat and a row for each stream.
  Graph for_tick(const OneStream& one, std::size_t streams, bool padded) const;

 private:
  void find_pairs(const std::map<std::string, std::string>& pairs);
  /// Of other sizes than the file's, where they are not 0.
  Graph example(std::size_t rows, std::size_t steps = 0);
  /// Returns an example of the graph for one stream.
  Graph find_batch();
  /// A fixed axis counts as time only if the model can take another size there.
  void confirm_steps();
  void describe_inputs(const Graph& one);
  void describe_state(Graph one);
  Graph lower(const Request& request, std::size_t rows, std::size_t more_steps = 0) const;
  std::vector<StreamOutput> describe_outputs(const Graph& graph, const Request& request) const;
  bool is_paired(std::size_t Pair::*end, std::size_t index) const;
  bool steps_are_only_sizes(const Graph& graph, const Request& request) const;

  SourcePtr source_;
  ModelOptions options_;
  std::vector<Pair> pairs_;
  InputAxes axes_;
  bool stacked_ = false;      ///< The model has no batch axis.
  std::vector<Port> single_;  ///< The model's inputs for one stream.
  std::vector<exec::StreamPort> inputs_;
  Shape model_inputs_;
  std::vector<bool> needs_values_;
  std::vector<std::pair<std::string, Tensor>> state_;
};

}  // namespace qlstm::graph
