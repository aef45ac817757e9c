// OpenCL's mathematical functions, as far as the kernels use them. Those that models apply to large
// tensors are written on vectors, within 4 ulp. The others take one lane at a time, which the
// compiler turns into an instruction or a call of the C library.

#define DEFINE_BY_LANES(name, parameters, arguments)                                          \
  OVERLOAD float16 name parameters {                                                          \
    float16 result;                                                                           \
    _Pragma("unroll") for (int i = 0; i < 16; ++i) result[i] = __builtin_##name##f arguments; \
    return result;                                                                            \
  }
DEFINE_BY_LANES(fabs, (float16 x), (x[i]))
DEFINE_BY_LANES(floor, (float16 x), (x[i]))
DEFINE_BY_LANES(ceil, (float16 x), (x[i]))
DEFINE_BY_LANES(rint, (float16 x), (x[i]))
DEFINE_BY_LANES(sqrt, (float16 x), (x[i]))
DEFINE_BY_LANES(pow, (float16 x, float16 y), (x[i], y[i]))
DEFINE_BY_LANES(fmod, (float16 x, float16 y), (x[i], y[i]))
DEFINE_BY_LANES(fma, (float16 x, float16 y, float16 z), (x[i], y[i], z[i]))

OVERLOAD float fabs(float x) { return __builtin_fabsf(x); }
OVERLOAD float rsqrt(float x) { return 1 / __builtin_sqrtf(x); }
OVERLOAD float exp2(float x) { return __builtin_exp2f(x); }
OVERLOAD float sin(float x) { return __builtin_sinf(x); }
OVERLOAD float cos(float x) { return __builtin_cosf(x); }

OVERLOAD float16 sign(float16 x) { return x > 0.0f ? 1.0f : x < 0.0f ? -1.0f : (float16)0; }

// With the coefficients from the highest power down.
OVERLOAD float16 polynomial(float16 x, const float* coefficients, const int count) {
  float16 sum = coefficients[0];
#pragma unroll
  for (int i = 1; i < count; ++i) sum = sum * x + coefficients[i];
  return sum;
}
#define POLYNOMIAL(x, coefficients) polynomial(x, coefficients, sizeof coefficients / sizeof(float))

// Adding this to a float below 2^22 leaves the nearest integer in the low bits.
#define ROUNDER 0x1.8p23f
// Two parts of ln 2. The first is so short that its products with an exponent are exact.
#define LN2_HEAD 0x1.62e4p-1f
#define LN2_TAIL 0x1.7f7d1cp-20f

// Taylor's series, for |x| up to ln(2) / 2.
OVERLOAD float16 expm1_near_zero(float16 x) {
  const float terms[] = {1.0f / 5040, 1.0f / 720, 1.0f / 120, 1.0f / 24, 1.0f / 6, 0.5f};
  return x * x * POLYNOMIAL(x, terms) + x;
}

OVERLOAD float16 exp(float16 x) {
  x = x < -105.0f ? -105.0f : x > 89.0f ? 89.0f : x;
  const float16 shifted = x * M_LOG2E_F + ROUNDER, n = shifted - ROUNDER;
  const int16 exponent = as_int16(shifted) - as_int(ROUNDER), first = exponent >> 1;
  // Two factors reach the subnormal numbers and infinity.
  return (1 + expm1_near_zero(x - n * LN2_HEAD - n * LN2_TAIL)) * as_float16((first + 127) << 23) *
         as_float16((exponent - first + 127) << 23);
}

OVERLOAD float16 expm1(float16 x) { return fabs(x) < 0.35f ? expm1_near_zero(x) : exp(x) - 1; }

// x is 2^n m with m from sqrt(1/2) to sqrt(2), and ln m is 2 atanh((m - 1) / (m + 1)).
OVERLOAD float16 log(float16 x) {
  const int16 is_tiny = x < 0x1p-126f;
  const int16 bits = as_int16(is_tiny ? x * 0x1p24f : x) - as_int(M_SQRT1_2_F);
  const float16 n = convert_float16((bits >> 23) - (is_tiny & 24));
  const float16 f = as_float16((bits & 0x7fffff) + as_int(M_SQRT1_2_F)) - 1, s = f / (f + 2);
  const float terms[] = {2.0f / 9, 2.0f / 7, 2.0f / 5, 2.0f / 3};
  const float16 of_m = f - s * (f - s * s * POLYNOMIAL(s * s, terms));
  const float16 usual = n * LN2_HEAD + (n * LN2_TAIL + of_m);
  return x == 0.0f ? -INFINITY : x < 0.0f ? NAN : x < INFINITY ? usual : x;
}

// The second term makes up for what the sum has rounded away.
OVERLOAD float16 log1p(float16 x) {
  const float16 sum = 1 + x;
  return log(sum) + (sum > 0.0f && sum < INFINITY ? (x - (sum - 1)) / sum : 0.0f);
}

// Below 1, Taylor's series. Above, a least-squares fit of erfc(x) e^(x^2) in powers of 1 / x.
OVERLOAD float16 erf(float16 x) {
  const float series[] = {1.0f / 76204800,
                          -1.0f / 6894720,
                          1.0f / 685440,
                          -1.0f / 75600,
                          1.0f / 9360,
                          -1.0f / 1320,
                          1.0f / 216,
                          -1.0f / 42,
                          1.0f / 10,
                          -1.0f / 3,
                          1};
  const float fit[] = {0.0281337814f, -0.151347757f, 0.33236145f,    -0.333459775f,
                       -0.021029554f, 0.574144827f,  -0.00121937577f};
  const float16 size = fabs(x) > 4.0f ? 4.0f : fabs(x);
  const float16 far = 1 - exp(-size * size) * POLYNOMIAL(1 / size, fit);
  return size < 1.0f ? M_2_SQRTPI_F * x * POLYNOMIAL(x * x, series) : x < 0.0f ? -far : far;
}

// sin(x + turns pi / 2) for |x| up to 64, which is all that ops/formula.cl asks of vectors. The
// products with the first two parts of pi / 2 are exact.
OVERLOAD float16 turned_sine(float16 x, int turns) {
  const float16 shifted = x * M_2_PI_F + ROUNDER, n = shifted - ROUNDER;
  const float16 r = x - n * 0x1.921f8p0f - n * 0x1.aa22p-19f - n * 0x1.68cp-39f, square = r * r;
  const float odd[] = {1.0f / 362880, -1.0f / 5040, 1.0f / 120, -1.0f / 6};
  const float even[] = {-1.0f / 3628800, 1.0f / 40320, -1.0f / 720, 1.0f / 24, -0.5f, 1};
  const int16 quadrant = as_int16(shifted) + turns;
  const float16 value =
      (quadrant & 1) != 0 ? POLYNOMIAL(square, even) : r * square * POLYNOMIAL(square, odd) + r;
  return (quadrant & 2) != 0 ? -value : value;
}

OVERLOAD float16 sin(float16 x) { return turned_sine(x, 0); }
OVERLOAD float16 cos(float16 x) { return turned_sine(x, 1); }
