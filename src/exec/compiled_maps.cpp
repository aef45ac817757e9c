#include "exec/rewrite.hpp"
#include "ops/map_kernel.hpp"

namespace qlstm::graph {
namespace {

/// For each compute unit. So many save about what it costs to break NVIDIA's chain in two.
/// Elsewhere a large task has a launch to itself either way.
constexpr std::size_t least_values_in_chain = 4096;

bool pays(const Task& task, const Selection& plan, const Target& target) {
  if (plan.tasks == TaskMode::listed || !target.nvidia()) return !is_brief(task, target);
  return element_count(task.shape()) >= least_values_in_chain * target.compute_units;
}

}  // namespace

void compile_large_maps(Selection& plan, TaskTable& table, const Target& target,
                        const Preferences& preferences) {
  if (target.wide_lanes() || plan.tasks == TaskMode::compiled) return;
  for (Step& step : plan.steps) {
    const Task* task = task_of(step);
    if (task == nullptr || !(pays(*task, plan, target) || preferences.forces("compiled_map")))
      continue;
    const PackedTask packed = pack_task(*task, target, [](std::size_t) { return TaskAddress{}; });
    if (!MapKernel::suits(packed, target)) continue;
    const std::size_t values = element_count(task->shape());
    plan.choices.push_back(preferences.choose(
        "formula on up to " + std::to_string(std::bit_ceil(values)) + " values",
        {{"compiled_map", {Tier::good, task->work()}, {MapKernel::spec(packed, target)}},
         {"interpreter", {Tier::usual, task->work()}, {task_kernel_spec(target)}}}));
    const bool compiled = plan.choices.back().ranked.at(0).name == "compiled_map";
    if (compiled || step.sources[0].choice == none)
      step.sources[0].choice = plan.choices.size() - 1;
    if (!compiled) continue;
    auto& launch = std::get<TaskLaunch>(step.work);
    launch.compiled_map = std::make_shared<PackedTask>(pack_task(
        *task, target, [&](std::size_t block) { return table.address_of(block, launch.blocks); }));
  }
}

}  // namespace qlstm::graph
