// From the sums of a matrix product to a cell's Number. Only dynamic-range products have work to
// do here (common/dynamic_range.cl); the others get the same names, at no cost.

#include "common/fixed_point.cl"
#include "common/group.cl"
#if QUANTIZES_ROWS
#include "common/dynamic_range.cl"
#else
typedef int4 RowDequant;
typedef int ColumnDequant;
INLINE ColumnDequant load_column_dequant(global const int* terms, int stride) { return 0; }
#if FLOAT32_PRODUCTS
INLINE vfloat decode(ColumnDequant column, RowDequant row, vint product) {
  return as_vfloat(product);
}
#else
INLINE vint decode(ColumnDequant column, RowDequant row, vint product) { return product; }
#endif
#endif

INLINE ColumnDequant gate_column_dequant(CellLayout size, global const int* column_dequants,
                                         int gate, int position) {
  return load_column_dequant(column_dequants + gate * pad16(size.units) + position,
                             GATES * pad16(size.units));
}

INLINE ColumnDequant output_column_dequant(CellLayout size, global const int* vectors,
                                           int position) {
  return load_column_dequant(vectors + size.projection_column_dequants + position,
                             pad16(size.outputs));
}
