#include "gemm/product.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "device/queue.hpp"

namespace qlstm::detail {

OutputStage real_stage(const Target& target, const Form& form, Activation activation,
                       float parameter) {
  // Unrolled tiles are spared the code of other activations; a CPU is spared a second program.
  OutputStage stage{.form = form, .any_activation = target.wide_lanes() || !is_clamp(activation)};
  const auto [low, high] = clamp_bounds(activation);
  stage.zero_point = static_cast<int>(activation);
  stage.range = {std::bit_cast<int>(stage.any_activation ? parameter : low),
                 std::bit_cast<int>(high)};
  return stage;
}

RealColumns real_columns(Path path, const RealMatrix& weights, std::span<const float> bias) {
  const std::size_t padded = pad16(weights.rows());
  std::vector<std::int32_t> biases(padded);
  std::ranges::transform(bias, biases.begin(),
                         [](float x) { return std::bit_cast<std::int32_t>(x); });
  if (!weights.dynamic()) return {biases};

  const std::span codes(reinterpret_cast<const std::int8_t*>(weights.bytes.data()),
                        weights.bytes.size());
  std::vector<std::int32_t> column_dequants(4 * padded);
  for (std::size_t c = 0; c < weights.rows(); ++c) {
    const auto [scale, zero] = weights.quantizations[c];
    const auto row = codes.subspan(c * weights.width, weights.width);
    column_dequants[c] = std::bit_cast<std::int32_t>(scale);
    column_dequants[padded + c] =
        std::accumulate(row.begin(), row.end(), -zero * to_int(weights.width));
    column_dequants[2 * padded + c] = biases[c];
    column_dequants[3 * padded + c] = zero;
  }
  return {fold_bias(path, codes, weights.width, {}, 0), column_dequants};
}

OutputStage real_stage(const Target& target, const TensorInfo& weights, Activation activation,
                       float parameter) {
  OutputStage stage = real_stage(target, real_form(weights), activation, parameter);
  stage.row_params = has_zero_points(weights);
  return stage;
}

OutputStage integer_stage(const GemmParams& params) {
  OutputStage stage{.element_bytes = element_size(params.output.type),
                    .row_params = params.weights.info.quantization.zero_point != 0,
                    .lookup = params.lookup.has_value()};
  if (params.output.type == DataType::S32) return stage;
  stage.zero_point = params.output.quantization.zero_point;
  stage.range = clamp_range(params.activation, params.output);
  return stage;
}

PackedProduct pack_product(const CompileContext& context, const GemmParams& params) {
  const std::size_t depth = params.weights.info.shape[1];
  const int weight_zero = params.weights.info.quantization.zero_point;
  const auto bias =
      params.bias ? params.bias->values<std::int32_t>() : std::span<const std::int32_t>();
  PackedProduct packed{
      .weights = pack_matrices(context, {params.weights.data}, depth),
      .bias = upload(context, fold_bias(context.path(), params.weights.values<std::int8_t>(), depth,
                                        bias, params.input.quantization.zero_point, weight_zero)),
      .stage = integer_stage(params),
      .weight_zero_point = weight_zero};
  if (params.output.type != DataType::S32) {
    std::vector<Multiplier> multipliers(packed.weights.columns);
    for (std::size_t c = 0; c < multipliers.size(); ++c)
      multipliers[c] = split(column_ratio(params, c));
    packed.column_params = upload(context, multiplier_params(multipliers));
  }
  if (params.lookup) packed.lookup = context.allocate(params.lookup->size(), params.lookup->data());
  return packed;
}

PackedProduct pack_product(const CompileContext& context, const RealMatrix& weights,
                           std::span<const float> bias, const OutputStage& stage) {
  const RealColumns terms = real_columns(context.path(), weights, bias);
  return {stage.form.narrows_rows() ? pack_as_halves(context, weights)
                                    : pack_matrices(context, {weights.bytes}, weights.row_bytes()),
          upload(context, terms.starts), stage,
          weights.dynamic() ? upload(context, terms.column_dequants) : Buffer()};
}

RowQuantizer row_quantizer(const Target& target, std::size_t width, bool row_params) {
  const std::size_t group = target.plain_group();
  const std::size_t items = target.nvidia() && width <= 1024 ? 32 : group;
  const std::size_t own_words = std::bit_ceil(ceil_div(width, 4 * items));
  const Defines options{{"SHARERS", items}, {"ROW_PARAMS", row_params}};
  if (!target.nvidia() || own_words > 8)
    return {{{"gemm/quantize_rows.cl"}, "quantize_rows", group, options}, items};
  return {{.files = {"nvidia/quantize_rows.cl"},
           .name = "quantize_rows",
           .group = group,
           .defines = options + Defines{{"OWN_WORDS", own_words}},
           .form = dynamic_form},
          items};
}

namespace {

/// The kernel ahead of the GEMM, if the rows need one.
std::optional<RowQuantizer> row_kernel(const ProductShape& shape, const Target& target) {
  if (shape.stage.form.quantizes_rows)
    return row_quantizer(target, shape.depth, shape.stage.row_params);
  if (shape.stage.row_params) return {{flat_kernel(target, "gemm/row_sums.cl", "row_sums"), 1}};
  return {};
}

}  // namespace

std::vector<KernelSpec> product_kernels(const ProductShape& shape, const TileOffer& tile,
                                        const Target& target) {
  if (const auto rows = row_kernel(shape, target)) return {rows->kernel, tile.kernel};
  return {tile.kernel};
}

Product::Product(const CompileContext& context, PackedProduct packed, std::size_t rows,
                 Tiles ranked)
    : gemm_(context, std::move(packed), rows, std::move(ranked)) {
  if (const auto ahead = row_kernel(gemm_.packed().shape(), target_of(context))) {
    row_params_.emplace(context, ahead->kernel);
    row_items_ = ahead->row_items;
  }
}

Product::Product(const CompileContext& context, const PackedProduct& packed, std::size_t rows,
                 std::optional<GemmTile> forced)
    : Product(context, packed, rows,
              rank_tiles(packed.shape(), rows, target_of(context), tuning_of(context), forced)) {}

void Product::launch(const InputRows& input, BufferView output, std::size_t output_stride,
                     BufferView scratch) const {
  const std::size_t depth = packed().weights.depth;
  InputRows operand = input;
  if (packed().stage.form.quantizes_rows) {
    const std::size_t directions = packed().stage.directions;
    const cl_long stride = to_int(pad16(depth));
    operand = {
        .first = {scratch.memory, scratch.offset + directions * input.count * row_dequant_bytes},
        .count = input.count,
        .outer_stride = stride,
        .second_offset = to_int(input.count) * stride,
        .second_stride = stride};
    row_params_->launch(Grid(row_params_->cover(input.count * row_items_), directions)
                            .taking(real(directions * input.count) * real(50 + depth / 2)),
                        input.arguments(), to_int(depth), operand.first, scratch);
  } else if (row_params_) {
    row_params_->launch(row_params_->over(input.count, depth / 16), input.first,
                        to_int(input.count), input.outer_stride, to_int(depth),
                        packed().weight_zero_point, scratch);
  }
  gemm_.launch(operand, output, output_stride, scratch);
}

}  // namespace qlstm::detail
