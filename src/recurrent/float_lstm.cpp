#include "qlstm/float_lstm.hpp"

#include "recurrent/real_cell.hpp"
#include "recurrent/runner.hpp"
#include "recurrent/structure_check.hpp"

namespace qlstm {

using namespace detail;

Problems validate(const FloatLstmParams& params) {
  using enum DataType;
  Checker check;
  check_structure(check, params, params.input, params.output_state, params.cell_state,
                  {F32, F32, F32, F32, F32});
  check.expect(is_clamp(params.activation) || params.activation == Activation::tanh ||
                   params.activation == Activation::sigmoid,
               "activation", "one without a parameter", to_string(params.activation));
  return check.take();
}

FloatLstmState::FloatLstmState(std::unique_ptr<Runner> runner) : runner_(std::move(runner)) {}
FloatLstmState::FloatLstmState(FloatLstmState&& other) noexcept = default;
FloatLstmState& FloatLstmState::operator=(FloatLstmState&& other) noexcept = default;
FloatLstmState::~FloatLstmState() = default;

Runner& FloatLstmState::runner() const { return held(runner_, "state"); }

std::size_t FloatLstmState::batch() const { return runner().batch(); }
void FloatLstmState::reset() { runner().state().reset(); }
void FloatLstmState::reset(std::span<const std::size_t> rows) { runner().state().reset(rows); }
StateSnapshot FloatLstmState::download() const { return runner().state().download(); }
void FloatLstmState::upload(const StateSnapshot& snapshot) { runner().state().upload(snapshot); }

FloatLstmCell::FloatLstmCell(const CompileContext& context, const FloatLstmParams& params) {
  PackedCell cell = pack_real_cell(context, stacked_lstm(validated(params), params.activation));
  cell.input.shape[0] = params.input.shape[0];
  packed_ = std::make_shared<PackedCell>(std::move(cell));
}

FloatLstmState FloatLstmCell::make_state(std::size_t batch) const {
  return FloatLstmState(std::make_unique<Runner>(packed_, StateOptions{.batch = batch}));
}

Runner& FloatLstmCell::runner_of(FloatLstmState& state) const {
  return state.runner().of(held(packed_, "cell"));
}

std::vector<float> FloatLstmCell::run(FloatLstmState& state, std::span<const float> input,
                                      Sequence sequence,
                                      std::span<const std::int32_t> lengths) const {
  return runner_of(state).run(input, sequence, lengths);
}

Event FloatLstmCell::enqueue(FloatLstmState& state, const SequenceBuffers& buffers,
                             WaitList wait_for) const {
  return runner_of(state).enqueue(buffers, wait_for);
}

void FloatLstmCell::submit(FloatLstmState& state, const SequenceBuffers& buffers) const {
  runner_of(state).check_and_submit(buffers);
}

}  // namespace qlstm
