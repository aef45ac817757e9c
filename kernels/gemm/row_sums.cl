// What a weight zero point adds to every sum of a GEMM row. One work-item per row.

#include "common/group.cl"

GROUP_KERNEL row_sums(VIEW(input), int rows, long stride, int depth, int weight_zero_point,
                      VIEW(terms)) {
  const size_t row = get_global_id(0);
  if (row >= rows) return;
  global const char* values = OPEN(const char, input) + row * stride;
  int sum = 0;
  for (int k = 0; k < depth; ++k) sum += values[k];
  OPEN(int, terms)[row] = sum * weight_zero_point;
}
