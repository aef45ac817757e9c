#include "recurrent/structure_check.hpp"

#include <algorithm>

namespace qlstm::detail {
namespace {

/// The width of a [batch, width] operand, or 0 if it has none.
std::size_t check_rows(Checker& check, const char* operand, const TensorInfo& info, DataType type,
                       const TensorInfo& input) {
  check.info(operand, info, {type});
  if (!check.rank(operand, info.shape, 2)) return 0;
  if (input.shape.size() == 2) check.shape(operand, info.shape, {input.shape[0], info.shape[1]});
  check.within(operand, "a width", info.shape[1], 1, max_lstm_width);
  return info.shape[1];
}

/// An operand that must be there, or must not, for the reason given.
struct Rule {
  bool wanted;
  std::string reason;
};

void check_operand(Checker& check, const std::string& operand, const std::optional<Tensor>& tensor,
                   const Rule& rule, DataType type, const Shape& shape) {
  const bool as_wanted = check.expect(tensor.has_value() == rule.wanted, operand,
                                      (rule.wanted ? "a tensor" : "none") + rule.reason,
                                      tensor ? to_string(tensor->info) : "none");
  if (!as_wanted || !tensor) return;
  check.constant(operand, *tensor, {type});
  if (element_count(shape) > 0) {
    check.shape(operand, tensor->info.shape, shape);
  } else {
    check.rank(operand, tensor->info.shape, shape.size());
  }
}

}  // namespace

std::array<NamedGate, 4> named_gates(const LstmWeights& weights) {
  return {{{"input_gate", weights.input_gate},
           {"forget_gate", weights.forget_gate},
           {"cell_gate", weights.cell_gate},
           {"output_gate", weights.output_gate}}};
}

void check_structure(Checker& check, const LstmWeights& weights, const TensorInfo& input,
                     const TensorInfo& output_state, const TensorInfo& cell_state,
                     const LstmTypes& types) {
  const std::size_t inputs = check_rows(check, "input", input, types.activations, input);
  const std::size_t outputs =
      check_rows(check, "output_state", output_state, types.activations, input);
  const std::size_t units = check_rows(check, "cell_state", cell_state, types.cell, input);

  const auto gates = named_gates(weights);
  const LstmGate& first = weights.input_gate;
  const bool cifg = !first.input_weights && !first.recurrent_weights && !first.bias;
  const auto any_gate_has = [&](std::optional<Tensor> LstmGate::*member, const LstmGate* except) {
    return std::any_of(gates.begin() + (cifg ? 1 : 0), gates.end(), [&](const NamedGate& named) {
      return &named.gate != except && (named.gate.*member).has_value();
    });
  };
  const Rule peepholes{any_gate_has(&LstmGate::peephole_weights, &weights.cell_gate),
                       ", since another gate has a peephole"};
  const Rule norms{any_gate_has(&LstmGate::layer_norm_weights, nullptr),
                   ", since another gate has layer norm"};

  for (const auto& [name, gate] : gates) {
    Rule core{true, ""};
    Rule peephole = &gate == &weights.cell_gate ? Rule{false, " for the cell gate"} : peepholes;
    Rule norm = norms;
    if (&gate == &first) core.reason = ", since the input gate's weights and bias go together";
    if (&gate == &first && cifg) core = peephole = norm = {false, " under CIFG"};
    check_operand(check, name + ".input_weights", gate.input_weights, core, types.matrices,
                  {units, inputs});
    check_operand(check, name + ".recurrent_weights", gate.recurrent_weights, core, types.matrices,
                  {units, outputs});
    check_operand(check, name + ".bias", gate.bias, core, types.biases, {units});
    check_operand(check, name + ".peephole_weights", gate.peephole_weights, peephole, types.vectors,
                  {units});
    check_operand(check, name + ".layer_norm_weights", gate.layer_norm_weights, norm, types.vectors,
                  {units});
  }

  const bool projection = weights.projection();
  check_operand(check, "projection_weights", weights.projection_weights, {projection, ""},
                types.matrices, {outputs, units});
  check_operand(check, "projection_bias", weights.projection_bias,
                {projection && weights.projection_bias, " without projection_weights"},
                types.biases, {outputs});
  check.expect(projection || outputs == units || outputs == 0 || units == 0, "output_state",
               "a width of " + std::to_string(units) + ", the number of units, without projection",
               std::to_string(outputs));
  check.clip("cell_clip", weights.cell_clip);
  check.clip("projection_clip", weights.projection_clip);
}

}  // namespace qlstm::detail
