#pragma once

// Writes the stages of kernels/ops/chain.cl.

#include <span>
#include <string>

#include "base/task.hpp"

namespace qlstm::detail {

/// Tasks that do not depend on each other.
using TaskLevel = std::vector<PackedTask>;

struct ChainStage {
  /// Its last level is shared by all groups of the launch, and each of them runs all of the others.
  /// Otherwise one group runs the stage.
  bool is_shared;
  std::size_t groups;  ///< Those of its launch.
  std::vector<TaskLevel> levels{};
};

/// Each task adds in the order in which the interpreter does.
std::string chain_source(std::span<const ChainStage> stages, std::size_t group, bool deals_warps);

}  // namespace qlstm::detail
