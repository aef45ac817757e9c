#include "qlstm/layer_norm.hpp"

#include <algorithm>

#include "base/checker.hpp"
#include "base/quantization.hpp"
#include "device/kernel.hpp"
#include "device/queue.hpp"
#include "ops/layer_norm.hpp"

namespace qlstm {

using namespace detail;

Problems validate(const LayerNormParams& params) {
  Checker check;
  check.info("input", params.input, {DataType::QSYMM16});
  if (check.constant("weights", params.weights, {DataType::QSYMM16})) {
    check.multiplier("weights", norm_ratio(params.weights.info.quantization.scale));
  }
  check.constant("bias", params.bias, {DataType::S32});
  if (check.rank("input", params.input.shape, 2)) {
    const std::size_t width = params.input.shape[1];
    check.within("input", "a width", width, 1, max_depth);
    check.shape("weights", params.weights.info.shape, {width});
    check.shape("bias", params.bias.info.shape, {width});
  }
  return check.take();
}

LayerNorm::LayerNorm(const CompileContext& context, const LayerNormParams& params)
    : Operator(context) {
  const std::size_t rows = validated(params).input.shape[0];
  const std::size_t width = params.input.shape[1];
  std::vector<std::int32_t> values(2 * pad16(width));
  std::ranges::copy(params.weights.values<std::int16_t>(), values.data());
  std::ranges::copy(params.bias.values<std::int32_t>(), &values[pad16(width)]);
  const NormConstants norm = norm_constants(params.weights.info.quantization.scale);
  const std::tuple constants(upload(context, values), context.allocate(sizeof norm, &norm));

  const Target& target = target_of(context);
  const Kernel general(context, {{"ops/layer_norm.cl"}, "layer_norm", target.plain_group()});
  const std::size_t warps = layer_norm_warps(width);
  std::optional<Kernel> in_registers;
  try {
    if (const auto spec = layer_norm_in_registers(target, width)) {
      const Kernel tuned(context, *spec);
      tuned.launch(1, BufferView(), BufferView(), 0, constants);  // No rows: only whether it can.
      in_registers = tuned;
    }
  } catch (const DeviceError&) {
    in_registers.reset();  // It gives way to the general kernel.
  }
  const TensorInfo output{DataType::QSYMM16, params.input.shape, {0x1p-12F}};
  define({{{"input", params.input}}, {{"output", output}}, [=](Views in, Views out) {
            if (in_registers && (in[0].offset | out[0].offset) % 16 == 0) {
              in_registers->launch(in_registers->cover(rows * warps * 32), in[0], out[0],
                                   to_int(rows), constants);
            } else {
              general.launch(Grid(rows).taking(real(rows) * real(200 + 2 * width)), in[0], out[0],
                             to_int(width), constants);
            }
          }});
}

}  // namespace qlstm
