// int8 products of 8 rows at once with smmla, from Armv8.6. Fewer rows take sdot.
//
// smmla multiplies two rows by two columns, 8 deep. Each side is a register with 8 bytes of the
// first and 8 of the second, and the sums are [row][column]. The weights stay as sdot wants them,
// and are interleaved on the way.

#include "isa/neon_dot.cl"

#define MATRIX_ROWS 8
#define MATRIX_DEPTH 64
#define FEWEST_MATRIX_ROWS 5
#define REGISTER_TILES 1

#define ROW_PAIRS (MATRIX_ROWS / 2)
#define PAIRED_DEPTH 1024

// An address in global or private memory.
typedef size_t Address;
typedef long2 __attribute__((aligned(1))) LooseHalves;

int4 smmla(int4 sums, char16 rows, char16 columns) __asm("llvm.aarch64.neon.smmla.v4i32.v16i8");

// Up to 64 bytes, and zeros after them. Nothing more is read.
INLINE int16 load_some_bytes(const char* p, int count) {
  if (count >= MATRIX_DEPTH) return load_unaligned((const int*)p);
  int16 line = 0;
  for (int i = 0; i < count; ++i) ((char*)&line)[i] = p[i];
  return line;
}
#define load_matrix_line(p, count) load_some_bytes((const char*)(Address)(p), count)

// paired[k / 8][r / 2], up to a multiple of 16 bytes.
INLINE void pair_rows(char16 (*paired)[ROW_PAIRS], Address rows, size_t stride, int depth) {
  for (int k = 0; k < depth; k += 16) {
    UNROLLED_FOR (p, ROW_PAIRS) {
      const long2 first = *(const LooseHalves*)(rows + 2 * p * stride + k);
      const long2 second = *(const LooseHalves*)(rows + (2 * p + 1) * stride + k);
      paired[k / 8][p] = as_char16((long2)(first.x, second.x));
      paired[k / 8 + 1][p] = as_char16((long2)(first.y, second.y));
    }
  }
}

// Eight columns, whose sums and weights are every other int8 of `sums` and `weights`.
INLINE void multiply_paired(int8* sums, int row_step, bool more, char16 (*paired)[ROW_PAIRS],
                            const int8* weights, int depth) {
  int4 squares[ROW_PAIRS][4];
  UNROLLED_FOR (p, ROW_PAIRS) {
    UNROLLED_FOR (c, 4) squares[p][c] = 0;
  }
#pragma nounroll
  for (int k = 0; k < depth; k += 16, weights += 8, paired += 2) {
    UNROLLED_FOR (i, 2) {
      const int8 near = weights[4 * i], far = weights[4 * i + 2];
      const int4 columns[4] = {
          (int4)(near.s0, far.s0, near.s1, far.s1), (int4)(near.s2, far.s2, near.s3, far.s3),
          (int4)(near.s4, far.s4, near.s5, far.s5), (int4)(near.s6, far.s6, near.s7, far.s7)};
      UNROLLED_FOR (p, ROW_PAIRS) {
        UNROLLED_FOR (c, 4)
          squares[p][c] = smmla(squares[p][c], paired[i][p], as_char16(columns[c]));
      }
    }
  }
  UNROLLED_FOR (p, ROW_PAIRS) {
    const int4* own = squares[p];
    int8 *first = sums + 2 * p * row_step, *second = first + row_step;
    *first = (more ? *first : 0) + (int8)(own[0].lo, own[1].lo, own[2].lo, own[3].lo);
    *second = (more ? *second : 0) + (int8)(own[0].hi, own[1].hi, own[2].hi, own[3].hi);
  }
}

// sums[r * count + j] becomes, or with `more` gains, the product of row r and weights[j]. Both are
// read up to a multiple of 16 bytes.
INLINE void multiply_tiles(int16* sums, const int count, bool more, Address rows, size_t stride,
                           const Address* weights, int depth) {
  char16 paired[PAIRED_DEPTH / 8][ROW_PAIRS];
  for (int start = 0; start < depth; start += PAIRED_DEPTH) {
    const int stretch = min(depth - start, PAIRED_DEPTH);
    pair_rows(paired, rows + start, stride, stretch);
#pragma nounroll
    for (int part = 0; part < 2 * count; ++part) {
      multiply_paired((int8*)sums + part, 2 * count, more || start > 0, paired,
                      (const int8*)(weights[part / 2] + 16L * start) + part % 2, stretch);
    }
  }
}
