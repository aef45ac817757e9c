#pragma once

#include "calibration/ranges.hpp"
#include "qlstm/quantizer.hpp"

namespace qlstm::detail {

/// Sequences for an LSTM whose parameters have a batch of 1, one after the other.
struct Runs {
  Values inputs;
  std::size_t steps;
};

/// What the float LSTM did.
struct Trace {
  Floats hidden;
  Floats outputs;
  std::array<float, 4> largest_sums{};
  float largest_cell = 0;
  float largest_early_cell = 0;  ///< In the first half of the steps.
};

/// As many of the runs as the host can follow in a second or so, or in a part of that.
Floats host_share(const FloatLstmParams& params, const Runs& runs, double part = 1);
Trace trace_on_host(const FloatLstmParams& params, const Runs& runs);
Trace trace_on_device(const CompileContext& context, const FloatLstmParams& params,
                      const Runs& runs, const Floats& outputs);

/// Throws InvalidArgument for an LSTM that has no integer form.
void require_quantizable(const FloatLstmParams& params, const std::string& prefix = {});

/// Whether the output's zero point has to be 0, because the projection clip ignores it.
bool needs_symmetric_output(const LstmWeights& weights);

QuantizedLstm quantize_cell(const FloatLstmParams& params, const Runs& runs, const Trace& trace,
                            Quantization input, std::optional<Quantization> output);

}  // namespace qlstm::detail
