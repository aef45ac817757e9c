// im2col and the GEMM together, for one group of channels of an NHWC layer. The columns of a few
// positions at a time stay in the core's cache.

#include "conv/window.cl"
#include "cpu/layer.h"
#include "gemm/strip_output.cl"

#define ELEMENT_BYTES VALUE_BYTES

typedef struct __attribute__((packed)) {
  int16 words;
} Line;

// These two may write up to 63 bytes more than they are asked for. Nothing is read from `end` on.
INLINE void fill_bytes(global char* to, int bytes, char value) {
  for (int i = 0; i < bytes; i += 64) ((global Line*)(to + i))->words = as_int((char4)value);
}

INLINE void copy_bytes(global char* to, global const char* from, int bytes,
                       global const char* end) {
  int i = 0;
  for (; i < bytes && end - from >= i + 64; i += 64)
    ((global Line*)(to + i))->words = ((global const Line*)(from + i))->words;
#pragma nounroll
  for (; i < bytes; ++i) to[i] = from[i];
}

// [window y][window x][channel] of one position: gathered into `room`, unless the input has it so.
INLINE global const char* window_of(Geometry g, Pixel pixel, global const char* input,
                                    global const char* end, global char* room) {
  const int tap_bytes = g.channels * ELEMENT_BYTES;
  const int start = pixel.x * g.x.stride - g.x.padding;
  const bool joined = g.groups == 1 && g.x.dilation == 1 && !g.transposed && start >= 0 &&
                      start + g.x.window <= g.x.input;
  const int taps = joined ? g.x.window : 1;
  global char* to = room;
  for (int y = 0; y < g.y.window; ++y) {
    for (int x = 0; x < g.x.window; x += taps, to += taps * tap_bytes) {
      const long source = source_of(g, pixel, y, x);
      if (source < 0) {
        fill_bytes(to, taps * tap_bytes, g.input_zero);
      } else if (joined && g.y.window == 1) {
        return input + source * ELEMENT_BYTES;
      } else {
        copy_bytes(to, input + source * ELEMENT_BYTES, taps * tap_bytes, end);
      }
    }
  }
  return room;
}

// Some strips of filters, for one block of rows.
typedef struct {
  int first;
  int count;
  int2 strips;
} Item;

// What is left of a share, in strips that are counted on from block to block.
typedef long2 Walk;

INLINE long block_count(Layer layer) { return (layer.rows - 1) / layer.block + 1; }

INLINE Walk start_walk(Layer layer, long index, long shares) {
  return (index + (Walk)(0, 1)) * block_count(layer) * strip_count(layer.g.filters) / shares;
}

INLINE bool next_item(Walk* walk, Layer layer, Item* item) {
  if (walk->x == walk->y) return false;
  const long strips = strip_count(layer.g.filters), block = walk->x / strips;
  // Blocks have whole tiles, and as nearly as can be the same number.
  const long tiles = (layer.rows - 1) / TILE_ROWS + 1;
  const long2 rows = (block + (long2)(0, 1)) * tiles / block_count(layer) * TILE_ROWS;
  item->first = rows.x;
  item->count = min(rows.y, (long)layer.rows) - rows.x;
  item->strips = (int2)(walk->x - block * strips, min(walk->y - block * strips, strips));
  walk->x += item->strips.y - item->strips.x;
  return true;
}

// One of `shares` parts of the layer. `spaces` has room for each.
INLINE void convolve_share(Layer layer, long index, long shares, global const char* input,
                           int group, global const char* weights, OutputStage stage,
                           global char* spaces) {
  const Geometry g = layer.g;
  const int block = layer.block, depth = layer.depth, row_bytes = layer.row_bytes;
  const Matrix matrix = {weights, g.filters, depth};
  global const char* end = input + (long)layer.input_elements * ELEMENT_BYTES;
  global char* space = spaces + index * layer.space_bytes;

  Walk walk = start_walk(layer, index, shares);
  for (Item item; next_item(&walk, layer, &item);) {
    const int first = item.first, count = item.count;
    global const char* rows[LARGEST_BLOCK + TILE_ROWS];
    Row terms[LARGEST_BLOCK];
    Pixel pixel = output_pixel(g, first);
    for (int r = 0; r < count; ++r, pixel = next_pixel(g, pixel)) {
      rows[r] = window_of(g, pixel, input + group * g.channels * ELEMENT_BYTES, end,
                          space + (long)r * row_bytes);
#if QUANTIZES_ROWS
      global char* codes = space + (long)block * row_bytes + (long)r * pad16(depth);
      terms[r] = encode_row((global const float*)rows[r], depth, false, codes, 0);
      rows[r] = codes;
#else
      terms[r] = 0;
#endif
    }
    for (int r = 0; r < TILE_ROWS; ++r) rows[count + r] = rows[count - 1];

    for (int strip = item.strips.x; strip < item.strips.y; ++strip) {
      for (int r = 0; r < count; r += TILE_ROWS) {
        write_strip(stage, first + r, min(count - r, TILE_ROWS), rows + r, terms + r, matrix,
                    first_column(strip));
      }
    }
  }
}
