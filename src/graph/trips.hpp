#pragma once

// What a loop's body computes from the number of its trip.

#include "graph/graph.hpp"

namespace qlstm::graph {

/// The number of a trip, which is one of `count` from 0 on.
struct Trip {
  Id id;
  std::size_t count;
};

/// slope x the trip + offset, both of which are whole.
struct Linear {
  double at(std::size_t trip) const { return slope * static_cast<double>(trip) + offset; }
  /// On all trips.
  bool lies_within(double low, double high, const Trip& trip) const {
    const auto [least, most] = std::minmax({offset, at(trip.count - 1)});
    return least >= low && most <= high;
  }
  bool operator==(const Linear&) const = default;

  double slope;
  double offset;
};
using Linears = std::vector<Linear>;

/// A few numbers as functions of the trip. Empty unless they are exactly that on every trip.
Linears linear_in(const Graph& graph, Id id, const Trip& trip);

/// The first trip on which a condition does not hold, or infinity.
struct Ending {
  double trip;
  bool is_exact;  ///< Otherwise data may end it sooner.
};
Ending ending_of(const Graph& graph, Id condition, const Trip& trip);

}  // namespace qlstm::graph
