#include "gemm/product.hpp"

#include <bit>
#include <cmath>
#include <numeric>

#include "device/queue.hpp"

namespace qlstm::detail {
namespace {

constexpr std::size_t row_term_bytes = 16;

/// See kernels/gemm/interface.cl.
OutputStage real_stage(const Target& target, Activation activation, float parameter) {
  OutputStage stage = OutputStage::floats();
  // Unrolled tiles are spared the code of other activations; a CPU is spared a second program.
  stage.any_activation = target.wide_lanes() || !is_clamp(activation);
  const auto bits = [](float low, float high) {
    return CodeRange{std::bit_cast<int>(low), std::bit_cast<int>(high)};
  };
  if (stage.any_activation) {
    stage.zero_point = static_cast<int>(activation);
    stage.range = bits(parameter, 0);
  } else if (activation != Activation::none) {
    const auto [low, high] = clamp_bounds(activation);
    stage.range = bits(low, high);
  }
  return stage;
}

}  // namespace

std::size_t PackedProduct::scratch_bytes(std::size_t rows) const {
  if (stage.form == DYNAMIC_FORM) return rows * (row_term_bytes + pad16(weights.depth));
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
    stage.column_terms = upload_multipliers(context, multipliers);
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
  PackedProduct packed{pack_matrices(context, {weights.bytes}, weights.row_bytes()),
                       {},
                       real_stage(target_of(context), activation, activation_parameter)};
  const std::size_t padded = pad16(weights.rows());
  std::vector<float> real_bias(bias.begin(), bias.end());
  real_bias.resize(padded);
  if (!weights.dynamic()) {
    packed.bias = upload(context, real_bias);
    return packed;
  }

  const std::span codes(reinterpret_cast<const std::int8_t*>(weights.bytes.data()),
                        weights.bytes.size());
  std::vector<std::int32_t> terms(4 * padded);
  for (std::size_t c = 0; c < weights.rows(); ++c) {
    const auto [scale, zero] = weights.quantizations[c];
    const auto row = codes.subspan(c * weights.width, weights.width);
    terms[c] = std::bit_cast<int>(scale);
    terms[padded + c] = std::accumulate(row.begin(), row.end(), -zero * to_int(weights.width));
    terms[2 * padded + c] = std::bit_cast<int>(real_bias[c]);
    terms[3 * padded + c] = zero;
    packed.stage.row_terms = packed.stage.row_terms || zero != 0;
  }
  packed.stage.form = DYNAMIC_FORM;
  packed.stage.column_terms = upload(context, terms);
  packed.bias = upload(context, fold_bias(context.path(), codes, weights.width, {}, 0));
  return packed;
}

Product::Product(const CompileContext& context, PackedProduct packed, std::size_t rows,
                 std::optional<GemmTile> forced)
    : packed_(std::move(packed)),
      gemm_(context, packed_.weights, packed_.stage, rows, forced) {
  const Target& target = target_of(context);
  if (packed_.stage.form == DYNAMIC_FORM) {
    row_terms_.emplace(
        context, KernelSpec{{"gemm/quantize_rows.cl"},
                            "quantize_rows",
                            target.nvidia() ? 32 : target.plain_group(),
                            {{"ROW_TERMS", packed_.stage.row_terms}}});
  } else if (packed_.stage.row_terms) {
    row_terms_ = Kernel::flat(context, "gemm/row_terms.cl", "row_terms");
  }
}

void Product::launch(const InputRows& input, BufferView output, std::size_t output_stride,
                     BufferView scratch) const {
  const std::size_t depth = packed_.weights.depth;
  InputRows operand = input;
  if (packed_.stage.form == DYNAMIC_FORM) {
    operand = {{scratch.memory, scratch.offset + input.count * row_term_bytes},
               input.count,
               to_int(pad16(depth))};
    row_terms_->launch(input.count, input.arguments(), to_int(depth),
                       operand.first, scratch);
  } else if (row_terms_) {
    row_terms_->launch_over(input.count, input.first, to_int(input.count), input.outer_stride,
                            to_int(depth), packed_.weight_zero_point, scratch);
  }
  gemm_.launch(operand, {packed_.bias.get()}, output, output_stride, scratch);
}

}  // namespace qlstm::detail
