// How an interpreter reads a task: a loop nest over strided operands, with a formula in it.

#include "ops/buffers.cl"
#include "ops/formula.cl"

// A group first copies its task, whose fields would each cost it a trip to memory. Mesa 22's
// llvmpipe miscompiles that, so it is done only where it is known to pay.
#ifdef NVIDIA
#define TASK_SPACE local
// So many axes are taken without a branch. Those beyond a task's rank have sizes and strides of 0.
#define USUAL_AXES 4
// Unrolled, so that an index stays in registers.
#define FOR_FURTHER_AXES(axis) \
  if (task->rank > USUAL_AXES) \
  _Pragma("unroll") for (int axis = USUAL_AXES; axis < TASK_AXES; ++axis)
#else
#define TASK_SPACE global
#define USUAL_AXES 1
#define FOR_FURTHER_AXES(axis) for (int axis = USUAL_AXES; axis < task->rank; ++axis)
#endif
typedef TASK_SPACE const PackedTask* Task;

// An operand at a work-item's position.
typedef struct {
  global char* data;
  int stored;
  int at;
  int stride;
  int exact;
} Cursor;

INLINE int load_one(Cursor from, int at) {
  if (from.stored == STORED_32) return ((global int*)from.data)[at];
  switch (from.stored) {
    case STORED_S8:
      return from.data[at];
    case STORED_U8:
      return ((global uchar*)from.data)[at];
    case STORED_S16:
      return ((global short*)from.data)[at];
    default:  // An index, which is out of range either way.
      return (int)clamp(((global long*)from.data)[at], (long)INT_MIN, (long)INT_MAX);
  }
}

INLINE void store_one(Cursor to, int at, int value) {
  if (to.stored == STORED_32) ((global int*)to.data)[at] = value;
  if (to.stored == STORED_S8 || to.stored == STORED_U8) to.data[at] = (char)value;
  if (to.stored == STORED_S16) ((global short*)to.data)[at] = (short)value;
}

INLINE Cursor cursor_of(Task task, TASK_SPACE const TaskOperand* own, const int index[TASK_AXES],
                        Buffers buffers) {
  Cursor cursor = {buffers[own->buffer] + 16L * own->base, own->stored, own->start, own->stride[0],
                   own->exact};
  UNROLLED_FOR (axis, USUAL_AXES) cursor.at += index[axis] * own->stride[axis];
  FOR_FURTHER_AXES (axis) cursor.at += index[axis] * own->stride[axis];
  return cursor;
}

#define WALK_OUTER_AXES(task)             \
  for (int z = 0; z < task->walk[2]; ++z) \
    for (int y = 0; y < task->walk[1]; ++y)

INLINE vint compute(int code, vint first, vint second) {
  vint result;
  compute_run(&result, code, &first, &second, &second, 1);
  return result;
}

// Each function is named, so that a loop holds only the code of these.
#define FOLD_WITH(name)                                                              \
  if (code == 2 * name##_function) return compute(2 * name##_function, total, next); \
  if (code == 2 * name##_function + 1) return compute(2 * name##_function + 1, total, next);

INLINE vint fold_in(int code, vint total, vint next) {
  FOLD_WITH(add) FOLD_WITH(maximum) FOLD_WITH(minimum) FOLD_WITH(multiply) return total;
}
