#pragma once

#include "graph/graph.hpp"
#include "qlstm/quantizer.hpp"

namespace qlstm::graph {

struct CalibratedModel {
  Graph graph;
  std::vector<LayerReport> layers;
  std::vector<std::string> warnings;
};

/// The full-integer form of a float graph with one input, and how well it does on the data.
CalibratedModel calibrate(const CompileContext& context, Graph graph, const Tensor& data,
                          const ModelQuantizerOptions& options);

}  // namespace qlstm::graph
