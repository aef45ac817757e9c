// The operands of a stack of layers, and the layout of its weights. The host puts a file of cells/
// ahead of this one.
//
// A part is one direction of one layer. It has PART_BYTES of the weights:
//
//   0                 the Cell, and from VECTORS_AT on its vectors
//   ROWS_AT           float [TILES][input's scale, state's scale, bias][16 rows]
//   FRAGMENTS_AT      int4 [TILES][SLICES][INPUT_BLOCKS + STATE_BLOCKS][2][32 lanes]
//
// A tile has four units. Its row r is unit r % 4 of gate 2 (r / 4 % 2) + r / 8. A GRU keeps the
// input's share of its candidate in the fourth gate. A block is 64 bytes of depth, of which lane
// 4 g + t has 8 at 16 t + 8 half: word 0 of rows g and g + 8, then word 1 of them.
//
// Options: those above, GRU, LAYERS, DIRECTIONS, and the most UNITS of a layer.

#include "common/mirror.h"
#include "ops/buffers.cl"
#include "stack/stack.h"

#define PARTS (LAYERS * DIRECTIONS)
#define ALL_BLOCKS (INPUT_BLOCKS + STATE_BLOCKS)

enum { ABSENT, FLOATS, ALIGNED_FLOATS, HALVES, ALIGNED_HALVES, REQUESTED, REPLIED };

// A view for one direction, from the launch's first step on, in the order of running.
typedef struct {
  global char* data;
  long step_stride;
  int row_stride;
  int unit_stride;
  int kind;
} Values;

INLINE bool runs_backward(const StackLaunch* call, int direction) {
  return call->reversed != direction;
}

INLINE int time_of(const StackLaunch* call, int direction, int step) {
  const int done = call->first_step + step;
  return runs_backward(call, direction) ? call->all_steps - 1 - done : done;
}

// `base` is the start of the view's buffer.
INLINE Values open_view(StackView view, global char* base, const StackLaunch* call, int direction) {
  const long first = (long)time_of(call, direction, 0) * view.step_stride +
                     (long)direction * view.direction_stride;
  const Values values = {base + view.offset + first * (view.is_half ? 2 : 4),
                         runs_backward(call, direction) ? -view.step_stride : view.step_stride,
                         view.row_stride, view.unit_stride,
                         view.buffer == NO_BUFFER ? ABSENT
                         : view.is_half           ? HALVES
                                                  : FLOATS};
  return values;
}

// `which` is one of the four views of the state.
INLINE Values open_slot(global char* arena, const StackLaunch* call, int slot, int part,
                        int which) {
  const long place = (slot * PARTS + part) * 2 + (which == FIRST_C || which == LAST_C);
  const Values values = {arena + call->slots + place * call->batch * UNITS * 4, 0, UNITS, 1,
                         FLOATS};
  return values;
}

INLINE long place_in(Values values, int step, int row, int unit) {
  return step * values.step_stride + (long)row * values.row_stride + unit;
}

INLINE long place_in_state(Values values, int step, int row, int unit) {
  return place_in(values, step, row, unit * values.unit_stride);
}

INLINE bool has_halves(Values values) {
  return values.kind == HALVES || values.kind == ALIGNED_HALVES;
}

INLINE float load_value(Values from, long at) {
  if (from.kind == ABSENT) return 0;
  return has_halves(from) ? vload_half(at, (global const half*)from.data)
                          : ((global const float*)from.data)[at];
}

INLINE void store_value(Values to, long at, float value) {
  if (has_halves(to)) vstore_half_rte(value, at, (global half*)to.data);
  if (to.kind == FLOATS || to.kind == ALIGNED_FLOATS) ((global float*)to.data)[at] = value;
}

INLINE int length_of(Values lengths, int row) {
  return lengths.kind == ABSENT ? INT_MAX : ((global int*)lengths.data)[row * lengths.row_stride];
}

INLINE int row_in_tile(int unit, int gate) { return unit + gate / 2 * 4 + gate % 2 * 8; }

// `sums` are the four gates of a tile, with both products and the bias.
INLINE Flow advanced(const Cell* k, const Unit* unit, const float sums[4], float memory) {
  Flow flow;
  flow.memory = memory;
  UNROLLED_FOR (g, GATES) {
    const bool is_split = GRU && g == CANDIDATE_GATE;
    enter_gate(k, g, sums[is_split ? 3 : g], is_split ? sums[g] : 0, &flow);
  }
  run_stage(0, k, 0, unit, &flow);
  return flow;
}
