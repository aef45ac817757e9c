// Copies of rows in the form that dot_readied() takes. In the dynamic-range form they are quantized
// on the way. The includer has declared RowDequant.

#include "cpu/team.h"
#include "gemm/dot.cl"

// The planes of values follow, each padded to a multiple of 64 bytes.
typedef struct {
  RowDequant row_dequant;
  int start;  // The start of the sums: minus the dot product's excess.
  int padding[OPERAND_HEADER_BYTES / 4 - 5];
} Operand;

// The bytes of a plane that products take: an even number of words.
INLINE int product_depth(int width) { return width * OPERAND_BYTES + 7 & ~7; }
INLINE int plane_bytes(int width) { return width * OPERAND_BYTES + 63 & ~63; }
INLINE int last_plane(int width) { return (READIED_PLANES - 1) * plane_bytes(width); }
INLINE int operand_stride(int width) {
  return sizeof(Operand) + READIED_PLANES * plane_bytes(width);
}

INLINE void ready_planes(global Operand* operand, int width) {
  global char* codes = (global char*)(operand + 1);
  operand->start = -row_excess(codes, product_depth(width));
  for (int i = 0; i < width; i += 64) ready_line(codes + i, codes + last_plane(width) + i);
}

#if QUANTIZES_ROWS

// Lane i gets the largest lane of rows[i].
INLINE vint largest_of_each(vint rows[16]) {
  UNROLLED_FOR (level, 4) {
    UNROLLED_UP_TO (i, 8 >> level, 8) {
      const vint a = rows[2 * i], b = rows[2 * i + 1];
      rows[i] = larger((vint)(a.even, b.even), (vint)(a.odd, b.odd));
    }
  }
  return rows[0];
}

// As encode_row() for up to 16 rows, whose scales are found side by side, one in each lane.
INLINE void encode_rows(global char* operands, global const char* const* rows, int count, int width,
                        const bool symmetric) {
  vint above[16], below[16];
#pragma nounroll
  for (int r = 0; r < 16; ++r) {
    Range own = {0, 0};
    for (int i = 0; r < count && i < width; i += 16)
      widen(&own, load_some_ints((global const int*)rows[r] + i, width - i), symmetric);
    above[r] = own.above;
    below[r] = own.below;
  }
  const vfloat high = as_vfloat(largest_of_each(above));
  const vfloat low = symmetric ? 0 : as_vfloat(largest_of_each(below));
  const vfloat scale =
      symmetric ? high * (1.0f / 127) : mul_add(high, 1.0f / 255, low * (1.0f / 255));
  const vfloat inverse = scale > 0x1p-120f ? 1 / scale : 0;
  int scales[16], inverses[16], zeros[16];
  store_unaligned(as_vint(scale), scales);
  store_unaligned(as_vint(inverse), inverses);
  store_unaligned(symmetric ? 0 : sat8(nearest_code(low, inverse) - 128), zeros);

  for (int r = 0; r < count; ++r) {
    global Operand* operand = (global Operand*)(operands + r * operand_stride(width));
    const int sum = write_codes((global char*)(operand + 1), (global const float*)rows[r], width,
                                as_float(inverses[r]), zeros[r], 0);
    operand->row_dequant = (RowDequant)(scales[r], zeros[r], sum, 0);
  }
}

#endif

// Inputs get a zero point, and states none.
ROUTINE void ready_operands(global char* operands, global const char* const* rows, int count,
                            int width, bool symmetric) {
  const int stride = operand_stride(width);
  int done = 0;
#if QUANTIZES_ROWS
  for (; count - done > 3; done += 16) {
    const int some = min(count - done, 16);
    symmetric ? encode_rows(operands + done * stride, rows + done, some, width, true)
              : encode_rows(operands + done * stride, rows + done, some, width, false);
  }
#endif
  for (int r = done; r < count; ++r) {
    global Operand* operand = (global Operand*)(operands + r * stride);
    global char* codes = (global char*)(operand + 1);
#if QUANTIZES_ROWS
    operand->row_dequant = encode_row((global const float*)rows[r], width, symmetric, codes, 0);
#elif FLOAT32_PRODUCTS
    FOR_OWN (i, width)
      store_ints((global int*)codes + i, load_some_ints((global const int*)rows[r] + i, width - i));
#else
    FOR_OWN (i, width) store_chars(codes + i, load_some_chars(rows[r] + i, width - i));
#endif
  }
  for (int r = 0; r < count; ++r) ready_planes((global Operand*)(operands + r * stride), width);
}
