#pragma once

#include "passes/trace_axis.hpp"

namespace qlstm::graph {

/// Where a reshape puts a followed axis of size 1. `computed` are the output's axes whose sizes the
/// model computes from that axis's. Nothing if a `free` axis is dropped, and so cannot grow.
std::optional<TrackedAxis> unit_after_reshape(const TrackedAxis& tracked, const Shape& input,
                                              const Reshape& kind, const Shape& computed,
                                              bool free);

}  // namespace qlstm::graph
