#include "recurrent/schedules/schedule.hpp"

namespace qlstm::detail {

ScheduleOffer offer_resident(const RecurrentProblem& problem, const Target& target) {
  const CellShape& cell = problem.cell;
  if (!target.nvidia()) return {needs_nvidia};
  // A work-item holds a row of each gate's weights, and has 255 registers in all.
  if (!cell.simple() || cell.units > (cell.form == FLOAT_FORM ? 160 / cell.gates : 160))
    return {
        "it takes up to 160 units, or 160 / gates in float, and neither projection nor layer norm"};

  const std::size_t group = round_up(cell.units, 32);
  const TableChoice table(
      cell, target, 8 * cell.term_bytes() * cell.sums() + 2 * group * cell.operand_bytes() + 256);
  // Its step is so short that the constants have to lie in registers.
  const KernelSpec spec = cell.plug_into({{"nvidia/resident.cl"},
                                          "recurrent_resident",
                                          group,
                                          {{"UNITS", cell.units}, {"TABLE", table.form}}},
                                         false);
  const auto launch = [](const Kernel& kernel, RecurrentWorkspace& work, const Chunk& chunk) {
    kernel.launch(work.grid(work.batch), work.arguments(chunk));
  };
  // It has the shortest step, but a compute unit runs only two rows at a time.
  const std::size_t rounds = ceil_div(cell.directions * problem.batch, 2 * target.compute_units);
  return {lack_of_local_memory(target, table.local_bytes),
          (rounds == 1 ? 500 : 1300 * real(rounds)) * table.slowdown, spec,
          one_launch(spec, launch)};
}

}  // namespace qlstm::detail
