// The legacy uint8 LSTM (docs/arithmetic.md, section 6), one work-item per row and unit.
// The weights are [inputs + units][gate][units], with the gates input, cell, forget, output.
// Gate sums are Q3.12, gates Q0.15 and the cell state Q4.11.

#include "common/activation.cl"
#include "ops/common.cl"

// a * b / 2^15 with ties upward.
INLINE int mul16(int a, int b) { return (a * b + (1 << 14)) >> 15; }

GROUP_KERNEL legacy_lstm(VIEW(input), VIEW(output_state), VIEW(cell_state), VIEW(output),
                         VIEW(new_cell_state), int count, int inputs, int units,
                         global const uchar* weights, int weight_zero, global const int* bias,
                         constant Multiplier* to_sums, Table table) {
  OWN_ITEM(count);
  const int row = item / units;
  const int unit = item % units;
  int sums[4];
  UNROLLED_FOR (g, 4) sums[g] = bias[g * units + unit];
  for (int k = 0; k < inputs + units; ++k) {
    const int value = k < inputs ? OPEN(uchar, input)[row * inputs + k]
                                 : OPEN(uchar, output_state)[row * units + k - inputs];
    UNROLLED_FOR (g, 4)
      sums[g] += (weights[(k * 4 + g) * units + unit] - weight_zero) * (value - 128);
  }
  UNROLLED_FOR (g, 4) sums[g] = sat16(scale_by_side(sums[g], 0, *to_sums));  // Ties upward.

  const int added = rshift(mul16(sigmoid(table, sums[0]), tanh_3(table, sums[1])), 4);
  const int cell = sat16(added + mul16(sigmoid(table, sums[2]), OPEN(short, cell_state)[item]));
  const int hidden = mul16(sigmoid(table, sums[3]), tanh_3(table, sat16(2 * cell)));
  OPEN(short, new_cell_state)[item] = cell;
  OPEN(uchar, output)[item] = 128 + sat8(rshift(hidden, 8));
}
