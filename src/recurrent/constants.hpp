#pragma once

// The constants of docs/arithmetic.md, section 4. Every product and quotient of scales is rounded
// to float32 on purpose: computing them in double changes results.

#include "base/quantization.hpp"
#include "qlstm/lstm_params.hpp"
#include "recurrent/cell_shape.hpp"

namespace qlstm::detail {

#include "cells/integer_lstm.h"

/// The real factors behind M_W, M_R and M_P.
struct GateRatios {
  float input;
  float recurrent;
  float peephole;
};

GateRatios gate_ratios(const QLstmParams& params, const LstmGate& gate);
float projection_ratio(const QLstmParams& params);
GateConstants gate_constants(const QLstmParams& params, const LstmGate& gate);

/// The gates that have weights, in the kernels' order.
std::vector<const LstmGate*> stored_gates(const LstmWeights& weights);

/// The quantization of the bytes that a step writes.
Quantization output_quantization(const QLstmParams& params);

/// Everything but the positions of the vectors.
LstmConstants lstm_constants(const QLstmParams& params);

}  // namespace qlstm::detail
