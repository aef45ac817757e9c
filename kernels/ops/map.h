// The arguments of kernels/ops/map.cl. Both C++ and OpenCL C include this file.

enum { MAP_AXES = 4, MAP_OPERANDS = 4, MAP_STEPS = 8 };

// As in a PackedTask. The output is the last operand.
typedef struct {
  int items;
  int size[MAP_AXES];
  int base[MAP_OPERANDS + 1];
  int start[MAP_OPERANDS + 1];
  int stride[(MAP_OPERANDS + 1) * MAP_AXES];  // rusticl 22 gets the size of nested arrays wrong.
  int number[MAP_STEPS];                      // The values of the steps that are numbers.
} MapTask;
