// A CPU's interpreter of tasks.
//
// A work-item takes RUN values along axis 0, LANES at a time. It may read a whole vector where
// fewer values are left, so every buffer ends in 64 spare bytes, unless its operand is `exact`.

#include "ops/cursors.cl"
#include "ops/wide_task.cl"

#define RUN (LANES * LANES)
// A CPU waits for each sum, so it keeps several.
#define CHAINS 4

INLINE bool is_dense(Cursor cursor) { return cursor.stride == 1 && cursor.stored == STORED_32; }

INLINE vint load(Cursor from, int ahead, int count) {
  const int at = from.at + ahead;
  if (from.stride == 0) return load_one(from, at);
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
  if (is_dense(from)) {
    global const int* first = (global int*)from.data + from.at;
    const int whole = from.exact ? length & -LANES : length;
    if (whole > 0)
      EACH (v, whole) to[v] = load_unaligned(first + v * LANES);
    if (whole < length) to[whole / LANES] = load_some_ints(first + whole, length - whole);
  } else {
    EACH (v, length) to[v] = load(at_vector(from, v), 0, lanes_of(v, length));
  }
}

INLINE vint fold(Task task, Cursor values, int count) {
  global const int* walk = task->operand[0].walk;
  const int code = task->fold, length = task->walk[0], step = walk[0];
  vint total = load(values, 0, count);
  WALK_OUTER_AXES(task) {
    const int first = z * walk[2] + y * walk[1];
    for (int x = y + z == 0; x < length; ++x)
      total = fold_in(code, total, load(values, first + x * step, count));
  }
  return total;
}

// The same for a run of dense floats, with no choice left in the loops. Whether it is one.
INLINE bool fold_whole_run(Task task, Cursor values, vint* totals, int length) {
  const bool adds = task->fold == 2 * add_function;
  if (!is_dense(values) || (values.exact && length % LANES != 0) ||
      !(adds || task->fold == 2 * maximum_function))
    return false;
  global const int* walk = task->operand[0].walk;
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

INLINE vfloat product(Task task, Cursor left, Cursor right, vfloat sum, int count) {
  global const int* left_walk = task->operand[0].walk;
  global const int* right_walk = task->operand[1].walk;
  const int length = task->walk[0], left_step = left_walk[0], right_step = right_walk[0];
  WALK_OUTER_AXES(task) {
    const int left_first = z * left_walk[2] + y * left_walk[1];
    const int right_first = z * right_walk[2] + y * right_walk[1];
    if (left.stride == 0 && right.stride == 1 && (count == LANES || !right.exact)) {
      global const float* a = (global float*)left.data + left.at + left_first;
      global const float* b = (global float*)right.data + right.at + right_first;
      int x = 0;
      if (length >= 2 * CHAINS) {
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
  return sum;
}

// Reads or writes at an index along the walked axis. A negative one counts from the end. One that
// is out of range reads zero and writes nothing.
INLINE vint at_indices(Task task, Cursor table, int step, vint indices, vint written, int count) {
  int index[LANES], values[LANES];
  store_unaligned(indices < 0 ? indices + task->walk[0] : indices, index);
  // Whole rows, as of an embedding or of the streams' state.
  if (task->operand[1].stride[0] == 0 && (uint)index[0] < task->walk[0]) {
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

INLINE void run_item(Task task, uint item, Buffers buffers) {
  const int operands = task->operands, kind = task->kind;
  int index[TASK_AXES] = {item};
  for (int axis = 1; axis < task->rank; ++axis) {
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
      registers[0][v] = kind == FOLD_TASK      ? fold(task, first, count)
                        : kind == PRODUCT_TASK ? as_vint(product(task, first, at_vector(other, v),
                                                                 as_vfloat(registers[2][v]), count))
                                               : at_indices(task, first, task->operand[0].walk[0],
                                                            registers[1][v], 0, count);
    }
  }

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
  if (kind != SCATTER_TASK && is_dense(output)) {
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
  const uint share = CEIL_DIV(task->items, shares);
  const uint begin = index * share, end = min(begin + share, (uint)task->items);
  for (uint item = begin; item < end; ++item) run_item(task, item, buffers);
}
