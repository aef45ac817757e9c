// The numbers that a launch of a GEMM gets; see gemm/interface.cl. Both C++ and OpenCL C include
// this file, after defining Int64.

typedef struct {
  Int64 input_offset;
  Int64 outer_stride;
  Int64 inner_stride;
  Int64 second_offset;
  Int64 second_stride;
  Int64 weights_offset;
  Int64 row_params_offset;
  Int64 output_offset;
  int rows;
  int inner_rows;
  int columns;
  int depth;
  int zero_point;
  int low;
  int high;
  int output_stride;
} GemmCall;
