// Whether the driver compiles a path's dot product, and the processor gets it right. words[0] holds
// four activations and words[1] four weights. The sum over all lanes comes back in words[0].

#include "gemm/dot.cl"

ROUTINE void multiply(int16* sums, int values, int weights) {
  *sums = dot_step((int16)0, (int16)weights, values);
#ifdef MATRIX_ROWS
  const int16 given = values, lines[16 / DOT_DEPTH] = {(int16)weights};
  const int16 row = load_matrix_line(&given, MATRIX_DEPTH);
  const Address matrix = (Address)lines;
  int16 tile[MATRIX_ROWS];
  multiply_tiles(tile, 1, false, (Address)&row, 0, &matrix, DOT_DEPTH);
  *sums &= *sums == tile[MATRIX_ROWS - 1];
#endif
}

GROUP_KERNEL probe(global int* words) {
  ask_for_features();
  int16 sums;
  multiply(&sums, words[0], words[1]);
  words[0] = (int)sum_lanes(convert_long16(sums));
}
