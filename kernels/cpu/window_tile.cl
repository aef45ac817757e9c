// What the tiles of cpu/window_layer.cl have in common. Distances are in words of four bytes.

#include "cpu/window_layer.h"
#include "gemm/dot.cl"

// 32 registers of 512 bits hold 8 x 3 sums. Narrower ones hold 6 x 1, or 2 x 3.
#define HAS_WIDE_TILES (STRIP_TILES > 1)
#define MOST_POSITIONS (HAS_WIDE_TILES ? 8 : DEEP_ROWS ? DEEP_ROWS : INT8_PRODUCTS ? 4 : 6)
#define MOST_PANELS 3

// Three nested loops over what a position reads, from the innermost on.
typedef struct {
  int count[3];
  long input_step[3];
  long weight_step[3];
} Taps;

typedef struct {
  int positions;
  int panels;
  long inputs[8];  // Each position's distance. The last is repeated.
  long outputs[8];
  global const float* input;
  global const float* weights;
  global const float* bias;
  long panel_floats;
  global const WindowLayer* layer;
  long ahead;  // The distance of the weights, or of a pooling's inputs, to fetch meanwhile.
} Tile;

// NaN wins.
INLINE vfloat maximum(vfloat total, vfloat value) {
  return value > total || value != value ? value : total;
}
