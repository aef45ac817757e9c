#include "device/planner.hpp"

#include <algorithm>
#include <bit>

#include "base/checker.hpp"
#include "base/quantization.hpp"
#include "device/kernel.hpp"

namespace qlstm::detail {
namespace {

constexpr std::size_t KiB = 1024;
constexpr std::size_t MiB = 1024 * KiB;
constexpr std::size_t table_bytes = 2 * std::size_t{MAIN_TABLE_SIZE};

bool has_wide_lanes(const CompileContext& context) { return path_traits(context.path()).lanes > 1; }

/// NVIDIA's OpenCL reports 48 KiB, but a static array can have all that the chip allows a group.
std::size_t nvidia_local_bytes(const DeviceInfo& device) {
  const int capability = device.nvidia_capability;
  if (capability == 90 || capability == 100) return 226 * KiB;
  return capability == 80 || capability == 87 ? 162 * KiB : 98 * KiB;
}

/// The rows of gemm/sliced.cl lie in local memory.
constexpr std::size_t deepest_sliced = 8 * KiB;
/// A warp's 32 columns take 16 registers for each block of 64 (see nvidia/held_columns.cl).
constexpr std::size_t deepest_held_columns = 640;

std::size_t held_row_stride(std::size_t depth) { return round_up(depth, 128); }

double real(std::size_t n) { return static_cast<double>(n); }

// ---- The kernels whose work-groups have a whole cell

/// A work-item holds gates * units / 4 words of weights, and has 255 registers in all.
bool fits_resident(const CellShape& cell) {
  return !cell.layer_norm && !cell.projection && cell.units <= 160;
}

/// Sixteen warps have 128 registers a work-item, of which the two matrices may take half.
bool fits_fused(const CellShape& cell) {
  return fits_resident(cell) && std::max(cell.inputs, cell.units) <= 128;
}

// ---- The cooperative kernel

/// How the warps of a group share `tiles` x `depth` weights (see nvidia/held_matrix.cl).
struct Holding {
  std::size_t slices = 1;
  std::size_t warp_tiles = 0;
  std::size_t warp_blocks = 0;

