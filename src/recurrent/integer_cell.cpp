#include "recurrent/integer_cell.hpp"

#include <algorithm>

#include "recurrent/constants.hpp"

namespace qlstm::detail {
namespace {

void add_integer_direction(CellParts& parts, Path path, const QLstmParams& params,
                           LstmConstants k) {
  const auto add_matrix = [&](MatrixParts& to, const Tensor& weights,
                              const std::optional<Tensor>& bias, int zero_point) {
    const std::vector<std::int32_t> starts = fold_bias(
        path, weights.values<std::int8_t>(), weights.info.shape[1],
        bias ? bias->values<std::int32_t>() : std::span<const std::int32_t>(), zero_point);
    to.add(weights.data, starts);
    return parts.add_vector(starts);
  };
  const auto add_values = [&](auto values) {
    parts.add_vector(std::vector<std::int32_t>(values.begin(), values.end()));
  };
  const auto for_gates = [&](const auto& add_gate) {
    const int start = to_int(parts.vectors.size());
    for (const LstmGate* gate : stored_gates(params)) add_gate(*gate);
    return start;
  };

  const std::size_t units = params.cell_state.shape[1];
  std::vector<Multiplier> multipliers;
  k.layout.input_start = for_gates([&](const LstmGate& gate) {
    add_matrix(parts.input, *gate.input_weights, params.layer_norm() ? std::nullopt : gate.bias,
               params.input.quantization.zero_point);
    multipliers.insert(multipliers.end(), pad16(units), gate_constants(params, gate).input);
  });
  std::ranges::copy(multiplier_params(multipliers), std::back_inserter(parts.input_column_params));
  k.layout.recurrent_start = for_gates([&](const LstmGate& gate) {
    add_matrix(parts.recurrent, *gate.recurrent_weights, {},
               params.output_state.quantization.zero_point);
  });
  if (params.peephole()) {
    const std::vector<std::int16_t> zeros(units);
    k.peephole_weights = for_gates([&](const LstmGate& gate) {
      add_values(gate.peephole_weights ? gate.peephole_weights->values<std::int16_t>()
                                       : std::span(zeros));
    });
  }
  if (params.layer_norm()) {
    k.norm_weights = for_gates(
        [&](const LstmGate& gate) { add_values(gate.layer_norm_weights->values<std::int16_t>()); });
    k.norm_bias =
        for_gates([&](const LstmGate& gate) { add_values(gate.bias->values<std::int32_t>()); });
  }
  if (params.projection()) {
    k.layout.projection_start = add_matrix(parts.projection, *params.projection_weights,
                                           params.projection_bias, -params.hidden.zero_point);
  }
  parts.add_constants(k);
}

}  // namespace

CellShape shape_of(const QLstmParams& params) {
  return {
      .inputs = params.input.shape[1],
      .units = params.cell_state.shape[1],
      .outputs = params.output_state.shape[1],
      .gates = stored_gates(params).size(),
      .peephole = params.peephole(),
      .layer_norm = params.layer_norm(),
      .projection = params.projection(),
      .fine_table =
          tanh_index(15 + cell_exponent(params.cell_state.quantization.scale).value_or(0)).first !=
          0};
}

PackedCell pack_integer_cell(const CompileContext& context,
                             const std::vector<const QLstmParams*>& directions) {
  const QLstmParams& first = *directions[0];
  PackedCell cell{context, shape_of(first),  first.input,
                  {},      first.cell_state, output_quantization(first)};
  cell.shape.directions = directions.size();
  CellParts parts;
  for (const QLstmParams* params : directions) {
    add_integer_direction(parts, context.path(), *params, lstm_constants(*params));
    cell.shape.fine_table = cell.shape.fine_table || shape_of(*params).fine_table;
    cell.output_states.push_back(params->output_state);
  }
  cell.upload(std::move(parts));
  cell.activations = activation_table(context);
  return cell;
}

}  // namespace qlstm::detail
