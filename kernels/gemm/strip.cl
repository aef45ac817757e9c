// Products of a few activation rows with a strip of a packed weight matrix.
//
// A matrix is packed as [rows / 16][depth / DOT_DEPTH][16][DOT_DEPTH], with rows and depth padded
// by zeros to multiples of 16. Each matrix row gives one output column. A work-item's strip is
// LANES columns from each of STRIP_TILES consecutive tiles of 16.

#include "gemm/dot.cl"

#define STRIPS_PER_SPAN (16 / LANES)
#define SPAN (16 * STRIP_TILES)

// Those of the TILE_ROWS whose sums fit the ordinary registers.
#ifdef MATRIX_ROWS
#define REGISTER_ROWS 4
#else
#define REGISTER_ROWS TILE_ROWS
#endif

INLINE int strip_count(int columns) { return (columns + SPAN - 1) / SPAN * STRIPS_PER_SPAN; }

INLINE int first_column(int strip) {
  return strip / STRIPS_PER_SPAN * SPAN + strip % STRIPS_PER_SPAN * LANES;
}

typedef struct {
  global const char* weights;
  int columns;
  int depth;
} Matrix;

// The tile of the next strip to fetch while the rows from `row` on go through this one.
INLINE global const char* part_ahead(Matrix matrix, int column, int row) {
  return matrix.weights +
         (size_t)(column + SPAN + row / TILE_ROWS % STRIP_TILES * 16) * pad16(matrix.depth);
}

// The weights of a strip's tile j. Past the matrix's end, they are those of its last.
INLINE global const char* tile_of(Matrix matrix, int column, int j) {
  const size_t tile = min(column / 16 + j, (matrix.columns - 1) / 16);
  return matrix.weights + tile * 16 * pad16(matrix.depth) + column % 16 * DOT_DEPTH;
}

DOT_INLINE void multiply_part(vint results[TILE_ROWS][STRIP_TILES], const int count,
                              const int width, global const char* rows[TILE_ROWS],
                              const bool padded, Matrix matrix, int column,
                              global const char* ahead) {
  global const char* tiles[STRIP_TILES];
  UNROLLED_UP_TO (j, width, STRIP_TILES) tiles[j] = tile_of(matrix, column, j);

  vint sums[REGISTER_ROWS][STRIP_TILES];
  const size_t whole = (matrix.depth + (padded ? DOT_DEPTH - 1 : 0)) & -DOT_DEPTH;
  UNROLLED_UP_TO (r, count, REGISTER_ROWS) {
    const int start = -row_excess(rows[r], whole);
    UNROLLED_UP_TO (j, width, STRIP_TILES) sums[r][j] = start;
  }
  size_t done = 0;
  UNROLLED_UP_TO (j, width, STRIP_TILES)
    done = multiply_deep(sums[0] + j, STRIP_TILES, count, rows, tiles[j], whole, ahead);
#if LANES == 1
#pragma unroll 4  // Keeps several loads in flight.
#endif
  for (size_t k = done; k < whole; k += DOT_DEPTH) {
    if (!padded && count > 1) fetch_early(ahead + 16 * k);
    Weights weights[STRIP_TILES];
    UNROLLED_UP_TO (j, width, STRIP_TILES) weights[j] = *(global const Weights*)(tiles[j] + 16 * k);
    UNROLLED_UP_TO (r, count, REGISTER_ROWS) {
      const Values values =
          padded ? *(global const Values*)(rows[r] + k) : load_values(rows[r] + k);
      UNROLLED_UP_TO (j, width, STRIP_TILES) sums[r][j] = dot_step(sums[r][j], weights[j], values);
    }
  }
  UNROLLED_UP_TO (r, count, REGISTER_ROWS) {
    if (!padded && (INT8_PRODUCTS || DOT_DEPTH > 4) && whole != matrix.depth) {
      const Values values = load_last_values(rows[r] + whole, matrix.depth - whole);
      UNROLLED_UP_TO (j, width, STRIP_TILES) {
        sums[r][j] = dot_step(sums[r][j] - excess(values),
                              *(global const Weights*)(tiles[j] + 16 * whole), values);
      }
    }
    UNROLLED_UP_TO (j, width, STRIP_TILES) results[r][j] = sums[r][j];
  }
}

#ifdef MATRIX_ROWS

#define STAGED_LINES 16

// A matrix unit wants its rows readied and evenly spaced, so they are copied, a stretch at a time.
DOT_INLINE void multiply_staged(vint results[TILE_ROWS][STRIP_TILES], int count,
                                global const char* rows[TILE_ROWS], Matrix matrix, int column) {
  int16 staged[MATRIX_ROWS][STAGED_LINES + 1];  // Odd, to spread the rows over the cache's sets.
  for (size_t start = 0; start < matrix.depth; start += STAGED_LINES * MATRIX_DEPTH) {
    const int depth = min((int)(matrix.depth - start), STAGED_LINES * MATRIX_DEPTH);
    for (int i = 0; i * MATRIX_DEPTH < depth; ++i) {
      for (int r = 0; r < count; ++r) {
        staged[r][i] =
            load_matrix_line(rows[r] + start + i * MATRIX_DEPTH, depth - i * MATRIX_DEPTH);
      }
    }
    Address tiles[STRIP_TILES];
    UNROLLED_FOR (j, STRIP_TILES) tiles[j] = (Address)(tile_of(matrix, column, j) + 16 * start);
    multiply_tiles(results[0], STRIP_TILES, start > 0, (Address)staged, sizeof staged[0], tiles,
                   depth);
  }
}

#endif

// results[r][j] = rows[r] . (column + 16 j), for `count` rows. Unless that is 1, all TILE_ROWS may
// be read. Tiles past the matrix's end are undefined. `padded` rows are aligned and readable to a
// multiple of 16. With the others, a CPU meanwhile fetches one tile's bytes from `ahead`.
ROUTINE void multiply_strip(vint results[TILE_ROWS][STRIP_TILES], int count,
                            global const char* rows[TILE_ROWS], const bool padded, Matrix matrix,
                            int column, global const char* ahead) {
#ifdef MATRIX_ROWS
  if (count > REGISTER_ROWS) return multiply_staged(results, count, rows, matrix, column);
#endif
#ifdef REGISTER_TILES
  if (count > 1) {
#pragma nounroll
    for (int j = 0; j < STRIP_TILES && column + 16 * j < matrix.columns; j += REGISTER_TILES) {
      multiply_part((vint(*)[STRIP_TILES])(results[0] + j), REGISTER_ROWS, REGISTER_TILES, rows,
                    padded, matrix, column + 16 * j, ahead);
    }
    return;
  }
#endif
  const int left = LANES > 1 && !padded ? matrix.columns - column : SPAN;
  if (TILE_ROWS > 1 && count == 1) {
    multiply_part(results, 1, STRIP_TILES, rows, padded, matrix, column, ahead);
  } else if (STRIP_TILES > 1 && left <= 16) {
    multiply_part(results, REGISTER_ROWS, 1, rows, padded, matrix, column, ahead);
  } else if (STRIP_TILES > 2 && left <= 32) {
    multiply_part(results, REGISTER_ROWS, 2, rows, padded, matrix, column, ahead);
  } else if (STRIP_TILES > 3 && left <= 48) {
    multiply_part(results, REGISTER_ROWS, 3, rows, padded, matrix, column, ahead);
  } else {
    multiply_part(results, REGISTER_ROWS, STRIP_TILES, rows, padded, matrix, column, ahead);
  }
}
