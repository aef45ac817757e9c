#pragma once

#include <algorithm>

#include "recurrent/calls.hpp"

namespace qlstm::detail {

/// Takes each row through its steps, one after the other, and collects the output states.
/// `step` gets the input, the output state, the cell state and how many steps the row has done.
template <typename Value, typename Cell, typename Params, typename Step>
std::vector<Value> walk_rows(const Params& params, StateSnapshot& state,
                             std::span<const Value> input, Sequence sequence,
                             std::span<const std::int32_t> lengths, Value idle_output, Step step) {
  const Shape& shape = state.cell_state.info.shape;
  const std::size_t batch = shape.empty() ? 1 : std::max<std::size_t>(shape[0], 1);
  check_snapshot(state, with_batch(params.output_state, batch),
                 with_batch(params.cell_state, batch));
  const std::size_t inputs = params.input.shape[1];
  const std::size_t units = params.cell_state.shape[1];
  const std::size_t outputs = params.output_state.shape[1];
  const std::size_t steps = count_steps(input.size(), {batch, inputs, outputs}, lengths);

  std::vector<Value> output(steps * batch * outputs, idle_output);
  for (std::size_t row = 0; row < batch; ++row) {
    const auto h = state.output_state.values<Value>().subspan(row * outputs, outputs);
    const auto c = state.cell_state.values<Cell>().subspan(row * units, units);
    const std::size_t length = lengths.empty() ? steps : static_cast<std::size_t>(lengths[row]);
    for (std::size_t done = 0; done < length; ++done) {
      const std::size_t time = sequence.reversed ? length - 1 - done : done;
      const std::size_t at =
          sequence.layout == Layout::time_major ? time * batch + row : row * steps + time;
      step(input.subspan(at * inputs, inputs), h, c, done);
      std::ranges::copy(h, &output[at * outputs]);
    }
  }
  return output;
}

}  // namespace qlstm::detail
