#pragma once

// Following the batch or the steps through a graph, as a symbol. Only an unfolded graph shows all
// that a model does with an axis, and where one of size 1 goes.

#include "graph/graph.hpp"

namespace qlstm::graph {

enum class Along { batch, steps };

/// "the batch" or "the steps"
std::string subject_of(Along along);

/// Where a followed axis lies in a value: shape[axis] is outer x its size x inner.
struct TrackedAxis {
  std::size_t size_in(const Shape& shape) const {
    return axis == no_axis ? 1 : shape[axis] / (outer * inner);
  }
  /// The product of all that lies outside it.
  std::size_t position_in(const Shape& shape) const {
    return element_count({shape.begin(), iterator_at(shape, axis)}) * outer;
  }
  bool has_axis_alone() const { return outer * inner == 1; }
  /// The axes that it may be.
  Indices candidates() const {
    return axis == no_axis ? Shape() : guesses.empty() ? Shape{axis} : guesses;
  }
  bool is_certain() const { return axis != no_axis && guesses.empty(); }

  std::size_t axis = 0;  ///< no_axis if it has size 1, and the value has no axis for it.
  std::size_t outer = 1;
  std::size_t inner = 1;
  /// A reshape can put an axis of size 1 anywhere. Behind one, these are the axes that it may be.
  Shape guesses{};
};
using TrackedAxes = std::vector<std::optional<TrackedAxis>>;

/// The same position in another shape, unless that splits it.
std::optional<TrackedAxis> after_reshape(const TrackedAxis& tracked, const Shape& from,
                                         const Shape& to);

/// Whether a range along a followed axis of this size means all of it.
bool takes_all(const Range& range, std::size_t size, Along along);

/// Where a followed axis enters a graph.
struct InputAxis {
  Along along = Along::batch;
  TrackedAxes places{};  ///< For each input, then each variable. The list may be short.
  std::size_t home = 0;  ///< The axis in the main input.
  std::size_t size = 0;  ///< There; 0 if it has no such axis.
  bool free = false;     ///< The file leaves the size open.
};

/// Something that an operator does with a followed axis, other than treat each index on its own.
struct Finding {
  enum Kind {
    built_in,  ///< It holds for this size only.
    stated,    ///< The file gives the size, where another can take its place.
    computed,  ///< It computes with the size, which it reads from a shape.
    spread,    ///< It repeats a value to the size, which it reads from a shape.
    mixes,     ///< Indices affect each other, other than in a recurrence.
    backward,  ///< A recurrence walks it from the end.
    last,      ///< It takes the last index.
  };
  Kind kind;
  std::size_t origin;
  std::string reason;
};

struct AxisTrace {
  /// The first finding of any of these kinds, or null.
  const Finding* find(std::initializer_list<Finding::Kind> kinds) const;

  TrackedAxes axes;                            ///< For each value.
  std::vector<bool> of_last_step;              ///< For each value: it comes from the last index.
  std::vector<std::optional<AxisLink>> links;  ///< For each node: the one that the axis goes along.
  std::vector<Finding> findings{};
  Indices walkers{};       ///< The places of the recurrences whose steps it is.
  Indices holders{};       ///< Those of the recurrences whose rows it is.
  Indices cuts_to_size{};  ///< The origins that cut the axis to the size that it has in some value.
  /// The first recurrence was reached without a guess.
  bool is_certain = false;
};

AxisTrace trace_axis(const Graph& graph, const InputAxis& start);

}  // namespace qlstm::graph
