// A MAP_TASK on a CPU. An item is a block of `lines` rows along axis 1, each with a `run` along
// axis 0. In a register the rows follow each other without gaps, so that short ones waste no lanes.

#include "cpu/registers.cl"

typedef struct {
  int length;  // Of a row.
  int lines;
} Block;

// An operand's part of a block.
typedef struct {
  Cursor first;
  int line_stride;
} Plane;

INLINE bool is_contiguous(Plane plane, Block block) {
  return is_dense(plane.first) && (block.lines == 1 || plane.line_stride == block.length);
}

// Four rounds of interleaving the two halves.
INLINE void transpose(vint square[16]) {
  UNROLLED_FOR (round, 4) {
    vint next[16];
    UNROLLED_FOR (i, 8) {
      const vint a = square[i], b = square[i + 8];
      next[2 * i] = (int16)(a.s0, b.s0, a.s1, b.s1, a.s2, b.s2, a.s3, b.s3, a.s4, b.s4, a.s5, b.s5,
                            a.s6, b.s6, a.s7, b.s7);
      next[2 * i + 1] = (int16)(a.s8, b.s8, a.s9, b.s9, a.sa, b.sa, a.sb, b.sb, a.sc, b.sc, a.sd,
                                b.sd, a.se, b.se, a.sf, b.sf);
    }
    UNROLLED_FOR (i, 16) square[i] = next[i];
  }
}

// For values that are neighbours along axis 1. The last columns go first, because a row's last
// vector reaches into the next row.
INLINE void load_transposed(int* room, global const int* first, long stride, Block block) {
  for (int x = (block.length - 1) & -16; x >= 0; x -= 16) {
    for (int y = 0; y < block.lines; y += 16) {
      vint square[16];
      UNROLLED_FOR (i, 16)
        square[i] =
            load_some_ints(first + min(x + i, block.length - 1) * stride + y, block.lines - y);
      transpose(square);
      UNROLLED_UP_TO (i, block.lines - y, 16)
        store_unaligned(square[i], room + (y + i) * block.length + x);
    }
  }
}

// Visits a block's elements with its longer side innermost.
#define FOR_ELEMENTS(block, action)                                       \
  if (block.length >= block.lines) {                                      \
    for (long y = 0; y < block.lines; ++y)                                \
      _Pragma("unroll 4") for (long x = 0; x < block.length; ++x) action; \
  } else {                                                                \
    for (long x = 0; x < block.length; ++x)                               \
      _Pragma("unroll 4") for (long y = 0; y < block.lines; ++y) action;  \
  }

ROUTINE void load_block(int* room, Plane from, Block block) {
  const long stride = from.first.stride, line_stride = from.line_stride;
  global const int* first = (global int*)from.first.data + from.first.at;
  if (from.first.stored != STORED_32) {
    for (int y = 0; y < block.lines; ++y) {
      for (int x = 0; x < block.length; ++x)
        *room++ = load_one(from.first, from.first.at + y * line_stride + x * stride);
    }
  } else if (stride == 0) {
    for (int y = 0; y < block.lines; ++y, room += block.length, first += line_stride)
      EACH (v, block.length) store_unaligned((vint)*first, room + v * LANES);
  } else if (stride == 1) {
    for (int y = 0; y < block.lines; ++y, room += block.length, first += line_stride) {
      EACH (v, block.length)
        store_unaligned(load_some_ints(first + v * LANES, block.length - v * LANES),
                        room + v * LANES);
    }
  } else if (line_stride == 1 && min(block.length, block.lines) >= 6) {
    load_transposed(room, first, stride, block);
  } else {
    FOR_ELEMENTS(block, room[y * block.length + x] = first[y * line_stride + x * stride])
  }
}

INLINE void store_block(Plane to, const int* values, Block block) {
  const long stride = to.first.stride, line_stride = to.line_stride;
  global int* first = (global int*)to.first.data + to.first.at;
  if (to.first.stored != STORED_32) {
    for (int y = 0; y < block.lines; ++y) {
      for (int x = 0; x < block.length; ++x)
        store_one(to.first, to.first.at + y * line_stride + x * stride, *values++);
    }
  } else if (stride == 1) {
    for (int y = 0; y < block.lines; ++y, values += block.length, first += line_stride) {
      EACH (v, block.length)
        store_some_ints(first + v * LANES, load_unaligned(values + v * LANES),
                        block.length - v * LANES);
    }
  } else {
    FOR_ELEMENTS(block, first[y * line_stride + x * stride] = values[y * block.length + x])
  }
}

INLINE Plane plane_of(Task task, global const TaskOperand* own, const int index[TASK_AXES],
                      Buffers buffers) {
  const Plane plane = {cursor_of(task, own, index, buffers), own->stride[1]};
  return plane;
}

INLINE int item_size(Task task, int axis) {
  return axis == 0 ? task->run : axis == 1 ? task->lines : 1;
}

// `loaded` says from where each operand's room was last filled with a block of the same shape.
INLINE void map_block(Task task, Registers* registers, const int index[TASK_AXES], Block block,
                      int* loaded, Buffers buffers) {
  const int values = block.length * block.lines;
  const bool is_whole = values % LANES == 0;
  for (int n = 0; n < task->operands; ++n) {
    const Plane from = plane_of(task, &task->operand[n], index, buffers);
    // A copy's rows are read in whole vectors from wherever they start.
    const bool fits = task->steps > 0 ? is_whole : block.length % LANES == 0;
    if (WORKS_IN_PLACE && is_contiguous(from, block) && (fits || !from.first.exact)) {
      registers->at[n] = in_place((global int*)from.first.data + from.first.at);
      continue;
    }
    registers->at[n] = registers->room[n];
    if (loaded[n] != from.first.at) load_block((int*)registers->room[n], from, block);
    loaded[n] = from.first.at;
  }
  const Plane to = plane_of(task, &task->output, index, buffers);
  const bool is_flat = is_contiguous(to, block);
  RunVector* target = WORKS_IN_PLACE && is_flat && is_whole
                          ? in_place((global int*)to.first.data + to.first.at)
                          : 0;
  const RunVector* results = apply_formula(registers, task, values, target);
  if (results != target) store_block(to, (const int*)results, is_flat ? (Block){values, 1} : block);
}

ROUTINE void run_map(Task task, uint share, uint shares, Buffers buffers) {
  const uint begin = (ulong)share * task->items / shares;
  const uint end = (share + 1UL) * task->items / shares;
  if (begin == end) return;
  int index[TASK_AXES] = {0};
  for (uint axis = 0, rest = begin; rest > 0; ++axis) {
    const uint count = CEIL_DIV(task->size[axis], item_size(task, axis));
    index[axis] = rest % count * item_size(task, axis);
    rest /= count;
  }
  Registers registers;
  open_registers(&registers, task, task->run * task->lines);
  int loaded[TASK_OPERANDS];
  Block last = {0, 0};
  for (uint item = begin; item < end; ++item) {
    const Block block = {min(task->size[0] - index[0], task->run),
                         task->rank > 1 ? min(task->size[1] - index[1], task->lines) : 1};
    if (block.length != last.length || block.lines != last.lines)
      UNROLLED_FOR (n, TASK_OPERANDS) loaded[n] = -1;
    map_block(task, &registers, index, last = block, loaded, buffers);
    for (int axis = 0; axis < task->rank; ++axis) {
      if ((index[axis] += item_size(task, axis)) < task->size[axis]) break;
      index[axis] = 0;
    }
  }
}
