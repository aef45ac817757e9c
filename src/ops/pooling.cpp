#include "ops/common.hpp"
#include "qlstm/reduction.hpp"

namespace qlstm {

using namespace detail;

namespace {

struct Along {
  std::size_t input;
  std::size_t window;
  std::size_t stride;
  std::size_t before;
  std::size_t after;

  std::size_t output() const { return (before + input + after - window) / stride + 1; }
};

std::array<Along, 2> axes_of(const PoolingParams& p) {
  return {{{p.input.shape[1], p.window.height, p.stride.height, p.padding.top, p.padding.bottom},
           {p.input.shape[2], p.window.width, p.stride.width, p.padding.left, p.padding.right}}};
}

Shape pooled_shape(const PoolingParams& params) {
  const auto [y, x] = axes_of(params);
  return {params.input.shape[0], y.output(), x.output(), params.input.shape[3]};
}

}  // namespace

Problems validate(const PoolingParams& params) {
  Checker check;
  check_real_or_int8(check, "input", params.input);
  check_clamp(check, params.activation);
  if (!check.rank("input", params.input.shape, 4)) return check.take();
  // An int8 window's sum has to fit an int32.
  if (check.within("window", "a number of values",
                   element_count({params.window.height, params.window.width}), 1, 1 << 23)) {
    for (const Along& axis : axes_of(params)) {
      check.within("stride", "values", axis.stride, 1, 1 << 23);
      if (check.within("padding", "values", std::max(axis.before, axis.after), 0,
                       axis.window - 1)) {
        check.within("window", "a size", axis.window, 1, axis.before + axis.input + axis.after);
      }
    }
  }
  if (check.clean()) check.size("output", pooled_shape(params));
  return check.take();
}

TensorInfo output_info(const PoolingParams& params) {
  return like(params.input, pooled_shape(validated(params)), params.input.quantization);
}

Pooling::Pooling(const CompileContext& context, const PoolingParams& params) : Operator(context) {
  const TensorInfo output = output_info(params);
  if (output.type == DataType::F32) {
    const PoolWindow window{params.window, params.stride, {1, 1}, params.padding};
    define(params.input, output,
           task_launcher(context, {params.input}, [&](TaskList& task_list, const StridedViews& in) {
             return pool_tasks(task_list, in[0], params.kind, window, params.activation);
           }));
    return;
  }
  const auto axis = [&](std::size_t index) {
    const Along a = axes_of(params)[index];
    return PoolAxis{to_int(a.input), to_int(a.output()), to_int(a.window), to_int(a.stride),
                    to_int(a.before)};
  };
  const std::tuple constants(to_int(output.elements()), to_int(output.shape[3]), axis(0), axis(1),
                             static_cast<int>(params.kind == PoolingKind::average),
                             requantization(1, output, params.activation));
  define(params.input, output,
         launcher(Kernel(context, kernel_of(params, target_of(context))), output.elements(),
                  constants, params.window.height * params.window.width));
}

}  // namespace qlstm
