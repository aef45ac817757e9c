// The sums of a tile of a dynamic-range layer. Each pixel of its input is an Operand with a scale
// of its own, so a tap's products are exact in int32, and the taps are added as floats.
//
//   weights  for each tap, the words of its codes and then their sum as a float
//   bias     followed by each filter's scale, at `scales_step`

#include "common/dynamic_range.cl"
#include "cpu/readied_rows.cl"
#include "cpu/window_tile.cl"

// totals[position * tile->panels + panel], for `panels` from `first` on.
DOT_INLINE void add_tap(const int positions, const int panels, const Tile* tile, int first,
                        int words, long input, long weight, vfloat* totals) {
  global const Weights* weights =
      (global const Weights*)(tile->weights + first * tile->panel_floats + weight);
  const long panel_step = tile->panel_floats / 16, last = last_plane(4 * words) / 4;
  global const Values* codes[8];
  vint sums[8][MOST_PANELS];
  UNROLLED_UP_TO (r, positions, 8) {
    global const Operand* pixel = (global const Operand*)(tile->input + tile->inputs[r] + input);
    codes[r] = (global const Values*)(pixel + 1);
    UNROLLED_UP_TO (j, panels, MOST_PANELS) sums[r][j] = pixel->start;
  }
  long done = 0;
  UNROLLED_UP_TO (j, panels, MOST_PANELS) {
    done = multiply_deep(sums[0] + j, MOST_PANELS, positions, (global const char**)codes,
                         (global const char*)(weights + j * panel_step), 4L * words,
                         (global const char*)((global const float*)weights + tile->ahead)) /
           4;
  }
  weights += done;
#pragma nounroll
  for (long k = done; k < words; ++k, ++weights) {
    if (positions > 2)
      fetch_early((global const char*)((global const float*)weights + tile->ahead));
    Weights own[MOST_PANELS];
    UNROLLED_UP_TO (j, panels, MOST_PANELS) own[j] = weights[j * panel_step];
    UNROLLED_UP_TO (r, positions, 8) {
      UNROLLED_UP_TO (j, panels, MOST_PANELS)
        sums[r][j] = dot_readied(sums[r][j], own[j], codes[r][k], codes[r][k + last]);
    }
  }
  const int all_panels = tile->panels, offset = tile->layer->activation_offset;
  UNROLLED_UP_TO (r, positions, 8) {
    const RowDequant pixel = ((global const Operand*)codes[r] - 1)->row_dequant;
    const float zero = -(pixel.y + offset);
    UNROLLED_UP_TO (j, panels, MOST_PANELS) {
      const vfloat centred =
          mul_add(as_vfloat(weights[j * panel_step]), zero, to_vfloat(sums[r][j]));
      vfloat* total = totals + r * all_panels + first + j;
      *total = mul_add(centred, as_float(pixel.x), *total);
    }
  }
}

DOT_INLINE void add_taps(const int positions, const int panels, const Tile* tile, int first,
                         const Taps* taps, vfloat* totals) {
  for (int y = 0; y < taps->count[2]; ++y) {
    for (int x = 0; x < taps->count[1]; ++x) {
      add_tap(positions, panels, tile, first, taps->count[0],
              y * taps->input_step[2] + x * taps->input_step[1],
              y * taps->weight_step[2] + x * taps->weight_step[1], totals);
    }
  }
}

DOT_INLINE void add_positions(const int positions, const Tile* tile, const Taps* taps,
                              vfloat* totals) {
  if (HAS_WIDE_TILES || positions == 1) {
    if (tile->panels == 3) return add_taps(positions, 3, tile, 0, taps, totals);
    if (tile->panels == 2) return add_taps(positions, 2, tile, 0, taps, totals);
  }
  for (int j = 0; j < tile->panels; ++j) add_taps(positions, 1, tile, j, taps, totals);
}

ROUTINE void sum_tile(const Tile* tile, const Taps* taps, vint* sums) {
  vfloat* totals = (vfloat*)sums;
  const int count = tile->positions, panels = tile->panels;
  for (int r = 0; r < (count == 1 ? 1 : MOST_POSITIONS); ++r) {
    UNROLLED_FOR (j, MOST_PANELS) totals[MOST_PANELS * r + j] = 0;
  }
  count == 1                         ? add_positions(1, tile, taps, totals)
  : MOST_POSITIONS > 4 && count <= 4 ? add_positions(4, tile, taps, totals)
                                     : add_positions(MOST_POSITIONS, tile, taps, totals);
  for (int j = 0; j < panels; ++j) {
    global const vfloat* bias = (global const vfloat*)tile->bias + j;
    const vfloat term = *bias, scale = bias[tile->layer->scales_step / 16];
    for (int r = 0; r < count; ++r)
      totals[r * panels + j] = mul_add(totals[r * panels + j], scale, term);
  }
}
