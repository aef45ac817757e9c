#pragma once

// What kernels/ops/chain.cl runs, before it is written as source or as a script.

#include "base/task.hpp"
#include "device/target.hpp"

namespace qlstm::detail {

#include "ops/script.h"

/// Tasks that do not depend on each other.
using TaskLevel = std::vector<PackedTask>;

struct ChainStage {
  /// Its last level is shared by all groups of the launch, and each of them runs all of the others.
  /// Otherwise one group runs the stage.
  bool is_shared;
  std::size_t groups;  ///< Those of its launch.
  std::vector<TaskLevel> levels{};
};

/// Who takes the items of one of a stage's levels.
struct LevelWorkers {
  LevelWorkers(const ChainStage& stage, const TaskLevel& level, const Target& target);

  int numbering;      ///< BY_GROUP and so on.
  std::size_t count;  ///< The work-items.
  Indices first{};    ///< For each task, the one that takes its first item.
};

std::size_t chain_group(const Target& target);

/// A Script, for the stages of one launch. They have at most SCRIPT_TASKS tasks.
std::vector<std::byte> chain_script(std::span<const ChainStage> stages, const Target& target);

}  // namespace qlstm::detail
