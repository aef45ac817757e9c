// Which input a position of the output sees through a tap of the window.

#include "common/float_activation.cl"
#include "common/group.cl"
#include "conv/geometry.h"

typedef struct {
  int image;
  int y;
  int x;
} Pixel;

INLINE Pixel output_pixel(Geometry g, uint index) {
  const uint row = index / g.x.output;
  const Pixel pixel = {row / g.y.output, row % g.y.output, index % g.x.output};
  return pixel;
}

INLINE Pixel next_pixel(Geometry g, Pixel pixel) {
  if (++pixel.x < g.x.output) return pixel;
  pixel.x = 0;
  if (++pixel.y < g.y.output) return pixel;
  pixel.y = 0;
  ++pixel.image;
  return pixel;
}

// -1 for padding. A transposed convolution gathers what the forward one would have scattered.
INLINE int source_along(Axis axis, int position, int tap, bool transposed) {
  int source = position * (transposed ? 1 : axis.stride) - axis.padding + tap * axis.dilation;
  if (transposed) {
    const int spread = position + axis.padding - tap * axis.dilation;
    source = spread % axis.stride == 0 ? spread / axis.stride : -1;
  }
  return source >= 0 && source < axis.input ? source : -1;
}

// The element of channel 0, or -1 for padding.
INLINE int source_of(Geometry g, Pixel pixel, int tap_y, int tap_x) {
  const int y = source_along(g.y, pixel.y, tap_y, g.transposed);
  const int x = source_along(g.x, pixel.x, tap_x, g.transposed);
  return y < 0 || x < 0 ? -1 : pixel.image * g.input.image + y * g.input.y + x * g.input.x;
}

INLINE int target_of(Geometry g, Pixel pixel, int channel) {
  return pixel.image * g.output.image + pixel.y * g.output.y + pixel.x * g.output.x +
         channel * g.output.channel;
}

// Splits a work-item's index into an output position (x) and a channel (y), such that
// neighbouring work-items write neighbouring elements.
INLINE int2 position_and_channel(Geometry g, uint item, uint pixels, uint channels) {
  return g.output.channel == 1 ? (int2)(item / channels, item % channels)
                               : (int2)(item % pixels, item / pixels);
}

// The first output of a square tile with `side` outputs each way.
INLINE Pixel tile_corner(Geometry g, uint winograd_tile, const uint side) {
  const uint across = CEIL_DIV(g.x.output, side), down = CEIL_DIV(g.y.output, side);
  const Pixel corner = {winograd_tile / across / down, winograd_tile / across % down * side,
                        winograd_tile % across * side};
  return corner;
}
