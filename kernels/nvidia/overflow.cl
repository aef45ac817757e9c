// The depth of a held matrix (held_matrix.cl) that the registers have no room for. Each warp has
// LOCAL_BLOCKS more blocks of its tiles in local memory, and reads FAR_BLOCKS more from the L2
// cache whenever it multiplies. For int8 only.

#include "nvidia/held_matrix.cl"

#define OVERFLOW_BLOCKS (LOCAL_BLOCKS + FAR_BLOCKS)
#define FAR_AHEAD CEIL_DIV(6, MOST_TILES)  // Blocks that are under way.

typedef struct {
  local int4* fragments;                // [block][tile][half of it][work-item]
  global const int* words[MOST_TILES];  // The lane's first of each tile.
} Overflow;

INLINE int first_overflow_block(const Holding h) {
  return h.slices * h.warp_blocks + own_slice(h) * OVERFLOW_BLOCKS;
}

INLINE local int4* near_fragment(const Overflow* of, const Holding h, int block, const int part) {
  return of->fragments + (2 * h.warp_tiles * block + part) * GROUP + local_id();
}

INLINE int4 far_fragment(const Overflow* of, const Holding h, int block, const int part) {
  const bool whole = 64 * h.slices * (h.warp_blocks + OVERFLOW_BLOCKS) == h.depth;
  int words[4];
  UNROLLED_FOR (w, 4) {
    const int chunk = 4 * block + part % 2 * 2 + w / 2;
    const bool exists = whole || 16 * (4 * first_overflow_block(h) + chunk) < h.depth;
    words[w] = exists ? read_once(of->words[part / 2] + 64 * chunk + 32 * (w % 2)) : 0;
  }
  return (int4)(words[0], words[1], words[2], words[3]);
}

// This warp's tile `i` is tile `source` of the packed matrix.
INLINE void open_overflow(Overflow* to, const Holding h, const int i, global const char* matrix,
                          int source) {
  to->words[i] = (global const int*)(matrix + (long)source * 16 * h.depth) +
                 256 * first_overflow_block(h) + local_id() % 32;
  UNROLLED_FOR (n, 2 * LOCAL_BLOCKS)
    *near_fragment(to, h, n / 2, 2 * i + n % 2) = far_fragment(to, h, n / 2, 2 * i + n % 2);
}

#define FOR_PARTS(part) UNROLLED_UP_TO (part, 2 * h.warp_tiles, 2 * MOST_TILES)

INLINE void multiply_block(int sums[2 * MOST_TILES][4], const Holding h,
                           const int4 weights[2 * MOST_TILES], uint source) {
  int values[4];
  load_blocks(values, source);
  FOR_PARTS (part) {
    const int words[4] = {weights[part].x, weights[part].y, weights[part].z, weights[part].w};
    mma(sums[part], words, values + part % 2 * 2);
  }
}

// Adds to what multiply_held left. Blocks of both kinds take turns.
INLINE void add_overflow(const Overflow* of, const Holding h, local const char* values,
                         local int* products) {
  const int stride = PRODUCT_STRIDE(h.tiles);
  uint source = lane_source(values) + 64 * first_overflow_block(h);
  local int* target = lane_target(h, products);
#pragma unroll 1
  for (int row = 0; OVERFLOW_BLOCKS > 0 && row < TEAM_ROWS;
       row += 8, source += 8 * VALUE_STRIDE, target += 8 * stride) {
    int4 far[FAR_AHEAD][2 * MOST_TILES];
    UNROLLED_UP_TO (b, FAR_BLOCKS, FAR_AHEAD)
      FOR_PARTS (part) far[b][part] = far_fragment(of, h, LOCAL_BLOCKS + b, part);
    int sums[2 * MOST_TILES][4] = {{0}};
    UNROLLED_FOR (b, LOCAL_BLOCKS > FAR_BLOCKS ? LOCAL_BLOCKS : FAR_BLOCKS) {
      if (b < LOCAL_BLOCKS) {
        int4 near[2 * MOST_TILES];
        FOR_PARTS (part) near[part] = *near_fragment(of, h, b, part);
        multiply_block(sums, h, near, source + 64 * b);
      }
      if (b < FAR_BLOCKS)
        multiply_block(sums, h, far[b % FAR_AHEAD], source + 64 * (LOCAL_BLOCKS + b));
      if (b + FAR_AHEAD >= FAR_BLOCKS) continue;
      FOR_PARTS (part)
        far[b % FAR_AHEAD][part] = far_fragment(of, h, LOCAL_BLOCKS + b + FAR_AHEAD, part);
    }
    UNROLLED_UP_TO (i, h.warp_tiles, MOST_TILES) {
      UNROLLED_FOR (c, 4) {
        if (has_product(h, i, row + c % 2))
          target[c % 2 * stride + 16 * i + c / 2 * 8] += sums[2 * i][c] + sums[2 * i + 1][c];
      }
    }
  }
}
