// Where the rows of a convolution's GEMM lie in NHWC images. Both C++ and OpenCL C include this
// file. A line is one row of an image, and all sizes along it are in bytes.

// For n < 2^31, n / value is the upper half of 2 n * magic, shifted right.
typedef struct {
  int value;
  unsigned magic;
  int shift;
} Divisor;

typedef struct {
  Divisor output_height;
  Divisor output_width;
  int lines;  // The height of one image.
  int line_bytes;
  int stride_y;
  int stride_x;
  int padding_y;
  int padding_x;
  int filler;   // Four bytes of what lies outside the image.
  int aligned;  // Every chunk starts a multiple of 16 from the first image.
} Windows;

// 16 bytes of the GEMM's depth, of which `count` have weights.
typedef struct {
  int y;  // From the window's corner.
  int x;
  int count;
  int padding;
} WindowChunk;
