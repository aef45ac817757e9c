// GEMM on tensor cores. Weights are packed as in gemm/strip.cl, with DOT_DEPTH = 16.
//
// A group of WARPS_DOWN x WARPS_ACROSS warps computes one tile of the output, and each warp
// WARP_ROWS x WARP_COLUMNS of it. The depth goes by through a ring of STAGES (gemm_stages.cl).

#define RUN (OUTPUT_BYTES == 4 || WARP_COLUMNS == 32 ? 4 : 8)
#define GROUP_ROWS (WARPS_DOWN * WARP_ROWS)
#define GROUP_COLUMNS (WARPS_ACROSS * WARP_COLUMNS)
#define COLUMN_SWIZZLE RUN
#include "nvidia/gemm_stages.cl"

#define ROW_TILES (WARP_ROWS / 16)
#define COLUMN_TILES (WARP_COLUMNS / 16)
#define SLICES (STAGE_DEPTH / 32)

// The weights are mma's operand `a`, so the lanes of one `g` get two places in every tile of 16
// columns. Feeding the columns in this order makes those into runs of neighbours, and the runs of
// the eight `g` into a contiguous store.
INLINE int column_at(int g, int place) { return (place / RUN * 8 + g) * RUN + place % RUN; }

// A warp's operands for 32 bytes of depth.
typedef struct {
  int inputs[ROW_TILES][4];
  int weights[COLUMN_TILES][4];
} Slice;

// Of every eight floats, a lane gets number t and number t + 4. The weights are packed in that
// order.
INLINE void load_as_halves(int words[4], uint first, uint second) {
  int low[4], high[4];
  load_blocks(low, first);
  load_blocks(high, second);
  UNROLLED_FOR (i, 4) words[i] = pack_halves(as_float(low[i]), as_float(high[i]));
}

INLINE void load_slice(Slice* to, uint stage, int slice, int warp_row, int warp_column) {
  const int lane = local_id() % 32;
  const int row = warp_row + lane / 16 * 8 + lane % 8;
  const int chunk = WIDENING * (2 * slice + lane / 8 % 2);
  UNROLLED_FOR (i, ROW_TILES) {
    const uint tile = stage + i * 16 * ROW_BYTES;
    if (WIDENING == 1) load_blocks(to->inputs[i], tile + input_position(row, chunk));
    if (WIDENING == 2)
      load_as_halves(to->inputs[i], tile + input_position(row, chunk),
                     tile + input_position(row, chunk + 1));
  }
  UNROLLED_FOR (j, COLUMN_TILES) {
    const int column = column_at(lane % 8, 2 * j % RUN + lane / 8 % 2);
    const int span = warp_column + 2 * j / RUN * 8 * RUN;
    load_blocks(to->weights[j],
                stage + INPUT_BYTES + 16 * span + weight_position(column, 2 * slice + lane / 16));
  }
}

GROUP_KERNEL gemm(GEMM_PARAMETERS AND_WINDOWS) {
  local uint4 ring_chunks[STAGES * STAGE_BYTES / 16] LINE_ALIGNED;
  local char* ring = (local char*)ring_chunks;
  OPEN_CALL;
  const int item = local_id();
  const int across = (columns + GROUP_COLUMNS - 1) / GROUP_COLUMNS;
  const int group_row = (int)get_group_id(0) / across * GROUP_ROWS;
  const int group_column = (int)get_group_id(0) % across * GROUP_COLUMNS;
  const int warp_row = item / 32 / WARPS_ACROSS * WARP_ROWS;
  const int warp_column = item / 32 % WARPS_ACROSS * WARP_COLUMNS;

  Sources from;
  OPEN_SOURCES(&from, group_row, group_column);
#pragma unroll 1  // Each copy of fill_stage() adds to the first call's wait for the compiler.
  for (int stage = 0; stage < STAGES - 1; ++stage) {
    const int k = stage * STAGE_DEPTH;
    if (k < depth) fill_stage(ring + stage * STAGE_BYTES, &from, k);
    close_copy_batch();
  }
  const int lane = item % 32;
  int sums[2 * ROW_TILES][COLUMN_TILES][4];  // [eight rows]
  UNROLLED_FOR (place, 2 * COLUMN_TILES) {
    const int column = group_column + warp_column + column_at(lane / 4, place);
    const int bias = OPEN(const int, bias)[min(column, columns - 1)];
    UNROLLED_FOR (i, 4 * ROW_TILES) sums[i / 2][place / 2][place % 2 * 2 + i % 2] = bias;
  }
  await_copy_batches(STAGES - 2);
  barrier(CLK_LOCAL_MEM_FENCE);

  // Each slice is loaded while the one before it is multiplied, across the stages' barriers too.

  Slice slices[2];
  int reading = 0;
  int filling = (STAGES - 1) * STAGE_BYTES;
  load_slice(&slices[0], local_address(ring), 0, warp_row, warp_column);
#pragma unroll 1
  for (int k = 0; k < depth; k += STAGE_DEPTH) {
    UNROLLED_FOR (s, SLICES) {
      if (s == SLICES - 1) {
        await_copy_batches(STAGES - 2);
        barrier(CLK_LOCAL_MEM_FENCE);
        filling = reading;
        reading = reading == (STAGES - 1) * STAGE_BYTES ? 0 : reading + STAGE_BYTES;
      }
      load_slice(&slices[(s + 1) % 2], local_address(ring) + reading, (s + 1) % SLICES, warp_row,
                 warp_column);
      UNROLLED_FOR (j, COLUMN_TILES) {
        UNROLLED_FOR (i, 2 * ROW_TILES) {
          mma(sums[i][j], slices[s % 2].weights[j], slices[s % 2].inputs[i / 2] + i % 2 * 2);
        }
      }
      if (s == 0) {
        const int ahead = k + (STAGES - 1) * STAGE_DEPTH;
        if (ahead < depth) fill_stage(ring + filling, &from, ahead);
        close_copy_batch();
      }
    }
  }

  const int first_row = group_row + warp_row + lane % 4 * 2;
  UNROLLED_FOR (span, 2 * COLUMN_TILES / RUN) {
    const int column = group_column + warp_column + column_at(lane / 4, span * RUN);
    if (column >= columns) break;
    Column own[RUN];
    UNROLLED_FOR (c, RUN) own[c] = load_column(column_params, column + c, columns);
    global Output* target = OPEN(Output, output) + (size_t)first_row * output_stride + column;
    UNROLLED_FOR (r, 4 * ROW_TILES) {
      const int step = r / 2 * 8 + r % 2;
      if (first_row + step >= rows) break;
      const Row terms = LOAD_ROW(first_row + step);
      int values[RUN];
      UNROLLED_FOR (c, RUN) {
        const int sum = sums[r / 2][(span * RUN + c) / 2][c % 2 * 2 + r % 2];
        values[c] = finish(sum, terms, own[c], zero_point, low, high, lookup);
      }
      store_run(target + step * (long)output_stride, values, columns - column, OUTPUT_IS_ALIGNED);
    }
  }
}
