#pragma once

// Layers with float results on a CPU, as tasks of kernels/cpu/window_layer.cl.

#include "exec/step_builder.hpp"

namespace qlstm::graph {

#include "cpu/window_layer.h"

struct WindowWeights {
  Key key;
  /// [filters, height, width, channels] in any shape, and the bias.
  std::function<std::pair<RealMatrix, std::vector<float>>()> matrix_and_bias;
};

struct WindowTask {
  int kind = MIXES_CHANNELS;
  StridedView input;  ///< [images, height, width, groups, channels]
  Size2d output;
  std::size_t filters;  ///< Those of one group.
  Size2d window{};
  Size2d stride{};
  Size2d dilation{};
  Size2d padding{0, 0};  ///< Above, and to the left.
  bool transposed = false;
  Size2d pool{};  ///< As in Convolve; `output` is the size after it.
  /// The weights are int8 without a zero point, and each input pixel is quantized on its own.
  bool on_codes = false;
  WindowWeights weights{};  ///< None for a pooling.
  Formula formula{};
};

/// Returns the output, which is dense: [images, height, width, groups, filters].
StridedView add_window_task(StepBuilder& builder, WindowTask layer);

/// Products of rows [..., groups, channels] with each group's weights, as a layer with a window of
/// one position.
WindowTask rows_task(TaskList& task_list, const StridedView& rows, std::size_t filters);

/// A map whose operand is all of a LAYER_TASK's output becomes the end of that task's formula.
void fuse_maps_into_layers(Selection& selection);

}  // namespace qlstm::graph
