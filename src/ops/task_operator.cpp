// An operator class that is a few tasks.

#include <algorithm>
#include <cstring>

#include "ops/common.hpp"
#include "ops/task_kernel.hpp"

namespace qlstm::detail {

OperatorLaunch task_launcher(
    const CompileContext& context, const std::vector<TensorInfo>& inputs,
    const std::function<StridedView(TaskList&, const StridedViews&)>& lower) {
  TaskList task_list;
  StridedViews given;
  for (const TensorInfo& input : inputs) given.push_back(task_list.fresh(input.type, input.shape));
  StridedView result = lower(task_list, given);
  if (result.block < inputs.size() || !result.is_dense()) {
    const StridedView view = std::exchange(result, task_list.fresh(result.type, result.shape));
    task_list.copy(result, view);
  }

  // One buffer has the tasks, the constants and the scratch memory.
  std::vector<std::byte> memory(round_up(task_list.tasks.size() * sizeof(PackedTask), 256));
  Indices offsets;
  for (const Block& block : task_list.blocks) {
    const bool own = offsets.size() >= inputs.size() && offsets.size() != result.block;
    offsets.push_back(memory.size());
    if (block.constant)
      std::ranges::copy(block.constant->values()->data, std::back_inserter(memory));
    if (own) memory.resize(round_up(offsets.back() + block.bytes + task_slack, 256));
  }

  struct Launch {
    Grid grid;
    Shape inputs;  ///< Those of its buffers from 2 on. Buffer 1 is the output.
  };
  TaskFeatures features;
  for (const Task& task : task_list.tasks)
    features.add(pack_task(task, target_of(context), [](std::size_t) { return TaskAddress{}; }));
  const TaskKernel kernel(context, features);
  std::vector<Launch> launches;
  for (const Task& task : task_list.tasks) {
    Indices read;
    const PackedTask packed =
        pack_task(task, target_of(context), [&](std::size_t block) -> TaskAddress {
          if (block == result.block) return {1, 0, true};
          if (block >= inputs.size()) return {0, offsets[block]};
          read.push_back(block);
          return {1 + read.size(), 0, true};
        });
    std::memcpy(&memory[launches.size() * sizeof packed], &packed, sizeof packed);
    launches.push_back({kernel.grid_for(task, packed), read});
  }
  return [=, buffer = upload(context, memory)](Operator::Views in, Operator::Views out) {
    for (std::size_t t = 0; t < launches.size(); ++t) {
      TaskBuffers buffers{BufferView{buffer.get()}, out[0]};
      std::ranges::transform(launches[t].inputs, buffers.begin() + 2,
                             [&](std::size_t i) { return in[i]; });
      kernel.launch(launches[t].grid, t, 1, buffers);
    }
  };
}

}  // namespace qlstm::detail
