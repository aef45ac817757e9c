// A dense layer, convolution or pooling with float results, read from where its input lies. The
// includer has put cpu/float_tile.cl or cpu/code_tile.cl ahead.
//
// A span of y and a span of x make a region whose positions all have the same taps, so no padding
// is ever formed, and a transposed convolution is just other spans. A tile is a few positions of a
// region by a few panels of 16 filters. Its sums stay in the registers, and then go through the
// task's formula on their way to the output, which is dense with its channels last.

#include "cpu/registers.cl"
#include "cpu/window_tile.cl"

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

// Loops of floats that follow on from each other become one, and so the innermost is as long as can
// be.
INLINE Taps taps_of(global const WindowLayer* layer, Span y, Span x) {
  const long tap_floats = layer->tap_floats;
  Taps taps = {
      {layer->channels, x.taps, y.taps},
      {layer->channel_step, layer->x.tap_input_step, layer->y.tap_input_step},
      {16, layer->x.tap_step * tap_floats, layer->y.tap_step * layer->x.window * tap_floats}};
  UNROLLED_FOR (twice, INT8_PRODUCTS ? 0 : 2) {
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

// One place in the window of a maximum pooling that follows the layer.
typedef struct {
  Taps taps;
  long input;  // From the first phase's.
  long weights;
} Phase;

INLINE int find_phases(Phase* phases, global const WindowLayer* layer, global const Span* down,
                       global const Span* across) {
  int count = 0;
  for (global const Span* y = down; y < down + layer->y.phases; ++y) {
    for (global const Span* x = across; x < across + layer->x.phases; ++x) {
      const Phase own = {taps_of(layer, *y, *x),
                         (long)y->input - down->input + x->input - across->input,
                         (long)layer->tap_floats * (y->tap * layer->x.window + x->tap)};
      phases[count++] = own;
    }
  }
  return count;
}

// Leaves the largest of the phases' sums in `sums`.
INLINE void sum_phases(Tile* tile, global const float* input, global const float* weights,
                       const Phase* phases, int count, vint* sums) {
  vint others[MOST_POSITIONS * MOST_PANELS];
#pragma nounroll
  for (int p = 0; p < count; ++p) {
    tile->input = input + phases[p].input;
    tile->weights = weights + phases[p].weights;
    sum_tile(tile, &phases[p].taps, p == 0 ? sums : others);
    for (int i = 0; p > 0 && i < tile->positions * tile->panels; ++i)
      sums[i] = as_vint(maximum(as_vfloat(sums[i]), as_vfloat(others[i])));
  }
}

#define MOST_BLOCK_TILES 8

// A unit of work is a block of tiles by one strip of panels. This takes one share of a region's,
// and returns their number. `before` counts those of the earlier regions, so that the odd ones go
// round.
INLINE long run_region(Task task, Registers* registers, global const Span* down,
                       global const Span* across, long before, long share, long shares,
                       Buffers buffers) {
  global const WindowLayer* layer =
      (global const WindowLayer*)data_of(&task->operand[LAYER_OPERAND], buffers);
  const Span y = *down, x = *across;
  const int positions = layer->images * y.count * x.count, filters = layer->filters;
  const int block = layer->block_tiles * MOST_POSITIONS, panels = CEIL_DIV(filters, 16);
  const int strips = CEIL_DIV(panels, MOST_PANELS), all_strips = layer->groups * strips;
  const long units = (long)CEIL_DIV(positions, block) * all_strips;
  long unit = (units * share + before % shares) / shares;
  const long end = (units * (share + 1) + before % shares) / shares;
  if (unit == end) return units;

  Phase phases[MOST_PHASES];
  const int phase_count = find_phases(phases, layer, down, across);
  global const float* input = (global const float*)data_of(&task->operand[INPUT_OPERAND], buffers);
  global const float* bias = (global const float*)data_of(&task->operand[BIAS_OPERAND], buffers);
  global const float* weights =
      (global const float*)data_of(&task->operand[WEIGHTS_OPERAND], buffers);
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
        tile->layer = layer;
        tile->panels = last - first;
        tile->panel_floats = layer->panel_floats;
        tile->bias = bias + 16 * panel;
        tile->ahead = layer->kind >= TAKES_MAXIMUM ? 2L * block * layer->x.input_step
                      : layer->block_tiles < MOST_BLOCK_TILES
                          ? 0
                          : (tile->panels + t % MOST_PANELS) * tile->panel_floats;
        sum_phases(
            tile,
            input + (layer->kind == MIXES_CHANNELS ? group * layer->group_input_step : 16 * first),
            weights + panel * layer->panel_floats, phases, phase_count, registers->room[0]);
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
  global const Span* across = down + layer->y.spans * layer->y.phases;
  Registers registers;
  open_registers(&registers, task, 16 * MOST_POSITIONS * MOST_PANELS);
  long units = 0;
  for (int i = 0; i < layer->y.spans; ++i) {
    for (int j = 0; j < layer->x.spans; ++j)
      units += run_region(task, &registers, down + i * layer->y.phases,
                          across + j * layer->x.phases, units, share, shares, buffers);
  }
}
