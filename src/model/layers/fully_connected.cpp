#include "qlstm/fully_connected.hpp"

#include "model/layer.hpp"

namespace qlstm::detail {

LayerPlan plan_fully_connected(const NodeView& view) {
  const auto& options = view.node.options<fb::DenseOptions>();
  if (options.shuffled() != 0) throw Unsupported("its weights are shuffled");
  const FullyConnectedParams params{view.input(),
                                    view.graph.constant(view.node, 1),
                                    view.graph.optional_constant(view.node, 2),
                                    view.output({}).quantization,
                                    to_activation(options.fused()),
                                    options.keep_rank()};
  refuse_hybrid(params.input, params.weights.info);
  return {.inputs = {view.node.inputs[0]},
          .output = output_info(params),
          .prepare =
              [params](const Setting& setting) {
                FullyConnectedParams fused = params;
                fused.lookup = setting.lookup;
                return as_layer(FullyConnected(setting.context, fused));
              },
          .absorbs_lookup = true};
}

}  // namespace qlstm::detail
