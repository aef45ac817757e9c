#include <cmath>

#include "base/real_matrix.hpp"
#include "recurrent/real_params.hpp"

namespace qlstm {

using namespace detail;

namespace {

void check_function(Checker& check, const std::string& operand, const GateFunction& function) {
  check.within(operand, "a kind", static_cast<std::size_t>(function.kind), 0,
               GateFunction::softplus);
  const bool bounds = function.kind == GateFunction::clamp;
  check.expect(bounds ? function.alpha <= function.beta
                      : std::isfinite(function.alpha) && std::isfinite(function.beta),
               operand, bounds ? "alpha no larger than beta" : "finite parameters",
               text(function.alpha) + " and " + text(function.beta));
}

/// The forward direction's first two matrices set the sizes and the type.
void check_direction(Checker& check, const RecurrentParams& params, const RecurrentWeights& own,
                     const std::string& prefix) {
  const RecurrentWeights& first = params.forward;
  const std::size_t rows = first.input_weights.info.shape[0];
  const std::size_t units = rows / gate_count(params.kind);
  const std::size_t outputs =
      first.projection_weights ? first.recurrent_weights.info.shape[1] : units;
  const auto matrix = [&](const char* name, const Tensor& weights, const Shape& shape) {
    check_real_weights(check, prefix + name, weights);
    check.shape(prefix + name, weights.info.shape, shape);
    const bool floats = first.input_weights.info.type == DataType::F32;
    check.expect((weights.info.type == DataType::F32) == floats, prefix + name,
                 floats ? "F32, like the input weights" : "an 8-bit type, like the input weights",
                 to_string(weights.info.type));
  };
  const auto vector = [&](const char* name, const std::optional<Tensor>& values, std::size_t size) {
    if (!values) return;
    check.constant(prefix + name, *values, {DataType::F32});
    check.shape(prefix + name, values->info.shape, {size});
  };
  matrix("input_weights", own.input_weights, first.input_weights.info.shape);
  matrix("recurrent_weights", own.recurrent_weights, {rows, outputs});
  if (own.projection_weights)
    matrix("projection_weights", *own.projection_weights, {outputs, units});
  vector("input_bias", own.input_bias, rows);
  vector("recurrent_bias", own.recurrent_bias, rows);
  vector("peephole_weights", own.peephole_weights, rows - units);
  vector("layer_norm_weights", own.layer_norm_weights, rows);
  vector("projection_bias", own.projection_bias, outputs);
  check.expect(own.projection_weights || !own.projection_bias, prefix + "projection_bias",
               "none without projection_weights", "a tensor");
  for (const auto& [name, feature] :
       {std::pair("peephole_weights", &RecurrentWeights::peephole_weights),
        {"layer_norm_weights", &RecurrentWeights::layer_norm_weights},
        {"projection_weights", &RecurrentWeights::projection_weights}}) {
    const bool wanted = !is_gru(params.kind) && first.*feature;
    check.expect((own.*feature).has_value() == wanted, prefix + name,
                 is_gru(params.kind) ? "none for a GRU" : "what the forward direction has",
                 own.*feature ? "a tensor" : "none");
  }
  check_function(check, prefix + "gate", own.gate);
  check_function(check, prefix + "candidate", own.candidate);
  check_function(check, prefix + "output", own.output);
}

}  // namespace

Problems validate(const RecurrentParams& params) {
  Checker check;
  const Shape& input = params.forward.input_weights.info.shape;
  const Shape& recurrent = params.forward.recurrent_weights.info.shape;
  const std::size_t gates = gate_count(params.kind);
  check.within("kind", "a value", static_cast<std::size_t>(params.kind), 0,
               static_cast<std::size_t>(CellKind::lstm_input_forget));
  if (check.rank("forward.input_weights", input, 2)) {
    check.expect(input[0] % gates == 0, "forward.input_weights",
                 "rows for " + std::to_string(gates) + " gates", "shape " + to_string(input));
    check.within("forward.input_weights", "units", ceil_div(input[0], gates), 1, max_lstm_width);
    check.within("forward.input_weights", "inputs", input[1], 1, max_lstm_width);
  }
  if (check.rank("forward.recurrent_weights", recurrent, 2))
    check.within("forward.recurrent_weights", "outputs", recurrent[1], 1, max_lstm_width);
  if (check.clean()) {
    check_direction(check, params, params.forward, "forward.");
    if (params.backward) check_direction(check, params, *params.backward, "backward.");
  }
  check.clip("gate_clip", params.gate_clip);
  check.clip("cell_clip", params.cell_clip);
  check.clip("projection_clip", params.projection_clip);
  check.expect(!is_gru(params.kind) || params.cell_clip == 0, "cell_clip", "0 for a GRU",
               text(params.cell_clip));
  return check.take();
}

}  // namespace qlstm
