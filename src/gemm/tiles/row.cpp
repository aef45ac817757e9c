#include "gemm/tiles/tile.hpp"

namespace qlstm::detail {

TileOffer offer_row_tile(const GemmProblem& problem, const Target& target) {
  if (problem.windowed) return {reads_no_windows};
  if (target.wide_lanes()) return {"it needs a path for GPUs"};
  if (!problem.form.int8_products) return {adds_in_another_order};
  if (problem.depth > deepest_sliced) return {"a row has more than 8,192 bytes"};
  // A frame's few products are over before a larger tile has fetched its code.
  // Without tensor cores it also serves a few rows that would occupy few groups.
  const bool few =
      problem.rows <= 2 || (problem.rows <= 16 && problem.columns <= 16 * target.compute_units);
  const bool wins =
      target.gpu() && (target.nvidia() ? problem.rows <= 2 && problem.depth <= KiB : few);
  const std::size_t group = target.large_group(256);
  const std::size_t across = ceil_div(problem.columns, std::min<std::size_t>(group, 64));
  return {lack_of_local_memory(target, sliced_local_bytes(target)),
          wins ? Cost{Tier::best, tile_cycles(problem, target, problem.rows * across, 64)}
               : Cost{Tier::last_resort},
          {{"gemm/row_gemm.cl"}, "row_gemm", group},
          [=](std::size_t rows) { return rows * across; }};
}

}  // namespace qlstm::detail
