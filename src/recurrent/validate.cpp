#include "recurrent/constants.hpp"
#include "recurrent/integer_cell.hpp"
#include "recurrent/structure_check.hpp"

namespace qlstm {

using namespace detail;

namespace {

void check_output(Checker& check, const QLstmParams& params, const TensorInfo& output) {
  const bool valid = check.info("output", output, {DataType::QASYMM8_SIGNED});
  check.shape("output", output.shape, params.output_state.shape);
  if (valid && !params.projection()) {
    check.expect(output.quantization == params.hidden, "output",
                 "the hidden state's " + text(params.hidden) + " without projection",
                 text(output.quantization));
  }
}

/// Needs parameters that are valid otherwise.
void check_multipliers(Checker& check, const QLstmParams& params) {
  for (const auto& [name, gate] : named_gates(params)) {
    if (!gate.input_weights) continue;
    const GateRatios ratios = gate_ratios(params, gate);
    check.multiplier(name + ".input_weights", ratios.input);
    check.multiplier(name + ".recurrent_weights", ratios.recurrent);
    check.multiplier(name + ".peephole_weights", ratios.peephole);
    if (gate.layer_norm_weights) {
      check.multiplier(name + ".layer_norm_weights",
                       norm_ratio(gate.layer_norm_weights->info.quantization.scale));
    }
  }
  check.multiplier("hidden", hidden_ratio(params.hidden));
  check.multiplier("projection_weights", projection_ratio(params));
}

}  // namespace

Problems validate(const QLstmParams& params) {
  using enum DataType;
  Checker check;
  check_structure(check, params, params.input, params.output_state, params.cell_state,
                  {QASYMM8_SIGNED, QSYMM16, QSYMM8, QSYMM16, S32});
  const float cell_scale = params.cell_state.quantization.scale;
  check.expect(cell_exponent(cell_scale).has_value(), "cell_state", valid_cell_scale,
               text(cell_scale));
  check.quantization("hidden", params.hidden, QASYMM8_SIGNED);
  for (const auto& [name, gate] : named_gates(params)) {
    if (gate.input_weights && gate.layer_norm_weights)
      check.scale(name + ".intermediate_scale", gate.intermediate_scale);
  }
  if (params.output) check_output(check, params, *params.output);
  if (check.clean()) check_multipliers(check, params);
  return check.take();
}

Problems validate(const QLstmParams& forward, const QLstmParams& backward) {
  Checker check;
  check.add(validate(forward), "forward.");
  check.add(validate(backward), "backward.");
  if (!check.clean()) return check.take();
  const auto describe = [](const QLstmParams& params) {
    const CellShape cell = shape_of(params);
    return "inputs, units and outputs " + to_string(Shape{cell.inputs, cell.units, cell.outputs}) +
           (params.cifg() ? ", CIFG" : "") + (cell.peephole ? ", peephole" : "") +
           (cell.projection ? ", projection" : "") + (cell.layer_norm ? ", layer norm" : "") +
           ", input " + text(params.input.quantization);
  };
  check.expect(describe(backward) == describe(forward), "backward", describe(forward),
               describe(backward));
  return check.take();
}

}  // namespace qlstm
