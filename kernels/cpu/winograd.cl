// Winograd's F(2x2, 3x3) for a float NHWC layer: a tile of 2 x 2 outputs costs 16 products for
// each channel and filter, in place of 36. Its transforms only add, so it is as accurate as the
// plain sum. The input must be followed by 64 readable bytes.
//
//   a row    float [POINTS][channels padded to 16]: the 4 x 4 inputs of one tile, transformed
//   weights  for each strip of filters, a packed matrix for each point

#include "cpu/window_tile.cl"
#include "cpu/windows.cl"

#define POINTS 16

// Four values that are `step` apart, in place.
INLINE void to_points(vfloat* v, const int step) {
  const vfloat a = v[0], b = v[step], c = v[2 * step], d = v[3 * step];
  v[0] = a - c;
  v[step] = b + c;
  v[2 * step] = c - b;
  v[3 * step] = b - d;
}

// From four values to the first two.
INLINE void from_points(vfloat* v, const int step) {
  v[0] += v[step] + v[2 * step];
  v[step] = v[step] - v[2 * step] - v[3 * step];
}

INLINE void transform_tile(Geometry g, Pixel corner, global const float* input, global float* row) {
  const int top = corner.y - g.y.padding, left = corner.x - g.x.padding;
  const long first = (long)corner.image * g.input.image + (long)top * g.input.y + left * g.input.x;
  for (int c = 0; c < g.channels; c += 16) {
    vfloat v[POINTS];
    UNROLLED_FOR (y, 4) {
      UNROLLED_FOR (x, 4) {
        const bool inside = (uint)(top + y) < g.y.input && (uint)(left + x) < g.x.input;
        v[4 * y + x] =
            inside ? load_unaligned(input + (first + y * g.input.y + x * g.input.x + c)) : 0;
      }
      to_points(v + 4 * y, 1);
    }
    UNROLLED_FOR (x, 4) {
      to_points(v + x, 4);
      UNROLLED_FOR (y, 4) store_unaligned(v[4 * y + x], row + (4 * y + x) * pad16(g.channels) + c);
    }
  }
}

// One strip of filters, for up to TILE_ROWS tiles of a block, from its `first` on.
INLINE void write_tiles(Layer layer, OutputStage to, const Pixel* corners, int count,
                        global const char* rows, global const char* weights, int column,
                        int first) {
  const Geometry g = layer.g;
  const int width = min(g.filters - column, SPAN);
  const long filter_bytes = pad16(layer.depth);
  vint sums[POINTS][TILE_ROWS][STRIP_TILES];
#pragma nounroll
  for (int point = 0; point < POINTS; ++point) {
    global const char* inputs[TILE_ROWS];
    UNROLLED_FOR (r, TILE_ROWS)
      inputs[r] = rows + min(r, count - 1) * layer.row_bytes + point * 4 * pad16(g.channels);
    const Matrix matrix = {weights + (column * POINTS + point * pad16(width)) * filter_bytes, width,
                           layer.depth};
    // The next strip lies behind the other points' matrices.
    multiply_strip(sums[point], count, inputs, false, matrix, 0,
                   part_ahead(matrix, (POINTS - 1) * SPAN, first));
  }
  for (int r = 0; r < count; ++r) {
    for (int j = 0, at = column; 16 * j < width; ++j, at += 16) {
      vfloat v[POINTS];
      UNROLLED_FOR (x, 4) {
        UNROLLED_FOR (y, 4) v[4 * y + x] = as_vfloat(sums[4 * y + x][r][j]);
        from_points(v + x, 4);
      }
      from_points(v, 1);
      from_points(v + 4, 1);
      const vfloat bias = as_vfloat(load_ints(to.bias + at));
      vfloat results[4] = {v[0] + bias, v[1] + bias, v[4] + bias, v[5] + bias};
      UNROLLED_FOR (i, 2) {
        if (layer.pools_x) results[2 * i] = maximum(results[2 * i], results[2 * i + 1]);
      }
      UNROLLED_FOR (i, 2) {
        if (layer.pools_y) results[i] = maximum(results[i], results[i + 2]);
      }
#pragma nounroll
      for (int i = 0; i < (layer.pools_y ? 2 : 4); i += 1 + layer.pools_x) {
        const Pixel pixel = {corners[r].image, (corners[r].y + i / 2) >> layer.pools_y,
                             (corners[r].x + i % 2) >> layer.pools_x};
        if (pixel.y >= g.y.output >> layer.pools_y || pixel.x >= g.x.output >> layer.pools_x)
          continue;
        store_some_ints(to.output + target_of(g, pixel, at),
                        finish_real(results[i], to.zero_point, to.low, to.high), g.filters - at);
      }
    }
  }
}

// As convolve_share().
INLINE void convolve_winograd(Layer layer, long index, long shares, global const char* input,
                              global const char* weights, OutputStage stage, global char* spaces) {
  global char* space = spaces + index * layer.space_bytes;
  Walk walk = start_walk(layer, index, shares);
  for (Item item; next_item(&walk, layer, &item);) {
    Pixel corners[LARGEST_BLOCK];
    for (int r = 0; r < item.count; ++r) {
      corners[r] = tile_corner(layer.g, item.first + r, 2);
      transform_tile(layer.g, corners[r], (global const float*)input,
                     (global float*)(space + r * layer.row_bytes));
    }
    for (int strip = item.strips.x; strip < item.strips.y; ++strip) {
      for (int r = 0; r < item.count; r += TILE_ROWS) {
        write_tiles(layer, stage, corners + r, min(item.count - r, TILE_ROWS),
                    space + r * layer.row_bytes, weights, first_column(strip), r);
      }
    }
  }
}
