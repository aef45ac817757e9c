#include "gemm/tiles/tile.hpp"

namespace qlstm::detail {

TileOffer offer_strip_tile(const GemmProblem& problem, const Target& target) {
  if (problem.windowed) return {reads_no_windows};
  if (problem.form.narrows_rows()) return {"float16 weights need tensor cores"};
  const PathTraits traits = target.traits();
  const StripShape tile = target.strip(problem.form);
  const std::size_t group = target.plain_group();
  const std::size_t strips = ceil_div(problem.columns, 16 * tile.tiles) * 16 / traits.lanes;
  const std::size_t across = ceil_div(strips, group);
  // A CPU's work-item takes many rows for each fetch of its weights, while the cores have enough.
  const auto blocks = [=](std::size_t rows) {
    if (!target.wide_lanes()) return ceil_div(rows, tile.rows);
    return std::clamp(ceil_div(4 * target.core_shares(), across), ceil_div(rows, 192),
                      ceil_div(rows, 48));
  };
  return {.cost = {target.nvidia() ? Tier::last_resort : Tier::usual},
          .kernel = with_strip({{"gemm/gemm.cl"}, "gemm", group}, tile),
          .groups = [=](std::size_t rows) { return across * blocks(rows); }};
}

}  // namespace qlstm::detail
