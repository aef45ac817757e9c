#include "ops/chain_stage.hpp"

#include <memory>

namespace qlstm::detail {

LevelWorkers::LevelWorkers(const ChainStage& stage, const TaskLevel& level, const Target& target) {
  const bool is_shared = stage.is_shared && &level == &stage.levels.back();
  count = chain_group(target) * (is_shared ? stage.groups : 1);
  std::size_t items = 0, next = 0;
  for (const PackedTask& task : level) {
    items += static_cast<std::size_t>(task.items);
    // Each task starts on the warp after those of the one before.
    first.push_back(next);
    next = round_up(next + static_cast<std::size_t>(task.items), 32) % count;
  }
  // In a level that fills the groups, neighbours share more of a cache.
  numbering = !is_shared                             ? BY_GROUP
              : target.nvidia() && items < 2 * count ? BY_DEALT_WARPS
                                                     : BY_GRID;
}

std::size_t chain_group(const Target& target) {
  return target.nvidia() ? 1024 : target.large_group(256);
}

std::vector<std::byte> chain_script(std::span<const ChainStage> stages, const Target& target) {
  const auto script = std::make_unique<Script>();
  int levels = 0, tasks = 0;
  for (int index = 0; const ChainStage& stage : stages) {
    for (const TaskLevel& level : stage.levels) {
      const LevelWorkers workers(stage, level, target);
      std::ranges::copy(level, script->task + tasks);
      std::ranges::transform(workers.first, script->first_worker + tasks, to_int);
      script->numbering[levels] = workers.numbering;
      script->first_task[++levels] = tasks += to_int(level.size());
    }
    script->is_shared[index] = stage.is_shared ? 1 : 0;
    script->first_level[++index] = levels;
  }
  const auto* bytes = reinterpret_cast<const std::byte*>(script.get());
  return {bytes, reinterpret_cast<const std::byte*>(script->task + tasks)};
}

}  // namespace qlstm::detail
