// The four sizes of nvidia/gemm.cl. Larger tiles read less from the L2 cache, and win even if some
// compute units stay idle.

#include "gemm/tiles/tile.hpp"

namespace qlstm::detail {
namespace {

struct TensorCoreTile {
  std::size_t warps_down;
  std::size_t warps_across;
  std::size_t warp_rows;
  std::size_t warp_columns;
  std::size_t most_stages;
  std::size_t registers;

  std::size_t rows() const { return warps_down * warp_rows; }
  std::size_t columns() const { return warps_across * warp_columns; }
  std::size_t groups(std::size_t all_rows, std::size_t all_columns) const {
    return ceil_div(all_rows, rows()) * ceil_div(all_columns, columns());
  }
  std::size_t stage_bytes(const Form& form, std::size_t depth) const {
    return ((form.narrows_rows() ? 2 : 1) * rows() + columns()) * depth;
  }
  /// With fewer than three stages nothing hides a copy, so they become shallower first.
  std::size_t stage_depth(const Form& form, const Target& target) const {
    return !form.narrows_rows() && 3 * stage_bytes(form, 128) <= target.local_bytes ? 128 : 64;
  }
  std::size_t stages(const Form& form, const Target& target) const {
    return std::clamp<std::size_t>(
        target.local_bytes / stage_bytes(form, stage_depth(form, target)), 2, most_stages);
  }

  Cost cost(const GemmProblem& problem, const Target& target, Tier tier) const {
    return {tier, tile_cycles(problem, target, groups(problem.rows, problem.columns),
                              rows() * columns())};
  }

  TileOffer offer(const GemmProblem& problem, const Target& target, Tier tier) const {
    if (!target.nvidia()) return {needs_nvidia};
    const Form& form = problem.form;
    if (form.operand_bytes == 4 && warp_rows * warp_columns > 1024)
      return {"floats need more registers than it leaves"};
    return {
        lack_of_local_memory(target,
                             stages(form, target) * stage_bytes(form, stage_depth(form, target))),
        cost(problem, target, tier),
        {{"nvidia/gemm.cl"},
         "gemm",
         32 * warps_down * warps_across,
         {{"WARPS_DOWN", warps_down},
          {"WARPS_ACROSS", warps_across},
          {"WARP_ROWS", warp_rows},
          {"WARP_COLUMNS", warp_columns},
          {"STAGE_DEPTH", stage_depth(form, target)},
          {"STAGES", stages(form, target)},
          {"WINDOWED", problem.windowed}},
         form.int8_products ? registers : std::max<std::size_t>(registers, 128)},
        [tile = *this, problem](std::size_t rows) { return tile.groups(rows, problem.columns); }};
  }
};

constexpr TensorCoreTile small_tile{2, 2, 16, 32, 4, 128};
constexpr TensorCoreTile narrow_tile{4, 2, 32, 32, 3, 80};
constexpr TensorCoreTile square_tile{2, 2, 64, 64, 3, 255};
constexpr TensorCoreTile wide_tile{2, 4, 64, 64, 4, 255};

}  // namespace

TileOffer offer_small_tile(const GemmProblem& problem, const Target& target) {
  if (!target.nvidia()) return offer_plain_tile(problem, target, false);
  const bool wins = problem.rows <= 32 ||
                    3 * square_tile.groups(problem.rows, problem.columns) < target.compute_units;
  return small_tile.offer(problem, target, wins ? Tier::best : Tier::last_resort);
}

TileOffer offer_narrow_tile(const GemmProblem& problem, const Target& target) {
  if (!target.nvidia()) return offer_plain_tile(problem, target, true);
  const bool wins = problem.columns <= 64 ||
                    (problem.form.int8_products &&
                     narrow_tile.groups(problem.rows, problem.columns) <= target.compute_units);
  return narrow_tile.offer(problem, target, wins ? Tier::best : Tier::fallback);
}

TileOffer offer_square_tile(const GemmProblem& problem, const Target& target) {
  return square_tile.offer(problem, target, Tier::usual);
}

TileOffer offer_wide_tile(const GemmProblem& problem, const Target& target) {
  if (target.warpgroups && target.local_bytes >= 224 * KiB && problem.form.int8_products) {
    // Its loads queue behind its stores, so the tall tile is better where those are many.
    const bool wins = problem.columns >= 192 &&
                      2 * wide_tile.groups(problem.rows, problem.columns) >= target.compute_units;
    return {.cost = wide_tile.cost(problem, target,
                                   !wins                       ? Tier::last_resort
                                   : problem.output_bytes == 2 ? Tier::best
                                                               : Tier::good),
            .kernel = {{"nvidia/warpgroup_gemm.cl"}, "gemm", 256, {{"WINDOWED", problem.windowed}}},
            .groups = [columns = problem.columns, most = target.compute_units](std::size_t rows) {
              return std::min(wide_tile.groups(rows, columns), most);
            }};
  }
  // It runs alone on a compute unit, so nothing hides the time that it spends storing.
  const bool wins = problem.depth > 512 && problem.columns >= 256 &&
                    wide_tile.groups(problem.rows, problem.columns) >= 2 * target.compute_units &&
                    wide_tile.stages(problem.form, target) >= 3;
  return wide_tile.offer(problem, target, wins ? Tier::good : Tier::last_resort);
}

}  // namespace qlstm::detail
