// Convolution on the library's own GEMM. CLBlast has no integers, and float sums of 8-bit products
// stop being exact at a depth of 519. Models use it for floats too, because it compiles quickly.

#include "conv/methods.hpp"
#include "device/queue.hpp"

namespace qlstm::detail {
namespace {

template <typename T>
std::vector<T> group_matrix(const Convolution& conv, std::size_t first, bool implicit) {
  const std::size_t run = implicit ? window_run(conv) : 0;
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
                                 const ProductShape& shape, std::size_t first) {
  const auto weights = group_matrix<std::int8_t>(conv, first, shape.windowed);
  const std::size_t depth = weights.size() / conv.filters;
  const Geometry& g = conv.geometry;
  const std::vector<std::int32_t> bias = conv.bias<std::int32_t>();
  return {pack_matrices(context, {std::as_bytes(std::span(weights))}, depth),
          upload(context, fold_bias(context.path(), weights, depth, std::span(bias).subspan(first),
                                    g.input_zero)),
          shape.stage, upload_filter_multipliers(context, conv, first, conv.filters)};
}

PackedProduct pack_real_group(const CompileContext& context, const Convolution& conv,
                              const ProductShape& shape, std::size_t first) {
  const TensorInfo& all = conv.params.weights.info;
  Tensor own{{all.type, {conv.filters, conv.depth()}, all.quantization}};
  if (all.type == DataType::F32) {
    const auto weights = group_matrix<float>(conv, first, shape.windowed);
    own = Tensor::from({all.type, {conv.filters, weights.size() / conv.filters}}, weights);
  } else {
    own.data = group_matrix<std::byte>(conv, first, shape.windowed);
    for (std::size_t filter = first; filter < first + conv.filters; ++filter) {
      own.info.channel_scales.push_back(channel_quantization(all, filter).scale);
      own.info.channel_zero_points.push_back(channel_quantization(all, filter).zero_point);
    }
  }
  const std::vector<float> bias = conv.bias<float>();
  return pack_product(context, RealMatrix(own), std::span(bias).subspan(first, conv.filters),
                      shape.stage);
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
  return upload(context, multiplier_params(multipliers));
}

ProductShape group_product(const Convolution& conv, const Target& target, bool implicit) {
  const Convolution2dParams& params = conv.params;
  const std::size_t size = element_size(params.weights.info.type);
  const std::size_t depth = implicit
                                ? conv.depth() / window_run(conv) * pad16(window_run(conv) * size)
                                : conv.depth() * size;
  const Geometry& g = conv.geometry;
  const ProductShape shape{
      conv.filters, depth,
      conv.quantized()
          ? OutputStage{1, g.output_zero, {g.low, g.high}}
          : real_stage(target, params.weights.info, params.activation, params.activation_parameter),
      implicit};
  return conv.is_half ? shape.in_half(target) : shape;
}

PackedConvolution pack_groups(const CompileContext& context, const Convolution& conv,
                              bool implicit) {
  const ProductShape shape = group_product(conv, target_of(context), implicit);
  PackedConvolution packed;
  for (std::size_t first = 0; first < conv.all_filters(); first += conv.filters)
    packed.groups.push_back(
        (conv.quantized() ? pack_integer_group : pack_real_group)(context, conv, shape, first));
  return packed;
}

ConvolutionOffer offer_gemm(const Convolution& conv, const Target& target, WorkspaceLimit limit,
                            bool pointwise) {
  if (pointwise && !(conv.is_pointwise() && conv.nhwc()))
    return {"it needs NHWC and a window of one pixel"};
  const std::size_t size = element_size(conv.params.input.type);
  const ProductShape product = group_product(conv, target);
  const auto needs = [&](std::size_t rows) {
    return Areas{pointwise ? 0 : rows * pad16(conv.depth() * size),
                 conv.nhwc() ? 0 : rows * conv.filters * size, product.scratch_bytes(rows)};
  };
  const std::size_t rows = limit.tile(conv.pixels, 1, needs);
  // Columns that are gathered first go through memory.
  ConvolutionOffer offer{.cost = {pointwise ? Tier::usual : Tier::fallback},
                         .areas = needs(rows),
                         .product = product,
                         .rows = rows};
  const Defines element{{"ELEMENT_BYTES", size}};
  if (!pointwise)
    offer.kernels.push_back(flat_kernel(target, "conv/columns.cl", "gather_columns", element));
  if (!conv.nhwc())
    offer.kernels.push_back(flat_kernel(target, "conv/columns.cl", "scatter_results", element));
  return offer;
}

PreparedMethod prepare_gemm(const ConvolutionOffer& offer, const CompileContext& context,
                            const Convolution& conv, const PackedConvolution& packed,
                            const Tiles& tiles) {
  const std::size_t size = element_size(conv.params.input.type);
  const std::size_t row_bytes = pad16(conv.depth() * size);
  const bool pointwise = offer.id == ConvolutionRoute::pointwise_gemm;
  const bool nhwc = conv.nhwc();
  const std::size_t filters = conv.filters;
  const std::size_t tile = offer.rows;
  std::vector<Product> groups;
  groups.reserve(packed.groups.size());
  for (const PackedProduct& group : packed.groups) groups.emplace_back(context, group, tile, tiles);
  std::vector<Kernel> around;  // Gathers, then scatters.
  around.reserve(offer.kernels.size());
  for (const KernelSpec& spec : offer.kernels) around.emplace_back(context, spec);

  return {offer.areas, [=, g = conv.geometry, pixels = conv.pixels, channels = conv.channels](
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
                  around[0].launch(around[0].over(count * row_bytes / 16), g, input, part,
                                   to_int(row_bytes / 16), areas[0]);
                  rows = {{areas[0].get()}, count, to_int(row_bytes)};
                }
                if (nhwc) {
                  groups[group].launch(rows, {output.memory, output.offset + slot * filters},
                                       groups.size() * filters, {areas[2].get()});
                } else {
                  groups[group].launch(rows, {areas[1].get()}, filters, {areas[2].get()});
                  around[1].launch(around[1].over(count * filters), g, areas[1], part, output);
                }
              }
            }
          }};
}

}  // namespace qlstm::detail
