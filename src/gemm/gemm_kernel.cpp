#include "gemm/gemm_kernel.hpp"

#include <algorithm>
#include <numeric>

#include "device/queue.hpp"

namespace qlstm::detail {
namespace {

Kernel build_gemm(const CompileContext& context, const OutputStage& stage, GemmTile tile,
                  std::size_t depth) {
  Defines defines{{"OUTPUT_BYTES", stage.element_bytes},
                  {"ROW_TERMS", static_cast<bool>(stage.row_terms)},
                  {"LOOKUP", static_cast<bool>(stage.lookup)}};
  if (tile == GemmTile::strip) {
    const PathTraits& traits = path_traits(context.path());
    defines.insert(defines.end(), {{"TILE_ROWS", traits.tile_rows},
                                   {"STRIP_TILES", traits.strip_tiles},
                                   {"ITEM_ROWS", traits.item_rows}});
    return {context, "gemm/gemm.cl", "gemm", plain_group(context), defines};
  }
  if (tile == GemmTile::row)
    return {context, "gemm/row_gemm.cl", "row_gemm", flat_group(context), defines};
  if (tile == GemmTile::tall) {
    const TallTile tall = tall_tile(context.device(), depth);
    defines.insert(defines.end(), {{"BLOCKS", tall.blocks}, {"STAGES", tall.stages}});
    return {context, "nvidia/tall_gemm.cl", "tall_gemm", TallTile::columns,
            defines, tall.registers};
  }
  const TensorCoreTile shape = tensor_core_tile(context.device(), tile);
  defines.insert(defines.end(), {{"WARPS_DOWN", shape.warps_down},
                                 {"WARPS_ACROSS", shape.warps_across},
                                 {"WARP_ROWS", shape.warp_rows},
                                 {"WARP_COLUMNS", shape.warp_columns},
                                 {"STAGE_DEPTH", shape.stage_depth},
                                 {"STAGES", shape.stages}});
  return {context, "nvidia/gemm.cl", "gemm", 32 * shape.warps_down * shape.warps_across,
          defines, shape.registers};
}

}  // namespace

PackedMatrix pack_matrices(const CompileContext& context,
                           const std::vector<std::span<const std::int8_t>>& matrices,
                           std::size_t depth) {
  const std::size_t run = path_traits(context.path()).dot_depth;
  std::vector<std::int8_t> packed;
  std::size_t columns = 0;
  for (const auto& matrix : matrices) {
    columns = pad16(columns);
    packed.resize(pad16(columns + matrix.size() / depth) * pad16(depth));
    for (std::size_t at = 0; at < matrix.size(); at += depth, ++columns) {
      std::int8_t* target = &packed[columns / 16 * 16 * pad16(depth) + columns % 16 * run];
      for (std::size_t k = 0; k < depth; k += run) {
        std::copy_n(&matrix[at + k], std::min(run, depth - k), target + 16 * k);
      }
    }
  }
  return {upload(context, packed), columns, depth};
}

std::vector<std::int32_t> fold_bias(Path path, std::span<const std::int8_t> weights,
                                    std::size_t depth, std::span<const std::int32_t> bias,
                                    int input_zero_point, int weight_zero_point) {
  const std::size_t rows = weights.size() / depth;
  const std::int64_t offset = input_zero_point + path_traits(path).activation_offset;
  const std::int64_t both = static_cast<std::int64_t>(depth) * input_zero_point * weight_zero_point;
  std::vector<std::int32_t> folded(pad16(rows));
  for (std::size_t r = 0; r < rows; ++r) {
    const auto row = weights.subspan(r * depth, depth);
    // This may wrap; the kernel's int32 sum then wraps back.
    folded[r] = static_cast<std::int32_t>((bias.empty() ? 0 : bias[r]) + both -
                                          offset * std::accumulate(row.begin(), row.end(), 0));
  }
  return folded;
}

Buffer upload_multipliers(const CompileContext& context, const std::vector<Multiplier>& columns) {
  const std::size_t padded = pad16(columns.size());
  std::vector<std::int32_t> values(2 * padded);
  for (std::size_t c = 0; c < columns.size(); ++c) {
    values[c] = columns[c].m;
    values[padded + c] = columns[c].k;
  }
  return upload(context, values);
}

GemmKernel::GemmKernel(const CompileContext& context, PackedMatrix weights, OutputStage stage,
                       GemmTile tile)
    : context_(context),
      tile_(tile),
      weights_(std::move(weights)),
      stage_(std::move(stage)),
      kernel_(build_gemm(context, stage_, tile, weights_.depth)) {}

std::size_t GemmKernel::groups(std::size_t rows) const {
  if (tile_ == GemmTile::strip) {
    const PathTraits& traits = path_traits(context_.path());
    const std::size_t strips =
        ceil_div(weights_.columns, 16 * traits.strip_tiles) * 16 / traits.lanes;
    return kernel_.cover(strips) * ceil_div(rows, traits.item_rows);
  }
  if (tile_ == GemmTile::row)
    return rows * ceil_div(weights_.columns, std::min<std::size_t>(flat_group(context_), 64));
  if (tile_ == GemmTile::tall) {
    const std::size_t across = ceil_div(weights_.columns, TallTile::columns);
    const std::size_t at_once = tall_tile(context_.device(), weights_.depth).groups;
    return across * std::clamp<std::size_t>(at_once / across, 1, ceil_div(rows, 16));
  }
  const TensorCoreTile shape = tensor_core_tile(context_.device(), tile_);
  return ceil_div(rows, shape.rows()) * ceil_div(weights_.columns, shape.columns());
}

void GemmKernel::launch(const InputRows& input, BufferView bias, BufferView output,
                        std::size_t output_stride) const {
  kernel_.launch(groups(input.count), input.first, to_int(input.count), to_int(input.inner_rows),
                 input.outer_stride, input.inner_stride, weights_.data, to_int(weights_.columns),
                 to_int(weights_.depth), bias, stage_.multipliers, stage_.row_terms, stage_.lookup,
                 stage_.zero_point, stage_.range.low, stage_.range.high, output,
                 to_int(output_stride));
}

}  // namespace qlstm::detail
