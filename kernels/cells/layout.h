// What the schedules read of any cell's constants. Both C++ and OpenCL C include this file.

typedef struct {
  int inputs;
  int units;
  int outputs;
  int gates;
  int has_projection;
  // Where the starting values of the three products lie among the vectors. The first two are
  // [gate][padded units].
  int input_start;
  int recurrent_start;
  int projection_start;
  // The same for the Decoders of dynamic-range products.
  int input_column_dequants;
  int recurrent_column_dequants;
  int projection_column_dequants;
  int rare;  // Those of the bits below that a float cell has.
} CellLayout;

enum { HAS_PEEPHOLE = 1, HAS_OTHER_CURVES = 2, HAS_NONFINITE_WEIGHTS = 4 };
