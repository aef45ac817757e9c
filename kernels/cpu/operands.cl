// A work-group's own copy of the rows that it multiplies, in the form that dot_readied() takes, and
// their products with the gates of 16 units.

#include "cpu/team.h"
#include "gemm/dot.cl"
#include "recurrent/interface.cl"

// The planes of values follow, each padded to a multiple of 64 bytes.
typedef struct {
  RowDequant row_dequant;
  int start;  // The start of the sums: minus the dot product's excess.
  int padding[OPERAND_HEADER_BYTES / 4 - 5];
} Operand;

INLINE int plane_bytes(int width) { return width * OPERAND_BYTES + 63 & ~63; }
INLINE int last_plane(int width) { return (READIED_PLANES - 1) * plane_bytes(width); }
INLINE int operand_stride(int width) {
  return sizeof(Operand) + READIED_PLANES * plane_bytes(width);
}

// Inputs get a zero point, and states none.
ROUTINE void ready_operand(global char* own, global const Hidden* values, int width,
                           bool symmetric) {
  global Operand* operand = (global Operand*)own;
  global char* codes = (global char*)(operand + 1);
#if QUANTIZES_ROWS
  operand->row_dequant = encode_row(values, width, symmetric, codes, 0);
#else
  FOR_OWN (i, width)
    store_hidden((global Hidden*)codes + i, load_some_hidden(values + i, width - i));
#endif
  operand->start = -row_excess(codes, pad16(width));
  for (int i = 0; i < width; i += 64) ready_line(codes + i, codes + last_plane(width) + i);
}

// The first gate's weights for 16 units. Each further gate's lie `gate_stride` bytes on.
typedef struct {
  global const char* weights;
  size_t gate_stride;
  int width;
} Block;

INLINE Block block_of(global const char* matrix, int units, int width, int position) {
  const size_t depth = pad16(width * OPERAND_BYTES);
  const Block block = {matrix + position * depth, pad16(units) * depth, width};
  return block;
}

// Fewer rows leave registers for more gates, whose sums need not wait for each other.
#define GATES_AT_ONCE(rows) ((rows)*GATES <= TILE_ROWS * STRIP_TILES ? GATES : STRIP_TILES)

// Meanwhile a tall tile asks for as many bytes from `ahead` on as one gate has.
DOT_INLINE void multiply_some(const int count, Block block, global const char* ahead,
                              global const char* operands, vint (*products)[GATES]) {
  const size_t stride = operand_stride(block.width);
  const size_t depth = pad16(block.width * OPERAND_BYTES);  // Leaves the loop no remainder.
  const int gates = GATES_AT_ONCE(count);
#pragma unroll 1
  for (int gate = 0; gate < GATES; gate += gates) {
    global const char* weights = block.weights + gate * block.gate_stride;
    vint sums[TILE_ROWS][GATES];
    UNROLLED_UP_TO (r, count, TILE_ROWS) {
      UNROLLED_UP_TO (j, gates, GATES)
        sums[r][j] = ((global const Operand*)(operands + r * stride))->start;
    }
#pragma nounroll
    for (size_t pair = 0; pair < depth; pair += 2 * DOT_DEPTH) {
      UNROLLED_FOR (i, 2) {
        const size_t k = pair + i * DOT_DEPTH;
        if (count > 2) fetch_early(ahead + 16 * k);
        Weights tiles[GATES];
        UNROLLED_UP_TO (j, gates, GATES)
          tiles[j] = *(global const Weights*)(weights + j * block.gate_stride + 16 * k);
        UNROLLED_UP_TO (r, count, TILE_ROWS) {
          global const char* at = operands + r * stride + sizeof(Operand) + k;
          const Values first = *(global const Values*)at;
          const Values last = *(global const Values*)(at + last_plane(block.width));
          UNROLLED_UP_TO (j, gates, GATES)
            sums[r][j] = dot_readied(sums[r][j], tiles[j], first, last);
        }
      }
    }
    UNROLLED_UP_TO (r, count, TILE_ROWS) {
      UNROLLED_UP_TO (j, gates, GATES) products[r][gate + j] = sums[r][j];
    }
  }
}

// `onward` is 1 or -1: the block that comes next. With a matrix unit, operands and products need
// room for a multiple of its rows.
ROUTINE void multiply_block(Block block, int onward, global const char* operands, int rows,
                            vint (*products)[GATES]) {
  const size_t stride = operand_stride(block.width);
  global const char* next = block.weights + onward * 16L * pad16(block.width * OPERAND_BYTES);
  int r = 0;
#ifdef MATRIX_ROWS
  Address gates[GATES];
  UNROLLED_FOR (g, GATES) gates[g] = (Address)(block.weights + g * block.gate_stride);
  for (; rows - r >= FEWEST_MATRIX_ROWS; r += MATRIX_ROWS) {
    multiply_tiles(products[r], GATES, false, (Address)(operands + r * stride + sizeof(Operand)),
                   stride, gates, block.width);
  }
#endif
  for (; r + TILE_ROWS <= rows; r += TILE_ROWS) {
    multiply_some(TILE_ROWS, block, next + r / TILE_ROWS % GATES * block.gate_stride,
                  operands + r * stride, products + r);
  }
  for (; TILE_ROWS > 2 && r + 2 <= rows; r += 2)
    multiply_some(2, block, 0, operands + r * stride, products + r);
  if (r < rows) multiply_some(1, block, 0, operands + r * stride, products + r);
}

// One gate's product with an operand, as the cell takes it.
INLINE Number finished(vint product, vint start, ColumnDequant column_dequant,
                       global const char* operand, const bool symmetric) {
  RowDequant row = ((global const Operand*)operand)->row_dequant;
  if (symmetric) row.y = 0;  // So that the compiler knows it.
  return decode(column_dequant, row, add_sums(product, start));
}
