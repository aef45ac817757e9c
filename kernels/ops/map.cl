// A large MAP_TASK on 32-bit values, for a GPU. Its formula is compiled, because the interpreter
// takes longer to fetch its own code than the work takes.
//
// Options: RANK, OPERANDS, STEPS, and STEP_0 and so on: a step's code + 1 and its three registers,
// a byte each from the lowest on.

#include "ops/formula.cl"
#include "ops/map.h"

GROUP_KERNEL map(MapTask task, global int* first, global int* second, global int* third,
                 global int* fourth, global int* output) {
  uint item = get_global_id(0);
  if (item >= task.items) return;
  global int* const buffers[] = {first, second, third, fourth, output};
  int at[MAP_OPERANDS + 1];
  UNROLLED_FOR (n, MAP_OPERANDS + 1) at[n] = task.start[n];
  UNROLLED_FOR (axis, RANK) {
    const int index = axis + 1 < RANK ? item % task.size[axis] : item;
    item /= task.size[axis];
    UNROLLED_FOR (n, MAP_OPERANDS + 1) at[n] += index * task.stride[n * MAP_AXES + axis];
  }

  int registers[TASK_OPERANDS + MAP_STEPS];
  UNROLLED_FOR (n, OPERANDS) registers[n] = buffers[n][4L * task.base[n] + at[n]];
#define RUN_STEP(s, step)                                                                 \
  if (s < STEPS && step == 0) registers[TASK_OPERANDS + s] = task.number[s];              \
  if (s < STEPS && step != 0)                                                             \
  compute_run(&registers[TASK_OPERANDS + s], step % 256 - 1, &registers[step >> 8 & 255], \
              &registers[step >> 16 & 255], &registers[step >> 24], 1)
  RUN_STEP(0, STEP_0);
  RUN_STEP(1, STEP_1);
  RUN_STEP(2, STEP_2);
  RUN_STEP(3, STEP_3);
  RUN_STEP(4, STEP_4);
  RUN_STEP(5, STEP_5);
  RUN_STEP(6, STEP_6);
  RUN_STEP(7, STEP_7);
  output[4L * task.base[MAP_OPERANDS] + at[MAP_OPERANDS]] =
      registers[STEPS > 0 ? TASK_OPERANDS + STEPS - 1 : 0];
}
