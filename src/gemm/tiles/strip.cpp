#include "gemm/tiles/tile.hpp"

namespace qlstm::detail {

TileOffer offer_strip_tile(const GemmProblem& problem, const Target& target) {
  if (problem.windowed) return {reads_no_windows};
  const PathTraits traits = target.traits();
  const StripShape tile = target.strip(problem.form == FLOAT_FORM);
  const std::size_t group = target.plain_group();
  const std::size_t strips = ceil_div(problem.columns, 16 * tile.tiles) * 16 / traits.lanes;
  return {.cost = target.nvidia() ? 90 : 5,
          .kernel = {{"gemm/gemm.cl"},
                     "gemm",
                     group,
                     strip_options(tile) + Defines{{"ITEM_ROWS", traits.item_rows}}},
          .groups = [=](std::size_t rows) {
            return ceil_div(strips, group) * ceil_div(rows, traits.item_rows);
          }};
}

}  // namespace qlstm::detail
