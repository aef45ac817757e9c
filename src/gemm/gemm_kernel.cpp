#include "gemm/gemm_kernel.hpp"

#include "device/queue.hpp"
#include "device/variants.hpp"

namespace qlstm::detail {

Defines OutputStage::options() const {
  return {{"OUTPUT_BYTES", element_bytes},
          {"ROW_TERMS", static_cast<bool>(row_terms)},
          {"LOOKUP", static_cast<bool>(lookup)}};
}

GemmKernel::GemmKernel(const CompileContext& context, PackedMatrix weights, OutputStage stage,
                       std::size_t rows, std::optional<GemmTile> forced)
    : weights_(std::move(weights)), stage_(std::move(stage)) {
  const auto ranked =
      rank_offers(tile_offers({rows, weights_.columns, weights_.depth}, target_of(context)),
                  forced ? "forced_tile" : "tile", forced);
  build_first(ranked, notes_, [&](const TileOffer& offer, bool rehearse) {
    tile_ = offer;
    tile_.kernel.defines = offer.kernel.defines + stage_.options();
    kernel_.emplace(context, tile_.kernel);
    if (!rehearse) return;
    // One row, for which the weights will do as the input and the bias.
    const Buffer output = context.allocate(4 * weights_.columns);
    launch({weights_.view(), 1}, weights_.view(), {output.get()}, weights_.columns);
  });
}

void GemmKernel::launch(const InputRows& input, BufferView bias, BufferView output,
                        std::size_t output_stride) const {
  kernel_->launch(tile_.groups(input.count), input.first, to_int(input.count),
                  to_int(input.inner_rows), input.outer_stride, input.inner_stride, weights_.view(),
                  to_int(weights_.columns), to_int(weights_.depth), bias, stage_.multipliers,
                  stage_.row_terms, stage_.lookup, stage_.zero_point, stage_.range.low,
                  stage_.range.high, output, to_int(output_stride));
}

}  // namespace qlstm::detail
