// A part of a weight matrix that a work-group holds in registers and multiplies on tensor cores.
//
// The part is a list of 16-row tiles, cut along the depth into blocks of 64 bytes. The warps form
// a grid: warp w takes the depth slice w % slices, and the tiles of share w / slices. Each slice
// leaves its own products in local memory, [slice][batch row][stride], and readers add them.
// MOST_TILES and MOST_BLOCKS bound what one warp holds of any matrix.

#include "common/fixed_point.cl"

// All members are compile-time constants.
typedef struct {
  int tiles;  // The tiles of the whole group.
  int depth;  // A multiple of 16.
  int slices;
  int warp_tiles;  // The tiles of one warp.
  int warp_blocks;
} Holding;

#define WARP_TILES(tiles, slices) CEIL_DIV(tiles, GROUP / 32 / (slices))
#define HOLDING(tiles, depth, slices, blocks) \
  { tiles, depth, slices, WARP_TILES(tiles, slices), blocks }
#define HELD_WORDS(tiles, slices, blocks) (8 * WARP_TILES(tiles, slices) * (blocks))
#define VALUE_ROWS (TEAM_ROWS < 8 ? TEAM_ROWS : CEIL_DIV(TEAM_ROWS, 8) * 8)
#define PRODUCT_STRIDE(tiles) (16 * (tiles) + 4)  // Spreads a warp's stores over all banks.

INLINE int first_own_tile(const Holding h) { return local_id() / 32 / h.slices * h.warp_tiles; }
INLINE int own_slice(const Holding h) { return local_id() / 32 % h.slices; }

// Loads this warp's tile `i` from tile `source` of a packed matrix, or zeros if that is negative.
INLINE void hold_tile(int* held, const Holding h, const int i, global const char* matrix,
                      int source) {
  global const int* words =
      (global const int*)(matrix + (long)source * 16 * h.depth) + local_id() % 32;
  UNROLLED_UP_TO (w, 8 * h.warp_blocks, 8 * MOST_BLOCKS) {
    const int chunk = 4 * h.warp_blocks * own_slice(h) + w / 2;
    held[8 * h.warp_blocks * i + w] =
        source >= 0 && 16 * chunk < h.depth ? words[64 * chunk + 32 * (w % 2)] : 0;
  }
}

// `values` has VALUE_ROWS rows that are VALUE_STRIDE bytes apart.
INLINE uint lane_source(local const char* values) {
  return local_address(values) + min(local_id() % 8, VALUE_ROWS - 1) * VALUE_STRIDE +
         local_id() % 32 / 8 * 16;
}

INLINE local int* lane_target(const Holding h, local int* products) {
  return products + (own_slice(h) * TEAM_ROWS + local_id() % 4 * 2) * PRODUCT_STRIDE(h.tiles) +
         16 * first_own_tile(h) + local_id() % 32 / 4;
}

// The matrix row of the warp's tile `i`, and the row that is `row` after the lane's first.
INLINE bool has_product(const Holding h, const int i, int row) {
  return first_own_tile(h) + i < h.tiles &&
         (TEAM_ROWS % 8 == 0 || row + local_id() % 4 * 2 < TEAM_ROWS);
}

INLINE void multiply_held(const int* held, const Holding h, local const char* values,
                          local int* products) {
  const int stride = PRODUCT_STRIDE(h.tiles);
  uint source = lane_source(values) + 64 * h.warp_blocks * own_slice(h);
  local int* target = lane_target(h, products);
#pragma unroll 2
  for (int row = 0; row < TEAM_ROWS; row += 8, source += 8 * VALUE_STRIDE, target += 8 * stride) {
    int sums[MOST_TILES][2][MMA_PARTS][4] = {
        {{{0}}}};  // Two chains a tile hide the tensor cores' latency.
    UNROLLED_UP_TO (b, h.warp_blocks, MOST_BLOCKS) {
      int block[4];
      load_blocks(block, source + 64 * b);
      UNROLLED_UP_TO (i, h.warp_tiles, MOST_TILES) {
        mma_in_parts(sums[i][0], held + 8 * (h.warp_blocks * i + b), block);
        mma_in_parts(sums[i][1], held + 8 * (h.warp_blocks * i + b) + 4, block + 2);
      }
    }
    UNROLLED_UP_TO (i, h.warp_tiles, MOST_TILES) {
      UNROLLED_FOR (c, 4) {
        if (has_product(h, i, row + c % 2)) {
          int sum = sums[i][0][0][c];
          UNROLLED_FOR (p, 2 * MMA_PARTS - 1)
            sum = add_sums(sum, sums[i][(p + 1) % 2][(p + 1) / 2][c]);
          target[c % 2 * stride + 16 * i + c / 2 * 8] = sum;
        }
      }
    }
  }
}

INLINE int held_product(const Holding h, local const int* products, int row, int column) {
  int sum = 0;
  UNROLLED_UP_TO (slice, h.slices, GROUP / 32) {
    const int part = products[(slice * TEAM_ROWS + row) * PRODUCT_STRIDE(h.tiles) + column];
    sum = slice == 0 ? part : add_sums(sum, part);
  }
  return sum;
}
