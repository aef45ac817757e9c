// Sums, differences and products on int8. The box is the output; a stride of 0 broadcasts an input.
// Each addend is first brought to a common scale, with 20 more fractional bits.

#include "ops/common.cl"

enum { ADD, MULTIPLY, SUBTRACT };  // As qlstm::BinaryFunction.

GROUP_KERNEL binary(VIEW(first), VIEW(second), VIEW(output), Box box, int function,
                    Requantization from_first, Requantization from_second, Requantization to) {
  OWN_ITEM(box.count);
  const int2 at = locate(box, item);
  const int a = OPEN(char, first)[at.x] - from_first.zero_point;
  const int b = OPEN(char, second)[at.y] - from_second.zero_point;
  const int x = scale_lanes(a * (1 << 20), from_first.m, from_first.k);
  const int y = scale_lanes(b * (1 << 20), from_second.m, from_second.k);
  OPEN(char, output)
  [item] = requantize(function == MULTIPLY ? a * b : function == ADD ? x + y : x - y, to);
}
