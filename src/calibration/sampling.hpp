#pragma once

// Running a graph on calibration samples, on the device.

#include <map>

#include "calibration/ranges.hpp"
#include "passes/input_axes.hpp"

namespace qlstm::graph {

/// What a graph did on some samples, in real numbers.
struct Recording {
  std::map<Id, Floats> values;
  std::vector<Tensor> sequences;  ///< Each recurrence's input, in its layout.
};

/// A graph with one input, made to take `count` samples of `steps` steps at once.
class Sampler {
 public:
  /// Throws InvalidArgument if it cannot take those. Only what `wanted` needs is run.
  Sampler(const CompileContext& context, Graph graph, const InputAxes& axes, const Ids& wanted,
          std::size_t count, std::size_t steps);

  /// [count, steps, ...], each from a fresh state.
  Recording run(Values samples) const;

 private:
  std::function<std::vector<Tensor>(const Tensor&)> run_;
  Ids wanted_;
  Shape shape_;
  bool time_major_;
};

/// The multiplications of one sample, and the values that all nodes give for it.
std::pair<double, double> cost_of_sample(const Graph& graph, const InputAxes& axes,
                                         std::size_t steps);

}  // namespace qlstm::graph
