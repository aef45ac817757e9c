#pragma once

// The small float operators as tasks. A model's nodes and the operator classes share them.

#include "base/task_list.hpp"
#include "qlstm/reduction.hpp"

namespace qlstm::detail {

/// Adds the steps of an activation, on the formula's result.
void append_activation(Formula& formula, Activation activation, float parameter = 0);

/// Also for plain integers. The result lacks the axes.
StridedView reduce_tasks(TaskList& task_list, const StridedView& input, Function function,
                         const Indices& axes, bool mean);

/// Along the last axis.
StridedView softmax_tasks(TaskList& task_list, const StridedView& input, float beta);

/// The span of a window with gaps.
inline std::size_t reach(std::size_t taps, std::size_t dilation) {
  return (taps - 1) * dilation + 1;
}

/// [images, y, x, channels, window y, window x] of an NHWC input that has its padding.
StridedView windows(const StridedView& input, const Shape& output, Size2d size, Size2d stride,
                    Size2d dilation);

struct PoolWindow {
  Size2d size;
  Size2d stride;
  Size2d dilation;
  Padding padding;
  bool overhang = false;        ///< A last window may reach beyond the padding.
  bool counts_padding = false;  ///< In an average.
};

/// Axis 1 or 2 of a pooling.
struct PooledAxis {
  /// Throws InvalidArgument for a window that does not fit.
  PooledAxis(const PoolWindow& pool, const Shape& image, std::size_t axis);
  std::size_t input, taps, stride, dilation, before, after, output;
};

StridedView pool_tasks(TaskList& task_list, const StridedView& input, PoolingKind kind,
                       const PoolWindow& window, Activation activation);

}  // namespace qlstm::detail
