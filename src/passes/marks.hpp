#pragma once

// Following the batch or the steps through a graph.

#include "graph/graph.hpp"

namespace qlstm::graph {

/// Where a followed axis lies in a value: shape[axis] is outer x its size x inner.
struct Mark {
  std::size_t size_in(const Shape& shape) const { return shape[axis] / (outer * inner); }
  /// The product of all that lies outside it.
  std::size_t position_in(const Shape& shape) const {
    return element_count({shape.begin(), iterator_at(shape, axis)}) * outer;
  }
  bool has_axis_alone() const { return outer * inner == 1; }

  std::size_t axis = 0;
  std::size_t outer = 1;
  std::size_t inner = 1;
  bool borrowed = false;  ///< It has size 1, and lies in an axis that is not its own.
};

/// The same position in another shape, unless that splits it.
std::optional<Mark> after_reshape(const Mark& mark, const Shape& from, const Shape& to);

struct InputMarks {
  std::vector<std::optional<Mark>> marks;  ///< For each input, then each variable.
  std::size_t home = 0;                    ///< The axis in the main input.
  std::size_t size = 0;                    ///< There; 0 if it has no such axis.
};

struct InputAxes {
  InputMarks batch;
  InputMarks steps;
  bool followed = false;  ///< The steps were followed to a recurrence, and not taken by default.
};

/// The steps are the axis that a recurrence walks, and the batch is the first other axis of that
/// input. Where sizes of 1 leave this open, inputs are [batch, steps, ...].
/// `states` are inputs that are known to be such.
InputAxes find_input_axes(const Graph& graph, const Shape& states = {});

}  // namespace qlstm::graph
