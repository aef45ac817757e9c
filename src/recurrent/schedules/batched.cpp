#include "recurrent/schedules/teams.hpp"

namespace qlstm::detail {
namespace {

/// As for the cooperative schedule. A meeting costs more than an exchange, and a row less.
double batched_cycles(const CellShape& cell, std::size_t rows, const TableChoice& table) {
  const double row = 140 + real(cell.outputs) / 6 + (cell.layer_norm ? 70 : 0) +
                     (cell.projection ? real(cell.units) / 60 : 0);
  return real(rows) * row * table.slowdown + 3000 + (cell.projection ? 4000 : 0) +
         (cell.layer_norm ? 3000 : 0);
}

/// A group's part of the projection has `part` rows, which it reads every step, and as many outputs
/// as that leaves it.
std::optional<ScheduleOffer> lay_out_batched(const RecurrentProblem& problem, const Target& target,
                                             std::size_t rows, std::size_t part) {
  const CellShape& cell = problem.cell;
  const std::size_t groups = ceil_div(cell.units, 64);
  if (cell.outputs > deepest_held_columns || !holds_team(target, groups) || rows / part > groups)
    return {};
  const TeamLayout team{
      groups, rows,
      cell.projection ? round_up(ceil_div(cell.outputs, groups / (rows / part)), 8) : 8,
      round_up(256 + rows * (64 + 2 * pad16(cell.outputs) + 64 * groups), 256), true};

  // The union in the kernel's struct Shared. The other members take 196 bytes a row.
  const std::size_t reused = std::max(
      {rows * held_row_stride(cell.outputs), rows * cell.gates * 176, 512 * team.group_outputs});
  const std::size_t weights = cell.projection ? 64 * groups * team.group_outputs : 0;
  const TableChoice table(cell, target, reused + rows * 196 + weights + 256);
  if (team.group_outputs > 64 || table.local_bytes > target.local_bytes) return {};
  return team_offer(problem, target, team,
                    {{"nvidia/batched.cl"},
                     "recurrent_batched",
                     256,
                     {{"BLOCKS", ceil_div(cell.outputs, 64)},
                      {"PROJECTION_ROWS", part},
                      {"TABLE", table.form},
                      {"SCARCE_REGISTERS", 1}}},
                    batched_cycles(cell, rows, table));
}

}  // namespace

ScheduleOffer offer_batched(const RecurrentProblem& problem, const Target& target) {
  if (!problem.cell.integer()) return {integer_only};
  const CooperativeOptions& forced = problem.forced;
  std::vector<ScheduleOffer> layouts;
  for (std::size_t rows = 16; rows <= 64 && target.nvidia(); rows += 16) {
    if ((forced.team_rows != 0 && rows != forced.team_rows) ||
        (forced.group_units != 0 && forced.group_units != 64))
      continue;
    for (std::size_t part = 16; rows % part == 0; part *= 2) {
      if (auto offer = lay_out_batched(problem, target, rows, part))
        layouts.push_back(std::move(*offer));
    }
  }
  return best_layout(std::move(layouts), problem, target);
}

}  // namespace qlstm::detail
