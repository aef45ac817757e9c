#pragma once

#include "passes/specializer.hpp"
#include "qlstm/streams.hpp"

namespace qlstm::graph {

/// An output of a tick, as it is for one stream.
struct StreamOutput {
  Operand operand;  ///< With the stream axis, even if the model does not have it.
  std::size_t stream_axis;
  std::optional<std::size_t> time_axis{};
  std::optional<TrackedAxis> steps{};  ///< Only where shorter chunks can run padded.
};

/// The model for one stream and one size of chunk, with all its state in variables.
struct OneStream {
  Graph graph;
  std::vector<StreamOutput> outputs;
  std::vector<bool> shared;  ///< For each of the model's inputs.
  /// The same with a last input for the length, if shorter chunks can run padded.
  std::optional<Graph> padded{};
  /// If a stream's second chunk of this size is refused: the recurrence that would start afresh.
  std::string forgetful{};
};

/// A part of one stream's state.
struct StatePart {
  std::string name;
  Tensor initial;
  bool is_added = false;  ///< The file has no such state, and `continuous` makes it.
};

/// How a model serves streams: which inputs have rows, where, and what the state is. It needs no
/// device.
class StreamModel {
 public:
  /// Throws InvalidArgument for pairs that the model does not have.
  StreamModel(const Specializer& model, const exec::StreamOptions& options);

  const std::vector<exec::StreamPort>& inputs() const { return inputs_; }
  /// In the order of the graphs' variables.
  const std::vector<StatePart>& state() const { return state_; }
  /// Its delays are those of all the model's outputs.
  const StreamTiming& timing() const { return timing_; }
  bool has_windows() const { return usage_.reference_steps > 0; }
  /// Throws Unsupported, with the node that is the reason, if these inputs have another number of
  /// steps than the file fixes and the model cannot take that.
  void explain_fixed_steps(std::size_t input, const Shape& shape) const;
  /// One of `inputs()` that has a time axis, for one stream.
  TensorInfo least_chunk(std::size_t input) const;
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
  /// For one stream, with this many steps or by default the least.
  Graph example(std::size_t steps = 0) const;
  /// Returns an example of the graph for one stream.
  Graph take_one_row();
  /// A fixed axis counts as time only if the model can take another size there.
  void confirm_steps();
  void describe_inputs(const Graph& one);
  void describe_state(Graph one);
  Shape state_shape(std::size_t input) const;
  Request model_request(const Request& request) const;
  std::vector<StreamOutput> describe_outputs(const Specialized& one) const;
  void add_padded(OneStream& one, const Request& request) const;
  bool is_paired(std::size_t Pair::*end, std::size_t index) const;

  SourcePtr source_;
  bool refuses_to_forget_;
  InputAxes axes_;
  Usage usage_;
  Request least_;             ///< With the file's sizes.
  std::string why_fixed_;     ///< Why the steps cannot change, if they cannot.
  bool stacked_ = false;      ///< The model has no batch axis.
  std::vector<Port> single_;  ///< The model's inputs for one stream.
  std::vector<exec::StreamPort> inputs_;
  Shape model_inputs_;
  std::vector<bool> needs_values_;
  std::vector<StatePart> state_;
  StreamTiming timing_;
};

}  // namespace qlstm::graph
