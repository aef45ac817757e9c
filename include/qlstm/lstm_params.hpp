#pragma once

#include <optional>

#include "qlstm/tensor.hpp"

namespace qlstm {

/// The most inputs, units or outputs of one LSTM.
inline constexpr std::size_t max_lstm_width = 16384;

/// One gate's operands. The types are those of the quantized LSTM.
struct LstmGate {
  std::optional<Tensor> input_weights{};       ///< QSYMM8 [units, inputs]
  std::optional<Tensor> recurrent_weights{};   ///< QSYMM8 [units, outputs]
  std::optional<Tensor> bias{};                ///< S32 [units]
  std::optional<Tensor> peephole_weights{};    ///< QSYMM16 [units]; never for the cell gate.
  std::optional<Tensor> layer_norm_weights{};  ///< QSYMM16 [units]
  float intermediate_scale =
      0;  ///< The scale of the gate's sum; read only under quantized layer norm.
};

/// The 21 constant operands and the clips. Which operands are present selects the features.
struct LstmWeights {
  LstmGate input_gate{};  ///< Empty under CIFG.
  LstmGate forget_gate{};
  LstmGate cell_gate{};
  LstmGate output_gate{};
  std::optional<Tensor> projection_weights{};  ///< QSYMM8 [outputs, units]
  std::optional<Tensor> projection_bias{};     ///< S32 [outputs]
  float cell_clip = 0;                         ///< 0 for none.
  float projection_clip = 0;                   ///< 0 for none.

  bool cifg() const { return !input_gate.input_weights; }
  bool peephole() const { return output_gate.peephole_weights.has_value(); }
  bool projection() const { return projection_weights.has_value(); }
  bool layer_norm() const { return forget_gate.layer_norm_weights.has_value(); }
};

/// TFLite's int8x8_16 LSTM; Arm NN's QLSTM. The batch size here is only the default for states.
struct QLstmParams : LstmWeights {
  TensorInfo input{};         ///< QASYMM8_SIGNED [batch, inputs]
  TensorInfo output_state{};  ///< QASYMM8_SIGNED [batch, outputs]
  TensorInfo cell_state{};    ///< QSYMM16 [batch, units], with a scale from 2^-15 to 2^-9.
  Quantization hidden{};      ///< The quantization of output_gate * tanh(cell state).
  /// QASYMM8_SIGNED [batch, outputs]. Without projection its quantization must be `hidden`. With
  /// projection it defaults to the output state's, and its scale is the unit of the clip.
  std::optional<TensorInfo> output{};
};

QLSTM_API Problems validate(const QLstmParams& params);
/// As the directions of one layer: they have the same sizes, features and input quantization.
QLSTM_API Problems validate(const QLstmParams& forward, const QLstmParams& backward);

enum class Layout {
  time_major,   ///< [steps, batch, width]
  batch_major,  ///< [batch, steps, width]
};

/// How a call walks through its input. The output has the input's layout and order in time.
struct Sequence {
  Layout layout = Layout::time_major;
  bool reversed = false;  ///< Runs from each row's last step to its first.
};

/// The recurrent state, in host memory.
struct StateSnapshot {
  Tensor output_state;  ///< [batch, outputs]
  Tensor cell_state;    ///< [batch, units]
  bool operator==(const StateSnapshot&) const = default;
};

}  // namespace qlstm
