// The two products of wavefront.cl, on tensor cores.
//
// Warp w has the depth slice w % SLICES of WARP_TILES tiles (stack/views.cl). Of each matrix's
// blocks the first HELD lie in its registers and the next LOCAL in local memory. The rest come from
// the L2 cache whenever it multiplies.
//
// A product has eight columns. With fewer ROWS they are repeated, and each copy serves another
// tile, so that every lane ends with the four gates of one unit and row: a cell.

#include "stack/views.cl"

#define WARPS (GROUP / 32)
#define TILE_ROWS (ROWS < 8 ? ROWS : 8)
#define ROW_TILES (ROWS / TILE_ROWS)
#define COPIES (8 / TILE_ROWS)
#define TILE_SETS CEIL_DIV(WARP_TILES, COPIES)
#define CELLS (ROW_TILES * TILE_SETS)
#define OWN_CELLS CEIL_DIV(CELLS, SLICES)
#define HELD_BLOCKS (INPUT_HELD + STATE_HELD)
#define LOCAL_BLOCKS (INPUT_LOCAL + STATE_LOCAL)
#define MOST_BLOCKS (INPUT_BLOCKS > STATE_BLOCKS ? INPUT_BLOCKS : STATE_BLOCKS)
// The bytes between two rows of an operand. Neighbours are in different banks.
#define STRIDE_FOR(blocks) (64 * (SLICES * (blocks) | 1))
// Block b is added to chain b % CHAINS, whatever the layout. So many chains run side by side.
#define CHAINS 4
#define TOGETHER (ROW_TILES * WARP_TILES == 1 ? 4 : ROW_TILES * WARP_TILES <= 3 ? 2 : 1)

// All members are constants.
typedef struct {
  int number;
  int blocks;
  int held;
  int near;
  // Its first block in the packed weights, in registers and in local memory.
  int first_packed;
  int first_held;
  int first_near;
} Matrix;
#define INPUT_MATRIX ((Matrix){0, INPUT_BLOCKS, INPUT_HELD, INPUT_LOCAL, 0, 0, 0})
#define STATE_MATRIX \
  ((Matrix){1, STATE_BLOCKS, STATE_HELD, STATE_LOCAL, INPUT_BLOCKS, INPUT_HELD, INPUT_LOCAL})

typedef struct {
  int4 held[WARP_TILES][HELD_BLOCKS + 1][2];
  local int4* near;  // [block][tile][half][work-item]
  global const int4* packed[WARP_TILES];
  float2 scales[2][WARP_TILES];
} WarpWeights;

typedef struct {
  float of[ROW_TILES][WARP_TILES][4];
} Sums;

INLINE int own_slice(void) { return local_id() / 32 % SLICES; }

// Beyond the last one, the tiles of a group repeat that.
INLINE int first_own_tile(int member) {
  return (member * (WARPS / SLICES) + local_id() / 32 / SLICES) * WARP_TILES;
}

INLINE local int4* near_half(const WarpWeights* of, int block, int tile, int part) {
  return of->near + ((block * WARP_TILES + tile) * 2 + part) * GROUP;
}

INLINE void start_loading(WarpWeights* to, const Matrix m) {
  UNROLLED_UP_TO (b, m.held + m.near, MOST_BLOCKS) {
    UNROLLED_FOR (i, 2 * WARP_TILES) {
      global const int4* source = to->packed[i / 2] + 64 * (m.first_packed + b) + 32 * (i % 2);
      if (b < m.held) to->held[i / 2][m.first_held + b][i % 2] = read_chunk_once(source);
      if (b >= m.held)
        start_copy(local_address(near_half(to, m.first_near + b - m.held, i / 2, i % 2)), source,
                   16);
    }
  }
}

// await_copy_batches(0) completes them. A work-item reads only what it has copied itself.
INLINE void load_weights(WarpWeights* to, global const char* part, int member, local int4* room) {
  to->near = room + local_id();
  UNROLLED_FOR (i, WARP_TILES) {
    const int tile = min(first_own_tile(member) + i, TILES - 1);
    to->packed[i] = (global const int4*)(part + FRAGMENTS_AT) +
                    (long)(tile * SLICES + own_slice()) * ALL_BLOCKS * 64 + local_id() % 32;
    global const float* scales =
        (global const float*)(part + ROWS_AT) + 48 * tile + local_id() % 32 / 4;
    UNROLLED_FOR (m, BFLOAT16_PRODUCTS ? 2 : 0)
      to->scales[m][i] = (float2)(scales[16 * m], scales[16 * m + 8]);
  }
  start_loading(to, INPUT_MATRIX);
  start_loading(to, STATE_MATRIX);
  close_copy_batch();
}

INLINE int4 half_of_block(const WarpWeights* of, const Matrix m, const int b, const int tile,
                          const int part) {
  if (b < m.held) return of->held[tile][m.first_held + b][part];
  if (b < m.held + m.near) return *near_half(of, m.first_near + b - m.held, tile, part);
  return read_chunk_once(of->packed[tile] + 64 * (m.first_packed + b) + 32 * part);
}

// A chain is short, so the tensor cores may add float32's three products themselves.
INLINE void add_product(int sums[4], int4 weights, int2 values) {
  const int a[4] = {weights.x, weights.y, weights.z, weights.w}, b[2] = {values.x, values.y};
#if FLOAT32_PRODUCTS
  three_products(sums, sums, sums, a, b);
#else
  mma(sums, a, b);
#endif
}

