#include "gemm/gemm_kernel.hpp"

#include "device/queue.hpp"
#include "device/variants.hpp"

namespace qlstm::detail {

Defines OutputStage::options() const {
  return {{"OUTPUT_BYTES", element_bytes},       {"ROW_TERMS", row_terms},
          {"LOOKUP", static_cast<bool>(lookup)}, {"FORM", form},
          {"ANY_ACTIVATION", any_activation},    {"TWO_WAY", directions > 1}};
}

GemmKernel::GemmKernel(const CompileContext& context, PackedMatrix weights, OutputStage stage,
                       std::size_t rows, std::optional<GemmTile> forced)
    : weights_(std::move(weights)), stage_(std::move(stage)) {
  const auto ranked = rank_offers(
      tile_offers({stage_.directions * rows, weights_.columns, weights_.depth, stage_.form},
                  target_of(context)),
      forced ? "forced_tile" : "tile", forced);
  build_first(ranked, notes_, [&](const TileOffer& offer, bool rehearse) {
    tile_ = offer;
    tile_.kernel.defines = offer.kernel.defines + stage_.options();
    kernel_.emplace(context, tile_.kernel);
    if (!rehearse) return;
    // One row, for which the weights will do as the input and all its terms.
    const Buffer output = context.allocate(4 * stage_.directions * weights_.columns);
    launch({weights_.view(), 1}, weights_.view(), {output.get()}, weights_.columns,
           weights_.view());
  });
}

void GemmKernel::launch(const InputRows& input, BufferView bias, BufferView output,
                        std::size_t output_stride, BufferView row_terms) const {
  kernel_->launch({tile_.groups(input.count), stage_.directions}, input.arguments(),
                  weights_.view(), to_int(weights_.columns), to_int(weights_.depth), bias,
                  stage_.column_terms, row_terms, stage_.lookup, stage_.zero_point,
                  stage_.range.low, stage_.range.high, output, to_int(output_stride));
}

}  // namespace qlstm::detail
