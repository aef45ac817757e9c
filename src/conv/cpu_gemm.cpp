// im2col and the GEMM in one launch. See kernels/cpu/windows.cl.

#include "conv/methods.hpp"

namespace qlstm::detail {

std::optional<Layer> cpu_layer(const Target& target, const Convolution& conv,
                               const PackedProduct& packed) {
  const OutputStage& stage = packed.stage;
  const std::size_t depth = packed.weights.depth;
  if (!target.wide_lanes() || !conv.nhwc() || depth > MiB) return {};
  // Weights that overflow a core's cache are used for more positions once they are there.
  const std::size_t block = round_up(conv.filters * depth > 512 * KiB ? LARGEST_BLOCK : 12,
                                     target.strip(stage.form == FLOAT_FORM).rows);
  const std::size_t row_bytes =
      padded_row_bytes(conv.depth() * element_size(conv.params.input.type));
  const std::size_t codes = stage.form == DYNAMIC_FORM ? pad16(depth) : 0;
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

std::optional<PreparedMethod> prepare_cpu_gemm(const SharedMemory& memory, const Convolution& conv,
                                               const std::vector<PackedProduct>& packed) {
  const Target& target = target_of(memory.context());
  const std::optional<Layer> layer = cpu_layer(target, conv, packed[0]);
  if (!layer) return {};
  const Areas areas{target.core_shares() * static_cast<std::size_t>(layer->space_bytes)};
  if (!memory.allows(areas)) return {};

  const OutputStage& stage = packed[0].stage;
  const Kernel kernel(memory.context(), {{"cpu/convolve.cl"},
                                         "convolve",
                                         1,
                                         strip_options(target.strip(stage.form == FLOAT_FORM)) +
                                             stage.options(target.path)});
  return {{areas, [=, shares = target.core_shares(), layer = *layer](
                      BufferView input, BufferView output, const AreaBuffers& spaces) {
             for (std::size_t group = 0; group < packed.size(); ++group) {
               const PackedProduct& own = packed[group];
               kernel.launch(shares, layer, input, to_int(group), own.weights.view(), own.bias,
                             own.stage.column_terms, spaces[0], output);
             }
           }}};
}

}  // namespace qlstm::detail
