#pragma once

#include "qlstm/quantizer.hpp"
#include "quantize/ranges.hpp"

namespace qlstm::detail {

/// Runs of an LSTM, one after the other. Each has the batch size of the parameters.
struct Runs {
  Values inputs;
  std::size_t steps;
  Layout layout;
};

/// Throws InvalidArgument for an LSTM that has no integer form.
void require_quantizable(const FloatLstmParams& params, const std::string& prefix = {});

/// Whether the output's zero point has to be 0, because the projection clip ignores it.
bool needs_symmetric_output(const LstmWeights& weights);

QuantizedLstm quantize_cell(const FloatLstmParams& params, const Runs& runs, Quantization input,
                            std::optional<Quantization> output);

}  // namespace qlstm::detail
