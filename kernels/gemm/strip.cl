// Products of a few activation rows with a strip of a packed weight matrix.
//
// A matrix is packed as [rows / 16][depth / DOT_DEPTH][16][DOT_DEPTH], with rows and depth padded
// by zeros to multiples of 16. Each matrix row gives one output column. A work-item's strip is
// LANES columns from each of STRIP_TILES consecutive tiles of 16.

#include "gemm/dot.cl"

#define STRIPS_PER_SPAN (16 / LANES)
#define SPAN (16 * STRIP_TILES)

INLINE int strip_count(int columns) { return (columns + SPAN - 1) / SPAN * STRIPS_PER_SPAN; }

INLINE int first_column(int strip) {
  return strip / STRIPS_PER_SPAN * SPAN + strip % STRIPS_PER_SPAN * LANES;
}

typedef struct {
  global const char* weights;
  int columns;
  int depth;
} Matrix;

DOT_INLINE void multiply_count(vint results[TILE_ROWS][STRIP_TILES], const int count,
                               global const char* rows[TILE_ROWS], const bool padded, Matrix matrix,
                               int column) {
  global const char* tiles[STRIP_TILES];
  UNROLLED_FOR (j, STRIP_TILES) {
    const size_t tile = min(column / 16 + j, (matrix.columns - 1) / 16);
    tiles[j] = matrix.weights + tile * 16 * pad16(matrix.depth) + column % 16 * DOT_DEPTH;
  }

  vint sums[TILE_ROWS][STRIP_TILES];
  const size_t whole = (matrix.depth + (padded ? DOT_DEPTH - 1 : 0)) & -DOT_DEPTH;
  UNROLLED_UP_TO (r, count, TILE_ROWS) {
    const int start = -row_excess(rows[r], whole);
    UNROLLED_FOR (j, STRIP_TILES) sums[r][j] = start;
  }
#ifdef NVIDIA
#pragma unroll 8
#endif
  for (size_t k = 0; k < whole; k += DOT_DEPTH) {
    Weights weights[STRIP_TILES];
    UNROLLED_FOR (j, STRIP_TILES) weights[j] = *(global const Weights*)(tiles[j] + 16 * k);
    UNROLLED_UP_TO (r, count, TILE_ROWS) {
      const Values values =
          padded ? *(global const Values*)(rows[r] + k) : load_values(rows[r] + k);
      UNROLLED_FOR (j, STRIP_TILES) sums[r][j] = dot_step(sums[r][j], weights[j], values);
    }
  }
  UNROLLED_UP_TO (r, count, TILE_ROWS) {
    if (!padded && whole != matrix.depth) {
      const Values values = load_last_values(rows[r] + whole, matrix.depth - whole);
      UNROLLED_FOR (j, STRIP_TILES) {
        sums[r][j] = dot_step(sums[r][j] - excess(values),
                              *(global const Weights*)(tiles[j] + 16 * whole), values);
      }
    }
    UNROLLED_FOR (j, STRIP_TILES) results[r][j] = sums[r][j];
  }
}

// results[r][j] = rows[r] . (column + 16 j) for r < count, which is TILE_ROWS or 1. Tiles past the
// matrix's end repeat its last one. `padded` rows are aligned and readable to a multiple of 16.
ROUTINE void multiply_strip(vint results[TILE_ROWS][STRIP_TILES], int count,
                            global const char* rows[TILE_ROWS], const bool padded, Matrix matrix,
                            int column) {
  if (count == TILE_ROWS) {
    multiply_count(results, TILE_ROWS, rows, padded, matrix, column);
  } else {
    multiply_count(results, 1, rows, padded, matrix, column);
  }
}
