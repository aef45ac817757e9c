// Pooling, mean and softmax on int8.

#include "common/norm.cl"
#include "ops/common.cl"

// NHWC. An average has ties away from zero, and `to` gives only its clamp.
GROUP_KERNEL pool(VIEW(input), VIEW(output), int count, int channels, PoolAxis y, PoolAxis x,
                  int average, Requantization to) {
  OWN_ITEM(count);
  const int pixel = item / channels;
  const int2 corner = (int2)(pixel % x.output * x.stride - x.padding,
                             pixel / x.output % y.output * y.stride - y.padding);
  const int2 begin = max(corner, (int2)0);
  const int2 end = min(corner + (int2)(x.window, y.window), (int2)(x.input, y.input));
  global const char* image = OPEN(char, input) +
                             pixel / x.output / y.output * y.input * x.input * channels +
                             item % channels;
  int sum = 0;
  int largest = image[(begin.y * x.input + begin.x) * channels];
  for (int row = begin.y; row < end.y; ++row) {
    for (int column = begin.x; column < end.x; ++column) {
      const int value = image[(row * x.input + column) * channels];
      sum += value;
      largest = value > largest ? value : largest;
    }
  }
  const int taps = (end.y - begin.y) * (end.x - begin.x);
  const int mean = (sum + (sum > 0 ? taps / 2 : -taps / 2)) / taps;
  OPEN(char, output)[item] = bound(average ? mean : largest, to.low, to.high);
}

// Both boxes have the input as their first tensor. `to` includes the division.
GROUP_KERNEL mean(VIEW(input), VIEW(output), Box kept, Box reduced, int zero_point,
                  Requantization to) {
  OWN_ITEM(kept.count);
  global const char* values = OPEN(char, input) + locate(kept, item).x;
  int sum = 0;
  for (int i = 0; i < reduced.count; ++i) sum += values[locate(reduced, i).x] - zero_point;
  OPEN(char, output)[item] = requantize(sum, to);
}

// 1 / (1 + x) for x in [0, 1), both Q0.31, by three Newton steps in Q2.29.
INLINE int reciprocal_of_one_plus(int x) {
  const int halved = (int)(((long)x + (1L << 31)) >> 1);
  int r = 1515870810 + mul32(halved, -1010580540);
  for (int step = 0; step < 3; ++step) r += 4 * mul32(r, (1 << 29) - mul32(halved, r));
  return (int)min(2L * r, (long)INT_MAX);
}

// One work-item per row. powers[d] is exp(-beta * scale * d) in Q0.31, and their sum is
// Q12.19.
GROUP_KERNEL softmax(VIEW(input), VIEW(output), int rows, int width, global const int* powers) {
  OWN_ITEM(rows);
  global const char* values = OPEN(char, input) + item * width;
  global char* results = OPEN(char, output) + item * width;
  int largest = values[0];
  for (int i = 1; i < width; ++i) largest = values[i] > largest ? values[i] : largest;
  long total = 0;
  for (int i = 0; i < width; ++i) total += rshift(powers[largest - values[i]], 12);
  const uint sum = (uint)min(total, (long)INT_MAX);
  const int reciprocal = reciprocal_of_one_plus((sum << clz(sum)) & INT_MAX);
  const int shift = 35 - clz(sum);
  for (int i = 0; i < width; ++i) {
    const int share = mul32(reciprocal, powers[largest - values[i]]);
    results[i] = sat8((shift > 31 ? 0 : rshift(share, shift)) - 128);
  }
}
