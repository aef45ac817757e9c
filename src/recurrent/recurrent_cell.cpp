#include "qlstm/recurrent_cell.hpp"

#include "base/checker.hpp"
#include "recurrent/real_cell.hpp"
#include "recurrent/runner.hpp"

namespace qlstm {

using namespace detail;

RecurrentCell::RecurrentCell(const CompileContext& context, const RecurrentParams& params)
    : packed_(std::make_shared<PackedCell>(pack_real_cell(context, validated(params)))) {}

const PackedCell& RecurrentCell::packed() const { return held(packed_, "cell"); }

std::size_t RecurrentCell::inputs() const { return packed().shape.inputs; }
std::size_t RecurrentCell::units() const { return packed().shape.units; }
std::size_t RecurrentCell::outputs() const { return packed().shape.all_outputs(); }

std::vector<Schedule> RecurrentCell::schedules() const {
  return possible_schedules(packed().shape, target_of(packed().context));
}

RecurrentState RecurrentCell::make_state(const StateOptions& options) const {
  return RecurrentState(std::make_unique<Runner>(packed_, options));
}

void RecurrentCell::run(RecurrentState& state, std::span<const float> input,
                        std::span<float> output, Sequence sequence,
                        std::span<const std::int32_t> lengths) const {
  state.runner().of(packed()).run(std::as_bytes(input), std::as_writable_bytes(output), sequence,
                                  lengths);
}

std::vector<float> RecurrentCell::run(RecurrentState& state, std::span<const float> input,
                                      Sequence sequence,
                                      std::span<const std::int32_t> lengths) const {
  return state.runner().of(packed()).run(input, sequence, lengths);
}

Event RecurrentCell::enqueue(RecurrentState& state, const SequenceBuffers& buffers,
                             WaitList wait_for) const {
  return state.runner().of(packed()).enqueue(buffers, wait_for);
}

void RecurrentCell::submit(RecurrentState& state, const SequenceBuffers& buffers) const {
  state.runner().of(packed()).check_and_submit(buffers);
}

}  // namespace qlstm
