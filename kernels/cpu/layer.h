// A convolution as cpu/windows.cl takes it. Both C++ and OpenCL C include this file.
//
// Each output position has a row of inputs, or in Winograd's method each tile of cpu/winograd.cl. A
// space has room for a `block` of rows, `row_bytes` apart, and in the dynamic-range form for their
// codes after them.

enum { LARGEST_BLOCK = 48 };

typedef struct {
  Geometry g;
  int input_elements;
  int rows;
  int block;
  int row_bytes;
  int space_bytes;
  int depth;  // This and the rest as in gemm/interface.cl.
  int zero_point;
  int low;
  int high;
  int pools_y;  // Whether an output of Winograd's method is the larger of two along that axis.
  int pools_x;
} Layer;
