#include "gemm/tiles/tile.hpp"

namespace qlstm::detail {

TileOffer offer_tall_tile(const GemmProblem& problem, const Target& target) {
  if (problem.windowed) return {reads_no_windows};
  if (!target.nvidia()) return {needs_nvidia};
  if (!problem.form.int8_products) return {adds_in_another_order};
  if (problem.depth > deepest_held_columns) return {"a row has more than 640 bytes"};
  constexpr std::size_t columns = 256;
  constexpr std::size_t stages = 3;
  const std::size_t ring_row = stages * held_row_stride(problem.depth);
  std::size_t stage_rows = 64;
  while (stage_rows > 16 && stage_rows * ring_row > target.local_bytes) stage_rows /= 2;
  const std::size_t sharing = problem.depth <= 192 ? 2 : 1;  // Groups on one compute unit.
  const std::size_t at_once = sharing * target.compute_units;

  // Loading the weights into registers pays if each work-group then has enough rows.
  const std::size_t across = ceil_div(problem.columns, columns);
  const bool wins = 4 * problem.columns >= 3 * across * columns && across <= target.compute_units &&
                    problem.rows * across >= 64 * target.compute_units;
  return {
      lack_of_local_memory(target, stage_rows * ring_row),
      // It loads its weights only once.
      {wins ? Tier::good : Tier::last_resort,
       0.9 * tile_cycles(problem, target, problem.rows * across, columns)},
      {{"nvidia/tall_gemm.cl"},
       "tall_gemm",
       columns,
       {{"BLOCKS", ceil_div(problem.depth, 64)}, {"STAGES", stages}, {"STAGE_ROWS", stage_rows}},
       sharing == 2 ? 128U : 255U},
      [=](std::size_t rows) {
        return across * std::clamp<std::size_t>(at_once / across, 1, ceil_div(rows, 16));
      }};
}

}  // namespace qlstm::detail
