// The constants of cells/integer_lstm.cl. Both C++ and OpenCL C include this file, after
// common/constants.h and cells/layout.h.

typedef struct {
  Multiplier input;      // [M_W]
  Multiplier recurrent;  // [M_R]
  Multiplier peephole;   // [M_P]
  NormConstants norm;
} GateConstants;

typedef struct {
  CellLayout layout;  // Its starting values are the biases, with the zero points folded in.
  GateConstants gate[4];
  CellConstants cell;
  OutputConstants output;
  // Where each vector starts. They are [gate][padded units].
  int peephole_weights;
  int norm_weights;
  int norm_bias;
  int padding;
} LstmConstants;
