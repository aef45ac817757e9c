// Schedule::resident in plain OpenCL C, for cells of up to MOST_UNITS units and one stage, without
// a projection.
//
// A work-group takes one batch row through every step. Each work-item keeps OWN_COLUMNS rows of the
// recurrent matrix in private memory. Their products meet in local memory, where work-item u
// finishes unit u.

#include "gemm/dot.cl"
#include "recurrent/interface.cl"

#define CHUNKS (MOST_UNITS * OPERAND_BYTES / 16)
#define OWN_COLUMNS (4 * MOST_UNITS / GROUP)

// Without a dot product, the state is unpacked once and not by every work-item.
#if PLAIN_DOT
typedef int Operand;

// `unknown` is zero. It keeps a compiler from unpacking the weights too, into four times the room.
INLINE int add_chunk(int sum, Weights w, local const int4* state, const int chunk, int unknown) {
  w ^= unknown;
  state += 4 * chunk;
  return dot_unpacked(
      w.w, state[3],
      dot_unpacked(w.z, state[2], dot_unpacked(w.y, state[1], dot_unpacked(w.x, state[0], sum))));
}
#else
typedef ProductOperand Operand;

INLINE int add_chunk(int sum, Weights w, local const int4* state, const int chunk, int unknown) {
  return dot_step(sum, w, state[chunk]);
}
#endif

typedef struct {
  int4 state[MOST_UNITS * sizeof(Operand) / 16];
  int products[4 * MOST_UNITS];
  // For a dynamic-range state, in even and odd steps: its largest magnitude and the sum of its
  // codes.
  int totals[2][2];
} Shared;

// `hidden` is zero in work-items without a unit.
INLINE void share_state(local Shared* shared, int step, Number hidden) {
  const int item = get_local_id(0);
#if QUANTIZES_ROWS
  local int* totals = shared->totals[step & 1];
  if (item < MOST_UNITS) atomic_max(totals, as_int(hidden) & INT_MAX);
  barrier(CLK_LOCAL_MEM_FENCE);
  const char code = nearest_code(hidden, inverse_of(symmetric_scale(totals[0])));
  if (item < MOST_UNITS) ((local Operand*)shared->state)[item] = code;
  if (ROW_PARAMS && item < MOST_UNITS) atomic_add(totals + 1, code);
  if (item < 2) shared->totals[~step & 1][item] = 0;
#else
  if (item < MOST_UNITS) ((local Operand*)shared->state)[item] = hidden;
#endif
  barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE RowDequant state_row_dequant(local const Shared* shared, int step) {
#if QUANTIZES_ROWS
  return (RowDequant)(as_int(symmetric_scale(shared->totals[step & 1][0])), 0,
                      shared->totals[step & 1][1], 0);
#else
  return 0;
#endif
}

GROUP_KERNEL recurrent_resident(RECURRENT_PARAMETERS) {
  local Shared shared;
  OPEN_RUN;
  FIX_CELL;
  const int item = get_local_id(0);
  const int padded = pad16(k->layout.units);
  const int chunks = pad16(k->layout.units * OPERAND_BYTES) / 16;
  const bool has_unit = item < k->layout.units;
  const int position = has_unit ? item : 0;
  const long row = get_group_id(0);
  const int length = row_length(&run, row);

  Weights weights[OWN_COLUMNS][CHUNKS];
  UNROLLED_FOR (j, OWN_COLUMNS) {
    const int column = min(item + j * GROUP, GATES * padded - 1);
    global const Weights* own =
        (global const Weights*)run.recurrent_weights + (column & ~15) * chunks + column % 16;
    UNROLLED_FOR (c, CHUNKS) weights[j][c] = c < chunks ? own[16 * c] : (Weights)0;
  }
  Number memory = has_unit ? run.cell_state[row * padded + position] : 0;
  Number hidden = has_unit ? run.output_state[row * padded + position] : 0;
  if (item < 2) shared.totals[0][item] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  for (int step = 0; step < steps; ++step) {
    global const Term* own_terms =
        run.terms + ((long)step * batch + row) * GATES * padded + position;
    Number step_terms[GATES];
    UNROLLED_FOR (g, GATES) step_terms[g] = has_unit ? own_terms[g * padded] : 0;
    share_state(&shared, step, hidden);

    int sums[OWN_COLUMNS] = {0};
    UNROLLED_FOR (c, CHUNKS) {
      UNROLLED_FOR (j, OWN_COLUMNS)
        sums[j] = add_chunk(sums[j], weights[j][c], shared.state, c, step >> 30);
    }
    UNROLLED_FOR (j, OWN_COLUMNS) shared.products[item + j * GROUP] = sums[j];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (!has_unit) continue;

    Flow flow;
    flow.memory = memory;
    UNROLLED_FOR (g, GATES) {
      const int at = g * padded + item;
      const ColumnDequant by =
          gate_column_dequant(k->layout, vectors + k->layout.recurrent_column_dequants, g, item);
      const int product = add_sums(shared.products[at], vectors[k->layout.recurrent_start + at]);
      enter_gate(k, g, step_terms[g], decode(by, state_row_dequant(&shared, step), product), &flow);
    }
    const Unit unit = load_unit(k, vectors, item);
    run_stage(0, k, activations, &unit, &flow);
    const bool active = is_active(&run, step, length);
    memory = active ? flow.memory : memory;
    hidden = active ? flow.hidden : hidden;
    output_row(&run, step, row)[item] = active ? hidden : idle_output(k);
  }
  if (has_unit) {
    run.cell_state[row * padded + item] = memory;
    run.output_state[row * padded + item] = hidden;
  }
}
