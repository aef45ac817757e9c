#pragma once

// What a choice of kernel may depend on. It is plain data, so that tests can plan for any device.

#include <algorithm>
#include <bit>

#include "base/sizes.hpp"
#include "device/form.hpp"
#include "qlstm/context.hpp"

namespace qlstm::detail {

/// The sums that a work-item of kernels/gemm/strip.cl keeps in registers.
struct StripShape {
  std::size_t rows;   ///< TILE_ROWS
  std::size_t tiles;  ///< STRIP_TILES
};

#include "cpu/team.h"

/// The counters of one slice of kernels/cpu/stealing_barrier.cl.
inline constexpr std::size_t slice_counter_bytes = std::size_t{2} * COUNTER_BYTES;

/// Hardware that multiplies a tile of several rows at once.
struct MatrixUnit {
  std::size_t rows = 0;         ///< MATRIX_ROWS; 0 if there is none.
  std::size_t fewest_rows = 0;  ///< FEWEST_MATRIX_ROWS. A tile takes as long as this many without.
};

/// What a path's instruction set can do. The names in capitals are the kernels'.
struct PathTraits {
  const char* name;
  const char* isa = nullptr;   ///< Its file in kernels/isa for a driver, if it has one.
  std::size_t lanes = 1;       ///< LANES
  std::size_t dot_depth = 16;  ///< DOT_DEPTH
  StripShape strip{4, 2};      ///< For int8 products in the ordinary registers.
  std::optional<StripShape> float_strip{};  ///< For a float time loop, if `strip` does not suit it.
  int activation_offset = 0;                ///< What the int8 dot product adds to each activation.
  std::size_t readied_planes = 1;           ///< READIED_PLANES
  double int8_rate = 28;  ///< A core's products in a cycle, for 32 bytes of register width.
  MatrixUnit matrix{};
  bool probed = false;  ///< It has to give a known answer first.
  /// The driver compiles for the host's own processor: kernels get its widest registers, and run on
  /// the host's memory.
  bool native = false;
  bool spin_waits = false;  ///< HAS_SPIN_WAIT
  /// The paths whose programs it shares, for kernels with float products and for those with none.
  std::optional<Path> for_floats{};
  std::optional<Path> for_vectors{};
  /// On the built-in device, the path with the same registers that has all kernels without int8
  /// products.
  Path builtin_base = Path::cpu_generic;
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
  std::size_t local_bytes = 0;      ///< That one work-group may declare.
  bool short_loops = false;         ///< See cuts_loops_short.
  std::size_t register_bytes = 32;  ///< The width of a CPU's vector registers.
  bool warpgroups = false;          ///< Has the instructions of kernels/nvidia/warpgroup.cl.
  bool builtin = false;             ///< Only the kernels of kernels/builtin/variants.py exist.
  bool has_watchdog = true;         ///< A long launch may be ended, for the sake of a display.

  const PathTraits& traits() const { return path_traits(path); }
  bool nvidia() const { return path == Path::nvidia; }
  bool native() const { return builtin || traits().native; }
  bool gpu() const { return kind == DeviceKind::gpu; }
  /// A work-item computes with explicit vectors, as on a CPU.
  bool wide_lanes() const { return traits().lanes > 1; }

  /// The parts that a CPU's work is cut into, so that a late core delays little.
  std::size_t core_shares() const { return 2 * compute_units; }
  /// The most work-groups that may wait for each other on a CPU; see
  /// kernels/cpu/stealing_barrier.cl.
  std::size_t most_slices() const { return builtin || traits().spin_waits ? MOST_SLICES : 1; }

  /// For a GEMM. Floats are compiled for the widest registers there are, whatever the path.
  StripShape strip(const Form& form) const {
    if (form.int8_products && traits().matrix.rows > 0) return {traits().matrix.rows, 4};
    if (form.int8_products || !wide_lanes()) return traits().strip;
    return {6, register_bytes == 64 && native() ? 4U : 1U};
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
