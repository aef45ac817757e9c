// Sigmoid and tanh from int16 to Q0.15, exactly as in docs/arithmetic.md, section 2.
//
// Both are simple functions of r(t) = recip(decay(t, 12)), and decay(t, F - 1) = decay(2 t, F), so
// one table of r serves sigmoid and tanh_2 to tanh_6. It stops where r has reached its limit.
// tanh_0 and tanh_1 step through r more finely, so each has a further part of its own.
// Entry 0 of each part is 8192, which gives sigmoid(0) and tanh(0).

#include "common/fixed_point.cl"

#if TABLE_IN_LOCAL
typedef local const short* Table;
#else
typedef global const short* Table;
#endif

INLINE vint magnitude(vint x) { return to_vint(abs(x)); }
INLINE vint at_most(vint x, int limit) { return x > limit ? (vint)limit : x; }

// x is Q3.12.
INLINE vint sigmoid(Table table, vint x) {
  const vint entry = magnitude(x);
  const vint positive = at_most(2 * gather(table, entry), 32767);
  return x < 0 ? 32767 - positive : positive;
}

INLINE vint tanh_at(Table table, TanhIndex index, vint x) {
  const vint entry = index.first + at_most(magnitude(x) << index.shift, index.last);
  const vint positive = at_most(4 * gather(table, entry) - 32768, 32767);
  return x < 0 ? -positive : positive;
}

// x is Q3.12.
INLINE vint tanh_3(Table table, vint x) {
  const TanhIndex index = {0, 1, MAIN_TABLE_SIZE - 1};
  return tanh_at(table, index, x);
}
