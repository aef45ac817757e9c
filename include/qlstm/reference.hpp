#pragma once

#include "qlstm/float_lstm.hpp"
#include "qlstm/gates.hpp"
#include "qlstm/gemm.hpp"
#include "qlstm/layer_norm.hpp"
#include "qlstm/lstm_params.hpp"
#include "qlstm/recurrent_cell.hpp"

/// The arithmetic of docs/arithmetic.md on the host, written for reading and not for speed. It is
/// there to check devices against; the operators never fall back on it.
namespace qlstm::reference {

/// From Q3.12 to Q0.15.
QLSTM_API std::int16_t sigmoid(std::int16_t x);
/// From 0 to 6 integer bits to Q0.15.
QLSTM_API std::int16_t tanh(std::int16_t x, int integer_bits);

QLSTM_API Tensor gemm(const GemmParams& params, const Tensor& input);
QLSTM_API Tensor layer_norm(const LayerNormParams& params, const Tensor& input);
QLSTM_API std::vector<Tensor> gate_arithmetic(const GateArithmeticParams& params,
                                              const std::vector<Tensor>& inputs);

/// Real zero, for `batch` rows.
QLSTM_API StateSnapshot zero_state(const QLstmParams& params, std::size_t batch);

/// Advances `state` as QLstmCell::run does.
QLSTM_API std::vector<std::int8_t> lstm(const QLstmParams& params, StateSnapshot& state,
                                        std::span<const std::int8_t> input, Sequence sequence = {},
                                        std::span<const std::int32_t> lengths = {});

/// The inner values of one row's step of the float LSTM, which calibration needs.
struct FloatStep {
  std::size_t index = 0;  ///< Among the row's steps, in running order.
  /// Before layer norm and bias, for the gates input, forget, cell and output.
  std::array<std::vector<float>, 4> gate_sums;
  std::span<const float> cell_state;
  std::vector<float> hidden;
};

QLSTM_API StateSnapshot zero_state(const FloatLstmParams& params, std::size_t batch);

QLSTM_API std::vector<float> lstm(const FloatLstmParams& params, StateSnapshot& state,
                                  std::span<const float> input, Sequence sequence = {},
                                  std::span<const std::int32_t> lengths = {},
                                  const std::function<void(const FloatStep&)>& observer = {});

QLSTM_API StateSnapshot zero_state(const RecurrentParams& params, std::size_t batch);

/// Advances `state` as RecurrentCell::run does, computing each step in double.
QLSTM_API std::vector<float> recurrent(const RecurrentParams& params, StateSnapshot& state,
                                       std::span<const float> input, Sequence sequence = {},
                                       std::span<const std::int32_t> lengths = {});

}  // namespace qlstm::reference
