// Sigmoid and tanh from int16 to Q0.15, exactly as in docs/arithmetic.md, section 2.
//
// Both are simple functions of S(t) = sat16(2 recip(decay(t, 12))), and decay(t, F - 1) =
// decay(2 t, F), so one table of S serves sigmoid and tanh_2 to tanh_6. It stops where S has
// reached its limit. tanh_0 and tanh_1 step through S more finely, so each has a further part of
// its own. Entry 0 of each part is 16384, which gives sigmoid(0) and tanh(0).

#include "common/fixed_point.cl"

#if TABLE == GLOBAL_TABLE
typedef global const ushort* Table;
#else
typedef local const ushort* Table;
#endif

INLINE vint at_most(vint x, int limit) { return x > limit ? (vint)limit : x; }

#if TABLE == PACKED_TABLE
// For less local memory: a word for every eight entries, then the least of each. Rotated right by
// 4 i, the word has in bits 1 to 4 what entry i adds to that.
INLINE int look_up(Table table, uint entry) {
  const uint nibbles = ((local const uint*)table)[entry / 8];
  return at_most(
      (table + MAIN_TABLE_SIZE / 4)[(size_t)(entry / 8)] + (rotate_right(nibbles, 4 * entry) & 30),
      32767);
}
#elif defined(HAS_SLOW_GATHER)
// Entries that go through memory spare the vector units most of the work. The processor's gather
// instruction is slower on AMD's Zen 3.
INLINE vint look_up(Table table, vint entry) {
  volatile union {
    int16 all;
    uint one[16];
  } entries;
  entries.all = entry;
  ushort16 found;
  UNROLLED_FOR (i, 16) found[i] = table[entries.one[i]];
  return __builtin_convertvector(found, int16);
}
#else
INLINE vint look_up(Table table, vint entry) { return gather(table, entry); }
#endif

// min(|x|, limit), for any x.
INLINE vint magnitude(vint x, uint limit) {
  const vuint size = size_of(x);
  return as_vint(size > limit ? (vuint)limit : size);
}

// The entry that each function reads, counted from the start of its part. Sigmoid and tanh_3 take
// Q3.12, which need not have been saturated to int16.

INLINE vint sigmoid_entry(vint x) { return magnitude(x, 32768); }
INLINE vint tanh_3_entry(vint x) { return 2 * magnitude(x, MAIN_TABLE_SIZE / 2 - 1); }
INLINE vint tanh_entry(TanhIndex index, vint x) {
  return at_most(as_vint(size_of(x)) << index.shift, index.last);
}

// F, of that part's entries.
INLINE int fraction_bits(TanhIndex index) {
  return index.first == 0 ? 12 : index.first == MAIN_TABLE_SIZE ? 14 : 13;
}

// Each function of x, from the value of its entry.

INLINE vint sigmoid_from(vint s, vint x) { return x < 0 ? 32767 - s : s; }

// 2 S - 32768, but S = 32767 stands for 32768, and is the only odd one.
INLINE vint tanh_from(vint s, vint x) {
  const vint positive = (2 * s - 32768) | (s & 1);
  return x < 0 ? -positive : positive;
}

INLINE vint sigmoid(Table table, vint x) {
  return sigmoid_from(look_up(table, sigmoid_entry(x)), x);
}
INLINE vint tanh_3(Table table, vint x) { return tanh_from(look_up(table, tanh_3_entry(x)), x); }
INLINE vint tanh_at(Table table, TanhIndex index, vint x) {
  return tanh_from(look_up(table, index.first + tanh_entry(index, x)), x);
}
