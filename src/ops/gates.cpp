#include "qlstm/gates.hpp"

#include "base/checker.hpp"
#include "base/quantization.hpp"
#include "device/kernel.hpp"

namespace qlstm {

using namespace detail;

namespace {

void check_power_of_two_input(Checker& check, const std::string& operand, const TensorInfo& info) {
  if (check.info(operand, info, {DataType::QSYMM16})) {
    const float scale = info.quantization.scale;
    check.expect(cell_exponent(scale).has_value(), operand, valid_cell_scale, text(scale));
  }
}

std::size_t work_items(const CompileContext& context, const TensorInfo& info) {
  return ceil_div(info.elements(), path_traits(context.path()).lanes);
}

}  // namespace

Problems validate(const GateArithmeticParams& params) {
  Checker check;
  check_power_of_two_input(check, "cell_state", params.cell_state);
  check.rank("cell_state", params.cell_state.shape, 2);
  if (check.quantization("hidden", params.hidden, DataType::QASYMM8_SIGNED)) {
    check.multiplier("hidden", hidden_ratio(params.hidden));
  }
  check.clip("cell_clip", params.cell_clip);
  return check.take();
}

GateArithmetic::GateArithmetic(const CompileContext& context, const GateArithmeticParams& params)
    : Operator(context) {
  const TensorInfo& cell = validated(params).cell_state;
  const TensorInfo sums{DataType::QSYMM16, cell.shape, {0x1p-12F}};
  std::vector<Operand> inputs{
      {"forget_sums", sums}, {"cell_sums", sums}, {"output_sums", sums}, {"cell_state", cell}};
  if (!params.cifg) inputs.insert(inputs.begin(), {"input_sums", sums});

  const CellConstants values =
      cell_constants(cell.quantization.scale, params.cell_clip, params.hidden, false);
  const std::tuple constants(to_int(cell.elements()), context.allocate(sizeof values, &values),
                             activation_table(context));
  const Kernel kernel(context,
                      {{"ops/gates.cl"}, "gate_arithmetic", target_of(context).flat_group()});
  const Grid groups = kernel.over(work_items(context, cell), 256);
  define({inputs,
          {{"new_cell_state", cell},
           {"hidden", {DataType::QASYMM8_SIGNED, cell.shape, params.hidden}}},
          [=](Views in, Views out) {
            const Views rest = in.last(4);
            kernel.launch(groups, in.size() == 5 ? in[0] : BufferView{}, rest[0], rest[1], rest[2],
                          rest[3], out[0], out[1], constants);
          }});
}

Problems validate(const GateActivationParams& params) {
  Checker check;
  check_power_of_two_input(check, "input", params.input);
  const float scale = params.input.quantization.scale;
  if (params.function == Activation::sigmoid) {
    check.expect(cell_exponent(scale).value_or(-12) == -12, "input", "scale 2^-12 for sigmoid",
                 text(scale));
  } else {
    check.expect(params.function == Activation::tanh, "function", "sigmoid or tanh",
                 to_string(params.function));
  }
  return check.take();
}

GateActivation::GateActivation(const CompileContext& context, const GateActivationParams& params)
    : Operator(context) {
  const TensorInfo& input = validated(params).input;
  const TanhIndex index = tanh_index(15 + cell_exponent(input.quantization.scale).value());
  const std::tuple constants(to_int(input.elements()),
                             static_cast<int>(params.function == Activation::sigmoid), index.first,
                             index.shift, index.last, activation_table(context));
  const Kernel kernel(context,
                      {{"ops/gates.cl"}, "gate_activation", target_of(context).flat_group()});
  const Grid groups = kernel.over(work_items(context, input), 32);
  define({{{"input", input}},
          {{"output", {DataType::QSYMM16, input.shape, {0x1p-15F}}}},
          [=](Views in, Views out) { kernel.launch(groups, in[0], out[0], constants); }});
}

}  // namespace qlstm
