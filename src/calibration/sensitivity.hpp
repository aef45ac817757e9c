#pragma once

#include <functional>

#include "graph/rewriter.hpp"

namespace qlstm::graph {

/// All layers but those that are small, both as such and within their model.
std::vector<bool> worthwhile_layers(const std::vector<Rewriter::Layer>& layers);

/// The noise's power over the signal's, in the worst output, with int8 weights in these layers.
using MeasureNoise = std::function<double(const std::vector<bool>& chosen)>;

/// Which of the worthwhile layers get int8 weights. `bytes` is the file's size if all do. `measure`
/// is called at most `most_trials` times.
std::vector<bool> choose_layers(const std::vector<Rewriter::Layer>& layers, std::size_t bytes,
                                const MeasureNoise& measure);

inline std::size_t most_trials(std::size_t layers) { return 2 * layers + 1; }

}  // namespace qlstm::graph
