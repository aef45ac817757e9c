// Everything that lies between a model's large layers, as data: a task is a loop nest over strided
// operands, with a formula in it.
//
// A work-item takes RUN values along axis 0, LANES at a time. It may read a whole vector where
// fewer values are left, so every buffer ends in 64 spare bytes, unless its operand is `exact`.

#include "ops/buffers.cl"
#include "ops/formula.cl"

#define RUN (LANES * LANES)
// A GPU waits for each load that it uses, so a walk starts this many before it uses the first.
#define AHEAD 16
// A CPU waits for each sum instead, so it keeps several.
#define CHAINS 4

// A group first copies its task, whose fields would each cost it a trip to memory. Mesa 22's
// llvmpipe miscompiles that, so it is done only where it is known to pay.
#ifdef NVIDIA
#define TASK_SPACE local
#define PARTS_OF(task) (task)->parts
// Unrolled, so that an index stays in registers.
#define FOR_AXES(axis, first)    \
  UNROLLED_FOR (axis, TASK_AXES) \
    if (axis >= task->rank)      \
      break;                     \
    else if (axis >= first)
#else
#define TASK_SPACE global
#define PARTS_OF(task) 1
#define FOR_AXES(axis, first) for (int axis = first; axis < task->rank; ++axis)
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
  switch (from.stored) {
    case STORED_32:
      return ((global int*)from.data)[at];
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

INLINE bool is_dense(Cursor cursor) { return cursor.stride == 1 && cursor.stored == STORED_32; }

INLINE vint load(Cursor from, int ahead, int count) {
  const int at = from.at + ahead;
  if (LANES == 1 || from.stride == 0) return load_one(from, at);
  if (is_dense(from) && (count == LANES || !from.exact))
    return load_unaligned((global int*)from.data + at);
  int values[LANES] = {0};
  for (int lane = 0; lane < count; ++lane) values[lane] = load_one(from, at + lane * from.stride);
  return load_unaligned(values);
}

INLINE void store(Cursor to, vint vector, int count) {
  if (count == LANES && is_dense(to)) {
    store_unaligned(vector, (global int*)to.data + to.at);
    return;
  }
  int values[LANES];
  store_unaligned(vector, values);
  for (int lane = 0; lane < count; ++lane) store_one(to, to.at + lane * to.stride, values[lane]);
}

INLINE Cursor at_vector(Cursor cursor, int v) {
  cursor.at += v * LANES * cursor.stride;
  return cursor;
}

INLINE int lanes_of(int v, int length) { return min(length - v * LANES, LANES); }

INLINE void store_dense_run(global int* to, const vint* values, int length) {
  EACH (v, length) store_some_ints(to + v * LANES, values[v], length - v * LANES);
}

INLINE void load_run(vint* to, Cursor from, int length) {
  if (LANES > 1 && is_dense(from)) {
    global const int* first = (global int*)from.data + from.at;
    const int whole = from.exact ? length & -LANES : length;
    if (whole > 0)
      EACH (v, whole) to[v] = load_unaligned(first + v * LANES);
    if (whole < length) to[whole / LANES] = load_some_ints(first + whole, length - whole);
  } else {
    EACH (v, length) to[v] = load(at_vector(from, v), 0, lanes_of(v, length));
  }
}

INLINE vint compute(int code, vint first, vint second) {
  vint result;
  compute_run(&result, code, &first, &second, &second, 1);
  return result;
}

// The places along the innermost walked axis that a work-item takes: `first`, and every so many.
typedef struct {
  int first;
  int step;
  int count;
} Share;

INLINE Share share_of(Task task, uint item) {
  const int parts = PARTS_OF(task), first = item & parts - 1;
  const Share own = {first, parts,
                     parts == 1 ? task->walk[0] : CEIL_DIV(task->walk[0] - first, parts)};
  return own;
}

// Each function is named, so that a loop holds only the code of these.
#define FOLD_WITH(name)                                                              \
  if (code == 2 * name##_function) return compute(2 * name##_function, total, next); \
  if (code == 2 * name##_function + 1) return compute(2 * name##_function + 1, total, next);

INLINE vint fold_in(int code, vint total, vint next) {
  FOLD_WITH(add) FOLD_WITH(maximum) FOLD_WITH(minimum) FOLD_WITH(multiply) return total;
}

#define WALK_OUTER_AXES(task)             \
  for (int z = 0; z < task->walk[2]; ++z) \
    for (int y = 0; y < task->walk[1]; ++y)

// From each work-item's share to the whole, in all of them.
INLINE vint joined(int code, vint total, Share share) {
#ifdef NVIDIA
  for (int across = 1; across < share.step; across *= 2)
    total = fold_in(code, total, from_lane_across(total, across));
#endif
  return total;
}

INLINE vint fold(Task task, Cursor values, Share share, int count) {
  TASK_SPACE const int* walk = task->operand[0].walk;
  const int code = task->fold, length = share.count, step = share.step * walk[0];
  values.at += share.first * walk[0];
  vint total = load(values, 0, count);
  WALK_OUTER_AXES(task) {
    const int first = z * walk[2] + y * walk[1];
    int x = y + z == 0;
    for (; LANES == 1 && values.stored == STORED_32 && x + AHEAD / 2 <= length; x += AHEAD / 2) {
      int next[AHEAD / 2];
#pragma unroll
      for (int i = 0; i < AHEAD / 2; ++i)
        next[i] = ((global int*)values.data)[values.at + first + (x + i) * step];
#pragma unroll
      for (int i = 0; i < AHEAD / 2; ++i) total = fold_in(code, total, next[i]);
    }
    for (; x < length; ++x) total = fold_in(code, total, load(values, first + x * step, count));
  }
  return joined(code, total, share);
}

// The same for a run of dense floats, with no choice left in the loops. Whether it is one.
INLINE bool fold_whole_run(Task task, Cursor values, vint* totals, int length) {
  const bool adds = task->fold == 2 * add_function;
  if (LANES == 1 || !is_dense(values) || (values.exact && length % LANES != 0) ||
      !(adds || task->fold == 2 * maximum_function))
    return false;
  TASK_SPACE const int* walk = task->operand[0].walk;
  const int steps = task->walk[0], step = walk[0];
  load_run(totals, values, length);
  WALK_OUTER_AXES(task) {
    global const int* line = (global int*)values.data + values.at + z * walk[2] + y * walk[1];
    EACH (v, length) {
      vint total = totals[v];
      global const int* next = line + v * LANES;
      for (int x = y + z == 0; adds && x < steps; ++x)
        total = compute(2 * add_function, total, load_unaligned(next + (long)x * step));
      for (int x = y + z == 0; !adds && x < steps; ++x)
        total = compute(2 * maximum_function, total, load_unaligned(next + (long)x * step));
      totals[v] = total;
    }
  }
  return true;
}

INLINE vfloat product(Task task, Cursor left, Cursor right, vfloat sum, Share share, int count) {
  TASK_SPACE const int* left_walk = task->operand[0].walk;
  TASK_SPACE const int* right_walk = task->operand[1].walk;
  const int length = share.count;
  const int left_step = share.step * left_walk[0], right_step = share.step * right_walk[0];
  left.at += share.first * left_walk[0], right.at += share.first * right_walk[0];
  if (share.first > 0) sum = 0;
  WALK_OUTER_AXES(task) {
    const int left_first = z * left_walk[2] + y * left_walk[1];
    const int right_first = z * right_walk[2] + y * right_walk[1];
    if (LANES == 1 || (left.stride == 0 && right.stride == 1 && (count == LANES || !right.exact))) {
      global const float* a = (global float*)left.data + left.at + left_first;
      global const float* b = (global float*)right.data + right.at + right_first;
      int x = 0;
      for (; LANES == 1 && x + AHEAD <= length; x += AHEAD) {
        float2 pairs[AHEAD];
#pragma unroll
        for (int i = 0; i < AHEAD; ++i)
          pairs[i] = (float2)(a[(x + i) * left_step], b[(x + i) * right_step]);
#pragma unroll
        for (int i = 0; i < AHEAD; ++i) sum = mul_add(pairs[i].x, pairs[i].y, sum);
      }
      if (LANES > 1 && length >= 2 * CHAINS) {
        vfloat sums[CHAINS] = {sum};
        for (; x + CHAINS <= length; x += CHAINS) {
          UNROLLED_FOR (i, CHAINS) {
            sums[i] = mul_add(a[(long)(x + i) * left_step],
                              load_unaligned(b + (long)(x + i) * right_step), sums[i]);
          }
        }
        sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
      }
      for (; x < length; ++x)
        sum = mul_add(a[x * left_step], load_unaligned(b + x * right_step), sum);
      continue;
    }
    for (int x = 0; x < length; ++x) {
      sum = mul_add(as_vfloat(load(left, left_first + x * left_step, count)),
                    as_vfloat(load(right, right_first + x * right_step, count)), sum);
    }
  }
  return as_vfloat(joined(2 * add_function, as_vint(sum), share));
}

// Reads or writes at an index along the walked axis. A negative one counts from the end. One that
// is out of range reads zero and writes nothing.
INLINE vint at_indices(Task task, Cursor table, int step, vint indices, vint written, int count) {
  int index[LANES], values[LANES];
  store_unaligned(indices < 0 ? indices + task->walk[0] : indices, index);
  // Whole rows, as of an embedding or of the streams' state.
  if (LANES > 1 && task->operand[1].stride[0] == 0 && (uint)index[0] < task->walk[0]) {
    table.at += index[0] * step;
    if (task->kind == GATHER_TASK) return load(table, 0, count);
    store(table, written, count);
    return written;
  }
  store_unaligned(written, values);
  for (int lane = 0; lane < count; ++lane) {
    if ((uint)index[lane] >= task->walk[0]) continue;
    const int at = table.at + lane * table.stride + index[lane] * step;
    if (task->kind == GATHER_TASK) values[lane] = load_one(table, at);
    if (task->kind == SCATTER_TASK) store_one(table, at, values[lane]);
  }
  return load_unaligned(values);
}

INLINE Cursor cursor_of(Task task, TASK_SPACE const TaskOperand* own, const int index[TASK_AXES],
                        Buffers buffers) {
  Cursor cursor = {buffers[own->buffer] + 16L * own->base, own->stored, own->start, own->stride[0],
                   own->exact};
  FOR_AXES (axis, 0) cursor.at += index[axis] * own->stride[axis];
  return cursor;
}

#include "ops/wide_task.cl"

INLINE void run_item(Task task, uint item, Buffers buffers) {
  const int operands = task->operands, kind = task->kind;
  const Share share = share_of(task, item);
  // Spare lanes of the last warp repeat its last element, and store nothing.
  const bool stores = share.step == 1 || (share.first == 0 && item < task->items);
  int index[TASK_AXES] = {share.step == 1 ? item : min(item, task->items - 1U) / share.step};
  FOR_AXES (axis, 1) {
    const uint inner = axis == 1 ? (task->size[0] + RUN - 1) / RUN : task->size[axis - 1];
    index[axis] = (uint)index[axis - 1] / inner;
    index[axis - 1] -= index[axis] * inner;
  }
  index[0] *= RUN;

  const int length = min(task->size[0] - index[0], RUN);
  if (WIDE_TASKS && task->wide) {
    for (int n = 0; n < length; ++n, ++index[0]) run_wide_element(task, index, buffers);
    return;
  }
  vint registers[TASK_OPERANDS + TASK_STEPS][LANES];
  for (int n = task->first_plain; n < operands; ++n)
    load_run(registers[n], cursor_of(task, &task->operand[n], index, buffers), length);
  if (kind != MAP_TASK && kind != SCATTER_TASK) {
    const Cursor walked = cursor_of(task, &task->operand[0], index, buffers);
    const Cursor other = cursor_of(task, &task->operand[kind == PRODUCT_TASK], index, buffers);
    const bool is_folded = kind == FOLD_TASK && fold_whole_run(task, walked, registers[0], length);
    EACH (v, length) {
      if (is_folded) break;
      const Cursor first = at_vector(walked, v);
      const int count = lanes_of(v, length);
      registers[0][v] =
          kind == FOLD_TASK ? fold(task, first, share, count)
          : kind == PRODUCT_TASK
              ? as_vint(product(task, first, at_vector(other, v), as_vfloat(registers[2][v]), share,
                                count))
              : at_indices(task, first, task->operand[0].walk[0], registers[1][v], 0, count);
    }
  }

  if (!stores) return;

  for (int s = 0; s < task->steps; ++s) {
    const TaskStep step = task->step[s];
    vint* to = registers[TASK_OPERANDS + s];
    if (step.code == NUMBER_STEP) {
      EACH (v, length) to[v] = step.from[0];
    } else {
      compute_step(to, step.code, registers[step.from[0]], registers[step.from[1]],
                   registers[step.from[2]], length);
    }
  }

  const vint* values = registers[task->steps > 0 ? TASK_OPERANDS + task->steps - 1 : 0];
  const Cursor output = cursor_of(task, &task->output, index, buffers);
  if (LANES > 1 && kind != SCATTER_TASK && is_dense(output)) {
    store_dense_run((global int*)output.data + output.at, values, length);
    return;
  }
  const int step = task->output.walk[0];
  EACH (v, length) {
    if (kind == SCATTER_TASK) {
      at_indices(task, at_vector(output, v), step, registers[1][v], values[v], lanes_of(v, length));
    } else {
      store(at_vector(output, v), values[v], lanes_of(v, length));
    }
  }
}

INLINE void run_share(Task task, uint index, uint shares, Buffers buffers) {
  // Work-items that share a sum need whole warps.
  const uint unit = PARTS_OF(task) > 1 ? 32 : 1, units = CEIL_DIV(task->items, unit);
  const uint share = CEIL_DIV(units, shares) * unit;
  const uint begin = index * share, end = min(begin + share, units * unit);
  for (uint item = begin + get_local_id(0); item < end; item += GROUP)
    run_item(task, item, buffers);
}
