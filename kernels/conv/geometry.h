// The sizes of a convolution. Both C++ and OpenCL C include this file.

typedef struct {
  int input;
  int output;
  int window;
  int stride;
  int dilation;
  int padding;  // Before the first position.
} Axis;

// In elements. They make one kernel serve both NHWC and NCHW.
typedef struct {
  int image;
  int y;
  int x;
  int channel;
} Strides;

typedef struct {
  Axis y;
  Axis x;
  Strides input;
  Strides output;
  int pixels;  // Output positions of the whole batch, numbered by image, y and x.
  int groups;
  int channels;  // Input channels of one group.
  int filters;   // Output channels of one group.
  int transposed;
  int activation;  // For float.
  float activation_parameter;
  int input_zero;  // The rest is for int8.
  int output_zero;
  int low;
  int high;
} Geometry;
