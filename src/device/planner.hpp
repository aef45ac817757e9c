#pragma once

// Every choice of kernel, schedule and tile. The reasons are in planner.cpp.

#include <optional>

#include "qlstm/gemm.hpp"
#include "qlstm/qlstm_cell.hpp"

namespace qlstm::detail {

/// What is fixed for a path. The names in capitals are the kernels' build options.
struct PathTraits {
  const char* macro;        ///< Selects the path's instructions; may be null.
  std::size_t lanes;        ///< LANES
  std::size_t dot_depth;    ///< DOT_DEPTH
  std::size_t tile_rows;    ///< TILE_ROWS
  std::size_t strip_tiles;  ///< STRIP_TILES
  std::size_t item_rows;    ///< ITEM_ROWS
  int activation_offset;    ///< What the dot product adds to each activation.
};

const PathTraits& path_traits(Path path);

/// llvmpipe silently ends a work-item's loops after 65,535 iterations in all. It therefore gets
/// neither the CPU paths, whose work-items do much, nor more than one step a launch.
bool cuts_loops_short(const DeviceInfo& device);

/// The work-group size of kernels whose work-items each do a little, on their own.
std::size_t flat_group(const CompileContext& context);
/// The work-group size of kernels in which a group has a row or a tile.
std::size_t plain_group(const CompileContext& context);
/// The work-group size of the portable LSTM kernels.
std::size_t lstm_group(const CompileContext& context);

struct TensorCoreTile {
  std::size_t warps_down;
  std::size_t warps_across;
  std::size_t warp_rows;
  std::size_t warp_columns;
  std::size_t stage_depth;
  std::size_t stages;
  std::size_t registers;  ///< A limit that lets several groups share a compute unit.

  std::size_t rows() const { return warps_down * warp_rows; }
  std::size_t columns() const { return warps_across * warp_columns; }
};

/// The build options and grid of nvidia/tall_gemm.cl.
struct TallTile {
  static constexpr std::size_t columns = 256;
  std::size_t blocks;
  std::size_t stages;
  std::size_t registers;
  std::size_t groups;  ///< That run at a time.
};

TallTile tall_tile(const DeviceInfo& device, std::size_t depth);
std::vector<GemmTile> possible_tiles(Path path, std::size_t depth);
/// For GemmTile::small to GemmTile::wide.
TensorCoreTile tensor_core_tile(const DeviceInfo& device, GemmTile tile);
GemmTile plan_gemm(const CompileContext& context, std::size_t rows, std::size_t columns,
                   std::size_t depth);

/// Warps that hold one row for nvidia/layer_norm.cl, or 0 if that kernel does not apply.
std::size_t plan_layer_norm_warps(Path path, std::size_t width);

struct CellShape {
  std::size_t inputs = 0;
  std::size_t units = 0;
  std::size_t outputs = 0;
  std::size_t gates = 0;
  bool peephole = false;
  bool layer_norm = false;
  bool projection = false;
  bool fine_table = false;  ///< The cell state's tanh lies outside the main activation table.

  /// The gate sums of one batch row, with padding.
  std::size_t sums() const;
};

/// The build options and grid of nvidia/cooperative.cl or nvidia/batched.cl.
struct TeamLayout {
  std::size_t threads = 0;
  std::size_t group_units = 0;
  std::size_t group_outputs = 0;
  std::size_t groups = 0;
  std::size_t teams = 0;
  std::size_t team_rows = 0;
  std::size_t projection_rows = 0;  ///< For Schedule::batched; the next five are for the other.
  std::size_t gate_slices = 0;
  std::size_t projection_slices = 0;
  std::size_t most_tiles = 0;
  std::size_t most_blocks = 0;
  std::size_t value_stride = 0;
  std::size_t mailbox_bytes = 0;  ///< Of one team.
  bool table_in_local = false;
};

struct LstmPlan {
  Schedule schedule = Schedule::rows;
  std::size_t chunk_steps = 0;
  std::size_t group_rows = 1;  ///< For Schedule::rows.
  /// Schedule::rows or Schedule::frames, if calls of one step have a single launch of their own.
  std::optional<Schedule> frame_schedule;
  bool table_in_local = false;  ///< For Schedule::resident and Schedule::fused.
  TeamLayout team;              ///< For Schedule::cooperative and Schedule::batched.
};

std::vector<Schedule> possible_schedules(const CompileContext& context, const CellShape& cell);

/// `options.batch` is the real batch size. Throws InvalidArgument for what cannot be forced.
LstmPlan plan_lstm(const CompileContext& context, const CellShape& cell,
                   const StateOptions& options);

}  // namespace qlstm::detail
