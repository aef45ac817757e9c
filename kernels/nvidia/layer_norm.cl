// Layer normalization that reads each value once, for aligned rows whose WIDTH is a multiple of 8.
// ROW_WARPS warps keep a row in registers, in chunks of 8 values, and a group takes as many rows
// as its warps allow. The arguments are those of ops/layer_norm.cl.

#include "common/norm.cl"
#include "nvidia/moments.cl"

#define ROW_ITEMS (32 * ROW_WARPS)
#define CHUNKS (WIDTH / 8)
#define OWN_CHUNKS ((CHUNKS + ROW_ITEMS - 1) / ROW_ITEMS)

INLINE int normalize_pair(int pair, RowStatistics row, int2 weights, int2 biases, Multiplier by) {
  const int low = normalize_value((short)pair, row, weights.x, biases.x, by);
  const int high = normalize_value(pair >> 16, row, weights.y, biases.y, by);
  return pack_sat16(low, high);
}

GROUP_KERNEL layer_norm_in_registers(VIEW(input), VIEW(output), int rows, global const int* vectors,
                                     constant NormConstants* k) {
  local long2 parts[GROUP / 32];
  const size_t index = get_global_id(0) / ROW_ITEMS;
  const int item = local_id() % ROW_ITEMS;
  int4 chunks[OWN_CHUNKS];
  UNROLLED_FOR (i, OWN_CHUNKS) {
    const int at = item + i * ROW_ITEMS;
    chunks[i] = index < rows && at < CHUNKS ? OPEN(const int4, input)[index * CHUNKS + at] : 0;
  }

  Moments own = {0, 0, 0};
  UNROLLED_FOR (i, OWN_CHUNKS) add_pairs(&own, chunks[i]);
  const long squares = sum_of_squares(own);
  long2 all = (long2)(sum_over_warp(own.sum), ((long)sum_over_warp(squares >> 20) << 20) +
                                                  sum_over_warp(squares & 0xfffff));
  if (ROW_WARPS > 1) {
    const int warp = local_id() / 32;
    if (item % 32 == 0) parts[warp] = all;
    barrier(CLK_LOCAL_MEM_FENCE);
    all = 0;
    for (int w = 0; w < ROW_WARPS; ++w) all += parts[warp - warp % ROW_WARPS + w];
  }
  if (index >= rows) return;

  const RowStatistics row = row_statistics(all.x, all.y, WIDTH, k->variance_floor);
  const Multiplier by = k->output;
  UNROLLED_FOR (i, OWN_CHUNKS) {
    const int at = item + i * ROW_ITEMS;
    if (at >= CHUNKS) break;
    const int8 weights = ((global const int8*)vectors)[at];
    const int8 biases = ((global const int8*)(vectors + pad16(WIDTH)))[at];
    OPEN(int4, output)
    [index * CHUNKS + at] = (int4)(normalize_pair(chunks[i].x, row, weights.s01, biases.s01, by),
                                   normalize_pair(chunks[i].y, row, weights.s23, biases.s23, by),
                                   normalize_pair(chunks[i].z, row, weights.s45, biases.s45, by),
                                   normalize_pair(chunks[i].w, row, weights.s67, biases.s67, by));
  }
}
