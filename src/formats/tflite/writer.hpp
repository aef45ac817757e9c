#pragma once

#include "graph/graph.hpp"

namespace qlstm::graph::tflite {

/// A .tflite file of a graph whose nodes are ones that TFLite has in int8, or float LSTMs, dense
/// layers and movement. Each LSTM starts from zero and then carries its state.
std::vector<std::byte> write(const Graph& graph, const std::string& input_name);

}  // namespace qlstm::graph::tflite
