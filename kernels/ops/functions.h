// The functions of a formula. Both C++ and OpenCL C include this file, and compute from its
// expressions: a, b and c are the arguments as floats, and i, j and k as integers.
//
//   REAL(name, arguments, of floats)
//   BOTH(name, arguments, of floats, of integers)
//   TEST(name, of floats, of integers): two arguments, and a result of 0 or 1.
//   WHOLE(name, arguments, an integer result)
//
// Those from `remainder` on are rare, and take a GPU's compiler long.

// clang-format off
#define FORMULA_FUNCTIONS(REAL, BOTH, TEST, WHOLE)                                           \
  BOTH(add, 2, a + b, i + j)                                                                 \
  BOTH(subtract, 2, a - b, i - j)                                                            \
  BOTH(multiply, 2, a * b, i * j)                                                            \
  BOTH(divide, 2, ratio(a, b), quotient(i, j))                                               \
  BOTH(maximum, 2, a > b || a != a ? a : b, i > j ? i : j)                                   \
  BOTH(minimum, 2, a < b || a != a ? a : b, i < j ? i : j)                                   \
  BOTH(negate, 1, -a, -i)                                                                    \
  BOTH(magnitude, 1, fabs(a), absolute(i))                                                   \
  BOTH(choose, 3, i != 0 ? b : c, i != 0 ? j : k)                                            \
  TEST(less, a < b, i < j)                                                                   \
  TEST(at_most, a <= b, i <= j)                                                              \
  TEST(equal, a == b, i == j)                                                                \
  TEST(unequal, a != b, i != j)                                                              \
  REAL(relu, 1, a < 0.0f ? 0.0f : a)                                                         \
  REAL(leaky_relu, 2, a < 0.0f ? a * b : a)                                                  \
  REAL(sigmoid, 1, logistic(a))                                                              \
  REAL(tanh, 1, quick_tanh(a))                                                               \
  REAL(sqrt, 1, root(a))                                                                     \
  REAL(exp, 1, exp(a))                                                                       \
  REAL(log, 1, log(a))                                                                       \
  REAL(floor, 1, floor(a))                                                                   \
  REAL(ceil, 1, ceil(a))                                                                     \
  REAL(round, 1, rint(a))                                                                    \
  REAL(to_real, 1, real_of(i))                                                               \
  WHOLE(to_whole, 1, whole_of(a))                                                            \
  BOTH(remainder, 2, fmod(a, b), i - quotient(i, j) * j)                                     \
  REAL(floor_divide, 2, floored_ratio(a, b))                                                 \
  REAL(expm1, 1, expm1(a))                                                                   \
  REAL(log1p, 1, log1p(a))                                                                   \
  REAL(power, 2, pow(a, b))                                                                  \
  REAL(erf, 1, erf(a))                                                                       \
  REAL(from_half, 1, real_of_half(i))                                                        \
  WHOLE(to_half, 1, half_of(a))                                                              \
  REAL(sin, 1, sine(a))                                                                      \
  REAL(cos, 1, cosine(a))
// clang-format on
