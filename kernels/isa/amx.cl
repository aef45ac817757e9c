// int8 products on the tile unit of Intel's AMX: 16 rows by up to four times 16 columns.
//
// A tile register has 16 lines of 64 bytes. Those of the activations hold 64 values of each row,
// raised as for VNNI. Those of the weights are 16 consecutive Weights, as they are packed.
//
//   0 to 3  sums      4 and 5  activations      6 and 7  weights

#define FEATURES \
  __attribute__((target("amx-int8,amx-tile,avx512vnni,avx512f,avx512bw"), min_vector_width(512)))
#define HAS_PROLOGUE

#include "isa/avx512_vnni.cl"

#define MATRIX_ROWS 16
#define MATRIX_DEPTH 64
#define FEWEST_MATRIX_ROWS 5  // Fewer are faster with VNNI.
#define AMX_SUMS 4

// An address in global or private memory.
typedef size_t Address;

// Macros, because a tile's number is part of the instruction.
#define clear_tile(t) __builtin_ia32_tilezero(t)
#define load_tile(t, at, stride) __builtin_ia32_tileloadd64(t, (const void*)(at), stride)
#define store_tile(t, at, stride) __builtin_ia32_tilestored64(t, (void*)(at), stride)
#define dot_tiles(sums, values, weights) __builtin_ia32_tdpbusd(sums, values, weights)

// For the calling thread.
DOT_INLINE void shape_tiles(void) {
  // Palette 1. From byte 16 on the tiles' widths as shorts, and from 48 on their heights as bytes.
  const int16 shapes = (int16)(1, 0, 0, 0, (int4)(0x10001 * MATRIX_DEPTH), (int4)0,
                               (int2)(0x1010101 * MATRIX_ROWS), 0, 0);
  __builtin_ia32_tile_loadconfig(&shapes);
}

ROUTINE void ask_for_features(void) { shape_tiles(); }

// Up to 64 bytes, and zeros after them. Nothing more is read.
typedef char Bytes64 __attribute__((vector_size(64)));
#define load_some_bytes(p, count)                                                         \
  as_int16(__builtin_ia32_loaddquqi512_mask((const void*)(Address)(p), (Bytes64)(int16)0, \
                                            (count) >= 64 ? ~0UL : (1UL << (count)) - 1))

#define load_matrix_line(p, count) (load_some_bytes(p, count) ^ RAISE)

#define EACH_SUM(count, action) \
  action(0, 6);                 \
  if (count > 1) action(1, 7);  \
  if (count > 2) action(2, 6);  \
  if (count > 3) action(3, 7)

// sums[r * count + j] becomes, or with `more` gains, the product of row r and weights[j]. Each row
// is read up to a multiple of 64 bytes.
DOT_INLINE void multiply_tiles(int16* sums, const int count, bool more, Address rows, size_t stride,
                               const Address* weights, int depth) {
#define RESUME(j, w) load_tile(j, sums + j, 64 * count)
#define CLEAR(j, w) clear_tile(j)
#define EVEN(j, w) (load_tile(w, weights[j] + 16 * k, 64), dot_tiles(j, 4, w))
#define ODD(j, w) (load_tile(w, weights[j] + 16 * k, 64), dot_tiles(j, 5, w))
#define LAST(j, w) (load_tile(w, last[j], 64), dot_tiles(j, 5, w))
#define STORE(j, w) store_tile(j, sums + j, 64 * count)

  // The last weights get zeros to fill a tile.
  const size_t whole = depth & -MATRIX_DEPTH;
  int16 last[AMX_SUMS][16];
  if (whole != depth) {
    UNROLLED_UP_TO (j, count, AMX_SUMS) {
      global const int16* lines = (global const int16*)(weights[j] + 16 * whole);
#pragma nounroll
      for (int i = 0; i < 16; ++i) last[j][i] = whole + 4 * i < depth ? lines[i] : 0;
    }
  }
  if (more) {
    EACH_SUM(count, RESUME);
  } else {
    EACH_SUM(count, CLEAR);
  }
  for (size_t k = 0; k < whole; k += MATRIX_DEPTH) {
    load_tile(4, rows + k, stride);
    EACH_SUM(count, EVEN);
    if ((k += MATRIX_DEPTH) == whole) break;
    load_tile(5, rows + k, stride);
    EACH_SUM(count, ODD);
  }
  if (whole != depth) {
    load_tile(5, rows + whole, stride);
    EACH_SUM(count, LAST);
  }
  EACH_SUM(count, STORE);

#undef RESUME
#undef CLEAR
#undef EVEN
#undef ODD
#undef LAST
#undef STORE
}
