// The Inputs of gemm_stages.cl for a convolution, which are read from the images themselves.

#include "gemm/windows.h"

#define AND_WINDOWS , Windows windows, global const int4 *window_chunks

typedef struct {
  Windows size;
  global const int4* chunks;  // WindowChunks, from the work-item's first on.
  global const char* images;
  int2 corners[INPUT_COPIES];  // y and x
  uint starts[INPUT_COPIES];   // The first lines of their images.
  bool aligned;
} Inputs;

INLINE uint quotient(uint n, Divisor by) { return mul_hi(2 * n, by.magic) >> by.shift; }

INLINE void open_windows(Inputs* to, Windows size, global const int4* chunks,
                         global const char* images, uint first) {
  to->size = size;
  to->chunks = chunks + local_id() % CHUNKS;
  to->images = images;
  to->aligned = size.aligned && (size_t)images % 16 == 0;
  UNROLLED_FOR (i, INPUT_COPIES) {
    const uint position = first + i * (GROUP / CHUNKS);
    const uint line = quotient(position, size.output_width);
    const uint image = quotient(line, size.output_height);
    to->corners[i] =
        (int2)((line - image * size.output_height.value) * size.stride_y - size.padding_y,
               (position - line * size.output_width.value) * size.stride_x - size.padding_x);
    to->starts[i] = image * size.lines;
  }
}

#define OPEN_INPUTS(to, first) \
  open_windows(to, windows, window_chunks, OPEN(const char, input), first)

// The bytes of `word` from `first` up to `end`, and those of `filler` around them.
INLINE uint keep_bytes(uint word, uint filler, int first, int end) {
  if (!INT8_PRODUCTS) return word;  // Its loads have left zeros there, which is a float's filler.
  const uint kept = low_bytes(end) & ~low_bytes(first);
  return word & kept | filler & ~kept;
}

INLINE void fill_inputs(local uint4* target, const Inputs* from, int k, int rows, int left) {
  const Windows size = from->size;
  const int4 chunk = left > 0 ? from->chunks[k / 16] : 0;
  UNROLLED_FOR (aligned, 2) {
    if (aligned != from->aligned) continue;
    UNROLLED_FOR (i, INPUT_COPIES) {
      const int2 at = from->corners[i] + chunk.xy;
      const bool exists = i * (GROUP / CHUNKS) < rows && (uint)at.x < size.lines;
      const int end = exists ? min(chunk.z, size.line_bytes - at.y) : 0;
      global const char* source =
          from->images + (long)(from->starts[i] + at.x) * size.line_bytes + at.y;
      if (!aligned) {
        const uint4 w = load_skewed_from(source, -at.y, end);
        target[GROUP * i] = (uint4)(keep_bytes(w.x, size.filler, -at.y, end),
                                    keep_bytes(w.y, size.filler, -at.y - 4, end - 4),
                                    keep_bytes(w.z, size.filler, -at.y - 8, end - 8),
                                    keep_bytes(w.w, size.filler, -at.y - 12, end - 12));
      } else if (at.y >= 0 && end > 0) {
        start_copy(local_address(target + GROUP * i), source, end);
      } else {
        target[GROUP * i] = size.filler;
      }
    }
  }
}
