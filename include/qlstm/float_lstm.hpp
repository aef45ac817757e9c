#pragma once

#include "qlstm/operator.hpp"
#include "qlstm/qlstm_cell.hpp"

namespace qlstm {

/// TFLite's float32 LSTM. Every operand is F32, with the shapes of QLstmParams.
struct FloatLstmParams : LstmWeights {
  TensorInfo input{};
  TensorInfo output_state{};
  TensorInfo cell_state{};
  /// The function of the cell gate and the cell state: tanh, sigmoid, relu, relu6, relu_n1_to_1 or
  /// none.
  Activation activation = Activation::tanh;
};

QLSTM_API Problems validate(const FloatLstmParams& params);

/// As QLstmState.
class QLSTM_API FloatLstmState {
 public:
  FloatLstmState(FloatLstmState&& other) noexcept;
  FloatLstmState& operator=(FloatLstmState&& other) noexcept;
  ~FloatLstmState();

  std::size_t batch() const;
  void reset();
  void reset(std::span<const std::size_t> rows);
  StateSnapshot download() const;
  void upload(const StateSnapshot& snapshot);

 private:
  friend class FloatLstmCell;
  explicit FloatLstmState(std::unique_ptr<detail::Runner> runner);
  detail::Runner& runner() const;
  std::unique_ptr<detail::Runner> runner_;
};

/// A RecurrentCell, described gate by gate as TFLite does.
class QLSTM_API FloatLstmCell {
 public:
  FloatLstmCell(const CompileContext& context, const FloatLstmParams& params);

  /// 0 takes the batch size of the parameters.
  FloatLstmState make_state(std::size_t batch = 0) const;

  std::vector<float> run(FloatLstmState& state, std::span<const float> input,
                         Sequence sequence = {}, std::span<const std::int32_t> lengths = {}) const;
  Event enqueue(FloatLstmState& state, const SequenceBuffers& buffers,
                WaitList wait_for = {}) const;
  void submit(FloatLstmState& state, const SequenceBuffers& buffers) const;

 private:
  detail::Runner& runner_of(FloatLstmState& state) const;
  std::shared_ptr<const detail::PackedCell> packed_;
};

}  // namespace qlstm
