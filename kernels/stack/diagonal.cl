// A stack of layers as a wavefront, in plain OpenCL C. One launch runs a diagonal: step
// `first_step` of the first layer, the step before that of the second, and so on. It leaves each
// state in a slot, which is also the next layer's input.
//
// A work-group takes one tile (stack/views.cl) of ROWS batch rows, and its work-items share the
// depth. The grid's second dimension is the part. GROUP is a multiple of 32.

#include "stack/views.cl"

#define WORD_VALUES (4 / OPERAND_BYTES)

INLINE float weight_in(int word, const int i) {
  return as_float(FLOAT32_PRODUCTS ? word : i == 0 ? word << 16 : word & 0xffff0000);
}

// For the lane's two rows of the tile.
INLINE void add_products(float2 sums[ROWS], global const int4* fragments, int blocks, Values values,
                         int width, int first_row, int rows, float2 scales) {
  float2 own[ROWS];
  UNROLLED_FOR (r, ROWS) own[r] = 0;
  for (int f = get_local_id(0); f < 64 * blocks; f += GROUP) {
    const int4 words = fragments[f];
    const int first = (f / 64 * 16 + f % 4 * 4 + f / 32 % 2 * 2) * WORD_VALUES;
    UNROLLED_FOR (i, 2 * WORD_VALUES) {
      if (first + i >= width) continue;
      const int2 pair = i < WORD_VALUES ? words.lo : words.hi;
      const float2 weights =
          (float2)(weight_in(pair.x, i % WORD_VALUES), weight_in(pair.y, i % WORD_VALUES));
      UNROLLED_FOR (r, ROWS) {
        const long at = place_in_state(values, 0, first_row + min(r, rows - 1), first + i);
        own[r] += weights * load_value(values, at);
      }
    }
  }
  UNROLLED_FOR (r, ROWS) sums[r] += own[r] * scales;
}

GROUP_KERNEL diagonal(StackLaunch launch, global const char* weights, BUFFER_PARAMETERS) {
  local float2 shares[ROWS][GROUP];
  global char* buffers[TASK_BUFFERS];
  OPEN_BUFFERS(buffers);
  const int item = get_local_id(0);
  const int part = get_group_id(1), direction = part % DIRECTIONS;
  const int tile = get_group_id(0) % TILES, first_row = get_group_id(0) / TILES * ROWS;
  const int step = launch.first_step - part / DIRECTIONS;
  // PoCL's work-items share one copy of an argument.
  StackLaunch call = launch;
  call.first_step = step;
  const int rows = min(ROWS, call.batch - first_row);
  global const StackLayer* layer =
      (global const StackLayer*)(buffers[0] + call.layers) + part / DIRECTIONS;
  const bool has_work = step >= 0 && step < call.all_steps && TILE_UNITS * tile < layer->units;
#define VIEW_OF(which) \
  open_view(layer->view[which], buffers[max(layer->view[which].buffer, 0)], &call, direction)
#define STATE_BEFORE(which) \
  (step == 0 ? VIEW_OF(which) : open_slot(buffers[1], &call, step % 2, part, which))
#define STATE_AFTER(part, which) open_slot(buffers[1], &call, (step + 1) % 2, part, which)

  global const char* own = weights + (long)part * PART_BYTES;
  global const float* vectors = (global const float*)(own + ROWS_AT) + 48 * tile;
  float2 sums[ROWS];
  UNROLLED_FOR (r, ROWS) sums[r] = 0;
  if (has_work) {
    global const int4* fragments =
        (global const int4*)(own + FRAGMENTS_AT) + (long)tile * ALL_BLOCKS * 64;
    global const float* scales = vectors + item % 32 / 4;
    add_products(sums, fragments, INPUT_BLOCKS,
                 part < DIRECTIONS ? VIEW_OF(X_VIEW) : STATE_AFTER(part - 1, LAST_H), layer->inputs,
                 first_row, rows, (float2)(scales[0], scales[8]));
    add_products(sums, fragments + 64 * INPUT_BLOCKS, STATE_BLOCKS, STATE_BEFORE(FIRST_H),
                 layer->units, first_row, rows, (float2)(scales[16], scales[24]));
  }
  UNROLLED_FOR (r, ROWS) shares[r][item] = sums[r];
  barrier(CLK_LOCAL_MEM_FENCE);

  const int position = TILE_UNITS * tile + item % TILE_UNITS, row = first_row + item / TILE_UNITS;
  if (!has_work || item / TILE_UNITS >= rows || position >= layer->units) return;
  float gates[4];
  UNROLLED_FOR (g, 4) {
    const int at = row_in_tile(item % TILE_UNITS, g);
    gates[g] = vectors[32 + at];
    for (int lane = 0; lane < GROUP / 8; ++lane) {
      const float2 share = shares[item / TILE_UNITS][lane / 4 * 32 + at % 8 * 4 + lane % 4];
      gates[g] += at < 8 ? share.x : share.y;
    }
  }
  const Cell k = *(global const Cell*)own;
  const Unit unit = load_unit(&k, (global const int*)(own + VECTORS_AT), position);
  const Values h = STATE_BEFORE(FIRST_H), c = GRU ? h : STATE_BEFORE(FIRST_C);
  float hidden = load_value(h, place_in_state(h, 0, row, position));
  float memory = load_value(c, place_in_state(c, 0, row, position));
  const Flow flow = advanced(&k, &unit, gates, memory);
  const bool is_active = time_of(&call, direction, 0) < length_of(VIEW_OF(LENGTHS_VIEW), row);
  if (is_active) hidden = flow.hidden, memory = flow.memory;
#define STORE(to, value) store_value(to, place_in_state(to, 0, row, position), value)
  STORE(VIEW_OF(Y_VIEW), is_active ? hidden : 0);
  STORE(STATE_AFTER(part, LAST_H), hidden);
  STORE(STATE_AFTER(part, LAST_C), memory);
  if (step + 1 < call.all_steps) return;
  STORE(VIEW_OF(LAST_H), hidden);
  STORE(VIEW_OF(LAST_C), memory);
}
