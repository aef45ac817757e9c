#include "recurrent/schedules/schedule.hpp"

namespace qlstm::detail {

ScheduleOffer offer_fused(const RecurrentProblem& problem, const Target& target) {
  const CellShape& cell = problem.cell;
  if (!target.nvidia()) return {needs_nvidia};
  if (!cell.integer()) return {integer_only};
  // Sixteen warps have 128 registers a work-item, of which the two matrices may take half.
  const std::size_t depth = std::max(cell.inputs, cell.units);
  if (!cell.simple() || depth > 128)
    return {"it takes up to 128 inputs and units, and neither projection nor layer norm"};

  const TableChoice table(cell, target, 32 * held_row_stride(depth));
  const KernelSpec spec = cell.plug_into({{"nvidia/fused.cl"},
                                          "recurrent_fused",
                                          4 * round_up(cell.units, 8),
                                          {{"INPUTS", cell.inputs},
                                           {"UNITS", cell.units},
                                           {"BLOCKS", ceil_div(depth, 64)},
                                           {"TABLE", table.form}}},
                                         true);
  const auto launch = [](const Kernel& kernel, RecurrentWorkspace& work, const Chunk& chunk) {
    kernel.launch(work.grid(ceil_div(work.batch, 8)), work.arguments(chunk),
                  work.input_arguments(chunk), work.cell.fixed_argument());
  };
  // A group always does eight rows, which pays once those are mostly needed.
  const std::size_t rounds = ceil_div(cell.directions * problem.batch, 8 * target.compute_units);
  return {lack_of_local_memory(target, table.local_bytes),
          (600 + 12 * real(cell.units)) * real(rounds) * table.slowdown, spec,
          one_launch(spec, launch), InputUse::itself};
}

}  // namespace qlstm::detail
