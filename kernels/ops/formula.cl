// The functions of ops/functions.h, on runs of vectors.

#include "common/fixed_point.cl"
#include "common/float_activation.cl"
#include "ops/task.h"

// A GPU runs a formula interpreted or compiled, with the same bits.
#if LANES == 1
#pragma OPENCL FP_CONTRACT OFF
#endif

// The vectors of a run of `length` values. Each choice is made once for them all.
#define EACH(v, length) \
  _Pragma("nounroll") for (int v = 0; v == 0 || (LANES > 1 && v * LANES < (length)); ++v)

// A vector of a run. Where the instruction set allows it, a run may lie anywhere in a buffer.
#ifdef HAS_UNALIGNED_VECTORS
typedef vint __attribute__((aligned(4))) RunVector;
#else
typedef vint RunVector;
#endif

#if LANES == 1

// OpenCL lets a quotient or a root fall short of a whole number that it equals, and then floor() is
// one too small. A step of Newton's method on the exact remainder rounds it correctly.
INLINE float refined(float first, float step) {
  return first != 0 && isfinite(step) ? first + step : first;
}
INLINE float ratio(float a, float b) {
  const float first = a / b;
  return refined(first, fma(-first, b, a) / b);
}
INLINE float root(float a) {
  const float first = sqrt(a);
  return refined(first, fma(-first, first, a) / (2 * first));
}

INLINE int add_product(int a, int b, int sum) {
  return as_int(mul_add(as_float(a), as_float(b), as_float(sum)));
}

#define sine(a) sin(a)
#define cosine(a) cos(a)

#else

// A CPU's instructions round these correctly.
#define ratio(a, b) ((a) / (b))
#define root(a) sqrt(a)

// PoCL's vector forms reduce every lane's argument less exactly if one lane is huge. So the huge
// ones take a call of their own, and the others see zeros in their place.
#define DEFINE_PERIODIC(name, function)                            \
  INLINE vfloat name(vfloat a) {                                   \
    const vint is_small = fabs(a) < 64.0f;                         \
    const vfloat of_small = function(is_small ? a : (vfloat)0);    \
    if (all(is_small)) return of_small;                            \
    float lanes[LANES];                                            \
    vstore16(a, 0, lanes);                                         \
    for (int n = 0; n < LANES; ++n) lanes[n] = function(lanes[n]); \
    return is_small ? of_small : vload16(0, lanes);                \
  }
DEFINE_PERIODIC(sine, sin)
DEFINE_PERIODIC(cosine, cos)

#endif

// The floor of the exact quotient, which may lie just below the whole number that it rounds to.
INLINE vfloat floored_ratio(vfloat a, vfloat b) {
  const vfloat rounded = ratio(a, b), below = floor(rounded);
  const vfloat excess = fma(rounded, b, -a) * sign(b);
  return below == rounded && excess > 0.0f && fabs(rounded) <= 0x1p24f ? below - 1 : below;
}

// A division that traps on no operands. One by zero gives zero, and the host refuses it beforehand.
INLINE vint quotient(vint i, vint j) {
  return j == 0 || j == -1 ? i * j : i / (j == 0 || j == -1 ? (vint)1 : j);
}
INLINE vint absolute(vint i) { return as_vint(size_of(i)); }
INLINE vfloat real_of(vint i) { return to_vfloat(i); }
INLINE vint whole_of(vfloat a) {
  return a == a ? to_vint(limit(a, -0x1p31f, 0x1.fffffep30f)) : (vint)0;
}

// Between a float and the 16 bits of a float16, which few devices can compute with.
INLINE vfloat real_of_half(vint i) {
  const vint size = i & 0x7fff;
  const vint bits = size < 0x400
                        ? as_vint(to_vfloat(size) * 0x1p-24f)
                        : (size << 13) + (size < 0x7c00 ? (vint)(112 << 23) : (vint)(224 << 23));
  return (i & 0x8000) != 0 ? -as_vfloat(bits) : as_vfloat(bits);
}
// To the nearest, or to the even one of two.
INLINE vint half_of(vfloat a) {
  const vfloat size = a == a ? limit(fabs(a), 0, 65536) : (vfloat)0;
  const vint bits = as_vint(size);
  const vint rounded = size < 0x1p-14f ? to_vint(rint(limit(size, 0, 1) * 0x1p24f))
                                       : (bits - (112 << 23) + 0xfff + (bits >> 13 & 1)) >> 13;
  return (a == a ? rounded : (vint)0x7e00) | (as_vint(a) >> 16 & 0x8000);
}

#define NUMBER_OF_3(name, second, third) name##_function,
#define NUMBER_OF_4(name, second, third, fourth) name##_function,
enum { FORMULA_FUNCTIONS(NUMBER_OF_3, NUMBER_OF_4, NUMBER_OF_3, NUMBER_OF_3) };

// A kernel may leave out what its tasks do not have.
#ifndef RARE_FUNCTIONS
#define RARE_FUNCTIONS 1
#define WIDE_TASKS 1
#endif
#define IS_COMPILED(number) (RARE_FUNCTIONS || number < remainder_function)

// Drivers define names such as sqrt as macros, so each is pasted before it is passed on.
// clang-format off
#define ON_FLOATS(number, value) case 2 * number: if (IS_COMPILED(number)) EACH (v, length) { ARGUMENTS; to[v] = value; } break;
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

INLINE void compute_run(RunVector* to, int code, const RunVector* first, const RunVector* second,
                        const RunVector* third, int length) {
  switch (code) { FORMULA_FUNCTIONS(REAL_CASE, BOTH_CASES, TEST_CASES, WHOLE_CASE) }
}

// The same for a code that is not a constant. A CPU has one copy of it.
ROUTINE void compute_step(RunVector* to, int code, const RunVector* first, const RunVector* second,
                          const RunVector* third, int length) {
  compute_run(to, code, first, second, third, length);
}
