// im2col and the GEMM in one launch. See kernels/cpu/convolve.cl.

#include "conv/methods.hpp"

namespace qlstm::detail {

std::optional<PreparedMethod> prepare_cpu_gemm(const SharedMemory& memory, const Convolution& conv,
                                               const std::vector<PackedProduct>& packed) {
  const Target& target = target_of(memory.context());
  if (!target.wide_lanes() || !conv.nhwc()) return {};
  const OutputStage& stage = packed[0].stage;
  const std::size_t depth = packed[0].weights.depth;
  const std::size_t size = element_size(conv.params.input.type);
  const StripShape tile = target.strip(stage.form == FLOAT_FORM);

  // Weights that overflow a core's cache are used for more positions once they are there.
  const std::size_t block = conv.filters * depth > 512 * KiB ? 48 : 12;
  const std::size_t blocks = ceil_div(conv.pixels, block);
  const std::size_t wanted = 2 * target.compute_units;
  const std::size_t parts =
      std::min(ceil_div(wanted, blocks), ceil_div(conv.filters, 16 * tile.tiles));
  const std::size_t groups = std::min(wanted, blocks * parts);
  // An odd number of lines keeps the rows in different sets of the cache.
  const std::size_t row_bytes = 64 * ((ceil_div(conv.depth() * size, 64) + 1) | 1);
  const std::size_t space_bytes =
      round_up(block * (row_bytes + (stage.form == DYNAMIC_FORM ? pad16(depth) : 0)), 128);
  const Areas areas{groups * space_bytes};
  if (!memory.allows(areas)) return {};

  const Kernel kernel(memory.context(),
                      {{"cpu/convolve.cl"}, "convolve", 1, strip_options(tile) + stage.options()});
  return {{areas, [=, g = conv.geometry, filters = conv.filters,
                   input_bytes = static_cast<cl_long>(conv.params.input.bytes())](
                      BufferView input, BufferView output, const AreaBuffers& spaces) {
             for (std::size_t group = 0; group < packed.size(); ++group) {
               const PackedProduct& own = packed[group];
               kernel.launch(groups, g, input, input_bytes, to_int(group), to_int(block),
                             to_int(parts), spaces[0], static_cast<cl_long>(space_bytes),
                             to_int(row_bytes), own.weights.view(), to_int(depth),
                             BufferView{own.bias.get()}, own.stage.column_terms, own.stage.lookup,
                             own.stage.zero_point, own.stage.range.low, own.stage.range.high,
                             BufferView{output.memory, output.offset + group * filters * size},
                             to_int(packed.size() * filters));
             }
           }}};
}

}  // namespace qlstm::detail
