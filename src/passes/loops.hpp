#pragma once

// From a file's loop to a recurrence, a Loop node, or as a last resort a copy of the body for each
// trip.

#include "graph/builder.hpp"

namespace qlstm::graph {

/// What one trip gives.
struct TripResults {
  Ids carried;
  Ids items{};          ///< The loop stacks these.
  Id condition = none;  ///< For another trip; none for always.
};

/// A loop as a reader has it. Its functions add nodes, and are called several times.
struct LoopSource {
  Ids initial;  ///< Tensors or lists.
  /// It gets the trip's number as an int32 scalar, and the carried values.
  std::function<TripResults(Id trip, const Ids& carried)> body;
  Id most_trips = none;
  Id first_condition = none;
  /// For a loop that has its condition ahead of each trip, in place of the other two.
  std::function<Id(const Ids& carried)> test{};
  bool has_effects = false;  ///< Its body can be added only once for each trip.
};

/// Returns the last carried values, then the stacks. The body's operators become part of the
/// builder's present origin.
Ids add_loop(Builder& builder, const LoopSource& source);

/// For any lists: [items, ...]. Throws Unsupported unless all items are known and alike.
Id stacked_items(Builder& builder, const List& list);

}  // namespace qlstm::graph
