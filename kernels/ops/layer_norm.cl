// Layer normalization of int16 [rows][width], one work-group per row. `vectors` holds the weights
// and then the biases, as int32, each padded to a multiple of 16.

#include "common/group.cl"
#include "common/norm.cl"

GROUP_KERNEL layer_norm(VIEW(input), VIEW(output), int width, global const int* vectors,
                        constant NormConstants* k) {
  local long2 scratch[SUM_SCRATCH];
  global const short* values = OPEN(const short, input) + get_group_id(0) * width;
  global short* results = OPEN(short, output) + get_group_id(0) * width;
  vlong total = 0;
  vlong squares = 0;
  FOR_OWN (i, width) {
    const vint x = load_some_shorts(values + i, width - i);
    total += to_vlong(x);
    squares += to_vlong(x * x);
  }
  const long2 all = sum_over_group((long2)(sum_lanes(total), sum_lanes(squares)), scratch);
  const RowStatistics row = row_statistics(all.x, all.y, width, k->variance_floor);
  const Multiplier multiplier = k->output;
  FOR_OWN (i, width) {
    const vint y =
        sat16(normalize_value(load_some_shorts(values + i, width - i), row, load_ints(vectors + i),
                              load_ints(vectors + pad16(width) + i), multiplier));
    store_some_shorts(results + i, y, width - i);
  }
}
