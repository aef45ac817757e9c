// Winograd's F(4x4, 3x3) on the points 0, 1, -1, 2, -2 and infinity: a 4 x 4 tile of output costs
// 36 products for each channel and filter, in place of 144. The host transforms the weights, and
// CLBlast does the 36 matrix products between these two kernels.
//
// Tiles are numbered by image, y and x; a launch covers `count` of them from `first` on.

#include "conv/window.cl"

// Six values that are `step` apart, in place.
INLINE void to_points(float* v, const int step) {
  const float a = v[0], b = v[step], c = v[2 * step], d = v[3 * step], e = v[4 * step],
              f = v[5 * step];
  v[0] = 4 * a - 5 * c + e;
  v[step] = (e - 4 * c) + (d - 4 * b);
  v[2 * step] = (e - 4 * c) - (d - 4 * b);
  v[3 * step] = (e - c) + 2 * (d - b);
  v[4 * step] = (e - c) - 2 * (d - b);
  v[5 * step] = 4 * b - 5 * d + f;
}

// From six values to the first four.
INLINE void from_points(float* v, const int step) {
  const float near_sum = v[step] + v[2 * step], near_difference = v[step] - v[2 * step];
  const float far_sum = v[3 * step] + v[4 * step], far_difference = v[3 * step] - v[4 * step];
  v[0] += near_sum + far_sum;
  v[step] = near_difference + 2 * far_difference;
  v[2 * step] = near_sum + 4 * far_sum;
  v[3 * step] = near_difference + 8 * far_difference + v[5 * step];
}

// Writes [36][depth][width], with zeros beyond the real channels and tiles. Both are multiples
// of 8, and 64 neighbouring work-items take an 8 x 8 block, so that reads and writes both use
// whole sectors of memory.
GROUP_KERNEL winograd_input(Geometry g, VIEW(input), int first, int count, int width, int depth,
                            global float* points) {
  const uint item = get_global_id(0);
  if (item >= width * depth) return;
  const int channel = item / 8 % depth;
  const int winograd_tile = item / 8 / depth * 8 + item % 8;
  const Pixel corner = tile_corner(g, first + winograd_tile, 4);
  float v[36];
  UNROLLED_FOR (i, 36) {
    const int source =
        winograd_tile < count && channel < g.channels ? source_of(g, corner, i / 6, i % 6) : -1;
    v[i] = source < 0 ? 0 : OPEN(const float, input)[source + channel * g.input.channel];
  }
  UNROLLED_FOR (i, 6) to_points(v + i, 6);
  UNROLLED_FOR (i, 6) to_points(v + 6 * i, 1);
  UNROLLED_FOR (i, 36) points[(i * depth + channel) * width + winograd_tile] = v[i];
}

// Reads [36][width][stride]. A work-item takes one filter of one tile.
GROUP_KERNEL winograd_output(Geometry g, global const float* products, int width, int stride,
                             global const float* bias, int first, int count, VIEW(output)) {
  if (get_global_id(0) >= count * g.filters) return;
  const int winograd_tile = (uint)get_global_id(0) / g.filters;
  const int filter = (uint)get_global_id(0) % g.filters;
  float v[36];
  UNROLLED_FOR (i, 36) v[i] = products[(i * width + winograd_tile) * stride + filter];
  UNROLLED_FOR (i, 6) from_points(v + i, 6);
  UNROLLED_FOR (i, 4) from_points(v + 6 * i, 1);
  const Pixel corner = tile_corner(g, first + winograd_tile, 4);
  UNROLLED_FOR (i, 16) {
    const Pixel pixel = {corner.image, corner.y + i / 4, corner.x + i % 4};
    if (pixel.y >= g.y.output || pixel.x >= g.x.output) continue;
    OPEN(float, output)
    [target_of(g, pixel, filter)] =
        activate(v[i / 4 * 6 + i % 4] + bias[filter], g.activation, g.activation_parameter);
  }
}
