// A GPU's interpreter of tasks. A work-item takes one element, or on NVIDIA a part of its walk.
//
// It waits for each load that it uses, so it starts many before it uses the first.

#include "ops/cursors.cl"
#include "ops/wide_task.cl"

// A chain on NVIDIA has 64 registers. From 8 terms on it may take half as long again.
#define AHEAD 6  // Terms of a walk that are under way.
#define HELD 2   // Plain operands that are.

#ifdef NVIDIA
#define PARTS_OF(task) (task)->parts
#else
#define PARTS_OF(task) 1
#endif

// Work-items that share a sum need whole warps.
INLINE uint unit_of(Task task) { return PARTS_OF(task) > 1 ? 32 : 1; }
INLINE uint spanned_items(Task task) { return (task->items + unit_of(task) - 1) & -unit_of(task); }

// The terms that a work-item takes, in two operands at once. Along the innermost walked axis, these
// are number `part` and every so many. That is a line, and the next axis makes a plane of them.
typedef struct {
  int2 at;
  int2 step, to_next_line, to_next_plane;  // Each adds to those before it.
  int x, y;
  int length, lines;
  int left;
} Walk;

INLINE Walk walk_of(Task task, int2 start, int other, int part) {
  TASK_SPACE const int* a = task->operand[0].walk;
  TASK_SPACE const int* b = task->operand[other].walk;
  const int2 across = (int2)(a[0], b[0]), down = (int2)(a[1], b[1]), deep = (int2)(a[2], b[2]);
  const int parts = PARTS_OF(task), lines = task->walk[1];
  const int length = (task->walk[0] - part + parts - 1) >> (31 - clz(parts));
  const Walk walk = {.at = start + part * across,
                     .step = parts * across,
                     .to_next_line = down - length * parts * across,
                     .to_next_plane = deep - lines * down,
                     .length = length,
                     .lines = lines,
                     .left = length * lines * task->walk[2]};
  return walk;
}

// Moves on by terms that lie in one line, but never beyond the last.
INLINE void advance(Walk* walk, int terms) {
  walk->left -= terms, walk->x += terms;
  const bool ends_line = walk->x == walk->length;
  walk->y += ends_line;
  const bool ends_plane = walk->y == walk->lines;
  const int2 way = terms * walk->step + (ends_line ? walk->to_next_line : 0) +
                   (ends_plane ? walk->to_next_plane : 0);
  walk->at += walk->left > 0 ? way : 0;
  walk->x = ends_line ? 0 : walk->x, walk->y = ends_plane ? 0 : walk->y;
}

// Loads the next terms, and returns how many they are. Spare places repeat the last one.
INLINE int load_terms(int2 terms[AHEAD], global const int* a, global const int* b, Walk* walk) {
  const int count = min(walk->left, AHEAD);
  if (walk->x + count <= walk->length) {
    UNROLLED_FOR (i, AHEAD) {
      const int2 at = walk->at + min(i, count - 1) * walk->step;
      terms[i] = (int2)(a[at.x], b[at.y]);
    }
    advance(walk, count);
    return count;
  }
  UNROLLED_FOR (i, AHEAD) {
    terms[i] = (int2)(a[walk->at.x], b[walk->at.y]);
    advance(walk, 1);
  }
  return count;
}

// From each work-item's part to the whole, in all of them.
INLINE int joined(Task task, int code, int total) {
#ifdef NVIDIA
  const int parts = task->parts;
  for (int across = 1; across < parts; across *= 2)
    total = fold_in(code, total, from_lane_across(total, across));
#endif
  return total;
}

#define EACH_TERM(next) \
  UNROLLED_FOR (i, AHEAD) total = i < count ? (next) : total

// A sum of products, or a fold of `first` alone, that starts from `total`.
INLINE int walked(Task task, Cursor first, Cursor second, Walk walk, int total) {
  const bool is_product = task->kind == PRODUCT_TASK;
  const int code = is_product ? 2 * add_function : task->fold;
  const bool is_usual =
      first.stored == STORED_32 && (code == 2 * add_function || code == 2 * maximum_function);
  while (is_usual && walk.left > 0) {
    int2 terms[AHEAD];
    const int count = load_terms(terms, (global int*)first.data, (global int*)second.data, &walk);
    if (is_product) {
      EACH_TERM(add_product(terms[i].x, terms[i].y, total));
    } else if (code == 2 * add_function) {
      EACH_TERM(compute(2 * add_function, total, terms[i].x));
    } else {
      EACH_TERM(compute(2 * maximum_function, total, terms[i].x));
    }
  }
  for (; walk.left > 0; advance(&walk, 1)) total = fold_in(code, total, load_one(first, walk.at.x));
  return joined(task, code, total);
}

