// A LAYER_TASK: a float dense layer, convolution or pooling, read from where its input lies.
//
// A span of y and a span of x make a region whose positions all have the same taps, so no padding
// is ever formed, and a transposed convolution is just other spans. A tile is a few positions of a
// region by a few panels of 16 filters. Its sums stay in the registers, and then go through the
// task's formula on their way to the output, which is dense with its channels last.

#include "cpu/registers.cl"
#include "cpu/window_layer.h"
#include "gemm/dot.cl"

// 32 registers of 512 bits hold 8 x 3 sums. Narrower ones hold 6 x 1, or 2 x 3.
#define HAS_WIDE_TILES (STRIP_TILES > 1)
#define MOST_POSITIONS (HAS_WIDE_TILES ? 8 : 6)
#define MOST_PANELS 3

// Three nested loops over what a position reads, from the innermost on.
typedef struct {
  int count[3];
  long input_step[3];
  long weight_step[3];
} Taps;

typedef struct {
  int positions;
  int panels;
  long inputs[8];  // Each position's distance. The last is repeated.
  long outputs[8];
  global const float* input;
  global const float* weights;
  global const float* bias;
  long panel_floats;
  long ahead;  // The distance of the weights, or of a pooling's inputs, to fetch meanwhile.
} Tile;

INLINE vfloat take_tap(const int kind, vfloat total, vfloat value, vfloat weight) {
  if (kind == TAKES_MAXIMUM) return value > total || value != value ? value : total;
  return kind == TAKES_MEAN ? total + value : mul_add(value, weight, total);
}

// sums[position * tile->panels + panel], for `panels` from `first` on.
INLINE void sum_part(const int kind, const int positions, const int panels, const Tile* tile,
                     int first, const Taps* taps, vint* sums) {
  const bool has_weights = kind <= WEIGHS_CHANNEL;
  global const float* input = tile->input + (kind == MIXES_CHANNELS ? 0 : 16 * first);
  const long panel_floats = tile->panel_floats, ahead = tile->ahead;
  global const float* rows[8];
  vfloat totals[8][MOST_PANELS];
  UNROLLED_UP_TO (r, positions, 8) {
    rows[r] = input + tile->inputs[r];
    UNROLLED_UP_TO (j, panels, MOST_PANELS) {
      totals[r][j] = has_weights ? load_floats(tile->bias + 16 * (first + j))
                                 : (vfloat)(kind == TAKES_MAXIMUM ? -INFINITY : 0);
    }
  }
  const long input_step = taps->input_step[0], weight_step = taps->weight_step[0];
  for (int y = 0; y < taps->count[2]; ++y) {
    for (int x = 0; x < taps->count[1]; ++x) {
      long at = y * taps->input_step[2] + x * taps->input_step[1];
      global const float* weights = tile->weights + first * panel_floats +
                                    y * taps->weight_step[2] + x * taps->weight_step[1];
#pragma nounroll
      for (int left = taps->count[0]; left > 0; --left, at += input_step, weights += weight_step) {
        vfloat own[MOST_PANELS];
        if (kind == MIXES_CHANNELS && positions > 2)
          fetch_early((global const char*)(weights + ahead));
        UNROLLED_UP_TO (j, panels, MOST_PANELS)
          own[j] = has_weights ? load_floats(weights + j * panel_floats) : 0;
        UNROLLED_UP_TO (r, positions, 8) {
          // A pooling only waits for memory.
          if (!has_weights) fetch_early((global const char*)(rows[r] + at + ahead));
          UNROLLED_UP_TO (j, panels, MOST_PANELS) {
            const vfloat value = kind == MIXES_CHANNELS ? (vfloat)rows[r][at]
                                                        : load_unaligned(rows[r] + at + 16 * j);
            totals[r][j] = take_tap(kind, totals[r][j], value, own[j]);
          }
        }
      }
    }
  }
  const float share = kind == TAKES_MEAN ? taps->count[0] * taps->count[1] : 1;
  UNROLLED_UP_TO (r, positions, 8) {
    UNROLLED_UP_TO (j, panels, MOST_PANELS)
      sums[r * tile->panels + first + j] = as_vint(totals[r][j] / share);
  }
}

INLINE void sum_positions(const int kind, const int positions, const Tile* tile, const Taps* taps,
                          vint* sums) {
  if (kind <= WEIGHS_CHANNEL && (HAS_WIDE_TILES || positions <= 2)) {
    if (tile->panels == 3) return sum_part(kind, positions, 3, tile, 0, taps, sums);
    if (tile->panels == 2) return sum_part(kind, positions, 2, tile, 0, taps, sums);
  }
  for (int j = 0; j < tile->panels; ++j) sum_part(kind, positions, 1, tile, j, taps, sums);
}

