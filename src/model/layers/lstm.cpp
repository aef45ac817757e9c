#include "model/layer.hpp"
#include "qlstm/qlstm_cell.hpp"
#include "tflite/lstm_node.hpp"

namespace qlstm::detail {
namespace {

template <typename Cell, typename State>
Layer recurrent_layer(const Cell& cell, State initial, const LstmExtent& extent) {
  const auto state = std::make_shared<State>(std::move(initial));
  return {[=](Operator::Views inputs, BufferView output) {
            cell.submit(*state, {inputs[0], output, extent.steps, {extent.layout}});
          },
          [=] { state->reset(); }, [=] { return state->download(); },
          [=](const StateSnapshot& snapshot) { state->upload(snapshot); }};
}

Layer prepare_quantized(const CompileContext& context, const QLstmParams& params,
                        const LstmExtent& extent) {
  const QLstmCell cell(context, params);
  QLstmState state = cell.make_state({.max_steps = extent.steps});
  const Schedule schedule = state.plan().schedule;
  Layer layer = recurrent_layer(cell, std::move(state), extent);
  layer.schedule = to_string(schedule);
  return layer;
}

}  // namespace

LayerPlan plan_lstm_layer(const NodeView& view) {
  const Graph& graph = view.graph;
  const Node& node = view.node;
  if (lstm_kind(graph, node) != LstmKind::quantized)
    throw Unsupported("it is not an int8x8_16 LSTM");
  const LstmExtent extent = lstm_extent(graph, node);
  LayerPlan plan{{node.inputs[0]}, view.input().shape};
  const QLstmParams params = validated(read_qlstm(graph, node));
  plan.prepare = [=](const Setting& setting) {
    return prepare_quantized(setting.context, params, extent);
  };
  plan.output_shape.back() = params.output_state.shape[1];
  plan.states = {node.inputs[output_state_slot], node.inputs[cell_state_slot]};
  return plan;
}

}  // namespace qlstm::detail
