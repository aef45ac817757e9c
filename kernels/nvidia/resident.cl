// Schedule::resident, for small cells without projection or layer norm.
//
// A work-group takes one batch row through every step. Work-item u owns unit u: it keeps that
// unit's row of each recurrent matrix in registers and multiplies by dp4a, so all of a unit's
// gates meet in one work-item. The output state alternates between two copies in local memory,
// which leaves one barrier a step.
//
// Options: UNITS, GATES, PEEPHOLE, GROUP (UNITS rounded up to whole warps), TABLE_IN_LOCAL.

#include "gemm/dot.cl"
#include "recurrent/interface.cl"
#include "nvidia/table.cl"

#define CHUNKS ((UNITS + 15) / 16)
#define PADDED (16 * CHUNKS)
#define OUTPUT_GATE (GATES - 1)
#define STEP_CHUNKS (GATES * PADDED / 8)
#define RING 8

// A step is shorter than a trip to global memory, so input terms arrive through a ring of RING
// steps in local memory.
INLINE void request_terms(local uint4* ring, global const short* terms, int step, int steps,
                          int batch) {
  if (local_id() < STEP_CHUNKS && step < steps) {
    start_copy(local_address(ring + step % RING * STEP_CHUNKS + local_id()),
               terms + (long)step * batch * GATES * PADDED + 8 * local_id(), 16);
  }
  close_copy_batch();
}

kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void lstm_resident(LSTM_PARAMETERS) {
  local uint4 table_chunks[LOCAL_TABLE_CHUNKS] LINE_ALIGNED;
  local uint4 ring[RING * STEP_CHUNKS] LINE_ALIGNED;
  local int4 states[2][GROUP / 16];
  const Table table = fetch_table(activations, table_chunks);
  const int item = local_id();
  const int unit = min(item, UNITS - 1);  // Spare work-items repeat the last unit.
  const long row = get_group_id(0);
  const int length = ROW_LENGTH(row);
  const CellConstants constants = k->cell;
  const int idle_output = k->output.zero;

  Weights weights[GATES][CHUNKS];
  Multiplier recurrent[GATES], peephole[GATES];
  int bias[GATES], peephole_weight[GATES];
  global const short* terms = gate_inputs + row * GATES * PADDED;
  UNROLLED_FOR (step, RING - 1) request_terms(ring, terms, step, steps, batch);
  UNROLLED_FOR (g, GATES) {
    const int at = g * PADDED + unit;
    UNROLLED_FOR (c, CHUNKS) {
      weights[g][c] =
          ((global const Weights*)recurrent_weights)[(at / 16 * CHUNKS + c) * 16 + at % 16];
    }
    recurrent[g] = k->gate[g].recurrent;
    peephole[g] = k->gate[g].peephole;
    bias[g] = vectors[k->recurrent_bias + at];
    peephole_weight[g] = PEEPHOLE ? vectors[k->peephole_weights + at] : 0;
  }
  int cell = cell_state[row * PADDED + unit];
  int hidden = output_state[row * PADDED + unit];
  global char* output = OUTPUT_ROW(0, row) + unit;
  ((local char*)states[0])[item] = hidden;

#pragma unroll 1
  for (int step = 0; step < steps; ++step) {
    await_copy_batches(RING - 2);
    barrier(CLK_LOCAL_MEM_FENCE);
    int sums[GATES], products[GATES];

    UNROLLED_FOR (g, GATES) {
      sums[g] = ((local const short*)(ring + step % RING * STEP_CHUNKS))[g * PADDED + unit];
      products[g] = bias[g];
    }
    UNROLLED_FOR (c, CHUNKS) {
      const Values values = states[step & 1][c];
      UNROLLED_FOR (g, GATES) products[g] = dot_step(products[g], weights[g][c], values);
    }

    request_terms(ring, terms, step + RING - 1, steps, batch);

    int next = cell;
    UNROLLED_FOR (g, GATES) {
      if (g == OUTPUT_GATE) {
        next = next_cell_state(table, constants, cell, sums[FORGET_GATE], sums[CELL_GATE],
                               sums[INPUT_GATE], GATES == 3);
      }
      sums[g] = add_recurrent_term(sums[g], products[g], recurrent[g]);
      if (PEEPHOLE && g != CELL_GATE) {
        sums[g] = add_peephole_term(sums[g], peephole_weight[g] * next, peephole[g], unit, UNITS);
      }
    }
    const int fresh = hidden_state(table, constants, next, sums[OUTPUT_GATE]);
    const bool active = IS_ACTIVE(step, length);
    cell = active ? next : cell;
    hidden = active ? fresh : hidden;
    ((local char*)states[~step & 1])[item] = hidden;
    if (item < UNITS) *output = active ? hidden : idle_output;
    output += output_step_stride;
  }
  if (item < UNITS) {
    cell_state[row * PADDED + unit] = cell;
    output_state[row * PADDED + unit] = hidden;
  }
}
