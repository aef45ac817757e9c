#include <cstring>

#include "exec/step_builder.hpp"

namespace qlstm::graph {

Convolution2dParams dense_as_convolution(std::size_t rows, const Shape& matrix) {
  return {.input = {DataType::F32, {1, 1, rows, matrix[1]}},
          .weights = {{DataType::F32, {matrix[0], 1, 1, matrix[1]}}},
          .output = {DataType::F32, {1, 1, rows, matrix[0]}}};
}

StridedView add_layer_task(StepBuilder& builder, const Layer& layer, const StridedView& input,
                           const LayerWeights& weights, const Shape& shape) {
  // One constant has the bias, then the packed matrix.
  const auto depth = static_cast<std::size_t>(layer.depth);
  const std::size_t bias_bytes = round_up(4 * static_cast<std::size_t>(layer.g.filters), 256);
  const TensorInfo info{DataType::F32, {(bias_bytes + pad16(weights.rows) * pad16(depth)) / 4}};
  const auto pack = [=, path = builder.target.path] {
    const auto [matrix, bias] = weights.matrix_and_bias();
    Tensor packed{info, std::vector<std::byte>(bias_bytes)};
    std::memcpy(packed.data.data(), bias.data(), 4 * bias.size());
    append_matrices(packed.data, path, {matrix.bytes}, depth);
    return packed;
  };
  TaskList& task_list = builder.task_list;
  const StridedView both =
      task_list.constant(lazy_constant(info, Key::of(weights.key, layer.winograd), pack));
  StridedView result = task_list.fresh(DataType::F32, shape);
  const StridedView spaces = task_list.fresh(
      DataType::F32,
      {builder.target.core_shares(), static_cast<std::size_t>(layer.space_bytes) / 4});
  task_list.tasks.push_back(
      {.kind = LAYER_TASK,
       .output = start_of(result),
       .operands = {struct_constant(task_list, layer), start_of(input),
                    start_of(both.slice(0, bias_bytes / 4, 1)), start_of(both), start_of(spaces)},
       // Reading the weights takes as long as a few more rows would.
       .multiplications = real(result.elements() + 3 * static_cast<std::size_t>(layer.g.filters)) *
                          layer.g.y.window * layer.g.x.window * layer.g.channels});
  return result;
}

}  // namespace qlstm::graph
