// Convolution on the library's own GEMM. CLBlast has no integers, and float sums of 8-bit products
// stop being exact at a depth of 519. Models use it for floats too, because it compiles quickly.

#include "conv/methods.hpp"
#include "device/queue.hpp"

namespace qlstm::detail {
namespace {

template <typename T>
std::vector<T> group_matrix(const Target& target, const Convolution& conv, std::size_t first) {
  const std::size_t run = is_implicit(target, conv) ? window_run(conv) : 0;
  std::vector<T> weights;
  for (std::size_t filter = first; filter < first + conv.filters; ++filter) {
    for (std::size_t k = 0; k < conv.depth(); ++k) {
      weights.push_back(conv.weight<T>(filter, k / conv.channels, k % conv.channels));
      if (run != 0 && (k + 1) % run == 0) weights.resize(round_up(weights.size(), 16 / sizeof(T)));
    }
  }
  return weights;
}

PackedProduct pack_integer_group(const CompileContext& context, const Convolution& conv,
                                 std::size_t first) {
  const auto weights = group_matrix<std::int8_t>(target_of(context), conv, first);
  const std::size_t depth = weights.size() / conv.filters;
  const Geometry& g = conv.geometry;
  const std::vector<std::int32_t> bias = conv.bias<std::int32_t>();
  return {pack_matrices(context, {std::as_bytes(std::span(weights))}, depth),
          upload(context, fold_bias(context.path(), weights, depth, std::span(bias).subspan(first),
                                    g.input_zero)),
          {1,
           upload_filter_multipliers(context, conv, first, conv.filters),
           g.output_zero,
           {g.low, g.high}}};
}

PackedProduct pack_real_group(const CompileContext& context, const Convolution& conv,
                              std::size_t first) {
  const TensorInfo& all = conv.params.weights.info;
  Tensor own{{all.type, {conv.filters, conv.depth()}, all.quantization}};
  if (all.type == DataType::F32) {
    const auto weights = group_matrix<float>(target_of(context), conv, first);
    own = Tensor::from({all.type, {conv.filters, weights.size() / conv.filters}}, weights);
  } else {
    own.data = group_matrix<std::byte>(target_of(context), conv, first);
    for (std::size_t filter = first; filter < first + conv.filters; ++filter) {
      own.info.channel_scales.push_back(channel_quantization(all, filter).scale);
      own.info.channel_zero_points.push_back(channel_quantization(all, filter).zero_point);
    }
  }
  const std::vector<float> bias = conv.bias<float>();
  return pack_product(context, RealMatrix(own), std::span(bias).subspan(first, conv.filters),
                      conv.params.activation, conv.params.activation_parameter);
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
  return upload(context, multiplier_terms(multipliers));
}

std::vector<PackedProduct> pack_groups(const CompileContext& context, const Convolution& conv) {
  std::vector<PackedProduct> groups;
  for (std::size_t first = 0; first < conv.all_filters(); first += conv.filters)
    groups.push_back(
        (conv.quantized() ? pack_integer_group : pack_real_group)(context, conv, first));
  return groups;
}

PreparedMethod prepare_own_gemm(const SharedMemory& memory, const Convolution& conv,
                                const std::vector<PackedProduct>& packed, bool pointwise) {
  if (auto method = pointwise ? std::nullopt : prepare_cpu_gemm(memory, conv, packed))
    return *method;
  const CompileContext& context = memory.context();
  if (is_implicit(target_of(context), conv)) return prepare_implicit_gemm(context, conv, packed);
  const std::size_t size = element_size(conv.params.input.type);
  const std::size_t row_bytes = pad16(conv.depth() * size);
  const bool nhwc = conv.nhwc();
  const std::size_t filters = conv.filters;
  const auto needs = [&](std::size_t rows) {
    return Areas{pointwise ? 0 : rows * row_bytes, nhwc ? 0 : rows * filters * size,
                 packed[0].scratch_bytes(rows)};
  };
  const std::size_t tile = memory.tile(conv.pixels, 1, needs);
  std::vector<Product> groups;
  groups.reserve(packed.size());
  for (const PackedProduct& group : packed) groups.emplace_back(context, group, tile);
  const Defines element{{"ELEMENT_BYTES", size}};
  const Kernel gather = Kernel::flat(context, "conv/columns.cl", "gather_columns", element);
  const Kernel scatter = Kernel::flat(context, "conv/columns.cl", "scatter_results", element);

  return {needs(tile), [=, g = conv.geometry, pixels = conv.pixels, channels = conv.channels](
                           BufferView input, BufferView output, const AreaBuffers& areas) {
            for (std::size_t first = 0; first < pixels; first += tile) {
              const std::size_t count = std::min(tile, pixels - first);
              for (std::size_t group = 0; group < groups.size(); ++group) {
                const std::tuple part(to_int(group), to_int(first), to_int(count));
                // In the NHWC tensors.
                const std::size_t slot = (first * groups.size() + group) * size;
                InputRows rows{{input.memory, input.offset + slot * channels},
                               count,
                               cl_long{g.input.x} * to_int(size)};
                if (!pointwise) {
                  gather.launch_over(count * row_bytes / 16, g, input, part, to_int(row_bytes / 16),
                                     areas[0]);
                  rows = {{areas[0].get()}, count, to_int(row_bytes)};
                }
                if (nhwc) {
                  groups[group].launch(rows, {output.memory, output.offset + slot * filters},
                                       groups.size() * filters, {areas[2].get()});
                } else {
                  groups[group].launch(rows, {areas[1].get()}, filters, {areas[2].get()});
                  scatter.launch_over(count * filters, g, areas[1], part, output);
                }
              }
            }
          }};
}

}  // namespace qlstm::detail
