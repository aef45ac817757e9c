// The fused activations of float layers.

#include "common/lanes.cl"

// In the order of qlstm::Activation.
enum { NO_ACTIVATION, RELU, RELU6, RELU_N1_TO_1, BOUNDED_RELU, TANH, SIGMOID, LEAKY_RELU };

INLINE float logistic(float x) { return 1.0f / (1.0f + exp(-x)); }

// NaN stays NaN.
INLINE float limit(float x, float low, float high) { return x < low ? low : x > high ? high : x; }

INLINE float activate(float x, int activation, float parameter) {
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
      return tanh(x);
    case SIGMOID:
      return logistic(x);
    case LEAKY_RELU:
      return x < 0.0f ? parameter * x : x;
    default:
      return x;
  }
}
