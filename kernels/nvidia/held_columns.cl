// 32 columns of a weight matrix that a warp holds in registers, BLOCKS x 64 bytes deep, and
// multiplies on tensor cores with rows in local memory, 8 or 16 at a time. Unlike in
// held_matrix.cl a warp has the whole depth, so the products stay in registers: each lane gets four
// columns of two or four rows.
//
// A lane reads 16 contiguous bytes of each block, of weights and rows alike. That is not the order
// in which mma numbers the depth, but a dot product does not care.

#include "common/fixed_point.cl"

#define ROW_STRIDE (128 * ((BLOCKS + 1) / 2))

// Where byte `at` of a row lies. Odd rows swap their blocks in pairs, which keeps two neighbouring
// rows in different banks.
INLINE int held_position(int row, int at) { return row * ROW_STRIDE + (at ^ row % 2 * 64); }

typedef struct {
  int words[BLOCKS ? BLOCKS : 1][2][2][4];  // [block][half of it][tile]
} HeldColumns;

// The lane's first column among the warp's 32, and its row `r` among the 16.
INLINE int lane_column(void) { return local_id() % 32 / 4 * 4; }
INLINE int row_step(const int r) { return r / 2 * 8 + r % 2; }
INLINE int lane_row(const int r) { return local_id() % 4 * 2 + row_step(r); }

// The lane's columns in the packed matrix are `first`, `first + step` and so on, with a step of 1
// or a multiple of 16. Those from `count` on are zero.
INLINE void hold_columns(HeldColumns* held, global const char* matrix, int padded_depth, int first,
                         const int step, int count) {
  const int first_chunk = local_id() % 4;
  const int column_chunks = step == 1 ? 1 : step / 16 * padded_depth;
  global const int4* chunks = (global const int4*)(matrix + (size_t)(first & ~15) * padded_depth) +
                              16 * first_chunk + first % 16;
  UNROLLED_FOR (b, BLOCKS) {
    UNROLLED_FOR (c, 4) {
      const bool exists = c < count && 64 * b + 16 * first_chunk < padded_depth;
      const int4 w = exists ? chunks[64 * b + c * column_chunks] : 0;
      held->words[b][0][c / 2][c % 2] = w.x;
      held->words[b][0][c / 2][c % 2 + 2] = w.y;
      held->words[b][1][c / 2][c % 2] = w.z;
      held->words[b][1][c / 2][c % 2 + 2] = w.w;
    }
  }
}

// Eight neighbouring work-items copy one row, each a chunk of 16 bytes in every line of 128.
#define FOR_LINES(line) UNROLLED_FOR (line, ROW_STRIDE / 128)
INLINE int own_chunk(void) { return local_id() % 8 * 16; }

// products[r][c] = bias[c] + the lane's row r times its column c, for `count` rows: 8 or 16.
INLINE void multiply_columns(int products[4][4], const HeldColumns* held, local const char* rows,
                             const int count, const int bias[4]) {
  const int lane = local_id() % 32;
  local const char* own[2] = {rows + held_position(lane / 4, lane % 4 * 16),
                              rows + held_position(lane / 4, 64 + lane % 4 * 16)};
  int sums[2][2][4];  // [eight rows][tile]
  UNROLLED_FOR (i, 16) sums[i / 8][i / 4 % 2][i % 4] = bias[i / 2 % 4];
  UNROLLED_FOR (b, BLOCKS) {
    int values[2][4];
    UNROLLED_UP_TO (i, count / 8, 2) {
      const int4 v = *(local const int4*)(own[b % 2] + b / 2 * 128 + 8 * i * ROW_STRIDE);
      values[i][0] = v.x, values[i][1] = v.y, values[i][2] = v.z, values[i][3] = v.w;
    }
    UNROLLED_FOR (part, 2) {
      UNROLLED_UP_TO (i, count / 4, 4) {
        mma(sums[i / 2][i % 2], held->words[b][part][i % 2], values[i / 2] + 2 * part);
      }
    }
  }
  UNROLLED_FOR (r, 4) {
    UNROLLED_FOR (c, 4) products[r][c] = sums[r / 2][c / 2][c % 2 * 2 + r % 2];
  }
}
