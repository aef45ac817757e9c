// int8 GEMM on tensor cores. Weights are packed as in gemm/strip.cl, with DOT_DEPTH = 16.
//
// A group of WARPS_DOWN x WARPS_ACROSS warps computes one tile of the output, and each warp
// WARP_ROWS x WARP_COLUMNS of it. The depth goes by in STAGE_DEPTH bytes through a ring of STAGES
// buffers in local memory. A stage holds 16-byte chunks:
//
//   inputs   [row][chunk]
//   weights  [chunk][column]
//
// The inner index is swizzled, so that neither copies nor loads have bank conflicts. Eight
// neighbouring work-items copy 128 contiguous bytes: the L2 cache's limit is on requests.

#include "gemm/interface.cl"

#define GROUP_ROWS (WARPS_DOWN * WARP_ROWS)
#define GROUP_COLUMNS (WARPS_ACROSS * WARP_COLUMNS)
#define ROW_TILES (WARP_ROWS / 16)
#define COLUMN_TILES (WARP_COLUMNS / 8)
#define CHUNKS (STAGE_DEPTH / 16)
#define SLICES (STAGE_DEPTH / 32)
#define INPUT_BYTES (GROUP_ROWS * STAGE_DEPTH)
#define STAGE_BYTES (INPUT_BYTES + GROUP_COLUMNS * STAGE_DEPTH)
#define INPUT_COPIES (GROUP_ROWS * CHUNKS / GROUP)
#define WEIGHT_COPIES (GROUP_COLUMNS * CHUNKS / GROUP)
#define RUN (OUTPUT_BYTES == 4 ? 4 : 8)

INLINE int input_position(int row, int chunk) {
  return 16 * (row * CHUNKS + (chunk ^ (row * CHUNKS / 8 % CHUNKS)));
}

INLINE int weight_position(int column, int chunk) {
  return 16 * (chunk * GROUP_COLUMNS + (column ^ column / 8 % 4 * 2));
}

// Tensor cores leave a lane two neighbouring places in every eight. Feeding them the columns in
// this order makes those RUN neighbouring columns, which one instruction can store.
INLINE int column_at(int place) {
  const int within = place % (4 * RUN);
  return place - within + within % 8 / 2 * RUN + within / 8 * 2 + within % 2;
}

// 16 bytes from any address, touching only the aligned words that hold one of the first `count`.
// What follows those meets zero weights.
INLINE uint4 load_skewed(global const char* p, int count) {
  const int skew = (size_t)p & 3;
  global const uint* aligned = (global const uint*)(p - skew);
  uint w[5];
  UNROLLED_FOR (i, 5) w[i] = count > 0 && 4 * i < skew + count ? aligned[i] : 0;
  const uint selector = 0x3210 + 0x1111 * skew;
  return (uint4)(pick_bytes(w[0], w[1], selector), pick_bytes(w[1], w[2], selector),
                 pick_bytes(w[2], w[3], selector), pick_bytes(w[3], w[4], selector));
}

// Where a work-item's copies come from, at depth 0.
typedef struct {
  global const char* inputs[INPUT_COPIES];
  global const char* weights;
  int depth;
  bool aligned;
} Sources;

INLINE void fill_stage(local char* stage, const Sources* from, int k) {
  const int item = local_id();
  const int count = clamp(from->depth - k - item % CHUNKS * 16, 0, 16);
  local char* target = stage + input_position(item / CHUNKS, item % CHUNKS);
  if (from->aligned) {
    UNROLLED_FOR (i, INPUT_COPIES) {
      start_copy(local_address(target) + 16 * GROUP * i, from->inputs[i] + k, count);
    }
  } else {
    UNROLLED_FOR (i, INPUT_COPIES) {
      ((local uint4*)target)[GROUP * i] = load_skewed(from->inputs[i] + k, count);
    }
  }
  UNROLLED_FOR (i, WEIGHT_COPIES) {
    const int ahead = k + 16 * i * (GROUP / GROUP_COLUMNS);
    start_copy(local_address(stage) + INPUT_BYTES +
                   weight_position(item % GROUP_COLUMNS, item / GROUP_COLUMNS) + 16 * GROUP * i,
               from->weights + 16 * ahead,
               ahead + item / GROUP_COLUMNS * 16 < from->depth ? 16 : 0);
  }
}

// A warp's operands for 32 bytes of depth.
typedef struct {
  int inputs[ROW_TILES][4];
  int weights[COLUMN_TILES / 2][4];
} Slice;

INLINE void load_slice(Slice* to, uint stage, int slice, int warp_row, int warp_column) {
  const int lane = local_id() % 32;
  const uint inputs = stage + input_position(warp_row + lane % 16, 2 * slice + lane / 16);
  UNROLLED_FOR (i, ROW_TILES) load_blocks(to->inputs[i], inputs + i * 16 * STAGE_DEPTH);
  UNROLLED_FOR (j, COLUMN_TILES / 2) {
    const int column = column_at(16 * j % 32 + lane / 16 * 8 + lane % 8);
    const int position = weight_position(column, 2 * slice + lane / 8 % 2);
    load_blocks(to->weights[j], stage + INPUT_BYTES + 16 * (warp_column + j / 2 * 32) + position);
  }
}

