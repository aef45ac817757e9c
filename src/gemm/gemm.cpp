#include "qlstm/gemm.hpp"

#include <algorithm>

#include "base/checker.hpp"
#include "gemm/dense.hpp"

namespace qlstm {

using namespace detail;

Problems validate(const GemmParams& params) {
  using enum DataType;
  Checker check;
  const TensorInfo& weights = params.weights.info;
  check.info("input", params.input, {QASYMM8_SIGNED});
  check.constant("weights", params.weights, {QSYMM8, QSYMM8_PER_CHANNEL, QASYMM8_SIGNED});
  if (params.bias) check.constant("bias", *params.bias, {S32});
  check.info("output", params.output, {S32, QASYMM8_SIGNED, QSYMM16});
  check.expect(weights.type != QSYMM8_PER_CHANNEL || weights.channel_axis == 0, "weights",
               "scales along axis 0", "axis " + std::to_string(weights.channel_axis));

  const bool input_is_matrix = check.rank("input", params.input.shape, 2);
  if (check.rank("weights", weights.shape, 2) && input_is_matrix) {
    const std::size_t columns = weights.shape[0];
    check.within("input", "a depth", params.input.shape[1], 1, max_depth);
    check.shape("weights", weights.shape, {columns, params.input.shape[1]});
    if (params.bias) check.shape("bias", params.bias->info.shape, {columns});
    check.shape("output", params.output.shape, {params.input.shape[0], columns});
  }

  const bool sums = params.output.type == S32;
  check.expect(sums ? params.activation == Activation::none : is_clamp(params.activation),
               "activation", sums ? "none for S32 output" : "none, relu, relu6 or relu_n1_to_1",
               to_string(params.activation));
  check.expect(!params.lookup || params.output.type == QASYMM8_SIGNED, "lookup",
               "QASYMM8_SIGNED output", to_string(params.output.type));
  for (std::size_t c = 0; check.clean() && !sums && c < weights.shape[0]; ++c) {
    check.multiplier("output", column_ratio(params, c));
  }
  return check.take();
}

std::string to_string(GemmTile tile) { return tile_name(tile); }

std::vector<GemmTile> gemm_tiles(Path path, std::size_t depth) {
  // Every tile has a form for the 48 KiB that all of NVIDIA's cards have.
  std::vector<GemmTile> tiles;
  for (const TileOffer& offer : tile_offers({1, 1, depth}, {path, {}, 1, 256, 48 * KiB})) {
    if (offer.refusal.empty()) tiles.push_back(offer.id);
  }
  return tiles;
}

Gemm::Gemm(const CompileContext& context, const GemmParams& params,
           std::optional<GemmTile> forced_tile)
    : Operator(context) {
  const std::size_t rows = validated(params).input.shape[0];
  const Product product(context, pack_product(context, params), rows, forced_tile);
  tile_ = product.gemm().tile();
  define(params.input, params.output, dense_launcher(context, product, rows));
}

}  // namespace qlstm
