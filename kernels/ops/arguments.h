// What the small operators pass to their kernels. Both C++ and OpenCL C include this file.

enum { MAX_RANK = 8 };

// A box of indices, and where each index lies in two tensors. Axes beyond `rank` are not read.
typedef struct {
  int rank;
  int count;  // The product of the sizes.
  int size[MAX_RANK];
  int first_stride[MAX_RANK];
  int second_stride[MAX_RANK];
} Box;

// How an int8 result is finished: scale(x, (m, k)) + zero_point, within [low, high].
typedef struct {
  int m;
  int k;
  int zero_point;
  int low;
  int high;
} Requantization;

// One axis of a pooling.
typedef struct {
  int input;
  int output;
  int window;
  int stride;
  int padding;
} PoolAxis;
