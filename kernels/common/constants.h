// Constants that the host computes and kernels read. Both C++ and OpenCL C include this file,
// after defining Int64. The names in brackets are those of docs/arithmetic.md.
//
// Padding is spelled out, because rusticl leaves it out of the size of a kernel's argument.

// A positive real number, m * 2^(k - 31), with -31 <= k <= 30. The other members follow from k;
// see round_twice in fixed_point.cl.
typedef struct {
  int m;
  int k;
  int tie;
  int shift;
  Int64 halves;
} Multiplier;

// The activation table (see activation.cl) has a main part, then a fine one each for tanh_0
// and tanh_1.
enum { MAIN_TABLE_SIZE = 45056, FINE_TABLE_SIZE = 32776 };

// tanh_I(x) reads entry first + min(|x| << shift, last).
typedef struct {
  int first;
  int shift;
  int last;
} TanhIndex;

typedef struct {
  int admit_shift;  // [30 + e]
  int low;          // The cell clip, or the range of int16.
  int high;
  TanhIndex tanh;
  Multiplier hidden;  // [M_m]
  int hidden_offset;  // [z_m], or [-z_m] ahead of a projection.
  int padding;
} CellConstants;

typedef struct {
  Multiplier output;   // [M_L]
  int variance_floor;  // [G]
  int padding;
} NormConstants;

typedef struct {
  Multiplier projection;  // [M_V]
  int zero;               // The code of real zero.
  int low;                // The projection clip, or the range of int8.
  int high;
  int padding;
} OutputConstants;

// Gates are stored as forget, cell, input, output. CIFG drops the input gate, so the output gate,
// which alone needs the new cell state, is always the last.
enum { FORGET_GATE = 0, CELL_GATE = 1, INPUT_GATE = 2 };

typedef struct {
  Multiplier input;      // [M_W]
  Multiplier recurrent;  // [M_R]
  Multiplier peephole;   // [M_P]
  NormConstants norm;
} GateConstants;

typedef struct {
  int inputs;
  int units;
  int outputs;
  int gates;
  int has_peephole;
  int has_projection;
  GateConstants gate[4];
  CellConstants cell;
  OutputConstants output;
  // Where each vector starts in the buffer of int32 vectors. All but the last are
  // [gate][padded units]. The biases of the three products have the zero points folded in.
  int input_bias;
  int recurrent_bias;
  int peephole_weights;
  int norm_weights;
  int norm_bias;
  int projection_bias;
} LstmConstants;
