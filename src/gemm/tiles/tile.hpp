#pragma once

// What a GemmTile is to the host. Each is one function in this folder, and list.cpp names them.

#include <functional>

#include "base/quantization.hpp"
#include "device/kernel.hpp"
#include "device/offers.hpp"
#include "qlstm/gemm.hpp"

namespace qlstm::detail {

struct GemmProblem {
  std::size_t rows;
  std::size_t columns;
  std::size_t depth;  ///< In bytes.
  Form form = integer_form;
  std::size_t output_bytes = 4;
  bool windowed = false;  ///< The rows are those of kernels/nvidia/gemm_windows.cl.
};

struct TileOffer {
  std::string refusal{};
  Cost cost{};
  KernelSpec kernel{};  ///< rank_tiles adds the options of the output stage.
  std::function<std::size_t(std::size_t rows)> groups{};
  GemmTile id{};

  std::string name() const;
};

using Tiles = std::vector<TileOffer>;

/// The cycles of `groups` work-groups with this many outputs each, at a tensor core's rate.
inline double tile_cycles(const GemmProblem& problem, const Target& target, std::size_t groups,
                          std::size_t outputs) {
  return real(ceil_div(groups, target.compute_units)) * real(outputs) * real(problem.depth) / 4096;
}

/// The offer of every tile, in the order of the enumeration.
std::vector<TileOffer> tile_offers(const GemmProblem& problem, const Target& target);

/// GemmTile::small, or if `large` GemmTile::narrow, without tensor cores.
TileOffer offer_plain_tile(const GemmProblem& problem, const Target& target, bool large);

std::string tile_name(GemmTile tile);

/// The rows of gemm/sliced.cl lie in local memory.
inline constexpr std::size_t deepest_sliced = 8 * KiB;
inline std::size_t sliced_local_bytes(const Target& target) {
  return deepest_sliced + 8 * target.large_group(256);
}

/// A warp's 32 columns take 16 registers for each block of 64 (see nvidia/held_columns.cl).
inline constexpr std::size_t deepest_held_columns = 640;
inline std::size_t held_row_stride(std::size_t depth) { return round_up(depth, 128); }

/// On one path, every tile that takes floats adds in the same order, so that a row's bits do not
/// depend on the number of rows.
inline constexpr const char* adds_in_another_order = "it would add floats in another order";
inline constexpr const char* reads_no_windows = "it does not read a convolution's windows";
inline constexpr const char* needs_nvidia = "it needs the nvidia path";

}  // namespace qlstm::detail
