#include "recurrent/schedules/teams.hpp"

namespace qlstm::detail {
namespace {

/// On an H100. A step's chain of waits grows with a lane's cells, and a group's sets of 64 rows
/// share its arithmetic and its way to the L2 cache.
double streamed_cycles(const CellShape& cell, std::size_t group_units, std::size_t sets,
                       const TableChoice& table) {
  const double units = real(group_units) * table.slowdown;
  return (cell.integer() ? 800 + 230 * units : 5400) +
         real(sets) * (1.15 * real(cell.inputs + cell.units) + 55 * units);
}

std::optional<ScheduleOffer> lay_out_streamed(const RecurrentProblem& problem, const Target& target,
                                              std::size_t group_units, std::size_t sets) {
  const CellShape& cell = problem.cell;
  const std::size_t columns = cell.gates * group_units;
  const std::size_t groups = ceil_div(cell.units, group_units);
  const std::size_t input_slices = ceil_div(cell.inputs, 32);
  const std::size_t state_slices = ceil_div(cell.units, 32);
  const auto share_bytes = [&](std::size_t slices) {
    return round_up(columns * (32 * slices + (cell.integer() ? 4 : 16)), 128);
  };
  const TableChoice table(cell, target, share_bytes(input_slices) + share_bytes(state_slices));
  // For the sums, the terms and the state. A slice that is under way takes four.
  const std::size_t registers = 32 + columns * cell.term_bytes() / 8 + columns / 2 + group_units;
  const std::size_t most_registers = std::min<std::size_t>(512 / sets / 8 * 8, 255);
  if (columns % 16 != 0 || !holds_team(target, groups) || table.local_bytes > target.local_bytes ||
      registers + 32 > most_registers)
    return {};
  const std::size_t ahead =
      std::min<std::size_t>((most_registers - registers) / 16 * 4, sets == 1 ? 24 : 12);

  const std::size_t input_warps = std::min<std::size_t>(ceil_div(input_slices, 4), 16);
  const PackedTileMaker packed_tiles{
      cell.plug_into(
          {{"nvidia/streamed_input.cl"},
           "streamed_input",
           32 * input_warps,
           {{"INPUTS", cell.inputs}, {"OWN_SLICES", ceil_div(input_slices, input_warps)}}},
          false),
      256 + 512 * input_slices};
  const TeamLayout team{groups, 64 * sets, group_units,
                        4 * sets * 128 * (1 + ceil_div(groups, 2) + 8 * state_slices), true};
  return team_offer(problem, target, team,
                    {{"nvidia/streamed.cl"},
                     "recurrent_streamed",
                     128 * sets,
                     {{"INPUTS", cell.inputs},
                      {"GROUP_UNITS", group_units},
                      {"AHEAD", ahead},
                      {"SCARCE_REGISTERS", 1},
                      {"TABLE", table.form}}},
                    streamed_cycles(cell, group_units, sets, table), packed_tiles);
}

}  // namespace

ScheduleOffer offer_streamed(const RecurrentProblem& problem, const Target& target) {
  const CellShape& cell = problem.cell;
  if (!target.warpgroups) return {"it needs the nvidia path on a Hopper card"};
  if (!cell.form.int8_products) return {int8_only};
  if (!cell.simple()) return {"it takes neither projection nor layer norm"};
  const CooperativeOptions& forced = problem.forced;
  std::vector<ScheduleOffer> layouts;
  for (std::size_t units = 8; units <= 32; units += 8) {
    for (std::size_t sets = 1; sets <= 4; ++sets) {
      if ((forced.group_units != 0 && units != forced.group_units) ||
          (forced.team_rows != 0 && 64 * sets != forced.team_rows))
        continue;
      if (auto offer = lay_out_streamed(problem, target, units, sets))
        layouts.push_back(std::move(*offer));
    }
  }
  ScheduleOffer offer = best_layout(std::move(layouts), problem, target);
  // It saves the GEMM that the costs of the others leave out, but a single step pays its launches.
  offer.cost.cycles -= real(cell.directions * problem.batch * cell.sums() * cell.inputs) /
                       real(1500 * target.compute_units);
  offer.cost.cycles = std::max(offer.cost.cycles, 2000.0) + (problem.single_step ? 10000 : 0);
  return offer;
}

}  // namespace qlstm::detail
