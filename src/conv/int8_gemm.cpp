// CLBlast has no integers, and float sums stop being exact at a depth of 519, so int8 layers run
// on the library's own GEMM.

#include "conv/methods.hpp"
#include "device/queue.hpp"
#include "gemm/gemm_kernel.hpp"

namespace qlstm::detail {
namespace {

struct GroupProduct {
  GemmKernel gemm;
  Buffer bias;
};

GroupProduct pack_group(const CompileContext& context, const Convolution& conv, std::size_t group,
                        std::size_t rows) {
  const std::size_t first = group * conv.filters;
  std::vector<std::int8_t> weights;
  for (std::size_t filter = first; filter < first + conv.filters; ++filter) {
    for (std::size_t k = 0; k < conv.depth(); ++k) {
      weights.push_back(conv.weight<std::int8_t>(filter, k / conv.channels, k % conv.channels));
    }
  }
  const Geometry& g = conv.geometry;
  const OutputStage stage{1,
                          upload_filter_multipliers(context, conv, first, conv.filters),
                          g.output_zero,
                          {g.low, g.high}};
  const std::vector<std::int32_t> bias = conv.bias<std::int32_t>();
  return {{context, pack_matrices(context, {std::as_bytes(std::span(weights))}, conv.depth()),
           stage, rows},
          upload(context, fold_bias(context.path(), weights, conv.depth(),
                                    std::span(bias).subspan(first), g.input_zero))};
}

}  // namespace

Buffer upload_filter_multipliers(const CompileContext& context, const Convolution& conv,
                                 std::size_t first, std::size_t count) {
  const Convolution2dParams& params = conv.params;
  std::vector<Multiplier> multipliers(count);
  for (std::size_t i = 0; i < count; ++i) {
    multipliers[i] =
        split(channel_ratio(params.input, params.weights.info, first + i, params.output));
  }
  return upload_multipliers(context, multipliers);
}

PreparedMethod prepare_int8_gemm(const SharedMemory& memory, const Convolution& conv,
                                 bool pointwise) {
  const CompileContext& context = memory.context();
  const std::size_t row_bytes = pad16(conv.depth());
  const bool nhwc = conv.nhwc();
  const std::size_t filters = conv.filters;
  const auto needs = [&](std::size_t rows) {
    return Areas{pointwise ? 0 : rows * row_bytes, nhwc ? 0 : rows * filters};
  };
  const std::size_t tile = memory.tile(conv.pixels, 1, needs);
  std::vector<GroupProduct> groups;
  for (std::size_t group = 0; group < conv.groups; ++group)
    groups.push_back(pack_group(context, conv, group, tile));
  const Kernel gather = Kernel::flat(context, "conv/int8_columns.cl", "gather_int8_columns");
  const Kernel scatter = Kernel::flat(context, "conv/int8_columns.cl", "scatter_int8");

  return {needs(tile), [=, g = conv.geometry, pixels = conv.pixels, channels = conv.channels](
                           BufferView input, BufferView output, const AreaBuffers& areas) {
            for (std::size_t first = 0; first < pixels; first += tile) {
              const std::size_t count = std::min(tile, pixels - first);
              for (std::size_t group = 0; group < groups.size(); ++group) {
                const std::tuple part(to_int(group), to_int(first), to_int(count));
                const std::size_t slot = first * groups.size() + group;  // Of the NHWC tensors.
                InputRows rows{{input.memory, input.offset + slot * channels}, count, g.input.x};
                if (!pointwise) {
                  gather.launch_over(count * row_bytes / 16, g, input, part, to_int(row_bytes / 16),
                                     areas[0]);
                  rows = {{areas[0].get()}, count, to_int(row_bytes)};
                }
                const auto& [gemm, bias] = groups[group];
                if (nhwc) {
                  gemm.launch(rows, {bias.get()}, {output.memory, output.offset + slot * filters},
                              groups.size() * filters);
                } else {
                  gemm.launch(rows, {bias.get()}, {areas[1].get()}, filters);
                  scatter.launch_over(count * filters, g, areas[1], part, output);
                }
              }
            }
          }};
}

}  // namespace qlstm::detail
