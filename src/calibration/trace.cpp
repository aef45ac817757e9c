#include <algorithm>
#include <cmath>

#include "base/checker.hpp"
#include "base/sizes.hpp"
#include "calibration/cell.hpp"
#include "calibration/weights.hpp"
#include "qlstm/reference.hpp"

namespace qlstm::detail {
namespace {

/// The host follows no more runs than take this many multiplications, and at least one.
constexpr double max_host_work = 0x1p31;
/// How often in a run the device's cell states are looked at.
constexpr std::size_t looks = 32;

void note_cell(Trace& trace, Values cell, bool early) {
  const float largest = largest_magnitude(cell);
  trace.largest_cell = std::max(trace.largest_cell, largest);
  if (early) trace.largest_early_cell = std::max(trace.largest_early_cell, largest);
}

}  // namespace

Floats host_share(const FloatLstmParams& params, const Runs& runs, double part) {
  const std::size_t width = params.input.shape[1];
  const double step =
      4 * real(params.cell_state.shape[1]) * real(width + params.output_state.shape[1]);
  return thin_out(runs.inputs, runs.steps * width,
                  static_cast<std::size_t>(part * max_host_work / step) * width);
}

Trace trace_on_host(const FloatLstmParams& params, const Runs& runs) {
  Trace trace;
  const auto observe = [&](const reference::FloatStep& step) {
    note_cell(trace, step.cell_state, 2 * step.index < runs.steps);
    for (std::size_t g = 0; g < trace.largest_sums.size(); ++g)
      trace.largest_sums[g] = std::max(trace.largest_sums[g], largest_magnitude(step.gate_sums[g]));
    if (params.projection())
      trace.hidden.insert(trace.hidden.end(), step.hidden.begin(), step.hidden.end());
  };
  const std::size_t size = runs.steps * params.input.shape[1];
  for (std::size_t at = 0; at < runs.inputs.size(); at += size) {
    StateSnapshot state = reference::zero_state(params, 1);
    std::ranges::copy(
        reference::lstm(params, state, runs.inputs.subspan(at, size), {}, {}, observe),
        std::back_inserter(trace.outputs));
  }
  require_finite("the float LSTM's output",
                 Tensor::from({DataType::F32, {trace.outputs.size()}}, trace.outputs));
  return trace;
}

Trace trace_on_device(const CompileContext& context, const FloatLstmParams& params,
                      const Runs& runs, const Floats& outputs) {
  // No kernel gives the sums ahead of a layer norm, or the values ahead of a projection.
  Trace trace = params.layer_norm() || params.projection()
                    ? trace_on_host(params, {host_share(params, runs), runs.steps})
                    : Trace();
  trace.outputs = outputs;
  const std::size_t width = params.input.shape[1];
  const std::size_t count = runs.inputs.size() / width / runs.steps;
  const FloatLstmCell cell(context, params);
  FloatLstmState state = cell.make_state(count);
  for (std::size_t first = 0; first < runs.steps; first += ceil_div(runs.steps, looks)) {
    const std::size_t steps = std::min(ceil_div(runs.steps, looks), runs.steps - first);
    Floats part;
    for (std::size_t run = 0; run < count; ++run)
      std::ranges::copy(runs.inputs.subspan((run * runs.steps + first) * width, steps * width),
                        std::back_inserter(part));
    cell.run(state, part, {Layout::batch_major});
    const StateSnapshot now = state.download();
    note_cell(trace, now.cell_state.values<float>(), 2 * (first + steps - 1) < runs.steps);
  }
  return trace;
}

}  // namespace qlstm::detail