// An index along the walked axis. A negative one counts from the end. One that is out of range
// reads zero and writes nothing.
INLINE int from_start(Task task, int index) { return index < 0 ? index + task->walk[0] : index; }
INLINE bool is_inside(Task task, int along) { return (uint)along < task->walk[0]; }

// Register 0 of a task that walks. `first_plain` is the value of that operand.
INLINE int walked_value(Task task, const int index[TASK_AXES], int part, int first_plain,
                        Buffers buffers) {
  const Cursor first = cursor_of(task, &task->operand[0], index, buffers);
  if (task->kind == GATHER_TASK) {
    const int along = from_start(task, first_plain);
    return is_inside(task, along) ? load_one(first, first.at + along * task->operand[0].walk[0])
                                  : 0;
  }
  const int other = task->kind == PRODUCT_TASK;
  const Cursor second = cursor_of(task, &task->operand[other], index, buffers);
  Walk walk = walk_of(task, (int2)(first.at, second.at), other, part);
  int start = part == 0 ? first_plain : 0;
  if (task->kind == FOLD_TASK) start = load_one(first, walk.at.x), advance(&walk, 1);
  return walked(task, first, second, walk, start);
}

INLINE int plain_value(Task task, int n, const int index[TASK_AXES], Buffers buffers) {
  const Cursor cursor = cursor_of(task, &task->operand[n], index, buffers);
  return load_one(cursor, cursor.at);
}

INLINE void carry_into(Task task, int axis, int index[TASK_AXES]) {
  const uint inner = max(task->size[axis - 1], 1);
  index[axis] = (uint)index[axis - 1] / inner;
  index[axis - 1] -= index[axis] * inner;
}

#define TRY_FUNCTION(name)                                                                \
  value = select(value, compute(2 * name##_function, a, b), code == 2 * name##_function), \
  is_found |= code == 2 * name##_function

// The commonest steps are all computed, which is quicker than finding the one.
INLINE int value_of(TaskStep step, const int* registers) {
  const int code = step.code;
  const int a = registers[code == NUMBER_STEP ? 0 : step.from[0]], b = registers[step.from[1]];
  int value = step.from[0];
  bool is_found = code == NUMBER_STEP;
  TRY_FUNCTION(add), TRY_FUNCTION(subtract), TRY_FUNCTION(multiply), TRY_FUNCTION(maximum);
  if (!is_found) compute_run(&value, code, &a, &b, &registers[step.from[2]], 1);
  return value;
}

INLINE void run_item(Task task, uint item, Buffers buffers) {
  const int first_plain = task->first_plain, plain = task->operands - first_plain;
  const int parts = PARTS_OF(task), part = item & parts - 1;
  // Spare lanes of the last warp repeat its last element, and store nothing.
  int index[TASK_AXES] = {min(item, task->items - 1U) >> (31 - clz(parts))};
  UNROLLED_FOR (axis, USUAL_AXES - 1) carry_into(task, axis + 1, index);
  FOR_FURTHER_AXES (axis) carry_into(task, axis, index);
  if (WIDE_TASKS && task->wide) return run_wide_element(task, index, buffers);

  int registers[TASK_OPERANDS + TASK_STEPS], held[HELD] = {0};
  // The first ones come last, and are still under way when the walk starts.
  for (int first = max(plain - 1, 0) / HELD * HELD;; first -= HELD) {
    UNROLLED_UP_TO (n, plain - first, HELD)
      held[n] = plain_value(task, first_plain + first + n, index, buffers);
    if (first == 0) break;
    UNROLLED_FOR (n, HELD) registers[first_plain + first + n] = held[n];
  }
  const Cursor output = cursor_of(task, &task->output, index, buffers);
  int value = first_plain > 0 ? walked_value(task, index, part, held[0], buffers) : held[0];
  if (part > 0 || item >= task->items) return;

  const int steps = task->steps;
  TaskStep next = task->step[0];
  registers[0] = value;
  UNROLLED_FOR (n, HELD) registers[first_plain + n] = held[n];
  for (int s = 0; s < steps; ++s) {
    const TaskStep step = next;
    next = task->step[min(s + 1, TASK_STEPS - 1)];
    registers[TASK_OPERANDS + s] = value = value_of(step, registers);
  }

  const int along = task->kind == SCATTER_TASK ? from_start(task, registers[1]) : 0;
  if (task->kind != SCATTER_TASK || is_inside(task, along))
    store_one(output, output.at + along * task->output.walk[0], value);
}
