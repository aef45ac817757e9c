// GemmTile::row: int8 GEMM for the one or two rows of a frame. A work-group takes GROUP_COLUMNS
// outputs of one row.

#include "gemm/interface.cl"
#include "gemm/sliced.cl"

GROUP_KERNEL row_gemm(GEMM_PARAMETERS) {
  local Sliced shared;
  OPEN_CALL;
  const int item = get_local_id(0);
  const uint across = (columns + GROUP_COLUMNS - 1) / GROUP_COLUMNS;
  const int row = (uint)get_group_id(0) / across;
  const int wanted = (uint)get_group_id(0) % across * GROUP_COLUMNS + item % GROUP_COLUMNS;
  const int column = min(wanted, columns - 1);
  const Column own = load_column(column_params, column, columns);
  const int start = OPEN(const int, bias)[column];
  const Row terms = LOAD_ROW(row);
  const Product product = {INPUT_ROW(row), OPEN(const char, weights), depth};
  const Product none = {product.row, product.matrix, 0};
  multiply_sliced(&shared, product, none, column);
  if (item >= GROUP_COLUMNS || wanted >= columns) return;
  global Output* target = OPEN(Output, output) + (size_t)row * output_stride + column;
  *target =
      finish(start + sliced_products(&shared, item).x, terms, own, zero_point, low, high, lookup);
}