ROUTINE void sum_tile(int kind, const Tile* tile, const Taps* taps, vint* sums) {
  const int count = tile->positions;
  if (kind == TAKES_MAXIMUM) return sum_positions(TAKES_MAXIMUM, MOST_POSITIONS, tile, taps, sums);
  if (kind == TAKES_MEAN) return sum_positions(TAKES_MEAN, MOST_POSITIONS, tile, taps, sums);
  if (kind == WEIGHS_CHANNEL) {
    if (count <= 2) return sum_positions(WEIGHS_CHANNEL, 2, tile, taps, sums);
    return sum_positions(WEIGHS_CHANNEL, MOST_POSITIONS, tile, taps, sums);
  }
  if (count == 1) return sum_positions(MIXES_CHANNELS, 1, tile, taps, sums);
  if (count == 2) return sum_positions(MIXES_CHANNELS, 2, tile, taps, sums);
  if (count <= 4) return sum_positions(MIXES_CHANNELS, 4, tile, taps, sums);
  if (count <= 6) return sum_positions(MIXES_CHANNELS, 6, tile, taps, sums);
  return sum_positions(MIXES_CHANNELS, MOST_POSITIONS, tile, taps, sums);
}

INLINE global char* data_of(global const TaskOperand* operand, Buffers buffers) {
  return buffers[operand->buffer] + 16L * operand->base + 4L * operand->start;
}

// Takes the sums in register 0 through the formula to the output, from a channel on of which `left`
// belong to the group. The formula's other operands are by channel, or lie like the output.
INLINE void finish_tile(Task task, Registers* registers, const Tile* tile, int channel, int left,
                        Buffers buffers) {
  const int positions = tile->positions, panels = tile->panels;
  for (int n = FIRST_FORMULA_OPERAND; n < task->operands; ++n) {
    global const int* values = (global const int*)data_of(&task->operand[n], buffers) + channel;
    const bool by_position = task->operand[n].stride[1] != 0;
    for (int j = 0; j < panels; ++j) {
      vint* to = registers->room[n] + j;
      const vint first = load_some_ints(values + 16 * j, left - 16 * j);
      for (int r = 0; !by_position && r < positions; ++r) to[r * panels] = first;
      for (int r = 0; by_position && r < positions; ++r)
        to[r * panels] = load_some_ints(values + tile->outputs[r] + 16 * j, left - 16 * j);
    }
  }
  const RunVector* results = apply_formula(registers, task, 16 * positions * panels, 0);
  global int* output = (global int*)data_of(&task->output, buffers) + channel;
  for (int r = 0; r < positions; ++r, results += panels) {
    UNROLLED_UP_TO (j, panels, MOST_PANELS)
      store_some_ints(output + tile->outputs[r] + 16 * j, results[j], left - 16 * j);
  }
}

// Loops that follow on from each other become one, and so the innermost is as long as can be.
INLINE Taps taps_of(global const WindowLayer* layer, Span y, Span x) {
  const long tap_floats = 16L * layer->channels;
  Taps taps = {
      {layer->channels, x.taps, y.taps},
      {layer->channel_step, layer->x.tap_input_step, layer->y.tap_input_step},
      {16, layer->x.tap_step * tap_floats, layer->y.tap_step * layer->x.window * tap_floats}};
  UNROLLED_FOR (twice, 2) {
    const bool follows = taps.input_step[1] == taps.count[0] * taps.input_step[0] &&
                         taps.weight_step[1] == taps.count[0] * taps.weight_step[0];
    if (taps.count[0] > 1 && taps.count[1] != 1 && !follows) break;
    if (taps.count[0] == 1) {
      taps.input_step[0] = taps.input_step[1];
      taps.weight_step[0] = taps.weight_step[1];
    }
    taps.count[0] *= taps.count[1];
    taps.count[1] = taps.count[2];
    taps.input_step[1] = taps.input_step[2];
    taps.weight_step[1] = taps.weight_step[2];
    taps.count[2] = 1;
  }
  return taps;
}

// A position within a region.
typedef struct {
  int x;
  int y;
  long input;
  long output;
} Position;

INLINE Position position_at(global const WindowLayer* layer, Span y, Span x, uint index) {
  const uint line = index / x.count;
  const long image = line / y.count, down = line % y.count, across = index % x.count;
  const Position at = {across, down,
                       image * layer->image_input_step + y.input + down * layer->y.input_step +
                           x.input + across * layer->x.input_step,
                       image * layer->image_output_step + y.output + down * layer->y.output_step +
                           x.output + across * layer->x.output_step};
  return at;
}

