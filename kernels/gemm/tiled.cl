// GEMM through local memory, in plain OpenCL C. Weights are packed as in strip.cl.
//
// A work-group computes GROUP_ROWS x 64 outputs, and a work-item ITEM_ROWS x 4 of them. The depth
// goes by in stages of CHUNKS x 16 bytes, each of which is loaded while the one before it is
// multiplied. Floats are added in the order of strip.cl.

#include "gemm/dot.cl"
#include "gemm/interface.cl"

#define GROUP_ROWS (GROUP / 16 * ITEM_ROWS)
#define INPUT_LOADS CEIL_DIV(GROUP_ROWS* CHUNKS, GROUP)
#define WEIGHT_LOADS CEIL_DIV(64 * CHUNKS, GROUP)

// Zeros follow the `left` bytes of the row.
INLINE Values load_chunk(global const char* p, int left) {
  if (left < 16) return load_last_values(p, left);
  return (size_t)p % 16 == 0 ? *(global const Values*)p : load_values(p);
}

GROUP_KERNEL gemm(GEMM_PARAMETERS) {
  local Values stage_inputs[INPUT_LOADS * GROUP];     // [row][chunk]
  local Weights stage_weights[WEIGHT_LOADS * GROUP];  // [chunk][column]
  OPEN_CALL;
  const int item = get_local_id(0);
  const int across = CEIL_DIV(columns, 64);
  const int group_row = (int)get_group_id(0) / across * GROUP_ROWS;
  const int group_column = (int)get_group_id(0) % across * 64;
  const int chunks = pad16(depth) / 16;

  // Rows and columns past the edge repeat the last.
  global const char* input_rows[INPUT_LOADS];
  UNROLLED_FOR (i, INPUT_LOADS) {
    const uint row = min(group_row + (item + i * GROUP) / CHUNKS, rows - 1);
    input_rows[i] = INPUT_ROW(row);
  }
  const int loaded = min(group_column + item % 64, columns - 1);
  global const Weights* own_weights =
      OPEN(const Weights, weights) + (size_t)(loaded & ~15) * chunks + loaded % 16;

  int sums[ITEM_ROWS][4] = {{0}};
  for (int next = 0; next < chunks + CHUNKS; next += CHUNKS) {
    Values inputs[INPUT_LOADS];
    Weights weights[WEIGHT_LOADS];
    const int at = 16 * (next + item % CHUNKS);
    UNROLLED_FOR (i, INPUT_LOADS) inputs[i] = load_chunk(input_rows[i] + at, depth - at);
    UNROLLED_FOR (i, WEIGHT_LOADS) {
      const int chunk = next + (item + i * GROUP) / 64;
      weights[i] = chunk < chunks ? own_weights[16 * chunk] : (Weights)0;
    }
#pragma unroll 1
    for (int c = 0; next > 0 && c < min(CHUNKS, chunks + CHUNKS - next); ++c) {
      Weights four[4];
      UNROLLED_FOR (j, 4) four[j] = stage_weights[64 * c + 16 * j + item % 16];
      UNROLLED_FOR (r, ITEM_ROWS) {
        const Values values = stage_inputs[(item / 16 * ITEM_ROWS + r) * CHUNKS + c];
        UNROLLED_FOR (j, 4) sums[r][j] = dot_step(sums[r][j], four[j], values);
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLLED_FOR (i, INPUT_LOADS) stage_inputs[item + i * GROUP] = inputs[i];
    UNROLLED_FOR (i, WEIGHT_LOADS) stage_weights[item + i * GROUP] = weights[i];
    barrier(CLK_LOCAL_MEM_FENCE);
  }

  UNROLLED_FOR (j, 4) {
    const int column = group_column + 16 * j + item % 16;
    if (column >= columns) break;
    const Column own = load_column(column_params, column, columns);
    const int start = OPEN(const int, bias)[column];
    UNROLLED_FOR (r, ITEM_ROWS) {
      const int row = group_row + item / 16 * ITEM_ROWS + r;
      if (row >= rows) break;
      OPEN(Output, output)
      [(size_t)row * output_stride + column] =
          finish(add_sums(sums[r][j], start), LOAD_ROW(row), own, zero_point, low, high, lookup);
    }
  }
}
