// What surrounds the library's own GEMM, for one group and the `count` output positions from
// `first` on. ELEMENT_BYTES is 1 for int8 and 4 for float.

#include "conv/window.cl"

#if ELEMENT_BYTES == 1
typedef uchar Element;
#else
typedef uint Element;
#endif
#define PER_WORD (4 / ELEMENT_BYTES)

// im2col into [count][window y][window x][channel], each row padded to `chunks` x 16 bytes.
// Padding holds the input's zero point. A work-item writes one chunk.
GROUP_KERNEL gather_columns(Geometry g, VIEW(input), int group, int first, int count, int chunks,
                            global uint4* columns) {
  const uint item = get_global_id(0);
  if (item >= count * chunks) return;
  const Pixel pixel = output_pixel(g, first + item / chunks);
  global const Element* channels =
      OPEN(const Element, input) + group * g.channels * g.input.channel;
  const uint start = item % chunks * 4 * PER_WORD;
  int c = start % g.channels;
  int x = start / g.channels % g.x.window;
  int y = start / g.channels / g.x.window;
  int source = source_of(g, pixel, y, x);
  const uint zero = g.input_zero & 255;

  if (g.input.channel == 1 && ((size_t)channels | g.channels * ELEMENT_BYTES) % 16 == 0) {
    columns[item] =
        source < 0 ? (uint4)(zero * 0x01010101) : *(global const uint4*)(channels + source + c);
    return;
  }
  uint words[4] = {0, 0, 0, 0};
  UNROLLED_FOR (i, 4 * PER_WORD) {
    words[i / PER_WORD] |= (source < 0 ? zero : channels[source + c * g.input.channel])
                           << i % PER_WORD * 8;
    if (++c < g.channels) continue;
    c = 0;
    x = x + 1 < g.x.window ? x + 1 : 0;
    y += x == 0;
    source = y < g.y.window ? source_of(g, pixel, y, x) : -1;
  }
  columns[item] = (uint4)(words[0], words[1], words[2], words[3]);
}

// From [count][filters] to an NCHW output. The GEMM writes an NHWC one itself.
GROUP_KERNEL scatter_results(Geometry g, global const Element* results, int group, int first,
                             int count, VIEW(output)) {
  if (get_global_id(0) >= count * g.filters) return;
  const int2 own = position_and_channel(g, get_global_id(0), count, g.filters);
  global Element* target = OPEN(Element, output);
  target[target_of(g, output_pixel(g, first + own.x), group * g.filters + own.y)] =
      results[own.x * g.filters + own.y];
}
