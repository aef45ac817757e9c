#pragma once

// The pass from a float graph to TFLite's full-integer form.

#include "calibration/cell.hpp"
#include "calibration/sampling.hpp"

namespace qlstm::graph {

/// Throws Unsupported with every node that has no integer form. Afterwards a recurrence has only
/// its first input and output in use.
void prepare_for_integers(Graph& graph);

/// It only moves or averages values, so its inputs and its output share one quantization.
bool keeps_quantization(const Node& node);
/// TFLite prescribes the output of some.
std::optional<Quantization> fixed_output(const Graph& graph, const Node& node);
FloatLstmParams float_lstm_of(const Node& node);

/// What calibration has found.
struct Calibrated {
  Recording seen;
  std::map<Id, Quantization> quantization;
  std::map<Id, QuantizedLstm> lstms;  ///< By their outputs.
};

struct IntegerGraph {
  Graph graph;
  Ids counterparts;  ///< For each value of the float graph.
  std::map<Id, std::size_t>
      weight_bytes;  ///< The weights' size of the node behind a value of the float graph.
};

IntegerGraph to_integers(const Graph& graph, const Calibrated& found, bool int8_ends);

std::size_t weight_bytes(const LstmWeights& weights);

}  // namespace qlstm::graph
