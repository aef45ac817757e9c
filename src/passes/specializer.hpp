#pragma once

#include "graph/source.hpp"
#include "passes/passes.hpp"

namespace qlstm::graph {

/// A model under its options: lowers it for some inputs, and runs the passes in their order.
class Specializer {
 public:
  /// The batch and the steps lie in the `known` axes, or else in those that it finds.
  Specializer(SourcePtr source, ModelOptions options, const InputAxes* known = nullptr);

  const Source& source() const { return *source_; }
  const SourcePtr& shared_source() const { return source_; }
  const ModelOptions& options() const { return options_; }
  /// With the options' sizes.
  const std::vector<Port>& inputs() const { return inputs_; }
  bool has_free_axes() const;

  enum Stage {
    found,  ///< With its recurrences found, each direction alone.
    paired,
    observed,  ///< Ready to run, with every operator's output.
    ready,
  };
  /// Refused nodes end the passes early. Throws ValuesNeeded.
  Graph graph_for(Request request, Stage stage) const;
  /// The passes that follow the stage `paired`.
  static void finish(Graph& graph, bool fuse);

  /// For a look at the model without any inputs: all are given but the optional ones `left_out`,
  /// with zeros where values are needed, and with free axes of the least sizes from `free_size` on
  /// that the model is found to take.
  Graph example(Stage stage, std::size_t free_size = 1,
                const std::vector<bool>& left_out = {}) const;

 private:
  SourcePtr source_;
  ModelOptions options_;
  std::vector<Port> inputs_;
  /// The axes that the options replace, where the file does not leave them free.
  std::vector<std::tuple<Along, InputMarks, std::size_t>> resizes_;
};

}  // namespace qlstm::graph
