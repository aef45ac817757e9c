// Schedule::resident, for small cells of one stage without a projection.
//
// A work-group takes one batch row through every step. Work-item u owns unit u, so all of a unit's
// gates meet in one work-item. The output state alternates between two copies in local memory,
// which leaves one barrier a step, and a second to find its range for a dynamic-range product.
//
// Tensor cores and dp4a multiply side by side. Of a matrix row's 16-byte chunks, the first
// 4 x BLOCKS are held for the former (held_columns.cl). The next HELD_CHUNKS lie in the owner's
// registers, and the rest in local memory.
//
// Options: UNITS, GROUP (UNITS rounded up to whole warps), BLOCKS, HELD_CHUNKS, TABLE.

#include "gemm/dot.cl"
#include "nvidia/held_columns.cl"
#include "nvidia/table.cl"
#include "recurrent/interface.cl"

#define CHUNKS ((UNITS * OPERAND_BYTES + 15) / 16)
#define PADDED ((UNITS + 15) & ~15)
#define CHUNK_TERMS (16 / (int)sizeof(Term))
#define STEP_CHUNKS (GATES * PADDED / CHUNK_TERMS)
#define RING 8
#define LOCAL_CHUNKS (CHUNKS - 4 * BLOCKS - HELD_CHUNKS)

typedef struct {
  int4 states[2][GROUP * OPERAND_BYTES / 16];
  int4 parts[2][4];
} Shared;

// A step is shorter than a trip to global memory, so input terms arrive through a ring of RING
// steps in local memory.
INLINE void request_terms(local uint4* ring, global const Term* terms, int step, int steps,
                          int batch) {
  if (local_id() < STEP_CHUNKS && step < steps) {
    start_copy(local_address(ring + step % RING * STEP_CHUNKS + local_id()),
               terms + (long)step * batch * GATES * PADDED + CHUNK_TERMS * local_id(), 16);
  }
  close_copy_batch();
}

// Leaves a work-item's part of the output state as the next product's operand. `parts` has room for
// two values of each warp. The sum of the codes is complete only after the next barrier.
INLINE float share_state(local int4* operand, local int* parts, Number hidden) {
  const int item = local_id();
#if QUANTIZES_ROWS
  int largest = largest_over_warp(item < UNITS ? as_int(hidden) & INT_MAX : 0);
  if (GROUP > 32) {
    if (item % 32 == 0) parts[item / 32] = largest;
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLLED_FOR (warp, GROUP / 32) largest = max(largest, parts[warp]);
  }
  const float scale = symmetric_scale(largest);
  const int code = nearest_code(hidden, inverse_of(scale));
  ((local char*)operand)[item] = code;
  if (ROW_PARAMS) {
    const int sum = sum_over_warp(item < UNITS ? (char)code : 0);
    if (item % 32 == 0) parts[8 + item / 32] = sum;
  }
  return scale;
#else
  ((local Hidden*)operand)[item] = hidden;
  return 0;
#endif
}

INLINE RowDequant shared_row_dequant(local const int* parts, float scale) {
  RowDequant row = (RowDequant)(as_int(scale), 0, 0, 0);
  UNROLLED_FOR (warp, ROW_PARAMS * GROUP / 32) row.z += parts[8 + warp];
  return row;
}

// All eight columns of mma's operand `b` are the state, so a quad of lanes has four units'
// products.
INLINE void add_held_products(int products[GATES], const HeldColumns held[GATES],
                              local const int4* state) {
  int sums[GATES][2][4] = {{{0}}};
  UNROLLED_FOR (b, BLOCKS) {
    const int4 v = state[4 * b + local_id() % 4];
    const int values[4] = {v.x, v.y, v.z, v.w};
    UNROLLED_FOR (part, 2)
      UNROLLED_FOR (i, 2 * GATES)
        mma(sums[i / 2][i % 2], held[i / 2].words[b][part][i % 2], values + 2 * part);
  }
  const bool odd = local_id() & 1;
  UNROLLED_FOR (g, GATES) {
    const int2 own =
        odd ? (int2)(sums[g][0][2], sums[g][1][2]) : (int2)(sums[g][0][0], sums[g][1][0]);
    products[g] += local_id() & 2 ? own.y : own.x;
  }
}

