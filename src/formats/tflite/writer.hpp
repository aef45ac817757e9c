#pragma once

#include "graph/graph.hpp"

namespace qlstm::graph::tflite {

/// What the inputs and then the outputs are called, and how they are declared.
struct EndNames {
  std::vector<std::string> tensors;  ///< The list may end early.
  std::optional<std::string> signature{};
  std::vector<std::string> in_signature{};
  bool free_steps = false;  ///< Declares axis 1 of the first input free.
};

/// A .tflite file of a graph whose nodes are ones that TFLite has in int8, or float LSTMs, dense
/// layers and movement. The format's LSTM always carries its state. One that should not is listed
/// in the metadata, which only we read.
std::vector<std::byte> write(const Graph& graph, const EndNames& names);

/// Makes every recurrence one that is written to carry its state.
void keep_states(Graph& graph);

}  // namespace qlstm::graph::tflite
