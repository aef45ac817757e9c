#include "recurrent/packed_cell.hpp"

#include "device/context_impl.hpp"
#include "device/queue.hpp"
#include "recurrent/constants.hpp"

namespace qlstm::detail {
namespace {

using Member = std::optional<Tensor> LstmGate::*;

PackedMatrix pack_gates(const CompileContext& context, const QLstmParams& params, Member member) {
  std::vector<std::span<const std::int8_t>> matrices;
  for (const LstmGate* gate : stored_gates(params))
    matrices.push_back((gate->*member)->values<std::int8_t>());
  PackedMatrix packed =
      pack_matrices(context, matrices, (params.forget_gate.*member)->info.shape[1]);
  packed.columns = pad16(packed.columns);
  return packed;
}

/// The int32 vectors. Records in `k` where each starts.
std::vector<std::int32_t> gather_vectors(Path path, const QLstmParams& params, LstmConstants& k) {
  std::vector<std::int32_t> all;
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

  k.input_bias = for_gates([&](const LstmGate& gate) {
    append_bias(*gate.input_weights, params.layer_norm() ? std::nullopt : gate.bias,
                params.input.quantization.zero_point);
  });
  k.recurrent_bias = for_gates([&](const LstmGate& gate) {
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
    k.projection_bias = to_int(all.size());
    append_bias(*params.projection_weights, params.projection_bias, -params.hidden.zero_point);
  }
  return all;
}

}  // namespace

PackedCell::PackedCell(CompileContext owner, const QLstmParams& params)
    : context(std::move(owner)),
      input(params.input),
      output_state(params.output_state),
      cell_state(params.cell_state),
      output(output_quantization(params)),
      constants(lstm_constants(params)),
      shape{.inputs = input.shape[1],
            .units = cell_state.shape[1],
            .outputs = output_state.shape[1],
            .gates = stored_gates(params).size(),
            .peephole = params.peephole(),
            .layer_norm = params.layer_norm(),
            .projection = params.projection(),
            .fine_table = constants.cell.tanh.first != 0},
      input_weights(pack_gates(context, params, &LstmGate::input_weights)),
      recurrent_weights(pack_gates(context, params, &LstmGate::recurrent_weights)),
      activations(ContextImpl::activation_table(context)) {
  if (params.projection()) {
    projection_weights =
        pack_matrices(context, {params.projection_weights->values<std::int8_t>()}, shape.units);
    projection_weights.columns = pad16(shape.outputs);
  }
  std::vector<Multiplier> multipliers;
  for (std::size_t gate = 0; gate < shape.gates; ++gate) {
    multipliers.insert(multipliers.end(), pad16(shape.units), constants.gate[gate].input);
  }
  input_multipliers = upload_multipliers(context, multipliers);
  vectors = upload(context, gather_vectors(context.path(), params, constants));
  device_constants = context.allocate(sizeof constants, &constants);
}

}  // namespace qlstm::detail
