// From the sums of a matrix product to a cell's Number. Only dynamic-range products have work to
// do here (common/dynamic_range.cl); the others get the same names, at no cost.

#include "common/fixed_point.cl"
#include "common/group.cl"
#if QUANTIZES_ROWS
#include "common/dynamic_range.cl"
#else
typedef int4 Encoding;
typedef int Decoder;
INLINE Decoder load_decoder(global const int* terms, int stride) { return 0; }
#if FLOAT32_PRODUCTS
INLINE vfloat decode(Decoder column, Encoding row, vint product) { return as_vfloat(product); }
#else
INLINE vint decode(Decoder column, Encoding row, vint product) { return product; }
#endif
#endif

INLINE Decoder gate_decoder(CellLayout size, global const int* decoders, int gate, int position) {
  return load_decoder(decoders + gate * pad16(size.units) + position, GATES * pad16(size.units));
}

INLINE Decoder output_decoder(CellLayout size, global const int* vectors, int position) {
  return load_decoder(vectors + size.projection_decoders + position, pad16(size.outputs));
}
