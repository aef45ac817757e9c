#include <cstring>

#include "exec/step_builder.hpp"

namespace qlstm::graph {

StridedView add_winograd_task(StepBuilder& builder, const detail::Convolution& conv,
                              const StridedView& images, const ConstantPtr& weights,
                              const ConstantPtr& bias, Size2d pool) {
  Layer layer = winograd_layer(builder.target, conv);
  Shape shape = conv.params.output.shape;
  shape[1] /= pool.height;
  shape[2] /= pool.width;
  layer.pools_y = to_int(pool.height - 1);
  layer.pools_x = to_int(pool.width - 1);
  layer.g.output.y = to_int(shape[2] * shape[3]);
  layer.g.output.image = to_int(shape[1]) * layer.g.output.y;
  // One constant has the bias, then the packed matrix.
  const auto depth = static_cast<std::size_t>(layer.depth);
  const std::size_t bias_bytes = round_up(4 * conv.filters, 256);
  const TensorInfo info{DataType::F32,
                        {(bias_bytes + 16 * pad16(conv.filters) * pad16(depth)) / 4}};
  const auto pack = [=, params = conv.params, target = builder.target] {
    Convolution2dParams own = params;
    own.weights = weights->copy();
    Tensor packed{info, bias->copy().data};
    packed.data.resize(bias_bytes);
    append_matrices(packed.data, target.path,
                    {winograd_weights(target, detail::Convolution(own)).data}, depth);
    return packed;
  };
  TaskList& task_list = builder.task_list;
  const StridedView input = task_list.dense(images);
  if (conv.channels % 16 != 0) builder.needs_slack.insert(input.block);
  const StridedView both =
      task_list.constant(lazy_constant(info, Key::of(weights->key, bias->key), pack));
  StridedView result = task_list.fresh(DataType::F32, shape);
  const StridedView spaces = task_list.fresh(
      DataType::F32,
      {builder.target.core_shares(), static_cast<std::size_t>(layer.space_bytes) / 4});
  task_list.tasks.push_back(
      {.kind = WINOGRAD_TASK,
       .output = start_of(result),
       .operands = {struct_constant(task_list, layer), start_of(input),
                    start_of(both.slice(0, bias_bytes / 4, 1)), start_of(both), start_of(spaces)},
       .multiplications = conv.multiplications()});
  return result;
}

}  // namespace qlstm::graph
