// The sums of a tile of a float layer or a pooling.

#include "cpu/window_tile.cl"

INLINE vfloat take_tap(const int kind, vfloat total, vfloat value, vfloat weight) {
  if (kind == TAKES_MAXIMUM) return maximum(total, value);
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
      int done = 0;
      if (DEEP_ROWS && kind == MIXES_CHANNELS && input_step == 1 && weight_step == 16) {
        global const char* starts[8];
        UNROLLED_UP_TO (r, positions, 8) starts[r] = (global const char*)(rows[r] + at);
        UNROLLED_UP_TO (j, panels, MOST_PANELS) {
          done = multiply_deep((vint*)totals[0] + j, MOST_PANELS, positions, starts,
                               (global const char*)(weights + j * panel_floats),
                               4L * taps->count[0], (global const char*)(weights + ahead)) /
                 4;
        }
        at += done, weights += 16 * done;
      }
#pragma nounroll
      for (int left = taps->count[0] - done; left > 0;
           --left, at += input_step, weights += weight_step) {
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

ROUTINE void sum_tile(const Tile* tile, const Taps* taps, vint* sums) {
  const int kind = tile->layer->kind, count = tile->positions;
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
