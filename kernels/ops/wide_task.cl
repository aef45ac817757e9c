// One element of a task that has int64 values, for the interpreters. These are lengths and
// indices, and few, so they are not vectorized.

#include "ops/cursors.cl"
#include "ops/wide_formula.cl"

INLINE long load_wide(Cursor from, int at) {
  return from.stored == STORED_S64 ? ((global long*)from.data)[at] : load_one(from, at);
}

INLINE void store_wide(Cursor to, int at, long value) {
  if (to.stored == STORED_S64) ((global long*)to.data)[at] = value;
  store_one(to, at, (int)value);
}

INLINE void run_wide_element(Task task, const int index[TASK_AXES], Buffers buffers) {
  long registers[TASK_OPERANDS + TASK_STEPS];
  for (int n = task->first_plain; n < task->operands; ++n) {
    const Cursor operand = cursor_of(task, &task->operand[n], index, buffers);
    registers[n] = load_wide(operand, operand.at);
  }
  const bool is_indexed = task->kind == GATHER_TASK || task->kind == SCATTER_TASK;
  const long along = !is_indexed ? 0 : registers[1] + (registers[1] < 0 ? task->walk[0] : 0);
  const bool is_inside = along >= 0 && along < task->walk[0];

  const Cursor first = cursor_of(task, &task->operand[0], index, buffers);
  TASK_SPACE const int* walk = task->operand[0].walk;
  if (task->first_plain > 0)
    registers[0] = is_inside ? load_wide(first, first.at + (int)along * walk[0]) : 0;
  if (task->kind == FOLD_TASK) {
    WALK_OUTER_AXES(task) {
      for (int x = y + z == 0; x < task->walk[0]; ++x) {
        const long next = load_wide(first, first.at + z * walk[2] + y * walk[1] + x * walk[0]);
        registers[0] = compute_wide(task->fold, registers[0], next, 0);
      }
    }
  }

  long value = registers[0];
  for (int s = 0; s < task->steps; ++s) {
    const TaskStep step = task->step[s];
    registers[TASK_OPERANDS + s] = value = compute_wide(
        step.code, registers[step.from[0]], registers[step.from[1]], registers[step.from[2]]);
  }
  const Cursor output = cursor_of(task, &task->output, index, buffers);
  if (task->kind != SCATTER_TASK) store_wide(output, output.at, value);
  if (task->kind == SCATTER_TASK && is_inside)
    store_wide(output, output.at + (int)along * task->output.walk[0], value);
}
