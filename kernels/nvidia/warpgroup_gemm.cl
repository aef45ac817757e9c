// GemmTile::wide on Hopper: int8 GEMM by wgmma. Each four warps compute 64 rows of a tile.
//
// A work-group takes one tile after another, and the ring of stages (gemm_stages.cl) runs on into
// the next while it stores one. On their way out, a warp's sums pass through local memory, so that
// a lane has four neighbouring columns of many rows.

#define RUN 4
#define GROUP_ROWS 128
#define GROUP_COLUMNS 256
#define COLUMN_SWIZZLE 1
#define STAGE_DEPTH 128
#define STAGES 4
#include "nvidia/gemm_stages.cl"
#include "nvidia/warpgroup.cl"

typedef struct __attribute__((aligned(1024))) {
  char ring[STAGES][STAGE_BYTES];
  int4 leaving[GROUP / 32][8][32];
} Shared;

// Starts to fill the next stage, of this tile or of the group's next.
#define FILL_NEXT                                                                  \
  if (filled_tile < tiles) {                                                       \
    if (filled_depth == 0) {                                                       \
      OPEN_SOURCES(&from, filled_tile / across * GROUP_ROWS,                       \
                   filled_tile % across * GROUP_COLUMNS);                          \
    }                                                                              \
    fill_stage(shared.ring[filled++ % STAGES], &from, filled_depth);               \
    filled_depth += STAGE_DEPTH;                                                   \
    if (filled_depth >= depth) filled_depth = 0, filled_tile += get_num_groups(0); \
  }                                                                                \
  close_copy_batch()

GROUP_KERNEL gemm(GEMM_PARAMETERS AND_WINDOWS) {
  local Shared shared;
  OPEN_CALL;
  const int warp = local_id() / 32;
  const int lane = local_id() % 32;
  const int across = CEIL_DIV(columns, GROUP_COLUMNS);
  const int tiles = CEIL_DIV(rows, GROUP_ROWS) * across;
  Sources from;
  int filled_tile = get_group_id(0), filled_depth = 0;
  uint filled = 0, used = 0;
#pragma unroll 1
  for (int i = 0; i < STAGES - 2; ++i) {
    FILL_NEXT;
  }

  for (int tile = get_group_id(0); tile < tiles; tile += get_num_groups(0)) {
    int sums[128] = {0};
    PIN(sums, 128);
#pragma unroll 1
    for (int k = 0; k < depth; k += STAGE_DEPTH) {
      await_copy_batches(STAGES - 3);
      publish_to_products();
      barrier(CLK_LOCAL_MEM_FENCE);
      const uint stage = local_address(shared.ring[used++ % STAGES]);
      const Descriptor inputs = describe_lines(stage + warp / 4 * 64 * STAGE_DEPTH);
      const Descriptor matrix = describe_chunks(stage + INPUT_BYTES, GROUP_COLUMNS);
      open_product_batch();
      UNROLLED_FOR (s, STAGE_DEPTH / 32)
        start_product_256(sums, inputs + 2 * s, matrix + 2 * GROUP_COLUMNS * s);
      close_product_batch();
      FILL_NEXT;
      await_product_batches(1);
    }

    const int first_row = tile / across * GROUP_ROWS + 16 * warp;
    const int first_column = tile % across * GROUP_COLUMNS + RUN * lane;
    Column own[2][RUN];
    int biases[2][RUN];
    UNROLLED_FOR (i, 2 * RUN) {
      const int at = min(first_column + i / RUN * 128 + i % RUN, columns - 1);
      own[i / RUN][i % RUN] = load_column(column_params, at, columns);
      biases[i / RUN][i % RUN] = OPEN(const int, bias)[at];
    }
    await_product_batches(0);
    PIN(sums, 128);

    // Eight rows and 128 columns at a time.
    UNROLLED_FOR (part, 4) {
      const int side = part % 2;
      const int column = first_column + 128 * side;
      const int top = first_row + part / 2 * 8;
      local int2* row = (local int2*)shared.leaving[warp][lane / 4];
      join_warp();
      UNROLLED_FOR (j, 16) {
        const int* pair = sums + 64 * side + 4 * j + part / 2 * 2;
        row[(4 * j + lane % 4) ^ (lane & 12)] = (int2)(pair[0], pair[1]);
      }
      join_warp();
      int values[8][RUN];
      UNROLLED_FOR (r, 8) {
        const int4 v = shared.leaving[warp][r][lane ^ r % 4 * 2];
        const int four[RUN] = {v.x, v.y, v.z, v.w};
        const Row terms = LOAD_ROW(min(top + r, rows - 1));
        UNROLLED_FOR (c, RUN)
          values[r][c] =
              finish(four[c] + biases[side][c], terms, own[side][c], zero_point, low, high, lookup);
      }
      global Output* target = OPEN(Output, output) + (size_t)top * output_stride + column;
      if (OUTPUT_IS_ALIGNED && column + RUN <= columns && top + 8 <= rows) {
        UNROLLED_FOR (r, 8) store_run(target + r * (long)output_stride, values[r], RUN, true);
        continue;
      }
      UNROLLED_FOR (r, 8)
        store_run(target + r * (long)output_stride, values[r],
                  top + r < rows ? columns - column : 0, false);
    }
  }
}
