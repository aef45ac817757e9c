#include "gemm/product.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "device/queue.hpp"

namespace qlstm::detail {

constexpr std::size_t encoding_bytes = 16;

OutputStage real_stage(const Target& target, int form, Activation activation, float parameter) {
  // Unrolled tiles are spared the code of other activations; a CPU is spared a second program.
  OutputStage stage{.form = form, .any_activation = target.wide_lanes() || !is_clamp(activation)};
  const auto [low, high] = clamp_bounds(activation);
  stage.zero_point = static_cast<int>(activation);
  stage.range = {std::bit_cast<int>(stage.any_activation ? parameter : low),
                 std::bit_cast<int>(high)};
  return stage;
}

RealTerms real_terms(Path path, const RealMatrix& weights, std::span<const float> bias) {
  const std::size_t padded = pad16(weights.rows());
  std::vector<std::int32_t> biases(padded);
  std::ranges::transform(bias, biases.begin(),
                         [](float x) { return std::bit_cast<std::int32_t>(x); });
  if (!weights.dynamic()) return {biases};

  const std::span codes(reinterpret_cast<const std::int8_t*>(weights.bytes.data()),
                        weights.bytes.size());
  std::vector<std::int32_t> decoders(4 * padded);
  for (std::size_t c = 0; c < weights.rows(); ++c) {
    const auto [scale, zero] = weights.quantizations[c];
    const auto row = codes.subspan(c * weights.width, weights.width);
    decoders[c] = std::bit_cast<std::int32_t>(scale);
    decoders[padded + c] = std::accumulate(row.begin(), row.end(), -zero * to_int(weights.width));
    decoders[2 * padded + c] = biases[c];
    decoders[3 * padded + c] = zero;
  }
  return {fold_bias(path, codes, weights.width, {}, 0), decoders};
}

std::size_t PackedProduct::scratch_bytes(std::size_t rows) const {
  if (stage.form == DYNAMIC_FORM)
    return stage.directions * rows * (encoding_bytes + pad16(weights.depth));
  return stage.row_terms ? rows * sizeof(cl_int) : 0;
}

PackedProduct pack_product(const CompileContext& context, const GemmParams& params) {
  const std::size_t columns = params.weights.info.shape[0];
  const std::size_t depth = params.weights.info.shape[1];
  const int weight_zero = params.weights.info.quantization.zero_point;
  OutputStage stage{.element_bytes = element_size(params.output.type),
                    .row_terms = weight_zero != 0};
  if (params.output.type != DataType::S32) {
    std::vector<Multiplier> multipliers(columns);
    for (std::size_t c = 0; c < columns; ++c) multipliers[c] = split(column_ratio(params, c));
    stage.column_terms = upload(context, multiplier_terms(multipliers));
    stage.zero_point = params.output.quantization.zero_point;
    stage.range = clamp_range(params.activation, params.output);
  }
  if (params.lookup) stage.lookup = context.allocate(params.lookup->size(), params.lookup->data());
  const auto bias =
      params.bias ? params.bias->values<std::int32_t>() : std::span<const std::int32_t>();
  return {pack_matrices(context, {params.weights.data}, depth),
          upload(context, fold_bias(context.path(), params.weights.values<std::int8_t>(), depth,
                                    bias, params.input.quantization.zero_point, weight_zero)),
          stage, weight_zero};
}

PackedProduct pack_product(const CompileContext& context, const RealMatrix& weights,
                           std::span<const float> bias, Activation activation,
                           float activation_parameter) {
  const RealTerms terms = real_terms(context.path(), weights, bias);
  OutputStage stage = real_stage(target_of(context), weights.dynamic() ? DYNAMIC_FORM : FLOAT_FORM,
                                 activation, activation_parameter);
  if (weights.dynamic()) stage.column_terms = upload(context, terms.decoders);
  stage.row_terms = std::ranges::any_of(weights.quantizations, &Quantization::zero_point);
  return {pack_matrices(context, {weights.bytes}, weights.row_bytes()),
          upload(context, terms.starts), stage};
}

RowQuantizer row_quantizer(const Target& target, std::size_t width, bool row_terms) {
  const std::size_t group = target.plain_group();
  const std::size_t items = target.nvidia() && width <= 1024 ? 32 : group;
  const std::size_t own_words = std::bit_ceil(ceil_div(width, 4 * items));
  const Defines options{{"SHARERS", items}, {"ROW_TERMS", row_terms}};
  if (!target.nvidia() || own_words > 8)
    return {{{"gemm/quantize_rows.cl"}, "quantize_rows", group, options}, items};
  return {{{"nvidia/quantize_rows.cl"},
           "quantize_rows",
           group,
           options + Defines{{"FORM", DYNAMIC_FORM}, {"OWN_WORDS", own_words}}},
          items};
}

Product::Product(const CompileContext& context, PackedProduct packed, std::size_t rows,
                 std::optional<GemmTile> forced)
    : packed_(std::move(packed)), gemm_(context, packed_.weights, packed_.stage, rows, forced) {
  if (packed_.stage.form == DYNAMIC_FORM) {
    const RowQuantizer quantizer =
        row_quantizer(target_of(context), packed_.weights.depth, packed_.stage.row_terms);
    row_terms_.emplace(context, quantizer.kernel);
    row_items_ = quantizer.row_items;
  } else if (packed_.stage.row_terms) {
    row_terms_ = Kernel::flat(context, "gemm/row_terms.cl", "row_terms");
  }
}

void Product::launch(const InputRows& input, BufferView output, std::size_t output_stride,
                     BufferView scratch) const {
  const std::size_t depth = packed_.weights.depth;
  InputRows operand = input;
  if (packed_.stage.form == DYNAMIC_FORM) {
    const std::size_t directions = packed_.stage.directions;
    const cl_long stride = to_int(pad16(depth));
    operand = {
        .first = {scratch.memory, scratch.offset + directions * input.count * encoding_bytes},
        .count = input.count,
        .outer_stride = stride,
        .second_offset = to_int(input.count) * stride,
        .second_stride = stride};
    row_terms_->launch({row_terms_->cover(input.count * row_items_), directions}, input.arguments(),
                       to_int(depth), operand.first, scratch);
  } else if (row_terms_) {
    row_terms_->launch_over(input.count, input.first, to_int(input.count), input.outer_stride,
                            to_int(depth), packed_.weight_zero_point, scratch);
  }
  gemm_.launch(operand, {packed_.bias.get()}, output, output_stride, scratch);
}

}  // namespace qlstm::detail
