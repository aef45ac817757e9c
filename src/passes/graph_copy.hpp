#pragma once

#include "graph/builder.hpp"
#include "passes/trace_axis.hpp"

namespace qlstm::graph {

/// A graph that is built again from an old one, for another size of a followed axis.
class GraphCopy {
 public:
  GraphCopy(const Graph& original, Along followed);
  GraphCopy(const GraphCopy&) = delete;
  GraphCopy& operator=(const GraphCopy&) = delete;

  /// The new value that stands for an old one.
  Id mapped(Id id);
  Ids mapped(Ids ids);
  void set(const Ids& olds, const Ids& news);
  const Shape& old_shape(Id id) const { return old.info(id).shape; }
  std::size_t origin_of(Id id) const;

  /// Makes the inputs and the variables, with `size` in the followed axis.
  void start(const InputAxis& axis, std::size_t size);
  /// The results of `make`, or of a refused node if it throws a refusal or an input is unknown.
  Ids guarded(std::size_t origin, const Ids& old_inputs, std::size_t outputs,
              const std::function<Ids()>& make);
  /// Throws Unsupported, with the followed axis between the two parts of the reason.
  [[noreturn]] void refuse(const char* before, const char* after = "") const;
  /// Once the outputs and the variables are set.
  Graph finish();

  const Graph& old;
  const Along along;
  Graph result;
  Builder b{result};

 private:
  Ids ids_;
};

/// The graph, with a refused node for the finding.
Graph refused(Graph graph, const Finding& finding, const std::string& remedy = {});

}  // namespace qlstm::graph
