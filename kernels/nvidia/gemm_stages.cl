// How the tensor-core GEMMs bring STAGE_DEPTH bytes of a tile's GROUP_ROWS and GROUP_COLUMNS into
// local memory. A stage holds 16-byte chunks:
//
//   inputs   [row][chunk]
//   weights  [chunk][column]
//
// The inner index is swizzled, so that neither copies nor loads have bank conflicts. Eight
// neighbouring work-items copy 128 contiguous bytes, which is one request to the L2 cache. With
// WINDOWED, a row is what a position of a convolution's output sees (gemm_windows.cl).
//
// Depths count the weights' bytes. Beside weights of 16 bits a row has floats, and WIDENING times
// as many.

#include "nvidia/gemm_access.cl"

#define ROW_BYTES (WIDENING * STAGE_DEPTH)
#define CHUNKS (ROW_BYTES / 16)
#define INPUT_BYTES (GROUP_ROWS * ROW_BYTES)
#define STAGE_BYTES (INPUT_BYTES + GROUP_COLUMNS * STAGE_DEPTH)
#define INPUT_COPIES (GROUP_ROWS * CHUNKS / GROUP)
#define WEIGHT_COPIES (GROUP_COLUMNS * STAGE_DEPTH / 16 / GROUP)

INLINE int input_position(int row, int chunk) {
  return 16 * (row * CHUNKS + (chunk ^ (row * CHUNKS / 8 % CHUNKS)));
}

INLINE int weight_position(int column, int chunk) {
  return 16 * (chunk * GROUP_COLUMNS + (column ^ column / 8 % COLUMN_SWIZZLE));
}

#if WINDOWED
#include "nvidia/gemm_windows.cl"
#else

#define AND_WINDOWS

// Where a work-item's copies come from, at depth 0.
typedef struct {
  global const char* rows[INPUT_COPIES];
  bool aligned;
} Inputs;

// `first` is the row of its first copy.
#define OPEN_INPUTS(to, first)                                     \
  (to)->aligned = INPUT_IS_ALIGNED;                                \
  UNROLLED_FOR (i, INPUT_COPIES) {                                 \
    const int row = min((first) + i * (GROUP / CHUNKS), rows - 1); \
    (to)->rows[i] = INPUT_ROW(row) + local_id() % CHUNKS * 16;     \
  }

// `rows` exist from the work-item's first on, and `left` bytes of depth from its chunk on.
INLINE void fill_inputs(local uint4* target, const Inputs* from, int k, int rows, int left) {
  UNROLLED_FOR (aligned, 2) {
    if (aligned != from->aligned) continue;
    UNROLLED_FOR (i, INPUT_COPIES) {
      const int count = i * (GROUP / CHUNKS) < rows ? clamp(left, 0, 16) : 0;
      if (aligned) start_copy(local_address(target + GROUP * i), from->rows[i] + k, count);
      if (!aligned) target[GROUP * i] = load_skewed(from->rows[i] + k, count);
    }
  }
}

#endif

// Rows and columns past the edge are not read: many reads of one line would queue in the L2 cache.
typedef struct {
  Inputs inputs;
  global const char* weights;
  int rows;
  int weight_depth;
  int depth;
} Sources;

INLINE void open_weights(Sources* to, global const char* weights, int first, int columns,
                         int depth) {
  const int column = first + local_id() % GROUP_COLUMNS;
  const int chunk = local_id() / GROUP_COLUMNS;
  const int copied = min(column, pad16(columns) - 1);
  to->weights = weights + (size_t)(copied & ~15) * pad16(depth) + copied % 16 * 16 + chunk * 256;
  to->weight_depth = column < columns ? depth - chunk * 16 : 0;
  to->depth = depth;
}

// For the tile at this row and column, from the kernel's parameters.
#define OPEN_SOURCES(to, first_row, first_column)                \
  OPEN_INPUTS(&(to)->inputs, (first_row) + local_id() / CHUNKS); \
  (to)->rows = rows - (first_row)-local_id() / CHUNKS;           \
  open_weights(to, OPEN(const char, weights), first_column, columns, depth)

INLINE void fill_stage(local char* stage, const Sources* from, int k) {
  const int item = local_id();
  fill_inputs((local uint4*)(stage + input_position(item / CHUNKS, item % CHUNKS)), &from->inputs,
              WIDENING * k, from->rows, WIDENING * (from->depth - k) - item % CHUNKS * 16);
  UNROLLED_FOR (i, WEIGHT_COPIES) {
    const int ahead = k + 16 * i * (GROUP / GROUP_COLUMNS);
    start_copy(local_address(stage) + INPUT_BYTES +
                   weight_position(item % GROUP_COLUMNS, item / GROUP_COLUMNS) + 16 * GROUP * i,
               from->weights + 16 * ahead, ahead < from->weight_depth ? 16 : 0);
  }
}
