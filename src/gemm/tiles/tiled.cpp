// The two sizes of gemm/tiled.cl.

#include "gemm/tiles/tile.hpp"

namespace qlstm::detail {

TileOffer offer_plain_tile(const GemmProblem& problem, const Target& target, bool large) {
  if (target.wide_lanes() || target.max_group_size < 64)
    return {"it needs a path for GPUs, and groups of 64"};
  const std::size_t group = target.large_group(large ? 256 : 128);
  const std::size_t item_rows = large ? 8 : 2;
  const std::size_t chunks = large ? 4 : 8;
  const std::size_t tile_rows = group / 16 * item_rows;
  const auto groups = [=](std::size_t rows) {
    return ceil_div(rows, tile_rows) * ceil_div(problem.columns, 64);
  };
  const bool wins = target.gpu() &&
                    (!large || (problem.rows > 64 && groups(problem.rows) >= target.compute_units));
  return {lack_of_local_memory(target, 16 * chunks * (tile_rows + 64)),
          {!wins   ? Tier::last_resort
           : large ? Tier::best
                   : Tier::good,
           tile_cycles(problem, target, groups(problem.rows), 64 * tile_rows)},
          {{"gemm/tiled.cl"}, "gemm", group, {{"ITEM_ROWS", item_rows}, {"CHUNKS", chunks}}},
          groups};
}

}  // namespace qlstm::detail
