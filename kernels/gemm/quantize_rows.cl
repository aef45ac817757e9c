// The operand of a dynamic-range GEMM: each row of floats becomes a RowDequant and int8 codes, in
// [rows][width padded to 16]. SHARERS work-items take one row. The input is walked as in
// gemm/interface.cl, and a second direction's results follow the first's.

#include "common/dynamic_range.cl"

GROUP_KERNEL quantize_rows(VIEW(input), int rows, int inner_rows, long outer_stride,
                           long inner_stride, long second_offset, long second_stride, int width,
                           VIEW(codes), VIEW(row_dequants)) {
  local long2 scratch[SUM_SCRATCH];
  const int row = (uint)get_global_id(0) / SHARERS;
  if (SHARERS < GROUP && row >= rows) return;
  const bool second = get_group_id(1);
  global const char* values = OPEN(char, input) + (second ? second_offset : 0) +
                              row / inner_rows * (second ? second_stride : outer_stride) +
                              row % inner_rows * inner_stride;
  const size_t place = get_group_id(1) * rows + row;
  const RowDequant found = encode_row((global const float*)values, width, false,
                                      OPEN(char, codes) + place * pad16(width), scratch);
  if (get_local_id(0) % SHARERS == 0) OPEN(RowDequant, row_dequants)[place] = found;
}
