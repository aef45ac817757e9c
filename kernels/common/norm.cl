// QSYMM16 layer normalization (docs/arithmetic.md, section 5): from a row's sum and sum of squares
// to its statistics, and from those to each value. The result is Q3.12.

#include "common/fixed_point.cl"

typedef struct {
  int mean;  // 10 fractional bits.
  Multiplier inverse_deviation;
} RowStatistics;

INLINE int mul32_scalar(int a, int b) { return (int)(((long)a * b + (1L << 30)) >> 31); }

// 1 / sqrt(v) for v >= 1, by five Newton steps in Q3.28.
INLINE Multiplier inverse_sqrt(int v) {
  const int pairs = ((int)clz(v) - 3) >> 1;  // Moves v into [2^27, 2^29).
  const int normal = pairs < 0 ? v >> 2 : v << (2 * pairs);
  const int halved = ((normal >> 1) + 1) >> 1;
  int y = 1 << 28;
  UNROLLED_FOR (step, 5) {
    const int cube = 64 * mul32_scalar(mul32_scalar(y, y), y);
    y = 8 * (mul32_scalar(3 << 27, y) - mul32_scalar(halved, cube));
  }
  Multiplier result;
  result.m = v == 1 ? INT_MAX : mul32_scalar(y, 1518500250) << max(pairs - 11, 0);
  result.k = min(pairs - 11, 0);
  return result;
}

INLINE RowStatistics row_statistics(long sum, long squares, int width, int variance_floor) {
  const int mean = (int)(1024 * sum / width);
  const int variance = (int)((squares * ((1 << 20) / width) - (long)mean * mean) >> 20);
  RowStatistics row;
  row.mean = mean;
  row.inverse_deviation = inverse_sqrt(variance < 1 ? variance_floor : variance);
  return row;
}

INLINE vint normalize_value(vint x, RowStatistics row, vint weight, vint bias, Multiplier output) {
  const vint standard = scale(1024 * x - row.mean, row.inverse_deviation);
  const vint weighted = bound(standard * weight + bias, INT_MIN + 1, INT_MAX);
  return sat16(scale(rshift(weighted, 10), output));
}
