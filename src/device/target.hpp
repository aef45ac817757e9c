#pragma once

// What a choice of kernel may depend on. It is plain data, so that tests can plan for any device.

#include <algorithm>
#include <bit>

#include "base/sizes.hpp"
#include "qlstm/context.hpp"

namespace qlstm::detail {

/// The sums that a work-item of kernels/gemm/strip.cl keeps in registers.
struct StripShape {
  std::size_t rows;   ///< TILE_ROWS
  std::size_t tiles;  ///< STRIP_TILES
};

/// Of a product of kernels/cpu/amx.cl.
inline constexpr std::size_t amx_rows = 16;

/// Of a Slot of kernels/cpu/board.cl.
inline constexpr std::size_t board_slot_bytes = 256;

/// What is fixed for a path. The names in capitals are the kernels' build options.
struct PathTraits {
  const char* name;
  const char* macro;      ///< Selects the path's instructions; may be null.
  std::size_t lanes;      ///< LANES
  std::size_t dot_depth;  ///< DOT_DEPTH
  StripShape strip;
  int activation_offset;  ///< What the int8 dot product adds to each activation.
  bool x86 = false;       ///< X86: its kernels may use that processor's instructions.
};

const PathTraits& path_traits(Path path);
std::span<const PathTraits> all_path_traits();

/// llvmpipe silently ends a work-item's loops after 65,535 iterations in all. It therefore gets
/// neither the CPU paths, whose work-items do much, nor more than one step a launch.
inline bool cuts_loops_short(const DeviceInfo& device) {
  return device.name.starts_with("llvmpipe");
}

struct Target {
  Path path = Path::portable;
  DeviceKind kind = DeviceKind::other;
  std::size_t compute_units = 1;
  std::size_t max_group_size = 1;
  std::size_t local_bytes = 0;  ///< That one work-group may declare.
  bool short_loops = false;     ///< See cuts_loops_short.
  bool avx512 = false;
  bool warpgroups = false;  ///< Has the instructions of kernels/nvidia/warpgroup.cl.

  const PathTraits& traits() const { return path_traits(path); }
  bool nvidia() const { return path == Path::nvidia; }
  bool amx() const { return path == Path::cpu_amx; }
  bool gpu() const { return kind == DeviceKind::gpu; }
  /// A work-item computes with explicit vectors, as on a CPU.
  bool wide_lanes() const { return traits().lanes > 1; }

  /// The parts that a CPU's work is cut into, so that a late core delays little.
  std::size_t core_shares() const { return 2 * compute_units; }
  /// The most work-groups that may wait for each other on a CPU; see kernels/cpu/board.cl.
  std::size_t most_slices() const { return traits().x86 ? 64 : 1; }

  /// For a GEMM. Floats are compiled for the widest registers there are, whatever the path.
  StripShape strip(bool floats) const {
    if (!floats && amx()) return {amx_rows, 4};
    if (!floats || !wide_lanes()) return traits().strip;
    return {6, avx512 && traits().x86 ? 4U : 1U};
  }

  /// The work-group size of kernels whose work-items each do a little, on their own.
  std::size_t flat_group() const {
    return std::min<std::size_t>(nvidia() ? 256 : 64, max_group_size);
  }
  /// That of kernels whose work-items share a short task. A device may allow a kernel with many
  /// registers only half its largest.
  std::size_t large_group(std::size_t wanted) const {
    return std::max(std::min(wanted, std::bit_floor(max_group_size) / 2), flat_group());
  }
  /// That of kernels in which a group has a row or a tile. CPU compilers vectorize badly around
  /// barriers.
  std::size_t plain_group() const { return wide_lanes() ? 1 : flat_group(); }
};

const Target& target_of(const CompileContext& context);

/// Why something that needs this much local memory does not fit, or nothing if it does.
std::string lack_of_local_memory(const Target& target, std::size_t bytes);

}  // namespace qlstm::detail