INLINE uint pack_shorts(const int* v) { return pick_bytes(v[0], v[1], 0x5410); }

INLINE uint pack_chars(const int* v) {
  return pick_bytes(pick_bytes(v[0], v[1], 0x40), pick_bytes(v[2], v[3], 0x40), 0x5410);
}

INLINE void store_run(global Output* p, const int v[RUN], int count, bool aligned) {
  if (aligned && count >= RUN) {
#if OUTPUT_BYTES == 4
    *(global int4*)p = (int4)(v[0], v[1], v[2], v[3]);
#elif OUTPUT_BYTES == 2
    *(global uint4*)p =
        (uint4)(pack_shorts(v), pack_shorts(v + 2), pack_shorts(v + 4), pack_shorts(v + 6));
#else
    *(global uint2*)p = (uint2)(pack_chars(v), pack_chars(v + 4));
#endif
    return;
  }
  UNROLLED_FOR (i, RUN) {
    if (i < count) p[i] = (Output)v[i];
  }
}

kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void gemm(GEMM_PARAMETERS) {
  local uint4 ring_chunks[STAGES * STAGE_BYTES / 16];
  local char* ring = (local char*)ring_chunks;
  const int item = local_id();
  const int across = (columns + GROUP_COLUMNS - 1) / GROUP_COLUMNS;
  const int group_row = (int)get_group_id(0) / across * GROUP_ROWS;
  const int group_column = (int)get_group_id(0) % across * GROUP_COLUMNS;
  const int warp_row = item / 32 / WARPS_ACROSS * WARP_ROWS;
  const int warp_column = item / 32 % WARPS_ACROSS * WARP_COLUMNS;

  // Rows and columns past the edge repeat the last one and are not stored.
  Sources from;
  from.depth = depth;
  from.aligned = (((size_t)OPEN(char, input) | outer_stride | inner_stride) & 15) == 0;
  UNROLLED_FOR (i, INPUT_COPIES) {
    const int row = min(group_row + (item + GROUP * i) / CHUNKS, rows - 1);
    from.inputs[i] = INPUT_ROW(row) + item % CHUNKS * 16;
  }
  const int copied = min(group_column + item % GROUP_COLUMNS, pad16(columns) - 1);
  from.weights = weights + (size_t)(copied & ~15) * pad16(depth) + copied % 16 * 16 +
                 item / GROUP_COLUMNS * 256;

  UNROLLED_FOR (stage, STAGES - 1) {
    const int k = stage * STAGE_DEPTH;
    if (k < depth) fill_stage(ring + stage * STAGE_BYTES, &from, k);
    close_copy_batch();
  }
  await_copy_batches(STAGES - 2);
  barrier(CLK_LOCAL_MEM_FENCE);

  // Each slice is loaded while the one before it is multiplied, across the stages' barriers too.
  int sums[ROW_TILES][COLUMN_TILES][4] = {{{0}}};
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
      UNROLLED_FOR (i, ROW_TILES) {
        UNROLLED_FOR (j, COLUMN_TILES) {
          mma(sums[i][j], slices[s % 2].inputs[i], slices[s % 2].weights[j / 2] + j % 2 * 2);
        }
      }
      if (s == 0) {
        const int ahead = k + (STAGES - 1) * STAGE_DEPTH;
        if (ahead < depth) fill_stage(ring + filling, &from, ahead);
        close_copy_batch();
      }
    }
  }

  const int lane = item % 32;
  const bool aligned =
      ((size_t)OPEN(char, output) | output_stride * OUTPUT_BYTES) % (RUN * OUTPUT_BYTES) == 0;
  UNROLLED_FOR (span, WARP_COLUMNS / (4 * RUN)) {
    const int column = group_column + warp_column + (4 * span + lane % 4) * RUN;
    if (column >= columns) break;
    Column own[RUN];
    UNROLLED_FOR (c, RUN) {
      own[c] = load_column(OPEN(const int, bias), multipliers, column + c, columns);
    }
    UNROLLED_FOR (i, 2 * ROW_TILES) {
      const int row = group_row + warp_row + 8 * i + lane / 4;
      if (row >= rows) break;
      const int term = ROW_TERMS ? row_terms[row] : 0;
      int values[RUN];
      UNROLLED_FOR (c, RUN) {
        const int product = sums[i / 2][(span * RUN + c) / 2][i % 2 * 2 + c % 2] - term;
        values[c] = finish(product, own[c], zero_point, low, high, lookup);
      }
      store_run(OPEN(Output, output) + (size_t)row * output_stride + column, values,
                columns - column, aligned);
    }
  }
}
