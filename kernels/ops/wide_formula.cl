// The functions of ops/functions.h on int64 values. A register holds an integer, or a float's bits.

#include "ops/formula.cl"

// These names stand for their 64-bit forms in the expressions of ops/functions.h.
#define quotient(i, j) (j == 0 || j == -1 ? i * j : i / j)
#define absolute(i) as_long(abs(i))
#define ON_LONGS(number, value) \
  case 2 * number + 1:          \
    return value;
#define NO_LONGS(name, arguments, value)
#define BOTH_ON_LONGS(name, arguments, real, whole) ON_LONGS(name##_function, whole)
#define TEST_ON_LONGS(name, real, whole) ON_LONGS(name##_function, whole)

INLINE long compute_wide(int code, long i, long j, long k) {
  switch (code) {
    FORMULA_FUNCTIONS(NO_LONGS, BOTH_ON_LONGS, TEST_ON_LONGS, NO_LONGS)
    case 2 * to_real_function:
      return as_int((float)i);
    default:
      return convert_long_sat(as_float((int)i));
  }
}

#undef quotient
#undef absolute
