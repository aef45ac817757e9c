#pragma once

// How a stack of layers is spread over a device, for kernels/nvidia/wavefront.cl or else for
// kernels/stack/diagonal.cl. Nothing here needs a device.

#include "device/mirror_copies.hpp"
#include "gemm/product.hpp"
#include "ops/task_kernel.hpp"
#include "recurrent/cell_shape.hpp"

namespace qlstm::detail {

#include "stack/stack.h"

/// Cells of one kind, each of which takes the output of the one before.
struct StackProblem {
  std::size_t parts() const { return layers.size() * layers[0].directions; }
  /// The most of any layer.
  std::size_t units() const { return std::ranges::max(layers, {}, &CellShape::units).units; }
  /// The form of its own products. 8-bit weights are widened.
  const Form& form() const {
    return layers[0].form.int8_products ? bfloat_form : is_half ? half_form : float_form;
  }
  /// The GEMM that may form the first layer's input product.
  ProductShape input_product(const Target& target) const;
  /// Whether its launch can make MirrorCopies. Only a single step is short enough to gain by that.
  bool mirrors(const Target& target) const { return steps == 1 && target.nvidia(); }
  std::string describe() const;

  std::vector<CellShape> layers;
  bool is_half = false;
  std::size_t batch = 1;
  std::size_t steps = 0;         ///< 0 for any number.
  bool is_at_rest = false;       ///< A single step from a state of zero, which needs no product.
  std::size_t head_outputs = 0;  ///< Those of a dense layer in the same launch.
  bool may_stay = false;         ///< It has to suit the low-latency mode.
};

/// Whether a cell can be in a stack at all, and whether it can follow another there.
bool suits_stack(const CellShape& cell, const Target& target);
bool may_follow(const CellShape& upper, const CellShape& lower);

/// All that the packed weights depend on. See kernels/stack/views.cl.
struct StackPacking {
  std::size_t vectors_at() const { return 256; }
  std::size_t rows_at() const { return vectors_at() + 16 * pad16(TILE_UNITS * tiles); }
  std::size_t fragments_at() const { return round_up(rows_at() + 192 * tiles, 256); }
  std::size_t part_bytes() const {
    return fragments_at() + tiles * slices * (input_blocks + state_blocks) * KiB;
  }

  std::size_t tiles;
  std::size_t slices;
  std::size_t input_blocks;  ///< Those of one slice.
  std::size_t state_blocks;
  std::size_t terms;  ///< 1 if a GEMM forms the first layer's input product.
};

/// Where a warp has the blocks of a matrix. The rest stay in global memory.
struct BlockHomes {
  std::size_t held = 0;
  std::size_t near = 0;
};

struct StackLayout {
  std::string describe() const;
  /// Up to so many bytes, one group hands a call's outputs back sooner than another launch would.
  std::size_t most_handed_back() const { return 16 * KiB * warps; }

  StackPacking packing;
  std::size_t rows;
  std::size_t groups;  ///< Those of a team.
  std::size_t teams = 1;
  std::size_t warps = 0;
  std::size_t warp_tiles = 1;
  bool is_pipelined = false;
  std::size_t at_once = 1;
  BlockHomes input{};
  BlockHomes state{};
  std::size_t head_groups = 0;
  double step_cycles = 0;  ///< For the whole batch.
  double cycles = 0;       ///< For a call, with its launches.
  std::size_t buffers = TASK_BUFFERS;
};

/// The steps that costs are for, where any number may come.
inline constexpr std::size_t usual_steps = 100;
/// What a launch costs an H100's host, in the card's cycles.
inline constexpr double launch_cycles = 7000;
/// The same for the GEMM of a cell's input product, with its launches.
double input_product_cycles(const ProductShape& shape, std::size_t rows, const Target& target);

inline constexpr std::size_t most_stack_layouts = 6;
/// The route that takes the layout of this rank.
inline std::string wavefront_route(std::size_t rank) {
  return rank == 0 ? "wavefront" : "wavefront_" + std::to_string(rank + 1);
}

/// The best few that fit, cheapest first.
std::vector<StackLayout> stack_layouts(const StackProblem& problem, const Target& target);

/// How a launch treats its steps.
enum class StackMode {
  sequence,
  stays,           ///< They are requests, and the state is carried from one to the next.
  stays_stateless  ///< Each request starts from the first state.
};

KernelSpec stack_kernel(const StackProblem& problem, const StackLayout& layout,
                        const Target& target, StackMode mode = StackMode::sequence);

}  // namespace qlstm::detail
