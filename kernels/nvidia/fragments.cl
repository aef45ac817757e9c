// From 16 rows in a caller's buffer to operand `a` of mma, without local memory on the way.
//
// A slice is 32 bytes of an operand's depth, and a fragment is a lane's four words of it. Each of
// the warps that share the rows takes OWN_SLICES slices.

#include "recurrent/products.cl"
// After what it builds on.
#include "nvidia/raw_words.cl"

#define SLICES_OF(width) CEIL_DIV((width)*OPERAND_BYTES, 32)

typedef struct {
  global const Hidden* rows[2];  // The lane's two, or null for one that does not exist.
  int width;
  bool aligned;
  int first_slice;
  int slice_step;
} RowPair;

INLINE RowPair open_rows(global const Hidden* first, long stride, int count, int width,
                         int first_slice, int slice_step) {
  const int row = local_id() % 32 / 4;
  const RowPair pair = {
      {row < count ? first + row * stride : 0, row + 8 < count ? first + (row + 8) * stride : 0},
      width,
      rows_are_aligned(first, stride, width),
      first_slice,
      slice_step};
  return pair;
}

INLINE int slice_at(const RowPair* pair, int s) { return pair->first_slice + s * pair->slice_step; }

INLINE int first_value(const RowPair* pair, int s, const int word) {
  return (8 * slice_at(pair, s) + word / 2 * 4 + local_id() % 4) * RAW_PARTS;
}

INLINE void load_raw(Raw raw[OWN_SLICES][4], const RowPair* pair) {
  UNROLLED_FOR (aligned, 2) {
    if (aligned != pair->aligned) continue;
    UNROLLED_FOR (i, 4 * OWN_SLICES) {
      raw[i / 4][i % 4] =
          raw_word(pair->rows[i % 2], first_value(pair, i / 4, i % 4), pair->width, aligned);
    }
  }
}

#if QUANTIZES_ROWS

// `ranges` has those of the 16 rows, and starts as zero. A barrier completes them.
INLINE void share_ranges(local int2* ranges, const Raw raw[OWN_SLICES][4], bool symmetric) {
  UNROLLED_FOR (r, 2) {
    Range own = {0, 0};
    UNROLLED_FOR (i, 2 * OWN_SLICES) widen_by_word(&own, raw[i / 2][i % 2 * 2 + r]);
    const int above = largest_over_quad(symmetric ? max(own.above, own.below) : own.above);
    const int below = largest_over_quad(own.below);
    const int t = local_id() % 4;
    if (t < 2) atomic_max((local int*)&ranges[local_id() % 32 / 4 + 8 * r] + t, t ? below : above);
  }
}

INLINE RowDequant row_dequant_in(local const int2* ranges, int row, bool symmetric) {
  return row_dequant_for(ranges[row].x, ranges[row].y, symmetric);
}

#else

INLINE void share_ranges(local int2* ranges, const Raw raw[OWN_SLICES][4], bool symmetric) {}
INLINE RowDequant row_dequant_in(local const int2* ranges, int row, bool symmetric) { return 0; }

#endif

INLINE void make_fragments(int fragments[OWN_SLICES][4], const Raw raw[OWN_SLICES][4],
                           const RowPair* pair, local const int2* ranges, bool symmetric) {
  UNROLLED_FOR (r, 2) {
    const RowDequant row = row_dequant_in(ranges, local_id() % 32 / 4 + 8 * r, symmetric);
    UNROLLED_FOR (i, 2 * OWN_SLICES) {
      const int word = i % 2 * 2 + r;
      fragments[i / 2][word] =
          operand_word(raw[i / 2][word], row, pair->width - first_value(pair, i / 2, word));
    }
  }
}
