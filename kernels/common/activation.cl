// Sigmoid and tanh from int16 to Q0.15, exactly as in docs/arithmetic.md, section 2.
//
// Both are simple functions of r(t) = recip(decay(t, 12)), and decay(t, F - 1) = decay(2 t, F), so
// one table of r serves sigmoid and tanh_2 to tanh_6. It stops where r has reached its limit.
// tanh_0 and tanh_1 step through r more finely, so each has a further part of its own.
// Entry 0 of each part is 8192, which gives sigmoid(0) and tanh(0).

#include "common/fixed_point.cl"

#if TABLE == GLOBAL_TABLE
typedef global const short* Table;
#else
typedef local const short* Table;
#endif

#if TABLE == PACKED_TABLE
// For 48 KiB of local memory: a word of nibbles for every eight entries, then the least of each.
INLINE int look_up(Table table, uint entry) {
  const uint nibbles = ((local const uint*)table)[entry / 8];
  return table[MAIN_TABLE_SIZE / 4 + entry / 8] + (nibbles >> 4 * entry & 15);
}
#else
INLINE vint look_up(Table table, vint entry) { return gather(table, entry); }
#endif

INLINE vint magnitude(vint x) { return to_vint(abs(x)); }
INLINE vint at_most(vint x, int limit) { return x > limit ? (vint)limit : x; }

// x is Q3.12.
INLINE vint sigmoid(Table table, vint x) {
  const vint entry = magnitude(x);
  const vint positive = at_most(2 * look_up(table, entry), 32767);
  return x < 0 ? 32767 - positive : positive;
}

INLINE vint tanh_at(Table table, TanhIndex index, vint x) {
  const vint entry = index.first + at_most(magnitude(x) << index.shift, index.last);
  const vint positive = at_most(4 * look_up(table, entry) - 32768, 32767);
  return x < 0 ? -positive : positive;
}

// x is Q3.12.
INLINE vint tanh_3(Table table, vint x) {
  const TanhIndex index = {0, 1, MAIN_TABLE_SIZE - 1};
  return tanh_at(table, index, x);
}
