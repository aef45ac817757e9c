#include "base/quantization.hpp"
#include "device/queue.hpp"
#include "model/layer.hpp"
#include "qlstm/device_tensor.hpp"
#include "qlstm/float_lstm.hpp"
#include "qlstm/legacy_lstm.hpp"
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

Layer prepare_float(const CompileContext& context, const FloatLstmParams& params,
                    const LstmExtent& extent) {
  const FloatLstmCell cell(context, params);
  Layer layer = recurrent_layer(cell, cell.make_state(), extent);
  layer.schedule = "float32";
  return layer;
}

Layer prepare_legacy(const CompileContext& context, const LegacyLstmParams& params) {
  const LegacyLstm step(context, params);
  const DeviceTensor output_state(context, step.outputs()[0].info);
  const DeviceTensor cell_state(context, step.outputs()[1].info);
  const DeviceTensor new_cell_state(context, cell_state.info());
  Layer layer{[=](Operator::Views inputs, BufferView output) {
                step.submit(std::array{inputs[0], output_state.view(), cell_state.view()},
                            std::array{output, new_cell_state.view()});
                copy(context, output, output_state, output_state.info().bytes());
                copy(context, new_cell_state, cell_state, cell_state.info().bytes());
              },
              [=] {
                fill(context, output_state, output_state.info().bytes(), -128);  // 128 as uint8.
                fill(context, cell_state, cell_state.info().bytes(), 0);
              },
              [=] {
                return StateSnapshot{output_state.download(), cell_state.download()};
              },
              [=](const StateSnapshot& snapshot) {
                output_state.upload(snapshot.output_state);
                cell_state.upload(snapshot.cell_state);
              },
              "legacy"};
  layer.reset();
  return layer;
}

LayerPlan plan_legacy(const NodeView& view) {
  const LegacyLstmParams params{view.input(), view.graph.constant(view.node, 2),
                                view.graph.constant(view.node, 3)};
  TensorInfo output = validated(params).input;
  output.shape[1] = params.bias.info.shape[0] / 4;
  Checker check;
  check.expect(view.input(1).type == output.type, "output_state", "QASYMM8",
               to_string(view.input(1)));
  check.expect(cell_exponent(view.input(4).quantization.scale) == -11, "cell_state", "scale 2^-11",
               to_string(view.input(4)));
  check.raise();
  return {{view.node.inputs[0]},
          output,
          [=](const Setting& setting) { return prepare_legacy(setting.context, params); },
          {view.node.inputs[1], view.node.inputs[4]}};
}

}  // namespace

LayerPlan plan_lstm_layer(const NodeView& view) {
  const Graph& graph = view.graph;
  const Node& node = view.node;
  const LstmKind kind = lstm_kind(graph, node);
  if (kind == LstmKind::legacy) return plan_legacy(view);
  const LstmExtent extent = lstm_extent(graph, node);
  LayerPlan plan{{node.inputs[0]}, view.input()};
  if (kind == LstmKind::float32) {
    const FloatLstmParams params = validated(read_float_lstm(graph, node));
    plan.prepare = [=](const Setting& setting) {
      return prepare_float(setting.context, params, extent);
    };
  } else {
    const QLstmParams params = validated(read_qlstm(graph, node));
    plan.prepare = [=](const Setting& setting) {
      return prepare_quantized(setting.context, params, extent);
    };
  }
  plan.output.shape.back() = lstm_rows(graph, node, output_state_slot).shape[1];
  plan.states = {node.inputs[output_state_slot], node.inputs[cell_state_slot]};
  return plan;
}

}  // namespace qlstm::detail
