#include "recurrent/integer_cell.hpp"

#include "device/queue.hpp"
#include "recurrent/constants.hpp"

namespace qlstm::detail {
namespace {

/// Adds a direction's int32 vectors to `all`, and records in `k` where each starts.
void gather_vectors(Path path, const QLstmParams& params, LstmConstants& k,
                    std::vector<std::int32_t>& all) {
  const auto append = [&](const auto& values) {
    all.insert(all.end(), values.begin(), values.end());
    all.resize(pad16(all.size()));
  };
  const auto append_bias = [&](const Tensor& weights, const std::optional<Tensor>& bias,
                               int zero_point) {
    append(fold_bias(path, weights.values<std::int8_t>(), weights.info.shape[1],
                     bias ? bias->values<std::int32_t>() : std::span<const std::int32_t>(),
                     zero_point));
  };
  const auto for_gates = [&](const auto& append_gate) {
    const int start = to_int(all.size());
    for (const LstmGate* gate : stored_gates(params)) append_gate(*gate);
    return start;
  };

  k.layout.input_start = for_gates([&](const LstmGate& gate) {
    append_bias(*gate.input_weights, params.layer_norm() ? std::nullopt : gate.bias,
                params.input.quantization.zero_point);
  });
  k.layout.recurrent_start = for_gates([&](const LstmGate& gate) {
    append_bias(*gate.recurrent_weights, {}, params.output_state.quantization.zero_point);
  });
  if (params.peephole()) {
    const std::vector<std::int16_t> zeros(params.cell_state.shape[1]);
    k.peephole_weights = for_gates([&](const LstmGate& gate) {
      append(gate.peephole_weights ? gate.peephole_weights->values<std::int16_t>()
                                   : std::span(zeros));
    });
  }
  if (params.layer_norm()) {
    k.norm_weights = for_gates(
        [&](const LstmGate& gate) { append(gate.layer_norm_weights->values<std::int16_t>()); });
    k.norm_bias =
        for_gates([&](const LstmGate& gate) { append(gate.bias->values<std::int32_t>()); });
  }
  if (params.projection()) {
    k.layout.projection_start = to_int(all.size());
    append_bias(*params.projection_weights, params.projection_bias, -params.hidden.zero_point);
  }
}

}  // namespace

PackedCell pack_integer_cell(const CompileContext& context,
                             const std::vector<const QLstmParams*>& directions) {
  const QLstmParams& first = *directions[0];
  PackedCell cell{context,
                  {.inputs = first.input.shape[1],
                   .units = first.cell_state.shape[1],
                   .outputs = first.output_state.shape[1],
                   .gates = stored_gates(first).size(),
                   .peephole = first.peephole(),
                   .layer_norm = first.layer_norm(),
                   .projection = first.projection(),
                   .directions = directions.size()},
                  first.input,
                  first.output_state,
                  first.cell_state,
                  output_quantization(first)};
  std::vector<std::int32_t> vectors;
  CellMatrices matrices;
  for (const QLstmParams* params : directions) {
    LstmConstants k = lstm_constants(*params);
    gather_vectors(context.path(), *params, k, vectors);
    std::vector<Multiplier> multipliers;
    for (const LstmGate* gate : stored_gates(*params)) {
      matrices.input.emplace_back(gate->input_weights->data);
      matrices.recurrent.emplace_back(gate->recurrent_weights->data);
      multipliers.insert(multipliers.end(), pad16(cell.shape.units),
                         gate_constants(*params, *gate).input);
    }
    if (params->projection()) matrices.projection.emplace_back(params->projection_weights->data);
    cell.shape.fine_table = cell.shape.fine_table || k.cell.tanh.first != 0;
    cell.add_direction(
        k, {2, upload_multipliers(context, multipliers), 0, code_range(DataType::QSYMM16)});
  }
  cell.finish(matrices, std::as_bytes(std::span(vectors)));
  cell.activations = activation_table(context);
  return cell;
}

}  // namespace qlstm::detail
