// Products of one row with a few columns, in the least time. GROUP_COLUMNS work-items take a column
// each, and SLICES such sets share the depth, so that all loads are under way at once. Two products
// go together, as if their depths followed each other. Weights are packed as in strip.cl.

#include "common/group.cl"
#include "gemm/dot.cl"

#define GROUP_COLUMNS (GROUP < 64 ? GROUP : 64)
#define SLICES (GROUP / GROUP_COLUMNS)
#define MOST_VALUES 8192  // The total length of both rows, each padded to a multiple of 16.
#define TOGETHER 8        // Chunks of 16 weights that a work-item loads at a time.

typedef struct {
  global const char* row;
  global const char* matrix;
  int depth;
} Product;

typedef struct {
  Values values[MOST_VALUES / 16];
  int2 sums[SLICES][GROUP_COLUMNS];
} Sliced;

INLINE int chunks_of(Product p) { return pad16(p.depth) / 16; }

INLINE void load_chunks(Weights to[TOGETHER], Product a, Product b, int column, int first) {
  const int split = chunks_of(a);
  global const Weights* of_a =
      (global const Weights*)a.matrix + (column & ~15) * split + column % 16;
  global const Weights* of_b =
      (global const Weights*)b.matrix + (column & ~15) * chunks_of(b) + column % 16;
  UNROLLED_FOR (i, TOGETHER) {
    const int c = first + i * SLICES;
    global const Weights* chunk = c < split ? of_a + 16 * c : of_b + 16 * (c - split);
    to[i] = c < split + chunks_of(b) ? *chunk : (Weights)0;
  }
}

// Byte `i` of the two rows. Padding repeats a row's last value, and meets zero weights.
INLINE char value_at(Product a, Product b, int i) {
  const int beyond = i - pad16(a.depth);
  return *(beyond < 0 || b.depth == 0 ? a.row + min(i, a.depth - 1)
                                      : b.row + min(beyond, b.depth - 1));
}

// For the whole work-group. `b` may have a depth of 0.
INLINE void multiply_sliced(local Sliced* shared, Product a, Product b, int column) {
  const int item = get_local_id(0);
  const int chunks = chunks_of(a) + chunks_of(b);
  int first = item / GROUP_COLUMNS;
  Weights weights[TOGETHER];
  load_chunks(weights, a, b, column, first);
  local char* bytes = (local char*)shared->values;
#pragma unroll 1
  for (int i = item; i < 16 * chunks; i += 2 * GROUP) {
    const char2 pair = (char2)(value_at(a, b, i), value_at(a, b, i + GROUP));
    bytes[i] = pair.x;
    if (i + GROUP < 16 * chunks) bytes[i + GROUP] = pair.y;
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  int2 sums = 0;
#pragma unroll 1
  while (first < chunks) {
    UNROLLED_FOR (i, TOGETHER) {
      const int c = min(first + i * SLICES, chunks - 1);
      const int sum = dot_step(0, weights[i], shared->values[c]);
      sums += c < chunks_of(a) ? (int2)(sum, 0) : (int2)(0, sum);
    }
    first += TOGETHER * SLICES;
    if (first < chunks) load_chunks(weights, a, b, column, first);
  }
  shared->sums[item / GROUP_COLUMNS][item % GROUP_COLUMNS] = sums;
  barrier(CLK_LOCAL_MEM_FENCE);
}

// Both products of the column of work-item `item`.
INLINE int2 sliced_products(local const Sliced* shared, int item) {
  int2 sums = 0;
  UNROLLED_FOR (slice, SLICES) sums += shared->sums[slice][item];
  return sums;
}