GROUP_KERNEL recurrent_resident(RECURRENT_PARAMETERS AND_CELL) {
  local Weights
      local_weights[LOCAL_CHUNKS ? LOCAL_CHUNKS * GATES : 1][LOCAL_CHUNKS ? GROUP : 1] LINE_ALIGNED;
  local uint4 table_chunks[LOCAL_TABLE_CHUNKS] LINE_ALIGNED;
  local uint4 ring[RING * STEP_CHUNKS] LINE_ALIGNED;
  local Shared both;
  local Shared* shared = kept_in_register(&both);
  const Table table = fetch_table(activations, table_chunks);
  OPEN_RUN;
  FIX_CELL;
  const int item = local_id();
  const int position = min(item, UNITS - 1);  // Spare work-items store nothing.
  const long row = get_group_id(0);
  const int length = row_length(&run, row);

  HeldColumns held[GATES];
  Weights weights[GATES][HELD_CHUNKS + 1];
  int starts[GATES];
  ColumnDequant column_dequants[GATES];
  global const Term* own_terms = run.terms + row * GATES * PADDED;
  UNROLLED_FOR (g, GATES) {
    const int at = g * PADDED + position;
    global const Weights* own =
        (global const Weights*)run.recurrent_weights + (at & ~15) * CHUNKS + at % 16 + 64 * BLOCKS;
    hold_columns(&held[g], run.recurrent_weights, 16 * CHUNKS, g * PADDED + (item & ~3), 1,
                 item < PADDED ? 4 : 0);
    UNROLLED_FOR (c, HELD_CHUNKS) weights[g][c] = own[16 * c];
    UNROLLED_FOR (c, LOCAL_CHUNKS)
      start_copy(local_address(&local_weights[c * GATES + g][item]), own + 16 * (HELD_CHUNKS + c),
                 16);
    starts[g] = QUANTIZES_ROWS ? 0 : vectors[k->layout.recurrent_start + at];
    column_dequants[g] =
        gate_column_dequant(k->layout, vectors + k->layout.recurrent_column_dequants, g, position);
  }
  UNROLLED_FOR (step, RING - 1) request_terms(ring, own_terms, step, steps, batch);
  const Unit unit = load_unit(k, vectors, position);
  Number memory = run.cell_state[row * PADDED + position];
  Number hidden = run.output_state[row * PADDED + position];
  global Hidden* output = output_row(&run, 0, row) + position;
  float state_scale = share_state(shared->states[0], (local int*)shared->parts[0], hidden);

#pragma unroll 1
  for (int step = 0; step < steps; ++step) {
    await_copy_batches(RING - 2);
    barrier(CLK_LOCAL_MEM_FENCE);
    int products[GATES];
    UNROLLED_FOR (g, GATES) products[g] = starts[g];
    local const int4* values = shared->states[step & 1];
    // Warps that share a scheduler start on different pipes.
    const bool early = item < 128;
    if (BLOCKS && early) add_held_products(products, held, values);
    UNROLLED_FOR (c, HELD_CHUNKS + LOCAL_CHUNKS) {
      const Values chunk = values[4 * BLOCKS + c];
      UNROLLED_FOR (g, GATES) {
        const Weights own =
            c < HELD_CHUNKS ? weights[g][c] : local_weights[(c - HELD_CHUNKS) * GATES + g][item];
        products[g] = dot_step(products[g], own, chunk);
      }
    }
    if (BLOCKS && !early) add_held_products(products, held, values);
    Number step_terms[GATES];
    UNROLLED_FOR (g, GATES)
      step_terms[g] =
          ((local const Term*)(ring + step % RING * STEP_CHUNKS))[g * PADDED + position];

    request_terms(ring, own_terms, step + RING - 1, steps, batch);

    Flow flow;
    flow.memory = memory;
    const RowDequant row_dequant =
        shared_row_dequant((local int*)shared->parts[step & 1], state_scale);
    UNROLLED_FOR (g, GATES)
      enter_gate(k, g, step_terms[g], decode(column_dequants[g], row_dequant, products[g]), &flow);
    run_stage(0, k, table, &unit, &flow);
    const bool active = is_active(&run, step, length);
    memory = active ? flow.memory : memory;
    hidden = active ? flow.hidden : hidden;
    state_scale =
        share_state(shared->states[~step & 1], (local int*)shared->parts[~step & 1], hidden);
    if (item < UNITS) *output = active ? hidden : idle_output(k);
    output += run.output_step_stride;
  }
  if (item < UNITS) {
    run.cell_state[row * PADDED + position] = memory;
    run.output_state[row * PADDED + position] = hidden;
  }
}