  std::size_t registers() const { return 8 * warp_tiles * warp_blocks; }
  std::size_t depth() const { return 64 * warp_blocks * slices; }
};

/// Slicing the depth costs a sum through local memory, so it only occupies warps that would
/// otherwise have no tile.
Holding hold(std::size_t tiles, std::size_t depth, std::size_t warps) {
  const std::size_t slices =
      std::min(warps / std::min(warps, std::bit_ceil(tiles)), std::bit_ceil(ceil_div(depth, 64)));
  return {slices, ceil_div(tiles, warps / slices), ceil_div(depth, 64 * slices)};
}

/// The layout with these two sizes, if the device can hold it. Work-groups wait for each other,
/// so there is at most one for each compute unit.
std::optional<TeamLayout> lay_out(const DeviceInfo& device, const CellShape& cell,
                                  std::size_t batch, std::size_t group_units,
                                  std::size_t team_rows) {
  TeamLayout team{.threads = 256, .group_units = group_units, .team_rows = team_rows};
  // Sixteen warps pay when there is much elementwise work and no waiting to hide it in.
  const bool busy = cell.units <= group_units && team_rows * group_units >= 1024;
  if (busy && cell.gates * group_units * cell.outputs <= 64 * KiB) team.threads = 512;
  team.groups = ceil_div(cell.units, group_units);
  if (team.groups > std::min<std::size_t>(device.compute_units, 255))
    return {};  // A byte counts them.
  team.teams = std::min(device.compute_units / team.groups, ceil_div(batch, team_rows));
  team.group_outputs =
      cell.projection ? std::bit_ceil(pad16(ceil_div(cell.outputs, team.groups))) : group_units;
  if (team.group_outputs > team.threads) return {};

  const std::size_t gate_tiles = cell.gates * group_units / 16;
  const std::size_t projection_tiles = team.group_outputs / 16;
  const Holding gates = hold(gate_tiles, cell.outputs, team.threads / 32);
  const Holding projection =
      cell.projection ? hold(projection_tiles, cell.units, team.threads / 32) : Holding{0};
  const std::size_t own_cells =
      ceil_div(team_rows * std::max(group_units, team.group_outputs), team.threads);
  if (gates.registers() + projection.registers() + 8 * own_cells >
      (team.threads == 512 ? 110 : 184))
    return {};
  team.gate_slices = gates.slices;
  team.projection_slices = projection.slices;
  team.most_tiles = std::max(gates.warp_tiles, projection.warp_tiles);
  team.most_blocks = std::max(gates.warp_blocks, projection.warp_blocks);
  team.value_stride =
      std::max(gates.depth(), projection.depth()) + 16;  // 16 more avoid bank conflicts.
  team.mailbox_bytes =
      round_up(team_rows * (64 + 4 * (pad16(cell.outputs) + pad16(cell.units))), 256);

  const std::size_t products = std::max(gates.slices * (16 * gate_tiles + 4),
                                        projection.slices * (16 * projection_tiles + 4));
  const std::size_t norm = cell.layer_norm ? 2 * cell.gates * (group_units + 8) : 0;
  const std::size_t local =
      round_up(team_rows, 8) * team.value_stride + team_rows * (4 * products + norm + 132);
  if (local > nvidia_local_bytes(device)) return {};
  team.table_in_local = !cell.fine_table && local + table_bytes <= nvidia_local_bytes(device);
  return team;
}

/// Roughly the clock cycles of a step, for the whole batch, on an H100. An exchange costs a trip
/// through the L2 cache plus the bytes that each group reads; the rest grows with a group's share.
double step_cycles(const CellShape& cell, const TeamLayout& team, std::size_t batch) {
  const double rows = real(team.team_rows);
  const double weights = real(cell.gates * team.group_units * pad16(cell.outputs) +
                              (cell.projection ? team.group_outputs * cell.units : 0));
  double cycles = 500 + real(ceil_div(team.team_rows, 8)) * weights / 200 +
                  rows * real(team.group_units) * (cell.layer_norm ? 3.5 : 2);
  if (!team.table_in_local) cycles *= 1.5;
  if (team.groups > 1) {
    const double exchanges = 1 + (cell.projection ? 1 : 0) + (cell.layer_norm ? 1 : 0);
    const double bytes = 2 * rows * real(cell.outputs + (cell.projection ? cell.units : 0));
    cycles += exchanges * (1100 + 3 * real(team.groups)) + bytes / 25;
  }
  return cycles * real(ceil_div(batch, team.teams * team.team_rows));
}

std::optional<TeamLayout> best_team(const DeviceInfo& device, const CellShape& cell,
                                    std::size_t batch, const CooperativeOptions& forced) {
  std::optional<TeamLayout> best;
  for (std::size_t units = 16; units <= 256; units *= 2) {
    if (forced.group_units != 0 && units != forced.group_units) continue;
    for (std::size_t rows = 1; rows <= 64; ++rows) {
      // A few sizes only, so that similar batches share a compiled program.
      const bool usual = std::has_single_bit(rows) || rows % 8 == 0;
      if (forced.team_rows != 0 ? rows != forced.team_rows : !usual) continue;
      const auto team = lay_out(device, cell, batch, units, rows);
      if (team && (!best || step_cycles(cell, *team, batch) < step_cycles(cell, *best, batch)))
        best = team;
    }
  }
  return best;
}

// ---- The batched kernel

/// The layout with this many rows a team, if the device can hold it.
std::optional<TeamLayout> lay_out_batched(const DeviceInfo& device, const CellShape& cell,
                                          std::size_t batch, std::size_t rows) {
  TeamLayout team{
      .threads = 256, .group_units = 64, .groups = ceil_div(cell.units, 64), .team_rows = rows};
  if (cell.outputs > deepest_held_columns ||
      team.groups > std::min<std::size_t>(device.compute_units, 255))
    return {};
  team.teams = std::min(device.compute_units / team.groups, ceil_div(batch, rows));
  team.mailbox_bytes =
      round_up(256 + rows * (64 + 2 * pad16(cell.outputs) + 64 * team.groups), 256);

  // A group's part of the projection has few rows, which it reads every step, and as many outputs
  // as local memory has room for. The activation table comes first.
  for (const bool table_in_local : {!cell.fine_table, false}) {
    for (std::size_t part = 16; rows % part == 0; part *= 2) {
      if (rows / part > team.groups) continue;
      team.table_in_local = table_in_local;
      team.projection_rows = part;
      team.group_outputs =
          cell.projection ? round_up(ceil_div(cell.outputs, team.groups / (rows / part)), 8) : 8;
      // The union in the kernel's struct Shared. The other members take 196 bytes a row.
      const std::size_t reused = std::max({rows * held_row_stride(cell.outputs),
                                           rows * cell.gates * 176, 512 * team.group_outputs});
      const std::size_t weights = cell.projection ? 64 * team.groups * team.group_outputs : 0;
      const std::size_t local = reused + rows * 196 + weights + (table_in_local ? table_bytes : 0);
      if (team.group_outputs <= 64 && local <= nvidia_local_bytes(device)) return team;
    }
  }
  return {};
}

/// As step_cycles. A meeting costs more than an exchange, and a row less.
double batched_step_cycles(const CellShape& cell, const TeamLayout& team, std::size_t batch) {
  const double row = 140 + real(cell.outputs) / 6 + (cell.layer_norm ? 70 : 0) +
                     (cell.projection ? real(cell.units) / 60 : 0);
  double cycles = real(team.team_rows) * row * (team.table_in_local ? 1 : 1.5);
  cycles += 3000 + (cell.projection ? 4000 : 0) + (cell.layer_norm ? 3000 : 0);
  return cycles * real(ceil_div(batch, team.teams * team.team_rows));
}

std::optional<TeamLayout> best_batched(const DeviceInfo& device, const CellShape& cell,
                                       std::size_t batch, const CooperativeOptions& forced) {
  std::optional<TeamLayout> best;
  if (forced.group_units != 0 && forced.group_units != 64) return best;
  for (std::size_t rows = 16; rows <= 64; rows += 16) {
    if (forced.team_rows != 0 && rows != forced.team_rows) continue;
    const auto team = lay_out_batched(device, cell, batch, rows);
    if (team && (!best ||
                 batched_step_cycles(cell, *team, batch) < batched_step_cycles(cell, *best, batch)))
      best = team;
  }
  return best;
}

// ---- The schedule

/// The weights that every step reads.
std::size_t step_weight_bytes(const CellShape& cell) {
  return cell.outputs * (cell.sums() + (cell.projection ? cell.units : 0));
}

Schedule choose_schedule(const CompileContext& context, const CellShape& cell, std::size_t batch) {
  const DeviceInfo& device = context.device();
  if (context.path() == Path::nvidia) {
    // The resident kernel has the shortest step, but spends a compute unit on one or two rows.
    if (fits_resident(cell) && batch <= 2 * device.compute_units) return Schedule::resident;
    // The fused one always does eight rows, and pays once those are mostly needed.
    if (fits_fused(cell) && batch > 4 * device.compute_units) return Schedule::fused;
    const auto team = best_team(device, cell, batch, {});
    const auto batched = best_batched(device, cell, batch, {});
    if (batched &&
        (!team || batched_step_cycles(cell, *batched, batch) < step_cycles(cell, *team, batch)))
      return Schedule::batched;
    return team ? Schedule::cooperative : Schedule::steps;
  }
  // Launching every step pays once the step is long against a launch, and the rows alone would
  // leave much of the device idle. GPU work-groups also read the weights again for every row.
  if (has_wide_lanes(context)) {
    const bool idle_cores = 4 * batch <= device.compute_units;
    return idle_cores && step_weight_bytes(cell) > 2 * MiB ? Schedule::steps : Schedule::rows;
  }
  return step_weight_bytes(cell) > 512 * KiB ? Schedule::steps : Schedule::rows;
}

bool fits_frames(const CompileContext& context, const CellShape& cell) {
  return !has_wide_lanes(context) && !cell.layer_norm && !cell.projection &&
         pad16(cell.inputs) + pad16(cell.units) <= deepest_sliced &&
         context.device().max_group_size >= 64;
}

/// For one step, a second launch costs more than reading a small cell's weights for every row.
std::optional<Schedule> choose_frame_schedule(const CompileContext& context, const CellShape& cell,
                                              const StateOptions& options, Schedule usual) {
  if (options.schedule)
    return usual == Schedule::rows || usual == Schedule::frames ? std::optional(usual)
                                                                : std::nullopt;
  const std::size_t weights = step_weight_bytes(cell) + cell.inputs * cell.sums();
  if (context.device().kind == DeviceKind::gpu && fits_frames(context, cell) &&
      (options.batch <= 2 || weights * options.batch <= 32 * MiB))
    return Schedule::frames;
  const bool small = weights <= 512 * KiB && options.batch <= context.device().compute_units;
  return small || usual == Schedule::rows ? std::optional(Schedule::rows) : std::nullopt;
}

}  // namespace

const PathTraits& path_traits(Path path) {
  // A CPU tile's sums and weights fill most of the vector registers, and a work-item takes many
  // rows so that its strip of weights is read from the nearest cache.
  static constexpr std::array<PathTraits, 6> traits{{{nullptr, 1, 16, 4, 2, 4, 0},
                                                     {"INTEGER_DOT", 1, 16, 4, 2, 4, 0},
                                                     {nullptr, 16, 4, 4, 1, 64, 0},
                                                     {"X86_AVX2", 16, 4, 2, 2, 64, 0},
                                                     {"X86_VNNI", 16, 4, 4, 4, 64, 128},
                                                     {"NVIDIA", 1, 16, 4, 2, 4, 0}}};
  return traits.at(static_cast<std::size_t>(path));
}

bool cuts_loops_short(const DeviceInfo& device) { return device.name.starts_with("llvmpipe"); }

std::size_t plain_group(const CompileContext& context) {
  if (has_wide_lanes(context)) return 1;  // CPU compilers vectorize badly around barriers.
  return flat_group(context);
}

std::size_t lstm_group(const CompileContext& context) {
  return context.path() == Path::nvidia ? 512 : plain_group(context);
}

std::size_t flat_group(const CompileContext& context) {
  return std::min<std::size_t>(context.path() == Path::nvidia ? 256 : 64,
                               context.device().max_group_size);
}

TallTile tall_tile(const DeviceInfo& device, std::size_t depth) {
  const std::size_t stage_bytes = 64 * held_row_stride(depth);
  const std::size_t sharing = depth <= 192 ? 2 : 1;  // Groups on one compute unit.
  return {ceil_div(depth, 64), std::min<std::size_t>(3, nvidia_local_bytes(device) / stage_bytes),
          sharing == 2 ? 128U : 255U, sharing * device.compute_units};
}

std::vector<GemmTile> possible_tiles(Path path, std::size_t depth) {
  using enum GemmTile;
  std::vector tiles =
      path == Path::nvidia ? std::vector{small, narrow, square, wide} : std::vector{strip};
  if (path == Path::nvidia && depth <= deepest_held_columns) tiles.push_back(tall);
  if (path_traits(path).lanes == 1 && depth <= deepest_sliced) tiles.push_back(row);
  return tiles;
}

TensorCoreTile tensor_core_tile(const DeviceInfo& device, GemmTile tile) {
  static constexpr std::array<TensorCoreTile, 4> tiles{{{2, 2, 16, 32, 128, 4, 128},
                                                        {4, 2, 32, 32, 128, 3, 80},
                                                        {2, 2, 64, 64, 128, 3, 255},
                                                        {2, 4, 64, 64, 128, 4, 255}}};
  TensorCoreTile shape =
      tiles.at(static_cast<std::size_t>(tile) - static_cast<std::size_t>(GemmTile::small));
  const std::size_t stage_bytes = (shape.rows() + shape.columns()) * shape.stage_depth;
  shape.stages = std::min(shape.stages, nvidia_local_bytes(device) / stage_bytes);
  return shape;
}

GemmTile plan_gemm(const CompileContext& context, std::size_t rows, std::size_t columns,
                   std::size_t depth) {
  const DeviceInfo& device = context.device();
  // A frame's few products are over before a larger tile has fetched its code.
  const std::size_t deepest_row = context.path() == Path::nvidia ? KiB : deepest_sliced;
  if (device.kind == DeviceKind::gpu && rows <= 2 && depth <= deepest_row) return GemmTile::row;
  if (context.path() != Path::nvidia) return GemmTile::strip;
  // Larger tiles read less from the L2 cache, and win even if some compute units stay idle.
  const auto groups = [&](GemmTile tile) {
    const TensorCoreTile shape = tensor_core_tile(device, tile);
    return ceil_div(rows, shape.rows()) * ceil_div(columns, shape.columns());
  };

  if (rows <= 32 || 3 * groups(GemmTile::square) < device.compute_units) return GemmTile::small;
  if (columns <= 64) return GemmTile::narrow;
  // Loading the weights into registers pays if each work-group then has enough rows.
  const std::size_t across = ceil_div(columns, TallTile::columns);
  if (depth <= deepest_held_columns && 4 * columns >= 3 * across * TallTile::columns &&
      across <= device.compute_units && rows * across >= 64 * device.compute_units)
    return GemmTile::tall;
  // The wide tile runs alone on a compute unit, so nothing hides the time that it spends storing.
  const bool wide = depth > 512 && columns >= 256 &&
                    groups(GemmTile::wide) >= 2 * device.compute_units &&
                    tensor_core_tile(device, GemmTile::wide).stages >= 3;
  return wide ? GemmTile::wide : GemmTile::square;
}

std::size_t plan_layer_norm_warps(Path path, std::size_t width) {
  // Up to 64 values for each work-item, of up to 8 warps.
  const std::size_t warps = std::bit_ceil(ceil_div(width, std::size_t{64} * 32));
  return path == Path::nvidia && width % 8 == 0 && warps <= 8 ? warps : 0;
}

std::size_t CellShape::sums() const { return gates * pad16(units); }

std::vector<Schedule> possible_schedules(const CompileContext& context, const CellShape& cell) {
  std::vector<Schedule> schedules{Schedule::rows, Schedule::steps};
  if (fits_frames(context, cell)) schedules.push_back(Schedule::frames);
  if (context.path() != Path::nvidia) return schedules;
  if (fits_resident(cell)) schedules.push_back(Schedule::resident);
  if (fits_fused(cell)) schedules.push_back(Schedule::fused);
  if (best_team(context.device(), cell, 1, {})) schedules.push_back(Schedule::cooperative);
  if (best_batched(context.device(), cell, 1, {})) schedules.push_back(Schedule::batched);
  return schedules;
}

LstmPlan plan_lstm(const CompileContext& context, const CellShape& cell,
                   const StateOptions& options) {
  const DeviceInfo& device = context.device();
  const std::size_t batch = options.batch;
  LstmPlan plan;
  plan.schedule = options.schedule ? *options.schedule : choose_schedule(context, cell, batch);
  const std::vector<Schedule> possible = possible_schedules(context, cell);
  if (std::find(possible.begin(), possible.end(), plan.schedule) == possible.end()) {
    throw InvalidArgument("schedule", "one that can run this cell here: " + join_names(possible),
                          to_string(plan.schedule));
  }
  if (plan.schedule == Schedule::cooperative || plan.schedule == Schedule::batched) {
    const auto best = plan.schedule == Schedule::batched ? best_batched : best_team;
    const auto team = best(device, cell, batch, options.cooperative);
    if (!team) {
      throw InvalidArgument("cooperative", "sizes that fit this cell and device",
                            std::to_string(options.cooperative.group_units) +
                                " units a group and " +
                                std::to_string(options.cooperative.team_rows) + " rows a team");
    }
    plan.team = *team;
  }
  plan.table_in_local = !cell.fine_table;

  // A chunk is long enough to hide the launches and the loading of the weights.
  const std::size_t fitting =
      plan.schedule == Schedule::fused
          ? 256
          : std::clamp<std::size_t>(128 * MiB / (2 * batch * cell.sums()), 1, 256);
  plan.chunk_steps = options.max_steps != 0 ? std::min(options.max_steps, fitting) : fitting;

  // A core takes up to 16 rows, which share each pass over the weights.
  if (has_wide_lanes(context)) {
    const std::size_t rounds = ceil_div(batch, 16 * device.compute_units);
    plan.group_rows = ceil_div(batch, rounds * device.compute_units);
  }

  if (plan.schedule == Schedule::frames || cuts_loops_short(device)) plan.chunk_steps = 1;
  plan.frame_schedule = choose_frame_schedule(context, cell, options, plan.schedule);
  return plan;
}

}  // namespace qlstm::detail
