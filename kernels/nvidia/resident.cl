// Schedule::resident, for small cells of one stage without a projection.
//
// A work-group takes one batch row through every step. Work-item u owns unit u: it keeps that
// unit's row of each recurrent matrix in registers and multiplies by dp4a, so all of a unit's
// gates meet in one work-item. The output state alternates between two copies in local memory,
// which leaves one barrier a step, and a second to find its range for a dynamic-range product.
//
// Options: UNITS, GROUP (UNITS rounded up to whole warps), TABLE.

#include "gemm/dot.cl"
#include "nvidia/table.cl"
#include "recurrent/interface.cl"

#define CHUNKS ((UNITS * OPERAND_BYTES + 15) / 16)
#define PADDED ((UNITS + 15) & ~15)
#define CHUNK_TERMS (16 / (int)sizeof(Term))
#define STEP_CHUNKS (GATES * PADDED / CHUNK_TERMS)
#define RING 8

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
#if FORM == DYNAMIC_FORM
  int largest = largest_over_warp(as_int(hidden) & INT_MAX);
  if (GROUP > 32) {
    if (item % 32 == 0) parts[item / 32] = largest;
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLLED_FOR (warp, GROUP / 32) largest = max(largest, parts[warp]);
  }
  const float scale = symmetric_scale(largest);
  const int code = nearest_code(hidden, inverse_of(scale));
  ((local char*)operand)[item] = code;
  if (ROW_TERMS) {
    const int sum = sum_over_warp(item < UNITS ? (char)code : 0);
    if (item % 32 == 0) parts[8 + item / 32] = sum;
  }
  return scale;
#else
  ((local Hidden*)operand)[item] = hidden;
  return 0;
#endif
}

INLINE Encoding shared_encoding(local const int* parts, float scale) {
  Encoding row = (Encoding)(as_int(scale), 0, 0, 0);
  UNROLLED_FOR (warp, ROW_TERMS * GROUP / 32) row.z += parts[8 + warp];
  return row;
}

GROUP_KERNEL recurrent_resident(RECURRENT_PARAMETERS) {
  local uint4 table_chunks[LOCAL_TABLE_CHUNKS] LINE_ALIGNED;
  local uint4 ring[RING * STEP_CHUNKS] LINE_ALIGNED;
  local int4 states[2][GROUP * OPERAND_BYTES / 16];
  local int4 parts[2][4];
  const Table table = fetch_table(activations, table_chunks);
  OPEN_RUN;
  FIX_CELL;
  const int item = local_id();
  const int position = min(item, UNITS - 1);  // Spare work-items repeat the last unit.
  const long row = get_group_id(0);
  const int length = row_length(&run, row);

  Weights weights[GATES][CHUNKS];
  int starts[GATES];
  Decoder decoders[GATES];
  global const Term* own_terms = run.terms + row * GATES * PADDED;
  UNROLLED_FOR (step, RING - 1) request_terms(ring, own_terms, step, steps, batch);
  UNROLLED_FOR (g, GATES) {
    const int at = g * PADDED + position;
    UNROLLED_FOR (c, CHUNKS) {
      weights[g][c] =
          ((global const Weights*)run.recurrent_weights)[(at / 16 * CHUNKS + c) * 16 + at % 16];
    }
    starts[g] = vectors[k->layout.recurrent_start + at];
    decoders[g] = gate_decoder(k->layout, vectors + k->layout.recurrent_decoders, g, position);
  }
  const Unit unit = load_unit(k, vectors, position);
  Number memory = run.cell_state[row * PADDED + position];
  Number hidden = run.output_state[row * PADDED + position];
  global Hidden* output = output_row(&run, 0, row) + position;
  float state_scale = share_state(states[0], (local int*)parts[0], hidden);

#pragma unroll 1
  for (int step = 0; step < steps; ++step) {
    await_copy_batches(RING - 2);
    barrier(CLK_LOCAL_MEM_FENCE);
    Number step_terms[GATES];
    int products[GATES];
    UNROLLED_FOR (g, GATES) {
      step_terms[g] =
          ((local const Term*)(ring + step % RING * STEP_CHUNKS))[g * PADDED + position];
      products[g] = starts[g];
    }
    UNROLLED_FOR (c, CHUNKS) {
      const Values values = states[step & 1][c];
      UNROLLED_FOR (g, GATES) products[g] = dot_step(products[g], weights[g][c], values);
    }

    request_terms(ring, own_terms, step + RING - 1, steps, batch);

    Flow flow;
    flow.memory = memory;
    const Encoding encoding = shared_encoding((local int*)parts[step & 1], state_scale);
    UNROLLED_FOR (g, GATES)
      enter_gate(k, g, step_terms[g], decode(decoders[g], encoding, products[g]), &flow);
    run_stage(0, k, table, &unit, &flow);
    const bool active = is_active(&run, step, length);
    memory = active ? flow.memory : memory;
    hidden = active ? flow.hidden : hidden;
    state_scale = share_state(states[~step & 1], (local int*)parts[~step & 1], hidden);
    if (item < UNITS) *output = active ? hidden : idle_output(k);
    output += run.output_step_stride;
  }
  if (item < UNITS) {
    run.cell_state[row * PADDED + position] = memory;
    run.output_state[row * PADDED + position] = hidden;
  }
}
