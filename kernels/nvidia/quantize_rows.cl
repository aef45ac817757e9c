// gemm/quantize_rows.cl for rows that fit in registers: each of a row's SHARERS work-items, a warp
// or the group, holds OWN_WORDS times four floats.

#include "common/dynamic_range.cl"

typedef float Hidden;
#include "nvidia/raw_words.cl"

GROUP_KERNEL quantize_rows(VIEW(input), int rows, int inner_rows, long outer_stride,
                           long inner_stride, long second_offset, long second_stride, int width,
                           VIEW(codes), VIEW(row_dequants)) {
  local long2 scratch[SUM_SCRATCH];
  const int row = (uint)get_global_id(0) / SHARERS;
  if (SHARERS < GROUP && row >= rows) return;
  const bool second = get_group_id(1);
  global const float* values =
      (global const float*)(OPEN(char, input) + (second ? second_offset : 0) +
                            row / inner_rows * (second ? second_stride : outer_stride) +
                            row % inner_rows * inner_stride);
  const size_t place = get_group_id(1) * rows + row;
  const int first = local_id() % SHARERS * 4;
  Raw raw[OWN_WORDS];
  UNROLLED_FOR (aligned, 2) {
    if (aligned != rows_are_aligned(values, 0, width)) continue;
    UNROLLED_FOR (i, OWN_WORDS) raw[i] = raw_word(values, first + 4 * SHARERS * i, width, aligned);
  }
  Range own = {0, 0};
  UNROLLED_FOR (i, OWN_WORDS) widen_by_word(&own, raw[i]);
  const int above = largest_over_group(own.above, scratch);
  RowDequant found = row_dequant_for(above, largest_over_group(own.below, scratch), false);
  int sum = 0;
  UNROLLED_FOR (i, OWN_WORDS) {
    const int at = first + 4 * SHARERS * i;
    const int word = operand_word(raw[i], found, width - at);
    if (at < width) *(global int*)(OPEN(char, codes) + place * pad16(width) + at) = word;
    sum = dp4a(word, 0x01010101, sum);
  }
  if (ROW_PARAMS) found.z = sum_ints_over_group(sum, scratch);
  if (first == 0) OPEN(RowDequant, row_dequants)[place] = found;
}
