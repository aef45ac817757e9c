#pragma once

// The option --state IN=OUT.

#include "cli/inputs.hpp"
#include "qlstm/streams.hpp"

namespace qlstm::cli {

/// Names may have equals signs of their own.
StatePairs parse_pairs(const std::vector<std::string>& texts, const exec::Program& program);

/// For each pair, what `call` has or else zeros, for as many rows as its other inputs have.
NamedTensors initial_pairs(const exec::Program& program, const StatePairs& pairs,
                           const NamedTensors& call);

/// Moves each pair's output to its input.
void feed_back(const StatePairs& pairs, NamedTensors& outputs, NamedTensors& state);

}  // namespace qlstm::cli
