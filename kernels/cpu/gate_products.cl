// The products of a team's rows with the gates of 16 units.

#include "recurrent/interface.cl"
// After what it builds on.
#include "cpu/readied_rows.cl"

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

// Fewer rows leave registers for more gates, and then for more blocks, whose sums need not wait for
// each other.
#define SUMS_FIT(rows, blocks) ((rows) * (blocks)*GATES <= TILE_ROWS * STRIP_TILES)
#define GATES_AT_ONCE(rows) (SUMS_FIT(rows, 1) ? GATES : STRIP_TILES)
#define MOST_BLOCKS 3

INLINE long block_bytes(Block block) { return 16L * pad16(block.width * OPERAND_BYTES); }

// products[b * count + r], for blocks that lie `onward` apart. Meanwhile a tall tile asks for as
// many bytes from `ahead` on as one gate has.
DOT_INLINE void multiply_some(const int count, const int blocks, Block block, int onward,
                              global const char* ahead, global const char* operands,
                              vint (*products)[GATES]) {
  const size_t stride = operand_stride(block.width);
  const size_t depth = product_depth(block.width);
  const int gates = GATES_AT_ONCE(count);
#pragma unroll 1
  for (int gate = 0; gate < GATES; gate += gates) {
    global const char* weights = block.weights + gate * block.gate_stride;
    vint sums[MOST_BLOCKS][TILE_ROWS][GATES];
    UNROLLED_UP_TO (b, blocks, MOST_BLOCKS) {
      UNROLLED_UP_TO (r, count, TILE_ROWS) {
        UNROLLED_UP_TO (j, gates, GATES)
          sums[b][r][j] = ((global const Operand*)(operands + r * stride))->start;
      }
    }
    global const char* rows[TILE_ROWS];
    UNROLLED_UP_TO (r, count, TILE_ROWS) rows[r] = operands + r * stride + sizeof(Operand);
    size_t done = 0;
    UNROLLED_UP_TO (b, blocks, MOST_BLOCKS) {
      UNROLLED_UP_TO (j, gates, GATES) {
        done = multiply_deep(sums[b][0] + j, GATES, count, rows,
                             weights + b * onward * block_bytes(block) + j * block.gate_stride,
                             depth, ahead);
      }
    }
#pragma nounroll
    for (size_t pair = done; pair < depth; pair += 2 * DOT_DEPTH) {
      UNROLLED_FOR (i, 2) {
        const size_t k = pair + i * DOT_DEPTH;
        if (count > 2) fetch_early(ahead + 16 * k);
        UNROLLED_UP_TO (b, blocks, MOST_BLOCKS) {
          global const char* own = weights + b * onward * block_bytes(block) + 16 * k;
          Weights tiles[GATES];
          UNROLLED_UP_TO (j, gates, GATES)
            tiles[j] = *(global const Weights*)(own + j * block.gate_stride);
          UNROLLED_UP_TO (r, count, TILE_ROWS) {
            global const char* at = operands + r * stride + sizeof(Operand) + k;
            const Values first = *(global const Values*)at;
            const Values last = *(global const Values*)(at + last_plane(block.width));
            UNROLLED_UP_TO (j, gates, GATES)
              sums[b][r][j] = dot_readied(sums[b][r][j], tiles[j], first, last);
          }
        }
      }
    }
    UNROLLED_UP_TO (b, blocks, MOST_BLOCKS) {
      UNROLLED_UP_TO (r, count, TILE_ROWS) {
        UNROLLED_UP_TO (j, gates, GATES) products[b * count + r][gate + j] = sums[b][r][j];
      }
    }
  }
}

DOT_INLINE void multiply_block(Block block, int onward, global const char* operands, int rows,
                               vint (*products)[GATES]) {
  const size_t stride = operand_stride(block.width);
  global const char* next = block.weights + onward * block_bytes(block);
  int r = 0;
#ifdef MATRIX_ROWS
  Address gates[GATES];
  UNROLLED_FOR (g, GATES) gates[g] = (Address)(block.weights + g * block.gate_stride);
  for (; rows - r >= FEWEST_MATRIX_ROWS; r += MATRIX_ROWS) {
    multiply_tiles(products[r], GATES, false, (Address)(operands + r * stride + sizeof(Operand)),
                   stride, gates, block.width);
  }
#endif
  // Two tiles of four are faster than one of six and one of two.
  for (; r + TILE_ROWS <= rows && (TILE_ROWS != 6 || rows - r != 8); r += TILE_ROWS) {
    multiply_some(TILE_ROWS, 1, block, 0, next + r / TILE_ROWS % GATES * block.gate_stride,
                  operands + r * stride, products + r);
  }
  for (int part = r / TILE_ROWS; TILE_ROWS > 4 && r + 4 <= rows; r += 4, ++part) {
    multiply_some(4, 1, block, 0, next + part % GATES * block.gate_stride, operands + r * stride,
                  products + r);
  }
  for (; TILE_ROWS > 2 && r + 2 <= rows; r += 2)
    multiply_some(2, 1, block, 0, 0, operands + r * stride, products + r);
  if (r < rows) multiply_some(1, 1, block, 0, 0, operands + r * stride, products + r);
}

// How many of the blocks that are `left` are multiplied in one go. A matrix unit is slow to start:
// AMX takes some 400 cycles. Weights that are not `near`, in the first cache, come faster in few
// streams.
INLINE int blocks_together(int rows, int left, bool is_near) {
#ifdef MATRIX_ROWS
  if (rows >= FEWEST_MATRIX_ROWS && rows <= 2 * MATRIX_ROWS)
    return min(left, rows <= MATRIX_ROWS ? 4 : 2);
#endif
  if (!is_near) return 1;
  if (rows == 1 && SUMS_FIT(1, MOST_BLOCKS)) return left == 4 ? 2 : min(left, MOST_BLOCKS);
  return rows == 2 && SUMS_FIT(2, 2) ? min(left, 2) : 1;
}

// products[b * rows + r], for as many blocks as blocks_together() gave. `onward` is 1 or -1: the
// block that comes next. A matrix unit needs room for a multiple of its rows, in the operands and
// behind each block's products.
ROUTINE void multiply_blocks(Block block, int blocks, int onward, global const char* operands,
                             int rows, vint (*products)[GATES]) {
  if (SUMS_FIT(1, MOST_BLOCKS) && rows == 1 && blocks == 3)
    return multiply_some(1, 3, block, onward, 0, operands, products);
  if (SUMS_FIT(1, MOST_BLOCKS) && rows == 1 && blocks == 2)
    return multiply_some(1, 2, block, onward, 0, operands, products);
  if (SUMS_FIT(2, 2) && rows == 2 && blocks == 2)
    return multiply_some(2, 2, block, onward, 0, operands, products);
#pragma nounroll
  for (int b = 0; b < blocks; ++b, block.weights += onward * block_bytes(block))
    multiply_block(block, onward, operands, rows, products + b * rows);
}

// One gate's product with an operand, as the cell takes it.
INLINE Number finished(vint product, vint start, ColumnDequant column_dequant,
                       global const char* operand, const bool symmetric) {
  RowDequant row = ((global const Operand*)operand)->row_dequant;
  if (symmetric) row.y = 0;  // So that the compiler knows it.
  return decode(column_dequant, row, add_sums(product, start));
}
