// im2col and the GEMM in one launch. See kernels/cpu/windows.cl.

#include "conv/methods.hpp"

namespace qlstm::detail {

std::optional<Layer> cpu_layer(const Target& target, const Convolution& conv) {
  const ProductShape product = group_product(conv, target);
  const OutputStage& stage = product.stage;
  const std::size_t depth = product.depth;
  if (!target.wide_lanes() || !conv.nhwc() || depth > MiB) return {};
  // Weights that overflow a core's cache are used for more positions once they are there.
  const std::size_t block = round_up(conv.filters * depth > 512 * KiB ? LARGEST_BLOCK : 12,
                                     target.strip(stage.form).rows);
  const std::size_t row_bytes =
      padded_row_bytes(conv.depth() * element_size(conv.params.input.type));
  const std::size_t codes = stage.form.quantizes_rows ? pad16(depth) : 0;
  return Layer{.g = conv.geometry,
               .input_elements = to_int(conv.params.input.elements()),
               .rows = to_int(conv.pixels),
               .block = to_int(block),
               .row_bytes = to_int(row_bytes),
               .space_bytes = to_int(round_up(block * (row_bytes + codes), 128)),
               .depth = to_int(depth),
               .zero_point = stage.zero_point,
               .low = stage.range.low,
               .high = stage.range.high};
}

ConvolutionOffer offer_fused_im2col(const Convolution& conv, const Target& target,
                                    WorkspaceLimit limit) {
  const std::optional<Layer> layer = cpu_layer(target, conv);
  if (!layer) return {"it needs a path for CPUs, NHWC, and filters of at most 1 MiB"};
  const Areas areas{target.core_shares() * static_cast<std::size_t>(layer->space_bytes)};
  if (!limit.allows(areas)) return {"the workspace is too small"};
  const OutputStage stage = group_product(conv, target).stage;
  return {
      .cost = {conv.is_pointwise() ? Tier::fallback : Tier::usual},
      .kernels = {stage.plug_into(
          with_strip({{"cpu/convolve.cl"}, "convolve", 1}, target.strip(stage.form)), target.path)},
      .areas = areas};
}

PreparedMethod prepare_fused_im2col(const ConvolutionOffer& offer, const CompileContext& context,
                                    const Convolution& conv, const PackedConvolution& packed,
                                    const Tiles& /*tiles*/) {
  const Target& target = target_of(context);
  return {offer.areas, [kernel = Kernel(context, offer.kernels[0]), groups = packed.groups,
                        shares = Grid(target.core_shares())
                                     .taking(product_cycles(conv.pixels, conv.filters,
                                                            group_product(conv, target).depth)),
                        layer = cpu_layer(target, conv).value()](
                           BufferView input, BufferView output, const AreaBuffers& spaces) {
            for (std::size_t group = 0; group < groups.size(); ++group) {
              const PackedProduct& own = groups[group];
              kernel.launch(shares, layer, input, to_int(group), own.weights.view(), own.bias,
                            own.column_params, spaces[0], output);
            }
          }};
}

}  // namespace qlstm::detail
