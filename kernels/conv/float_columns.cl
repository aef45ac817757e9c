// What surrounds CLBlast's GEMM, for one group and the `count` output positions from `first` on.
// The matrices have the layouts that its kernel reads without repacking.

#include "conv/window.cl"

// im2col into [depth][width]. Tap t of channel c is row t * tap_step + c * channel_step. Rows and
// columns beyond the real ones are zeroed. Work-item t * width + p copies one tap of one position;
// the tap after the last stands for the extra rows.
GROUP_KERNEL gather_float_columns(Geometry g, VIEW(input), int group, int first, int count,
                                  int width, int depth, int tap_step, int channel_step,
                                  global float* columns) {
  const int taps = g.y.window * g.x.window;
  const int tap = (uint)get_global_id(0) / width;
  const int p = (uint)get_global_id(0) % width;
  if (tap == taps) {
    for (int row = taps * g.channels; row < depth; ++row) columns[row * width + p] = 0;
  }
  if (tap >= taps) return;

  const int source =
      p < count ? source_of(g, output_pixel(g, first + p), tap / g.x.window, tap % g.x.window) : -1;
  global const float* from =
      OPEN(const float, input) + group * g.channels * g.input.channel + max(source, 0);
  global float* to = columns + tap * tap_step * width + p;
  const int step = channel_step * width;
  int c = 0;
  for (; g.input.channel == 1 && (size_t)from % 16 == 0 && c + 4 <= g.channels; c += 4) {
    const float4 values = source < 0 ? (float4)0 : *(global const float4*)(from + c);
    to[c * step] = values.x;
    to[(c + 1) * step] = values.y;
    to[(c + 2) * step] = values.z;
    to[(c + 3) * step] = values.w;
  }
  for (; c < g.channels; ++c) to[c * step] = source < 0 ? 0 : from[c * g.input.channel];
}

// From [count][stride] products to the output, with bias and activation. A work-item takes four
// filters of one position.
GROUP_KERNEL finish_float(Geometry g, global const float* products, int stride,
                          global const float* bias, int group, int first, int count, VIEW(output)) {
  const int quads = (g.filters + 3) / 4;
  if (get_global_id(0) >= count * quads) return;
  const int2 own = position_and_channel(g, get_global_id(0), count, quads);
  const int filter = group * g.filters + 4 * own.y;
  global float* to = OPEN(float, output) + target_of(g, output_pixel(g, first + own.x), filter);
  global const float* from = products + own.x * stride + 4 * own.y;
  float values[4];
  const int left = g.filters - 4 * own.y;
  UNROLLED_UP_TO (i, left, 4)
    values[i] = activate(from[i] + bias[filter + i], g.activation, g.activation_parameter);
  if (left >= 4 && g.output.channel == 1 && (size_t)to % 16 == 0) {
    *(global float4*)to = vload4(0, values);
  } else {
    UNROLLED_UP_TO (i, left, 4) to[i * g.output.channel] = values[i];
  }
}
