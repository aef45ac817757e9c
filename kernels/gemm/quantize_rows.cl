// The operand of a dynamic-range GEMM: each row of floats becomes int8 codes that span its own
// range, in [rows][width padded to 16], and the row terms of gemm/interface.cl. A work-group takes
// one row.

#include "common/dynamic_range.cl"
#include "common/group.cl"

GROUP_KERNEL quantize_rows(VIEW(input), int rows, int inner_rows, long outer_stride,
                           long inner_stride, int width, VIEW(codes), VIEW(row_terms)) {
  local long2 scratch[SUM_SCRATCH];
const int row = get_group_id(0);
    global const int* bits =
        (global const int*)(OPEN(char, input) + row / inner_rows * outer_stride +
                            row % inner_rows * inner_stride);
    vint above = 0, below = 0;
    FOR_OWN (i, width) {
      const vint x = load_some_ints(bits + i, width - i);
      above = larger(above, x);
      below = larger(below, x ^ INT_MIN);
    }
    const float high = as_float(largest_over_group(above, scratch));
    const float low = as_float(largest_over_group(below, scratch));
    const float scale = first_lane(mul_add(high, 1.0f / 255, low * (1.0f / 255)));
    const float inverse = inverse_of(scale);
    const int zero = first_lane(sat8(nearest_code(low, inverse) - 128));

    vint sum = 0;
    FOR_OWN (i, width) {
      const vint code =
          sat8(nearest_code(as_vfloat(load_some_ints(bits + i, width - i)), inverse) + zero);
      store_chars(OPEN(char, codes) + (size_t)row * pad16(width) + i, code);
      sum += code;
    }
    // A last vector's spare lanes hold the zero point.
    const int total = ROW_TERMS ? sum_over_group((long2)(sum_lanes(to_vlong(sum)), 0), scratch).x -
                                      zero * (-width & (LANES - 1))
                                : 0;
    if (get_local_id(0) == 0) OPEN(int4, row_terms)[row] = (int4)(as_int(scale), zero, total, 0);
}
