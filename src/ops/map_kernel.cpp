#include "ops/map_kernel.hpp"

#include <algorithm>

namespace qlstm::detail {

bool MapKernel::suits(const PackedTask& task, const Target& target) {
  const auto is_word = [](const TaskOperand& operand) { return operand.stored == STORED_32; };
  return !target.wide_lanes() && task.kind == MAP_TASK && task.rank <= MAP_AXES &&
         task.operands <= MAP_OPERANDS && task.steps <= MAP_STEPS && is_word(task.output) &&
         std::all_of(task.operand, task.operand + task.operands, is_word);
}

KernelSpec MapKernel::spec(const PackedTask& task, const Target& target) {
  static constexpr std::array<const char*, MAP_STEPS> names{"STEP_0", "STEP_1", "STEP_2", "STEP_3",
                                                            "STEP_4", "STEP_5", "STEP_6", "STEP_7"};
  Defines defines{{"RANK", task.rank}, {"OPERANDS", task.operands}, {"STEPS", task.steps}};
  for (std::size_t s = 0; s < names.size(); ++s) {
    const auto& [code, from] = task.step[s];
    defines.emplace_back(names[s], code == NUMBER_STEP
                                       ? 0
                                       : (code + 1) | from[0] << 8 | from[1] << 16 | from[2] << 24);
  }
  return {.files = {"ops/map.cl"},
          .name = "map",
          .group = target.flat_group(),
          .defines = defines,
          .any_group = true};
}

MapKernel::MapKernel(const CompileContext& context, const PackedTask& task)
    : kernel_(context, spec(task, target_of(context))), task_{task.items} {
  std::copy_n(task.size, MAP_AXES, task_.size);
  for (std::size_t n = 0; n <= MAP_OPERANDS; ++n) {
    if (n < MAP_OPERANDS && to_int(n) >= task.operands) continue;
    const TaskOperand& operand = n < MAP_OPERANDS ? task.operand[n] : task.output;
    buffers_[n] = static_cast<std::size_t>(operand.buffer);
    task_.base[n] = operand.base;
    task_.start[n] = operand.start;
    std::copy_n(operand.stride, MAP_AXES, &task_.stride[n * MAP_AXES]);
  }
  for (std::size_t s = 0; s < MAP_STEPS; ++s) task_.number[s] = task.step[s].from[0];
}

void MapKernel::launch(const TaskBuffers& buffers) const {
  std::array<cl_mem, MAP_OPERANDS + 1> own{};
  MapTask task = task_;
  for (std::size_t n = 0; n < own.size(); ++n) {
    const BufferView view = buffers_[n] ? buffers[buffers_[n].value()] : BufferView();
    own[n] = view.memory;
    task.base[n] += to_int(view.offset / 16);
    task.start[n] += to_int(view.offset % 16 / 4);
  }
  kernel_.launch(kernel_.over(static_cast<std::size_t>(task.items)), task, std::tuple_cat(own));
}

}  // namespace qlstm::detail
