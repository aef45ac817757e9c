// GEMM without local memory, for every path. A work-item computes one strip
// for its rows, TILE_ROWS at a time, so on a CPU the strip's weights stay in the cache. There the
// rows are shared out evenly, and elsewhere each work-item has TILE_ROWS.

#include "gemm/strip_output.cl"

GROUP_KERNEL gemm(GEMM_PARAMETERS) {
  ask_for_features();
  OPEN_CALL;
  const int across = (strip_count(columns) + GROUP - 1) / GROUP;
  const int column = first_column((int)get_group_id(0) % across * GROUP + get_local_id(0));
  const int item_rows =
      TILE_ROWS * (LANES > 1 ? (rows - 1) / TILE_ROWS / ((int)get_num_groups(0) / across) + 1 : 1);
  const int first_row = (int)get_group_id(0) / across * item_rows;
  if (column >= columns) return;
  const Matrix matrix = {OPEN(const char, weights), columns, depth};
  const int end = min(rows, first_row + item_rows);
  const OutputStage stage = OPEN_STAGE;

  for (int row = first_row; row < end; row += TILE_ROWS) {
    global const char* inputs[TILE_ROWS];
    Row terms[TILE_ROWS];
    UNROLLED_FOR (r, TILE_ROWS) {
      const uint own = min(row + r, end - 1);
      inputs[r] = INPUT_ROW(own);
      terms[r] = LOAD_ROW(own);
    }
    write_strip(stage, row, min(end - row, TILE_ROWS), inputs, terms, matrix, column);
  }
}
