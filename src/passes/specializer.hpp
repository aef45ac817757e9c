#pragma once

#include "passes/specialize.hpp"

namespace qlstm::graph {

/// A model under its options.
class Specializer {
 public:
  /// Throws InvalidArgument for a size along an axis that the model does not have.
  Specializer(SourcePtr source, ModelOptions options);

  const Source& source() const { return *source_; }
  const SourcePtr& shared_source() const { return source_; }
  const ModelOptions& options() const { return options_; }
  Carried carried() const { return usage_.carried; }
  /// With the options' sizes.
  const std::vector<Port>& inputs() const { return inputs_; }
  const std::vector<Port>& outputs() const { return outputs_; }
  bool has_free_axes() const;

  /// Throws ValuesNeeded.
  Graph graph_for(const Request& request, Stage stage) const;
  /// For a look at the model without any inputs; see least_request.
  Graph example(Stage stage) const;

 private:
  void replace_size(const InputAxis& axis, std::size_t size);
  void describe_outputs();
  Request example_request() const;

  SourcePtr source_;
  ModelOptions options_;
  Usage usage_;
  std::vector<Port> inputs_;
  std::vector<Port> outputs_;
};

/// A graph whose only refusals with a reason are the operators that cannot run at any size.
Graph lacking_operators(const Source& source);

}  // namespace qlstm::graph
