// GEMM without local memory, for every path. A work-item computes one strip
// for ITEM_ROWS rows, TILE_ROWS at a time, so on a CPU the strip's weights stay in the cache.

#include "gemm/interface.cl"
#include "gemm/strip.cl"

GROUP_KERNEL gemm(GEMM_PARAMETERS) {
  ask_for_features();
  CHOOSE_DIRECTION;
  const int across = (strip_count(columns) + GROUP - 1) / GROUP;
  const int column = first_column((int)get_group_id(0) % across * GROUP + get_local_id(0));
  const int first_row = (int)get_group_id(0) / across * ITEM_ROWS;
  if (column >= columns) return;
  const Matrix matrix = {OPEN(const char, weights), columns, depth};
  const int end = min(rows, first_row + ITEM_ROWS);

  for (int row = first_row; row < end;) {
    vint sums[TILE_ROWS][STRIP_TILES];
    global const char* inputs[TILE_ROWS];
    const int count = row + TILE_ROWS <= end ? TILE_ROWS : 1;
    for (int r = 0; r < count; ++r) inputs[r] = INPUT_ROW(row + r);
    multiply_strip(sums, count, inputs, false, matrix, column);

    for (int j = 0, at = column; j < STRIP_TILES && at < columns; ++j, at += 16) {
      const Column own = load_column(column_terms, at, columns);
      const vint bias = load_ints(OPEN(const int, bias) + at);
      for (int r = 0; r < count; ++r) {
        const vint sum = add_sums(sums[r][j], bias);
        store_some_outputs(OPEN(Output, output) + (size_t)(row + r) * output_stride + at,
                           finish(sum, LOAD_ROW(row + r), own, zero_point, low, high, lookup),
                           columns - at);
      }
    }
    row += count;
  }
}
