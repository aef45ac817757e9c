// A CPU's tasks, but for those with int8 products.

#include "cpu/cell_task.cl"
#include "cpu/float_tile.cl"
#include "cpu/interpreter.cl"
#include "cpu/map.cl"
#include "cpu/window_layer.cl"
#include "cpu/winograd.cl"

#ifndef BUILT_IN
INLINE void keep_subnormals(bool keep) {}  // A driver's kernels stay in its own mode.
#endif

INLINE void run_winograd(Task task, int index, int shares, global char* const* buffers) {
  const Layer layer = *(global const Layer*)data_of(&task->operand[0], buffers);
  const OutputStage stage = {(global int*)data_of(&task->operand[3], buffers),
                             0,
                             0,
                             layer.zero_point,
                             layer.low,
                             layer.high,
                             (global Output*)data_of(&task->output, buffers),
                             layer.g.filters};
  global const char* input = data_of(&task->operand[1], buffers);
  global const char* weights = data_of(&task->operand[2], buffers);
  global char* spaces = data_of(&task->operand[4], buffers);
  convolve_winograd(layer, index, shares, input, weights, stage, spaces);
}

INLINE void run_cell(Task task, int index, int shares, global char* const* buffers) {
  step_cell(*(global const CellStep*)data_of(&task->operand[0], buffers), index, shares,
            (global const float*)data_of(&task->operand[1], buffers),
            (global const float*)data_of(&task->operand[2], buffers),
            (global const float*)data_of(&task->operand[3], buffers),
            (global float*)data_of(&task->output, buffers));
}

INLINE void run_task(Task task, int share, int shares, global char* const* buffers) {
  if (task->kind == LAYER_TASK) return run_window_layer(task, share, shares, buffers);
  if (task->kind == WINOGRAD_TASK) return run_winograd(task, share, shares, buffers);
  if (task->kind == CELL_TASK) return run_cell(task, share, shares, buffers);
  if (task->exact_near_zero) keep_subnormals(true);
  task->kind == MAP_TASK && !task->wide ? run_map(task, share, shares, buffers)
                                        : run_share(task, share, shares, buffers);
  if (task->exact_near_zero) keep_subnormals(false);
}

#include "cpu/task_loop.cl"
