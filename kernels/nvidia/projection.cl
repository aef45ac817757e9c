// The projection of batched.cl. A work-group computes PROJECTION_ROWS x GROUP_OUTPUTS of its team's
// outputs, from weights in local memory. The hidden state, int8 [GROUPS][TEAM_ROWS][64], goes from
// the L2 cache straight to the tensor cores, with the depth ordered as in held_columns.cl.
//
// A warp takes 16 rows and one slice of the depth, and leaves its sums in local memory.

#include "common/fixed_point.cl"

#define ROW_PARTS (TEAM_ROWS / PROJECTION_ROWS)
#define OUTPUT_TILES (GROUP_OUTPUTS / 8)
#define SLICES (GROUP / 32 * 16 / PROJECTION_ROWS)
#define SLICE_BLOCKS ((GROUPS + SLICES - 1) / SLICES)
#define BLOCKS_AHEAD 4
#define PROJECTION_CHUNKS (GROUPS * OUTPUT_TILES * 32)  // [block][tile][swizzled_chunk]

typedef int SliceSums[PROJECTION_ROWS][GROUP_OUTPUTS];

INLINE int first_projected_row(int member) { return member % ROW_PARTS * PROJECTION_ROWS; }
INLINE int first_projected_output(int member) { return member / ROW_PARTS * GROUP_OUTPUTS; }

INLINE int swizzled_chunk(int column, int chunk) { return 8 * chunk + (column ^ 2 * chunk); }

// The copy is one batch of start_copy.
INLINE void fetch_projection(local int4* chunks, global const char* matrix, int member) {
  for (int i = local_id(); i < PROJECTION_CHUNKS; i += GROUP) {
    const int column = first_projected_output(member) + i / 32 % OUTPUT_TILES * 8 + i % 8;
    const int at = i / (4 * GROUP_OUTPUTS) * 64 + i / 8 % 4 * 16;
    const bool exists = column < OUTPUTS && at < UNITS;
    const int offset = (column & ~15) * pad16(UNITS) + 16 * (at + column % 16);
    start_copy(local_address(chunks + i / 32 * 32 + swizzled_chunk(i % 8, i / 8 % 4)),
               matrix + (exists ? offset : 0), exists ? 16 : 0);
  }
  close_copy_batch();
}

INLINE void project(local SliceSums* slices, local const int4* weights, global const char* hidden,
                    int member) {
  const int lane = local_id() % 32;
  const int slice = local_id() / 32 % SLICES;
  const int row = local_id() / 32 / SLICES * 16;
  hidden += (slice * TEAM_ROWS + first_projected_row(member) + row) * 64 + 16 * lane;
  weights += slice * OUTPUT_TILES * 32 + swizzled_chunk(lane / 4, lane % 4);

  int sums[OUTPUT_TILES][4] = {{0}};
  uint4 upper[SLICE_BLOCKS], lower[SLICE_BLOCKS];
  UNROLLED_FOR (turn, SLICE_BLOCKS + BLOCKS_AHEAD) {
    const int b = turn - BLOCKS_AHEAD;
    if (b >= 0 && slice + b * SLICES < GROUPS) {
      const int values[2][4] = {{upper[b].x, lower[b].x, upper[b].y, lower[b].y},
                                {upper[b].z, lower[b].z, upper[b].w, lower[b].w}};
      UNROLLED_FOR (tile, OUTPUT_TILES) {
        const int4 w = weights[(b * SLICES * OUTPUT_TILES + tile) * 32];
        const int words[4] = {w.x, w.y, w.z, w.w};
        UNROLLED_FOR (part, 2) mma(sums[tile], values[part], words + 2 * part);
      }
    }
    if (turn < SLICE_BLOCKS && slice + turn * SLICES < GROUPS) {
      upper[turn] = poll_uint4(hidden + turn * SLICES * TEAM_ROWS * 64);
      lower[turn] = poll_uint4(hidden + turn * SLICES * TEAM_ROWS * 64 + 8 * 64);
    }
  }
  UNROLLED_FOR (tile, OUTPUT_TILES) {
    UNROLLED_FOR (i, 2) {
      *(local int2*)&slices[slice][row + 8 * i + lane / 4][8 * tile + lane % 4 * 2] =
          (int2)(sums[tile][2 * i], sums[tile][2 * i + 1]);
    }
  }
}

INLINE int projected_product(local const SliceSums* slices, int row, int output) {
  int sum = 0;
  UNROLLED_FOR (slice, SLICES) sum += slices[slice][row][output];
  return sum;
}