// Gives a tile its positions, from `at` on, and returns the next.
INLINE Position place_tile(Tile* tile, global const WindowLayer* layer, Span y, Span x,
                           Position at) {
  const long input_step = layer->x.input_step, output_step = layer->x.output_step;
  for (int r = 0; r < tile->positions; ++r) {
    tile->inputs[r] = at.input;
    tile->outputs[r] = at.output;
    at.input += input_step;
    at.output += output_step;
    if (++at.x < x.count) continue;
    at.x = 0;
    at.input += layer->y.input_step - x.count * input_step;
    at.output += layer->y.output_step - x.count * output_step;
    if (++at.y < y.count) continue;
    at.y = 0;
    at.input += layer->image_input_step - (long)y.count * layer->y.input_step;
    at.output += layer->image_output_step - (long)y.count * layer->y.output_step;
  }
  for (int r = tile->positions; r < MOST_POSITIONS; ++r) tile->inputs[r] = tile->inputs[r - 1];
  return at;
}

#define MOST_BLOCK_TILES 8

// A unit of work is a block of tiles by one strip of panels. This takes one share of a region's,
// and returns their number. `before` counts those of the earlier regions, so that the odd ones go
// round.
INLINE long run_region(Task task, Registers* registers, Span y, Span x, long before, long share,
                       long shares, Buffers buffers) {
  global const WindowLayer* layer =
      (global const WindowLayer*)data_of(&task->operand[LAYER_OPERAND], buffers);
  const int positions = layer->images * y.count * x.count, filters = layer->filters;
  const int block = layer->block_tiles * MOST_POSITIONS, panels = CEIL_DIV(filters, 16);
  const int strips = CEIL_DIV(panels, MOST_PANELS), all_strips = layer->groups * strips;
  const long units = (long)CEIL_DIV(positions, block) * all_strips;
  long unit = (units * share + before % shares) / shares;
  const long end = (units * (share + 1) + before % shares) / shares;
  if (unit == end) return units;

  const Taps taps = taps_of(layer, y, x);
  global const float* input = (global const float*)data_of(&task->operand[INPUT_OPERAND], buffers);
  global const float* bias = (global const float*)data_of(&task->operand[BIAS_OPERAND], buffers);
  global const float* weights =
      (global const float*)data_of(&task->operand[WEIGHTS_OPERAND], buffers) +
      16L * layer->channels * (y.tap * layer->x.window + x.tap);
  int done = unit / all_strips * block, group = unit % all_strips / strips, strip = unit % strips;
  Position at = position_at(layer, y, x, done);
  for (; unit < end; group = 0) {
    Tile tiles[MOST_BLOCK_TILES];
    int count = 0;
    for (; count < layer->block_tiles && done < positions; ++count) {
      done += tiles[count].positions = min(positions - done, MOST_POSITIONS);
      at = place_tile(&tiles[count], layer, y, x, at);
    }
    for (; unit < end && group < layer->groups; ++unit) {
      // The last two strips share four panels evenly.
      const int first = min(MOST_PANELS * strip, max(panels - 2, 0));
      const int last = strip + 1 < strips ? min(MOST_PANELS * (strip + 1), panels - 2) : panels;
      const long panel = group * panels + first;
      for (int t = 0; t < count; ++t) {
        Tile* tile = &tiles[t];
        tile->panels = last - first;
        tile->input =
            input + (layer->kind == MIXES_CHANNELS ? group * layer->group_input_step : 16 * first);
        tile->panel_floats = layer->panel_floats;
        tile->weights = weights + panel * layer->panel_floats;
        tile->bias = bias + 16 * panel;
        tile->ahead = layer->kind >= TAKES_MAXIMUM ? 2L * block * layer->x.input_step
                      : layer->block_tiles < MOST_BLOCK_TILES
                          ? 0
                          : (tile->panels + t % MOST_PANELS) * tile->panel_floats;
        sum_tile(layer->kind, tile, &taps, registers->room[0]);
        finish_tile(task, registers, tile, group * filters + 16 * first, filters - 16 * first,
                    buffers);
      }
      if (++strip == strips) strip = 0, ++group;
    }
  }
  return units;
}

ROUTINE void run_window_layer(Task task, int share, int shares, Buffers buffers) {
  global const WindowLayer* layer =
      (global const WindowLayer*)data_of(&task->operand[LAYER_OPERAND], buffers);
  global const Span* down = (global const Span*)(layer + 1);
  global const Span* across = down + layer->y.spans;
  Registers registers;
  open_registers(&registers, task, 16 * MOST_POSITIONS * MOST_PANELS);
  long units = 0;
  for (int i = 0; i < layer->y.spans; ++i) {
    for (int j = 0; j < layer->x.spans; ++j)
      units += run_region(task, &registers, down[i], across[j], units, share, shares, buffers);
  }
}
