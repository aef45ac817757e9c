#pragma once

// Finds LSTM and linear layers among the names that PyTorch and Keras give their weights.

#include "formats/safetensors/safetensors.hpp"
#include "qlstm/fully_connected.hpp"
#include "qlstm/lstm_params.hpp"

namespace qlstm::detail {

struct RecurrentLayer {
  std::string name;  ///< The name of its input weights.
  LstmWeights forward;
  std::optional<LstmWeights> backward;
};

/// The layers of the LSTMs with the given prefixes, or of the file's only LSTM.
std::vector<RecurrentLayer> take_lstms(Safetensors& file, const std::vector<std::string>& prefixes);

/// Fills in the weights and the bias.
FullyConnectedParams take_head(Safetensors& file, const std::string& prefix, std::size_t inputs);

}  // namespace qlstm::detail
