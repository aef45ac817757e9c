// The activations of float layers.

#include "common/lanes.cl"
#ifdef NVIDIA
#include "nvidia/ptx.cl"
#endif

// In the order of qlstm::Activation.
enum { NO_ACTIVATION, RELU, RELU6, RELU_N1_TO_1, BOUNDED_RELU, TANH, SIGMOID, LEAKY_RELU, SILU };

// NaN stays NaN.
INLINE vfloat limit(vfloat x, float low, float high) {
  const vfloat raised = x < low ? (vfloat)low : x;
  return raised > high ? (vfloat)high : raised;
}

// 1 / (1 + 2^x), within 3e-7.
#if defined(NVIDIA)
INLINE float falling_logistic(float x) { return quick_reciprocal(1 + quick_exp2(x)); }
#elif LANES == 1
INLINE float falling_logistic(float x) { return 1 / (1 + exp2(limit(x, -120, 120))); }
#else
// A CPU's own exp2 is a call. Adding 1.5 * 2^23 leaves the nearest integer in the low bits, and the
// polynomial interpolates 2^f at the Chebyshev points of [-1/2, 1/2].
INLINE vfloat falling_logistic(vfloat x) {
  x = limit(x, -120, 120);
  const vfloat shifted = x + 0x1.8p23f;
  const vfloat f = x - (shifted - 0x1.8p23f);
  vfloat p = mul_add(f, 0.00133908634f, 0.00967603192f);
  p = mul_add(mul_add(mul_add(p, f, 0.0555035711f), f, 0.240221075f), f, 0.693147188f);
  return 1 / mul_add(mul_add(p, f, 1.00000008f), as_vfloat((as_vint(shifted) + 127) << 23), 1);
}
#endif

INLINE vfloat logistic(vfloat x) { return falling_logistic(-M_LOG2E_F * x); }

// Within 1e-5 of its value. Near zero the first form cancels, and x - x^3 / 3 takes over.
INLINE vfloat quick_tanh(vfloat x) {
  const vfloat square = x * x;
  const vfloat far = mul_add(falling_logistic(2 * M_LOG2E_F * x), -2, 1);
  return square < 0x1p-8f ? x * mul_add(square, -1.0f / 3, 1) : far;
}

INLINE vfloat activate(vfloat x, int activation, float parameter) {
  switch (activation) {
    case RELU:
      return limit(x, 0.0f, INFINITY);
    case RELU6:
      return limit(x, 0.0f, 6.0f);
    case RELU_N1_TO_1:
      return limit(x, -1.0f, 1.0f);
    case BOUNDED_RELU:
      return limit(x, 0.0f, parameter);
    case TANH:
      return quick_tanh(x);
    case SIGMOID:
      return logistic(x);
    case LEAKY_RELU:
      return x < 0.0f ? parameter * x : x;
    case SILU:
      return x * logistic(x);
    default:
      return x;
  }
}
