// From values in a caller's buffer to one word of a product's operand. A Raw holds the RAW_PARTS
// values that it takes. Hidden and RowDequant are defined ahead of this file.

#include "nvidia/ptx.cl"

#define RAW_PARTS (FLOAT32_PRODUCTS ? 1 : 4)

// Whether rows start and end on a multiple of a Raw.
INLINE bool rows_are_aligned(global const Hidden* first, long stride, int width) {
  return ((size_t)first / sizeof(Hidden) | stride | width) % RAW_PARTS == 0;
}

#if QUANTIZES_ROWS

typedef int4 Raw;
INLINE Raw raw_of(const float p[4]) { return as_int4((float4)(p[0], p[1], p[2], p[3])); }

INLINE void widen_by_word(Range* range, Raw x) {
  widen(range, x.x, false), widen(range, x.y, false);
  widen(range, x.z, false), widen(range, x.w, false);
}

// With ROW_PARAMS only the `left` values of the row get codes, so that the rest add nothing to its
// sum.
INLINE int operand_word(Raw raw, RowDequant row, int left) {
  const float inverse = inverse_of(as_float(row.x));
  const float4 x = as_float4(raw);
  const int codes =
      pack_sat8(nearest_code(x.x, inverse) + row.y, nearest_code(x.y, inverse) + row.y,
                nearest_code(x.z, inverse) + row.y, nearest_code(x.w, inverse) + row.y);
  return ROW_PARAMS && left < 4 ? codes & (1 << 8 * max(left, 0)) - 1 : codes;
}

#else

typedef int Raw;
#if FLOAT32_PRODUCTS
INLINE Raw raw_of(const float p[1]) { return as_int(p[0]); }
#else
INLINE Raw raw_of(const char p[4]) {
  return pack_shorts(pack_chars(p[0], p[1]), pack_chars(p[2], p[3]));
}
#endif
INLINE int operand_word(Raw raw, RowDequant row, int left) { return raw; }

#endif

// Values past the row's end are zero, and so are all of a null row.
INLINE Raw raw_word(global const Hidden* row, int at, int width, const bool aligned) {
  if (aligned) return row && at < width ? *(global const Raw*)(row + at) : 0;
  Hidden parts[RAW_PARTS];
  UNROLLED_FOR (p, RAW_PARTS) parts[p] = row && at + p < width ? row[at + p] : 0;
  return raw_of(parts);
}
