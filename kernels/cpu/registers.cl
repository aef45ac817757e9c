// A task's formula on a block of up to BLOCK_VALUES values at a time, so that choosing a step's
// code costs little beside its work.

#include "cpu/interpreter.cl"

// With a vector to spare, because rows are written in whole vectors.
#define REGISTER_VECTORS (BLOCK_VALUES / LANES + 1)

typedef struct {
  vint room[TASK_OPERANDS + TASK_STEPS][REGISTER_VECTORS];
  const RunVector* at[TASK_OPERANDS + TASK_STEPS];  // Its own room, or values where they lie.
} Registers;

// Whether a buffer's address can stand for a private one.
#ifdef HAS_UNALIGNED_VECTORS
#define WORKS_IN_PLACE 1
#else
#define WORKS_IN_PLACE 0
#endif
#define in_place(p) ((RunVector*)(size_t)(p))

INLINE void fill_register(vint* room, int value, int length) {
  EACH (v, length) room[v] = value;
}

// For blocks of up to `length` values. Numbers stay in their registers from block to block.
INLINE void open_registers(Registers* registers, Task task, int length) {
  for (int n = 0; n < task->operands; ++n) registers->at[n] = registers->room[n];
  for (int s = 0, n = TASK_OPERANDS; s < task->steps; ++s, ++n) {
    registers->at[n] = registers->room[n];
    if (task->step[s].code == NUMBER_STEP)
      fill_register(registers->room[n], task->step[s].from[0], length);
  }
}

// Returns where the results are. That is `target` if it is not null and the last step computes.
INLINE const RunVector* apply_formula(Registers* registers, Task task, int length,
                                      RunVector* target) {
  const RunVector* result = registers->at[0];
  for (int s = 0, last = task->steps - 1; s <= last; ++s) {
    const TaskStep step = task->step[s];
    RunVector* to = registers->room[TASK_OPERANDS + s];
    if (step.code != NUMBER_STEP) {
      if (s == last && target) to = target;
      compute_step(to, step.code, registers->at[step.from[0]], registers->at[step.from[1]],
                   registers->at[step.from[2]], length);
    }
    result = to;
  }
  return result;
}
