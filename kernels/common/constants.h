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
// and tanh_1, then the main part once more, packed.
enum { MAIN_TABLE_SIZE = 45056, FINE_TABLE_SIZE = 32776, PACKED_TABLE_SIZE = 16896 };

// Where a kernel reads the table: the values of the option TABLE. The last two are local.
#define GLOBAL_TABLE 0
#define WHOLE_TABLE 1
#define PACKED_TABLE 2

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
