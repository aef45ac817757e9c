#include "qlstm/legacy_lstm.hpp"

#include "ops/common.hpp"
#include "qlstm/lstm_params.hpp"
#include "recurrent/cell_shape.hpp"

namespace qlstm {

using namespace detail;

namespace {

constexpr Quantization activations{0x1p-7F, 128};

double sum_ratio(const LegacyLstmParams& params) {
  return 4096.0 * params.bias.info.quantization.scale;
}

}  // namespace

Problems validate(const LegacyLstmParams& params) {
  Checker check;
  if (check.info("input", params.input, {DataType::QASYMM8})) {
    check.expect(params.input.quantization == activations, "input", text(activations),
                 text(params.input.quantization));
  }
  check.constant("weights", params.weights, {DataType::QASYMM8});
  check.constant("bias", params.bias, {DataType::S32});
  if (check.scale("bias", params.bias.info.quantization.scale))
    check.multiplier("bias", sum_ratio(params));
  const bool input_is_matrix = check.rank("input", params.input.shape, 2);
  if (check.rank("weights", params.weights.info.shape, 2) && input_is_matrix) {
    const std::size_t units = ceil_div(params.weights.info.shape[0], 4);
    check.within("input", "a width", params.input.shape[1], 1, max_lstm_width);
    check.within("weights", "a number of units", units, 1, max_lstm_width);
    check.shape("weights", params.weights.info.shape, {4 * units, params.input.shape[1] + units});
    check.shape("bias", params.bias.info.shape, {4 * units});
    check.size("cell_state", {params.input.shape[0], units});
  }
  return check.take();
}

LegacyLstm::LegacyLstm(const CompileContext& context, const LegacyLstmParams& params)
    : Operator(context) {
  const std::size_t units = validated(params).weights.info.shape[0] / 4;
  const TensorInfo state{DataType::QASYMM8, {params.input.shape[0], units}, activations};
  const TensorInfo cell{DataType::QSYMM16, state.shape, {0x1p-11F}};
  const Multiplier multiplier = split(sum_ratio(params));
  const std::tuple constants(
      to_int(state.elements()), to_int(params.input.shape[1]), to_int(units),
      upload(context, transposed(params.weights.values<std::uint8_t>(), 4 * units)),
      params.weights.info.quantization.zero_point, upload(context, params.bias.data),
      context.allocate(sizeof multiplier, &multiplier), activation_table(context));
  const Kernel kernel(context, legacy_kernel(target_of(context)));
  const Grid grid = kernel.over(state.elements(), 4 * (params.input.shape[1] + units));
  define({{{"input", params.input}, {"output_state", state}, {"cell_state", cell}},
          {{"output", state}, {"new_cell_state", cell}},
          [=](Views in, Views out) {
            kernel.launch(grid, in[0], in[1], in[2], out[0], out[1], constants);
          }});
}

}  // namespace qlstm
