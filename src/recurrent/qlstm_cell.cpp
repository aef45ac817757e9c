#include "qlstm/qlstm_cell.hpp"

#include "base/checker.hpp"
#include "device/queue.hpp"
#include "recurrent/calls.hpp"
#include "recurrent/integer_cell.hpp"
#include "recurrent/runner.hpp"

namespace qlstm {

using namespace detail;

std::string to_string(Schedule schedule) { return name_in(schedule_names(), schedule); }

QLstmState::QLstmState(std::unique_ptr<Runner> runner) : runner_(std::move(runner)) {}
QLstmState::QLstmState(QLstmState&& other) noexcept = default;
QLstmState& QLstmState::operator=(QLstmState&& other) noexcept = default;
QLstmState::~QLstmState() = default;

Runner& QLstmState::runner() const { return held(runner_, "state"); }

std::size_t QLstmState::batch() const { return runner().batch(); }
const QLstmPlan& QLstmState::plan() const { return runner().plan(); }
StateSnapshot QLstmState::download() const { return runner().state().download(); }
void QLstmState::upload(const StateSnapshot& snapshot) { runner().state().upload(snapshot); }
std::size_t QLstmState::rescued_launches() const { return runner().rescued_launches(); }
void QLstmState::reset() { runner().state().reset(); }

void QLstmState::reset(std::span<const std::size_t> rows) { runner().state().reset(rows); }

QLstmCell::QLstmCell(const CompileContext& context, const QLstmParams& params)
    : packed_(std::make_shared<PackedCell>(pack_integer_cell(context, {&validated(params)}))) {}

QLstmCell::QLstmCell(const CompileContext& context, const QLstmParams& forward,
                     const QLstmParams& backward) {
  if (Problems problems = validate(forward, backward); !problems.empty())
    throw InvalidArgument(std::move(problems));
  packed_ = std::make_shared<PackedCell>(pack_integer_cell(context, {&forward, &backward}));
}

const PackedCell& QLstmCell::packed() const { return held(packed_, "cell"); }

std::size_t QLstmCell::inputs() const { return packed().shape.inputs; }
std::size_t QLstmCell::units() const { return packed().shape.units; }
std::size_t QLstmCell::outputs() const { return packed().shape.all_outputs(); }
Quantization QLstmCell::output_quantization() const { return packed().output; }
Path QLstmCell::path() const { return packed().context.path(); }

std::vector<Schedule> QLstmCell::schedules() const {
  return possible_schedules(packed().shape, target_of(packed().context));
}

QLstmState QLstmCell::make_state(const StateOptions& options) const {
  return QLstmState(std::make_unique<Runner>(packed_, options));
}

Runner& QLstmCell::runner_of(QLstmState& state) const { return state.runner().of(packed()); }

void QLstmCell::run(QLstmState& state, std::span<const std::int8_t> input,
                    std::span<std::int8_t> output, Sequence sequence,
                    std::span<const std::int32_t> lengths) const {
  runner_of(state).run(std::as_bytes(input), std::as_writable_bytes(output), sequence, lengths);
}

std::vector<std::int8_t> QLstmCell::run(QLstmState& state, std::span<const std::int8_t> input,
                                        Sequence sequence,
                                        std::span<const std::int32_t> lengths) const {
  return runner_of(state).run(input, sequence, lengths);
}

Event QLstmCell::enqueue(QLstmState& state, const SequenceBuffers& buffers,
                         WaitList wait_for) const {
  return runner_of(state).enqueue(buffers, wait_for);
}

void QLstmCell::submit(QLstmState& state, const SequenceBuffers& buffers) const {
  runner_of(state).check_and_submit(buffers);
}

StepResult QLstmCell::step(QLstmState& scratch, const Tensor& input,
                           const StateSnapshot& from) const {
  const std::size_t batch = runner_of(scratch).batch();
  Checker check;
  check.values("input", input, with_batch(packed().input, batch));
  check.raise();
  scratch.upload(from);
  Tensor output = Tensor::zeros({DataType::QASYMM8_SIGNED, {batch, outputs()}, packed().output});
  run(scratch, input.values<std::int8_t>(), output.values<std::int8_t>());
  return {scratch.download(), std::move(output)};
}

Event QLstmCell::enqueue_step(QLstmState& scratch, const StepBuffers& buffers,
                              WaitList wait_for) const {
  Runner& runner = runner_of(scratch);
  const CompileContext& context = packed().context;
  const std::size_t output_bytes = runner.batch() * outputs();
  const std::size_t cell_bytes = runner.batch() * packed().shape.directions * units() * 2;
  // The old state is copied before anything is written, so it may overlap what is.
  check_buffers(context,
                std::array<BufferUse, 2>{
                    {{"output_state_in", buffers.output_state_in, output_bytes, 1, Access::none},
                     {"cell_state_in", buffers.cell_state_in, cell_bytes, 2, Access::none}}});
  check_buffers(context,
                std::array<BufferUse, 4>{
                    {{"input", buffers.input, runner.batch() * inputs(), 1, Access::read},
                     {"output_state_out", buffers.output_state_out, output_bytes, 1, Access::write},
                     {"cell_state_out", buffers.cell_state_out, cell_bytes, 2, Access::write},
                     {"output", buffers.output, output_bytes, 1, Access::write}}});
  queue_wait(context, wait_for);
  runner.state().copy_from(StateBuffers::output_part, buffers.output_state_in);
  runner.state().copy_from(StateBuffers::cell_part, buffers.cell_state_in);
  runner.submit({buffers.input, buffers.output});
  runner.state().copy_to(StateBuffers::output_part, buffers.output_state_out);
  runner.state().copy_to(StateBuffers::cell_part, buffers.cell_state_out);
  return queue_marker(context);
}

}  // namespace qlstm
