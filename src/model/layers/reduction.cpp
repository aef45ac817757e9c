#include "qlstm/reduction.hpp"

#include "model/layers/window.hpp"

namespace qlstm::detail {
namespace {

LayerPlan plan_pooling(const NodeView& view, PoolingKind kind) {
  const auto& options = view.node.options<fb::PoolOptions>();
  PoolingParams params{view.input(), kind, size_2d(options.window_y(), options.window_x()),
                       size_2d(options.stride_y(), options.stride_x())};
  params.padding = padding_by(options.padding(), image_size("input", params.input.shape),
                              params.window, params.stride);
  params.activation = to_activation(options.fused());
  // The interpreter pools the codes as they are, and clamps them by the output's quantization.
  params.input.quantization = view.output({}).quantization;
  return plan_operator<Pooling>(view, params);
}

}  // namespace

LayerPlan plan_max_pool(const NodeView& view) { return plan_pooling(view, PoolingKind::max); }
LayerPlan plan_average_pool(const NodeView& view) {
  return plan_pooling(view, PoolingKind::average);
}

LayerPlan plan_softmax(const NodeView& view) {
  return plan_operator<Softmax>(
      view, SoftmaxParams{view.input(), view.node.options<fb::SoftmaxOptions>().beta()});
}

LayerPlan plan_mean(const NodeView& view) {
  return plan_operator<Mean>(view, MeanParams{view.input(), read_axes(view, 1),
                                              view.node.options<fb::ReduceOptions>().keep_rank(),
                                              view.output({}).quantization});
}

}  // namespace qlstm::detail
