// Quantize, Dequantize and Unary. The tables follow TFLite's reference kernels, including where
// those compute in float and where in double.

#include <cmath>

#include "base/fixed_point.hpp"
#include "base/rounding.hpp"
#include "ops/common.hpp"
#include "qlstm/elementwise.hpp"

namespace qlstm {

using namespace detail;

namespace {

using enum DataType;

/// `function` gets each code less the zero point.
template <typename T, typename Function>
std::array<T, 256> tabulate(const TensorInfo& input, Function function) {
  std::array<T, 256> table{};
  for (int code = code_range(input.type).low; code <= code_range(input.type).high; ++code) {
    table[static_cast<std::uint8_t>(code)] =
        static_cast<T>(function(code - input.quantization.zero_point));
  }
  return table;
}

std::array<std::int8_t, 256> rescaling_table(const TensorInfo& input, double ratio,
                                             const TensorInfo& output, Activation clamp) {
  const Multiplier by = split(ratio);
  const CodeRange range = clamp_range(clamp, output);
  return tabulate<std::int8_t>(input, [&](int x) {
    return std::clamp<Wide>(scale(x, by) + output.quantization.zero_point, range.low, range.high);
  });
}

/// Entry i is the least float that TFLite's round(x / scale) takes to the i-th code or above.
std::vector<float> quantization_thresholds(const TensorInfo& output) {
  const float scale = output.quantization.scale;
  std::vector<float> thresholds;
  for (int code = code_range(output.type).low; code <= code_range(output.type).high; ++code) {
    const auto steps = static_cast<float>(code - output.quantization.zero_point);
    float x = (steps - 0.5F) * scale;
    while (std::isfinite(x) && detail::round_away(x / scale) >= steps)
      x = std::nextafter(x, -INFINITY);
    while (std::isfinite(x) && detail::round_away(x / scale) < steps)
      x = std::nextafter(x, INFINITY);
    thresholds.push_back(x);
  }
  return thresholds;
}

template <typename... Arguments>
auto map_values(const CompileContext& context, const KernelSpec& kernel, const TensorInfo& input,
                const Arguments&... arguments) {
  return launcher(Kernel(context, kernel), input.elements(),
                  std::tuple(to_int(input.elements()), arguments...));
}

template <typename Params>
auto look_up_codes(const CompileContext& context, const Params& params) {
  const std::array<std::int8_t, 256> table = lookup_table(params);
  return map_values(context, kernel_of(params, target_of(context)), params.input,
                    context.allocate(sizeof table, table.data()));
}

void require_codes(const TensorInfo& input) {
  if (input.type == F32) throw InvalidArgument("input", "8-bit codes for a lookup table", "F32");
}

}  // namespace

Problems validate(const QuantizeParams& params) {
  Checker check;
  check.info("input", params.input, {F32, QASYMM8_SIGNED, QASYMM8});
  check.info("output", {params.output_type, {}, params.output}, {QASYMM8_SIGNED, QASYMM8});
  if (check.clean() && params.input.type != F32)
    check.multiplier("output", params.input.quantization.scale / params.output.scale);
  return check.take();
}

TensorInfo output_info(const QuantizeParams& params) {
  return {validated(params).output_type, params.input.shape, params.output};
}

std::array<std::int8_t, 256> lookup_table(const QuantizeParams& params) {
  const TensorInfo output = output_info(params);
  require_codes(params.input);
  return rescaling_table(params.input,
                         static_cast<double>(params.input.quantization.scale) / params.output.scale,
                         output, Activation::none);
}

Quantize::Quantize(const CompileContext& context, const QuantizeParams& params)
    : Operator(context) {
  const TensorInfo output = output_info(params);
  if (params.input.type == F32) {
    define(
        params.input, output,
        map_values(context, kernel_of(params, target_of(context)), output,
                   upload(context, quantization_thresholds(output)), code_range(output.type).low));
  } else {
    define(params.input, output, look_up_codes(context, params));
  }
}

Problems validate(const DequantizeParams& params) {
  Checker check;
  check.info("input", params.input, {QASYMM8_SIGNED, QASYMM8});
  return check.take();
}

TensorInfo output_info(const DequantizeParams& params) {
  return {F32, validated(params).input.shape};
}

Dequantize::Dequantize(const CompileContext& context, const DequantizeParams& params)
    : Operator(context) {
  const TensorInfo output = output_info(params);
  const auto table = tabulate<float>(params.input, [&](int x) {
    return static_cast<double>(params.input.quantization.scale) * x;
  });
  define(params.input, output,
         map_values(context, flat_kernel(target_of(context), "ops/unary.cl", "look_up_floats"),
                    output, context.allocate(sizeof table, table.data())));
}

Problems validate(const UnaryParams& params) {
  Checker check;
  check_real_or_int8(check, "input", params.input);
  check_output(check, params.input, params.output);
  const Activation function = params.function;
  check.expect(
      is_clamp(function) || function == Activation::tanh || function == Activation::sigmoid,
      "function", "sigmoid, tanh, relu, relu6 or relu_n1_to_1", to_string(function));
  if (check.clean() && params.input.type != F32)
    check.multiplier("output", params.input.quantization.scale / params.output.scale);
  return check.take();
}

TensorInfo output_info(const UnaryParams& params) {
  return like(validated(params).input, params.input.shape, params.output);
}

std::array<std::int8_t, 256> lookup_table(const UnaryParams& params) {
  const TensorInfo output = output_info(params);
  require_codes(params.input);
  const float scale = params.input.quantization.scale;
  if (is_clamp(params.function))
    return rescaling_table(params.input, scale / params.output.scale, output, params.function);
  return tabulate<std::int8_t>(params.input, [&](int code) {
    const float x = scale * static_cast<float>(code);
    const float y = params.function == Activation::tanh ? std::tanh(x) : 1 / (1 + std::exp(-x));
    const float steps = y == 0 ? 0 : detail::round_away(y * (1 / params.output.scale));
    return std::clamp(steps + static_cast<float>(params.output.zero_point), -128.0F, 127.0F);
  });
}

Unary::Unary(const CompileContext& context, const UnaryParams& params) : Operator(context) {
  const TensorInfo output = output_info(params);
  if (output.type == F32) {
    define(params.input, output,
           task_launcher(context, {params.input}, [&](TaskList& task_list, const StridedViews& in) {
             Formula formula;
             append_activation(formula, params.function);
             StridedView result = task_list.fresh(F32, output.shape);
             task_list.map(result, in, formula);
             return result;
           }));
  } else {
    define(params.input, output, look_up_codes(context, params));
  }
}

}  // namespace qlstm
