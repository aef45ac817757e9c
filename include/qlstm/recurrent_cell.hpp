#pragma once

// LSTMs and GRUs with float activations: dynamic-range if their weights have 8 bits, and float32 if
// those are F32. docs/arithmetic.md, section 10, has the arithmetic.

#include "qlstm/qlstm_cell.hpp"

namespace qlstm {

/// The cell, and the order in which its gates are stacked. That of the first and third is
/// PyTorch's.
enum class CellKind {
  lstm,               ///< Input, forget, candidate, output.
  lstm_cifg,          ///< Forget, candidate, output. The input gate is 1 - forget, as in TFLite.
  gru,                ///< Reset, update, candidate. ONNX's linear_before_reset = 1.
  gru_reset_first,    ///< The same, but the reset gate multiplies the state ahead of its product.
  lstm_input_forget,  ///< Input, candidate, output. The forget gate is 1 - input, as in ONNX.
};

struct GateFunction {
  enum Kind {
    sigmoid,
    tanh,
    relu,
    clamp,             ///< To [alpha, beta].
    affine,            ///< alpha x + beta
    hard_sigmoid,      ///< The same, clamped to [0, 1].
    scaled_tanh,       ///< alpha tanh(beta x)
    leaky_relu,        ///< alpha x below 0.
    thresholded_relu,  ///< 0 up to alpha.
    elu,               ///< alpha (exp(x) - 1) below 0.
    softsign,
    softplus,
  };
  Kind kind = sigmoid;
  float alpha = 0;
  float beta = 0;
  bool operator==(const GateFunction&) const = default;
};

/// One direction. The matrices are all F32, or all of 8-bit types with any channels along axis 0.
/// The vectors are F32.
struct RecurrentWeights {
  Tensor input_weights{};                  ///< [gates x units, inputs]
  Tensor recurrent_weights{};              ///< [gates x units, outputs]
  std::optional<Tensor> input_bias{};      ///< [gates x units]
  std::optional<Tensor> recurrent_bias{};  ///< [gates x units]
  std::optional<Tensor>
      peephole_weights{};  ///< LSTM: [(gates - 1) x units], without the candidate.
  std::optional<Tensor> layer_norm_weights{};  ///< LSTM: [gates x units]. The biases come after it.
  std::optional<Tensor> projection_weights{};  ///< LSTM: [outputs, units]
  std::optional<Tensor> projection_bias{};     ///< [outputs]
  GateFunction gate{GateFunction::sigmoid};
  GateFunction candidate{GateFunction::tanh};
  GateFunction output{GateFunction::tanh};  ///< LSTM: of the cell state.
};

struct RecurrentParams {
  CellKind kind = CellKind::lstm;
  RecurrentWeights forward{};
  /// Makes the layer bidirectional, as for QLstmCell. It has the sizes and features of `forward`.
  std::optional<RecurrentWeights> backward{};
  /// Bounds on what goes into `gate` and `candidate`, on the cell state and on the projection. 0
  /// for none.
  float gate_clip = 0;
  float cell_clip = 0;
  float projection_clip = 0;
};

QLSTM_API Problems validate(const RecurrentParams& params);

/// Its snapshots are F32, and a GRU's have an empty cell state.
using RecurrentState = QLstmState;

/// As QLstmCell, on float values. On one device and schedule, a row's bits depend neither on the
/// other rows nor on how its sequence is cut into calls.
class QLSTM_API RecurrentCell {
 public:
  RecurrentCell(const CompileContext& context, const RecurrentParams& params);

  std::size_t inputs() const;
  std::size_t units() const;
  /// The outputs of a step, from both directions if there are two.
  std::size_t outputs() const;
  std::vector<Schedule> schedules() const;

  /// A batch size of 0 means 1.
  RecurrentState make_state(const StateOptions& options = {}) const;

  void run(RecurrentState& state, std::span<const float> input, std::span<float> output,
           Sequence sequence = {}, std::span<const std::int32_t> lengths = {}) const;
  std::vector<float> run(RecurrentState& state, std::span<const float> input,
                         Sequence sequence = {}, std::span<const std::int32_t> lengths = {}) const;
  Event enqueue(RecurrentState& state, const SequenceBuffers& buffers,
                WaitList wait_for = {}) const;
  void submit(RecurrentState& state, const SequenceBuffers& buffers) const;

 private:
  const detail::PackedCell& packed() const;
  std::shared_ptr<const detail::PackedCell> packed_;
};

}  // namespace qlstm
