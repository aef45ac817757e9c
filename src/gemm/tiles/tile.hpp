#pragma once

// What a GemmTile is to the host. Each is one function in this folder, and list.cpp names them.

#include <functional>

#include "base/quantization.hpp"
#include "device/kernel.hpp"
#include "qlstm/gemm.hpp"

namespace qlstm::detail {

inline const char* form_name(int form) {
  return form == INTEGER_FORM ? "integer" : form == DYNAMIC_FORM ? "dynamic-range" : "float";
}

struct GemmProblem {
  std::size_t rows;
  std::size_t columns;
  std::size_t depth;  ///< In bytes.
  int form = INTEGER_FORM;
  std::size_t output_bytes = 4;
  bool windowed = false;  ///< The rows are those of kernels/nvidia/gemm_windows.cl.
};

struct TileOffer {
  std::string refusal{};
  /// A place in the order of preference: below 10 where the tile is known to win.
  int cost = 0;
  KernelSpec kernel{};  ///< Without the options of the output stage.
  std::function<std::size_t(std::size_t rows)> groups{};
  GemmTile id{};

  std::string name() const;
};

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
