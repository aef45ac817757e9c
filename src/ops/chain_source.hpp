#pragma once

// Writes the stages of kernels/ops/chain.cl.

#include <span>
#include <string>

#include "base/task.hpp"

namespace qlstm::detail {

/// Tasks that do not depend on each other.
using TaskLevel = std::vector<PackedTask>;

struct ChainStage {
  bool is_shared;      ///< By all groups of its launch. Then it has one level.
  std::size_t groups;  ///< Those of its launch.
  std::vector<TaskLevel> levels{};
};

/// Each task adds in the order in which the interpreter does.
std::string chain_source(std::span<const ChainStage> stages, std::size_t group);

}  // namespace qlstm::detail
