#include "recurrent/schedules/schedule.hpp"

namespace qlstm::detail {
namespace {

/// Its work-groups all read the whole output state, so it writes another copy.
class Frames final : public Recurrence {
 public:
  Frames(const RecurrentWorkspace& work, const KernelSpec& spec, bool tuned)
      : previous_(work.new_state()), kernel_(work.cell.context, spec), tuned_(tuned) {}

  void advance(RecurrentWorkspace& work, const Chunk& chunk) override {
    const StateSwap swap(work.state, previous_);
    kernel_.launch(work.grid(work.batch * ceil_div(work.cell.shape.units, 16)),
                   work.arguments(chunk), swap.arguments(), work.input_arguments(chunk),
                   tuned_ ? work.cell.fixed_argument() : RawArgument());
  }

 private:
  StateBuffers previous_;
  Kernel kernel_;
  bool tuned_;
};

}  // namespace

ScheduleOffer offer_frames(const RecurrentProblem& problem, const Target& target) {
  const CellShape& cell = problem.cell;
  if (target.wide_lanes() || target.max_group_size < 64)
    return {"it needs a path for GPUs, and groups of 64"};
  if (!cell.integer()) return {integer_only};
  if (!cell.simple()) return {"it takes neither projection nor layer norm"};
  if (pad16(cell.inputs) + pad16(cell.units) > deepest_sliced)
    return {"a row's input and state have more than 8,192 bytes"};

  // For one step, a second launch costs more than reading the weights for every row.
  const bool wins = problem.single_step && target.gpu() &&
                    (problem.batch <= 2 || cell.weight_bytes() * problem.batch <= 32 * MiB);
  const bool tuned = target.nvidia();
  const KernelSpec spec =
      cell.plug_into({{"recurrent/frame.cl"}, "recurrent_frame", target.flat_group()}, tuned);
  return {
      lack_of_local_memory(target, sliced_local_bytes(target)),
      wins ? 0 : 2 * last_resort,
      spec,
      [=](const RecurrentWorkspace& work) { return std::make_unique<Frames>(work, spec, tuned); },
      InputUse::itself,
      1};
}

}  // namespace qlstm::detail
