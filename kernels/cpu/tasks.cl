// Tasks on a CPU, where a launch costs more than most of them. A list of tasks is a list of phases
// of cpu/stealing_barrier.cl, for as many slices as there are groups. A task on its own needs no
// barrier.

#include "cpu/cell_task.cl"
#include "cpu/map.cl"
#include "cpu/stealing_barrier.cl"
#include "cpu/window_layer.cl"
#include "cpu/winograd.cl"
#include "ops/interpreter.cl"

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

GROUP_KERNEL tasks(int first, int count, BUFFER_PARAMETERS, global SliceCounters* counters,
                   uint phase, uint poll_limit) {
  global char* buffers[TASK_BUFFERS];
  OPEN_BUFFERS(buffers);
  const int groups = get_num_groups(0), own = get_group_id(0);
  StealingBarrier sync = {counters, count > 1 ? groups : 1, own, poll_limit, 0};
  for (int t = 0; t < count; ++t) {
    Task task = (Task)low0 + first + t;
    for (bool fresh = true;; fresh = false) {
      const int slice = next_slice(&sync, phase + t, t + 1 == count, fresh);
      if (slice == LEAVE) return;
      if (slice == PHASE_IS_DONE) break;
      const int share = count > 1 ? slice : own;
      if (task->kind == LAYER_TASK) {
        run_window_layer(task, share, groups, buffers);
      } else if (task->kind == WINOGRAD_TASK) {
        run_winograd(task, share, groups, buffers);
      } else if (task->kind == CELL_TASK) {
        run_cell(task, share, groups, buffers);
      } else {
        if (task->exact_near_zero) keep_subnormals(true);
        task->kind == MAP_TASK && !task->wide ? run_map(task, share, groups, buffers)
                                              : run_share(task, share, groups, buffers);
        if (task->exact_near_zero) keep_subnormals(false);
      }
      finish_slice(&sync, slice, phase + t);
    }
  }
}