// Adds block `first` and those after it to the chains, one to each.
INLINE void add_blocks(int chains[TOGETHER][ROW_TILES][WARP_TILES][4], const WarpWeights* weights,
                       const Matrix m, const int first, local const char* source) {
  int4 values[TOGETHER][ROW_TILES];
  UNROLLED_UP_TO (c, m.blocks - first, TOGETHER)
    UNROLLED_FOR (r, ROW_TILES)
      values[c][r] = *(local const int4*)(source + 8 * r * STRIDE_FOR(m.blocks) + 64 * (first + c));
  UNROLLED_FOR (part, 2)
    UNROLLED_UP_TO (c, m.blocks - first, TOGETHER)
      UNROLLED_FOR (i, WARP_TILES) {
        const int4 own = half_of_block(weights, m, first + c, i, part);
        UNROLLED_FOR (r, ROW_TILES)
          add_product(chains[c][r][i], own, part == 0 ? values[c][r].lo : values[c][r].hi);
      }
}

#define FOR_SUMS(r, i, e)        \
  UNROLLED_FOR (r, ROW_TILES)    \
    UNROLLED_FOR (i, WARP_TILES) \
      UNROLLED_FOR (e, 4)

INLINE Sums multiplied(const WarpWeights* weights, const Matrix m, local const char* rows) {
  const int lane = local_id() % 32;
  local const char* source = rows + lane / 4 % TILE_ROWS * STRIDE_FOR(m.blocks) +
                             64 * m.blocks * own_slice() + lane % 4 * 16;
  Sums sums = {{{{0}}}};
  UNROLLED_UP_TO (n, CEIL_DIV(m.blocks, TOGETHER), CHAINS / TOGETHER) {
    int chains[TOGETHER][ROW_TILES][WARP_TILES][4] = {{{{0}}}};
    UNROLLED_FOR (round, CEIL_DIV(MOST_BLOCKS, CHAINS))
      add_blocks(chains, weights, m, CHAINS * round + TOGETHER * n, source);
    UNROLLED_UP_TO (c, m.blocks - TOGETHER * n, TOGETHER)
      FOR_SUMS (r, i, e)
        sums.of[r][i][e] = as_float(chains[c][r][i][e]) + (n + c == 0 ? -0.0f : sums.of[r][i][e]);
  }
  return sums;
}

// The lane's column, and in cell n its tile among the warp's and its row among the team's.
INLINE int own_column(void) { return local_id() % 4 * 2 + local_id() % 32 / 16; }
INLINE int tile_of_cell(int n) { return n % TILE_SETS * COPIES + own_column() / TILE_ROWS; }
INLINE int row_of_cell(int n) { return n / TILE_SETS * 8 + own_column() % TILE_ROWS; }
// The warps that share a tile take turns to finish its cells.
INLINE int own_cell(const int i) { return i * SLICES + own_slice(); }

// The gates of cell n, as far as this warp's slice goes.
INLINE float4 slice_of_cell(const WarpWeights* weights, const Sums* input, const Sums* state,
                            const int n) {
  float own[4];
  UNROLLED_FOR (e, 4) {
    UNROLLED_UP_TO (copy, WARP_TILES - n % TILE_SETS * COPIES, COPIES) {
      const int i = n % TILE_SETS * COPIES + copy;
      float first = input->of[n / TILE_SETS][i][e], second = state->of[n / TILE_SETS][i][e];
      if (BFLOAT16_PRODUCTS) {
        first *= e < 2 ? weights->scales[0][i].x : weights->scales[0][i].y;
        first = fma(second, e < 2 ? weights->scales[1][i].x : weights->scales[1][i].y, first);
      } else {
        first += second;
      }
      if (copy == 0 || (local_id() % 4 * 2 + e % 2) / TILE_ROWS == copy) own[e] = first;
    }
  }
  // A lane has two gates of two columns, and so has the one 16 away.
  const bool is_upper = local_id() & 16;
  const float2 kept = is_upper ? (float2)(own[1], own[3]) : (float2)(own[0], own[2]);
  const float2 got = as_float2((int2)(from_lane_across(as_int(is_upper ? own[0] : own[1]), 16),
                                      from_lane_across(as_int(is_upper ? own[2] : own[3]), 16)));
  return is_upper ? (float4)(got, kept) : (float4)(kept, got);
}

// With several slices this is a barrier. `shares` is [warp][cell][lane].
INLINE void gates_of_own_cells(float4 gates[OWN_CELLS], const WarpWeights* weights,
                               const Sums* input, const Sums* state, local float4* shares) {
  local float4* const first =
      shares + local_id() / 32 / SLICES * SLICES * CELLS * 32 + local_id() % 32;
  UNROLLED_FOR (n, CELLS) {
    const float4 own = slice_of_cell(weights, input, state, n);
    if (SLICES == 1) gates[n] = own;
    if (SLICES > 1) first[(own_slice() * CELLS + n) * 32] = own;
  }
  if (SLICES == 1) return;
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLLED_FOR (i, OWN_CELLS) {
    if (own_cell(i) >= CELLS) continue;
    gates[i] = first[own_cell(i) * 32];
    UNROLLED_FOR (slice, SLICES - 1) gates[i] += first[((slice + 1) * CELLS + own_cell(i)) * 32];
  }
}
