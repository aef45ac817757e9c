// Convolution with one work-item per output element: the method for depthwise layers, whose dot
// products are too short for a GEMM. Weights are [window y][window x][channel][all filters].
// With QUANTIZED, `multipliers` are the column parameters of gemm/interface.cl.

#include "common/fixed_point.cl"
#include "conv/window.cl"

#if QUANTIZED
typedef char Element;
typedef int Sum;
#else
typedef float Element;
typedef float Sum;
#endif

GROUP_KERNEL convolve_directly(Geometry g, VIEW(input), VIEW(output), global const Element* weights,
                               global const Sum* bias, global const int* multipliers) {
  const int filters = g.groups * g.filters;
  if (get_global_id(0) >= g.pixels * filters) return;
  const int2 own = position_and_channel(g, get_global_id(0), g.pixels, filters);
  const Pixel pixel = output_pixel(g, own.x);
  const int filter = own.y;
  global const Element* channels =
      OPEN(const Element, input) + filter / g.filters * g.channels * g.input.channel;

  Sum sum = 0;
  for (int y = 0; y < g.y.window; ++y) {
    for (int x = 0; x < g.x.window; ++x) {
      const int source = source_of(g, pixel, y, x);
      global const Element* tap = weights + (y * g.x.window + x) * g.channels * filters + filter;
      for (int c = 0; source >= 0 && c < g.channels; ++c) {
        sum += (channels[source + c * g.input.channel] - g.input_zero) * tap[c * filters];
      }
    }
  }
  sum += bias[filter];
#if QUANTIZED
  sum = scale_lanes(sum, multipliers[filter], multipliers[pad16(filters) + filter]);
  sum = bound(sum + g.output_zero, g.low, g.high);
#else
  sum = activate(sum, g.activation, g.activation_parameter);
#endif
  OPEN(Element, output)[target_of(g, pixel, filter)] = sum;
}
