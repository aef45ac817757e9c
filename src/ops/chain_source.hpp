#pragma once

// Writes the stages of kernels/ops/chain.cl.

#include <string>

#include "ops/chain_stage.hpp"

namespace qlstm::detail {

/// Each task adds in the order in which the interpreter does.
std::string chain_source(std::span<const ChainStage> stages, const Target& target);

}  // namespace qlstm::detail
