// The sizes of cpu/cell_task.cl. Both C++ and OpenCL C include this file.

typedef struct {
  int rows;
  int units;
  int is_gru;
} CellStep;
