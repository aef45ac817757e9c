// The functions of ops/functions.h, on runs of vectors.

#include "common/float_activation.cl"
#include "ops/task.h"

// The vectors of a run of `length` values. Each choice is made once for them all.
#define EACH(v, length) \
  _Pragma("nounroll") for (int v = 0; v < LANES && (v == 0 || v * LANES < (length)); ++v)

// A division that traps on no operands. One by zero gives zero.
INLINE vint quotient(vint i, vint j) {
  return j == 0 || j == -1 ? i * j : i / (j == 0 || j == -1 ? (vint)1 : j);
}
INLINE vint absolute(vint i) { return as_vint(size_of(i)); }
INLINE vfloat real_of(vint i) { return to_vfloat(i); }
INLINE vint whole_of(vfloat a) {
  return a == a ? to_vint(limit(a, -0x1p31f, 0x1.fffffep30f)) : (vint)0;
}

#define NUMBER_OF_3(name, second, third) name##_function,
#define NUMBER_OF_4(name, second, third, fourth) name##_function,
enum { FORMULA_FUNCTIONS(NUMBER_OF_3, NUMBER_OF_4, NUMBER_OF_3, NUMBER_OF_3) };

// Drivers define names such as sqrt as macros, so each is pasted before it is passed on.
// clang-format off
#define ON_FLOATS(number, value) case 2 * number: EACH (v, length) { ARGUMENTS; to[v] = value; } break;
#define ON_INTEGERS(number, value) case 2 * number + 1: EACH (v, length) { ARGUMENTS; to[v] = value; } break;
#define ARGUMENTS                                             \
  const vint i = first[v], j = second[v], k = third[v];       \
  const vfloat a = as_vfloat(i), b = as_vfloat(j), c = as_vfloat(k)
#define REAL_CASE(name, arguments, real) ON_FLOATS(name##_function, as_vint((vfloat)(real)))
#define BOTH_CASES(name, arguments, real, whole) \
  ON_FLOATS(name##_function, as_vint((vfloat)(real))) ON_INTEGERS(name##_function, whole)
#define TEST_CASES(name, real, whole) \
  ON_FLOATS(name##_function, (real) & 1) ON_INTEGERS(name##_function, (whole) & 1)
#define WHOLE_CASE(name, arguments, whole) ON_FLOATS(name##_function, whole)
// clang-format on

INLINE void compute_run(vint* to, int code, const vint* first, const vint* second,
                        const vint* third, int length) {
  switch (code) { FORMULA_FUNCTIONS(REAL_CASE, BOTH_CASES, TEST_CASES, WHOLE_CASE) }
}
