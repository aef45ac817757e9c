// GemmTile::tall: int8 GEMM for many rows and a depth of up to BLOCKS x 64.
//
// A work-group reads 256 columns of weights once, into registers (held_columns.cl). Its share of
// the rows then goes by through a ring of STAGES buffers of STAGE_ROWS in local memory.

#define RUN 4
#include "nvidia/gemm_access.cl"
#include "nvidia/held_columns.cl"

#define STAGE_BYTES (STAGE_ROWS * ROW_STRIDE)

// `target` and `source` are at the work-item's first chunk, from which `depth` bytes are left.
INLINE void fetch_row(local char* target, global const char* source, int depth, bool aligned) {
  FOR_LINES (line) {
    const int at = 128 * line;
    if (at >= depth) break;
    if (aligned) {
      start_copy(local_address(target + at), source + at, min(depth - at, 16));
    } else {
      *(local uint4*)(target + at) = load_skewed(source + at, min(depth - at, 16));
    }
  }
}

GROUP_KERNEL tall_gemm(GEMM_PARAMETERS) {
  local uint4 ring_chunks[STAGES * STAGE_BYTES / 16] LINE_ALIGNED;
  local char* ring = (local char*)ring_chunks;
  OPEN_CALL;
  const int across = (columns + GROUP - 1) / GROUP;
  const int share_rows = pad16((rows - 1) / ((int)get_num_groups(0) / across) + 1);
  const int first = (int)get_group_id(0) / across * share_rows;
  const int count = min(rows - first, share_rows);
  const int column = (int)get_group_id(0) % across * GROUP + local_id() / 32 * 32 + lane_column();
  const bool whole = OUTPUT_IS_ALIGNED && column + RUN <= columns;

  HeldColumns held;
  hold_columns(&held, OPEN(const char, weights), pad16(depth), column, 1, column < columns ? 4 : 0);
  Column own[RUN];
  int biases[RUN];
  UNROLLED_FOR (c, RUN) {
    const int at = min(column + c, columns - 1);
    own[c] = load_column(column_params, at, columns);
    biases[c] = OPEN(const int, bias)[at];
  }

  // The first turns only fill the ring.
#pragma unroll 1
  for (int stage = 1 - STAGES; stage * STAGE_ROWS < count; ++stage) {
    await_copy_batches(STAGES - 2);
    barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll 1
    for (int r = local_id() / 8; r < STAGE_ROWS; r += GROUP / 8) {
      const int ahead = stage + STAGES - 1;
      const int row = ahead * STAGE_ROWS + r;
      if (row >= count) break;
      fetch_row(ring + ahead % STAGES * STAGE_BYTES + held_position(r, own_chunk()),
                INPUT_ROW(first + row) + own_chunk(), depth - own_chunk(), INPUT_IS_ALIGNED);
    }
    close_copy_batch();
    if (stage < 0) continue;

#pragma unroll 1
    for (int tile = stage * STAGE_ROWS; tile < min((stage + 1) * STAGE_ROWS, count); tile += 16) {
      int values[4][RUN];
      multiply_columns(values, &held, ring + (uint)tile % (STAGES * STAGE_ROWS) * ROW_STRIDE, 16,
                       biases);
      UNROLLED_FOR (r, 4) {
        const Row terms = LOAD_ROW(first + min(tile + lane_row(r), count - 1));
        UNROLLED_FOR (c, RUN) {
          values[r][c] = finish(values[r][c], terms, own[c], zero_point, low, high, lookup);
        }
      }
      global Output* target =
          OPEN(Output, output) + (size_t)(first + tile + lane_row(0)) * output_stride + column;
      if (whole && tile + 16 <= count) {
        UNROLLED_FOR (r, 4)
          store_run(target + row_step(r) * (long)output_stride, values[r], RUN, true);
        continue;
      }
      UNROLLED_FOR (r, 4) {
        const int left = tile + lane_row(r) < count ? columns - column : 0;
        store_run(target + row_step(r) * (long)output_stride, values[r], left, false);
      }
    }
  }
}
