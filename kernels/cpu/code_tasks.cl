// A dynamic-range layer as two tasks. An ENCODE_TASK quantizes the channels of each pixel with a
// scale of their own, once for all windows. A CODE_LAYER_TASK is cpu/window_layer.cl on those.

#include "cpu/code_tile.cl"
#include "cpu/window_layer.cl"

// Its operand is float [pixels, channels], and its output the start of an Operand for each.
INLINE void encode_pixels(Task task, long share, long shares, Buffers buffers) {
  const int channels = task->walk[0];
  const long2 own = (share + (long2)(0, 1)) * task->size[0] / shares;
  global const char* input = data_of(&task->operand[0], buffers);
  for (long first = own.x; first < own.y; first += 16) {
    global const char* rows[16];
    UNROLLED_FOR (r, 16) rows[r] = input + 4 * (first + r) * task->operand[0].stride[0];
    ready_operands(data_of(&task->output, buffers) + first * operand_stride(channels), rows,
                   min(own.y - first, 16L), channels, false);
  }
}

INLINE void run_task(Task task, int share, int shares, Buffers buffers) {
  if (task->kind == ENCODE_TASK) return encode_pixels(task, share, shares, buffers);
  run_window_layer(task, share, shares, buffers);
}

#include "cpu/task_loop.cl"
