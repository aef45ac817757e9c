#include "gemm/tiles/tile.hpp"

namespace qlstm::detail {

TileOffer offer_row_tile(const GemmProblem& problem, const Target& target) {
  if (target.wide_lanes()) return {"it needs a path for GPUs"};
  if (problem.form == FLOAT_FORM) return {adds_in_another_order};
  if (problem.depth > deepest_sliced) return {"a row has more than 8,192 bytes"};
  // A frame's few products are over before a larger tile has fetched its code.
  const bool wins = target.gpu() && problem.rows <= 2 && (!target.nvidia() || problem.depth <= KiB);
  const std::size_t group = target.flat_group();
  const std::size_t across = ceil_div(problem.columns, std::min<std::size_t>(group, 64));
  return {lack_of_local_memory(target, sliced_local_bytes(target)),
          wins ? 0 : 100,
          {{"gemm/row_gemm.cl"}, "row_gemm", group},
          [=](std::size_t rows) { return rows * across; }};
}

}  // namespace qlstm::detail
