// A float fully connected layer. The weights are [depth][columns].

#include "ops/common.cl"

GROUP_KERNEL float_dense(VIEW(input), VIEW(output), int count, int columns, int depth,
                         global const float* weights, global const float* bias, int activation) {
  OWN_ITEM(count);
  global const float* row = OPEN(float, input) + item / columns * depth;
  const int column = item % columns;
  float sum = 0;
  for (int k = 0; k < depth; ++k) sum += row[k] * weights[k * columns + column];
  OPEN(float, output)[item] = activate(sum + bias[column], activation, 0);
}
