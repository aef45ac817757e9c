#pragma once

// What each node of a model reads along time, and so what a stream has to keep between its chunks.

#include <map>

#include "passes/timeline.hpp"
#include "passes/trace_axis.hpp"

namespace qlstm::graph {

/// How a value depends on the steps.
struct TimeRole {
  enum Kind {
    timeless,
    stream,  ///< It has steps, which come with `clock`.
    head,    ///< It comes from the first `reach` steps of that clock.
    tail,    ///< It comes from the last `reach` so far, or is a recurrence's state after them.
  };
  Kind kind = timeless;
  std::size_t clock = none;
  std::int64_t reach = 0;
};

/// One reader of a stream's steps.
struct Reading {
  std::size_t clock;
  /// The first step that it will read in a call, from the counts ahead of that call and the steps
  /// of input so far.
  std::function<std::int64_t(const Counts&, std::int64_t)> first;
  /// The steps ahead of the first are in the history at the start. Otherwise the chunks that reach
  /// back to there need graphs of their own.
  bool starts_filled = false;
  std::int64_t history = 0;  ///< The steps that it keeps.
};

/// An obstacle to streaming.
struct NoStream : Unsupported {
  NoStream(std::size_t where, const std::string& reason) : Unsupported(reason), origin(where) {}
  std::size_t origin;
};

/// Of a graph for some number of steps, at which every stream has several.
class TimeFlow {
 public:
  /// With `is_delayed`, an output's steps come as steadily as the input's, behind some zeros.
  /// Throws NoStream.
  TimeFlow(const Graph& graph, const InputAxis& steps, bool is_delayed, bool takes_computed_heads);

  /// The steps of an output that the calls have given after that much input. While its zeros last
  /// this is negative.
  std::int64_t given(std::size_t output, std::int64_t steps) const;

  AxisTrace trace;
  Timeline timeline;
  std::vector<TimeRole> roles;  ///< For each value.
  /// By a node's place and the slot of its input; or by none and the place of an output.
  std::map<std::pair<std::size_t, std::size_t>, Reading> readings;
  StreamTiming timing;

 private:
  TimeRole follow(std::size_t place);
  TimeRole without_streams(const Node& node) const;
  TimeRole side_by_side(std::size_t place, const AxisLink& link);
  TimeRole sliced(std::size_t place, const Range& range);
  TimeRole joined(std::size_t place, std::size_t axis);
  TimeRole through(std::size_t place, std::size_t slot, Clock clock, bool starts_filled = false);
  std::int64_t steps_to_settle() const;
  void delay_outputs();
  void size_histories();
  void find_look_ahead();

  const Graph& graph_;
  bool is_delayed_;
  bool takes_computed_heads_;
  std::int64_t reference_steps_;
};

/// Along the steps, which are axis 1 or 2 of a window's images.
struct ImageAxis {
  explicit ImageAxis(std::size_t axis)
      : size(axis == 1 ? &Size2d::height : &Size2d::width),
        before(axis == 1 ? &Padding::top : &Padding::left),
        after(axis == 1 ? &Padding::bottom : &Padding::right) {}
  std::size_t Size2d::*size;
  std::size_t Padding::*before;
  std::size_t Padding::*after;
};

}  // namespace qlstm::graph
