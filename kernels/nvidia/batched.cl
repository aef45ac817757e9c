// Schedule::batched: the time loop for large batches of cells with up to BLOCKS x 64 outputs.
//
// As in cooperative.cl, a team of GROUPS work-groups holds one copy of the weights and takes
// TEAM_ROWS batch rows through every step. That kernel spends bandwidth to save latency; this one
// does the opposite. Vectors travel as plain bytes between meetings (mailbox.cl), and products
// stay in registers until they are int16 sums.
//
// A group owns 64 units. For the recurrent product, two warps hold each gate (held_columns.cl).
// For the elementwise parts, a warp takes every eighth row and a lane a pair of units.
//
// A team's mailboxes are: the meeting's count, in 256 bytes; totals, ulong [4][TEAM_ROWS][2];
// output states, int8 [2][TEAM_ROWS][PADDED_OUTPUTS]; and the hidden state (projection.cl).
//
// Further options: UNITS, OUTPUTS, GATES, PEEPHOLE, LAYER_NORM, PROJECTION, TEAM_MAILBOX_BYTES,
// TABLE_IN_LOCAL.

#define SCARCE_REGISTERS
#include "common/norm.cl"
#include "recurrent/interface.cl"
#include "nvidia/held_columns.cl"
#include "nvidia/mailbox.cl"
#include "nvidia/moments.cl"
#include "nvidia/projection.cl"
#include "nvidia/table.cl"

#define PADDED_UNITS ((UNITS + 15) & ~15)
#define PADDED_OUTPUTS ((OUTPUTS + 15) & ~15)
#define ROW_SUMS (GATES * PADDED_UNITS)
#define OUTPUT_GATE (GATES - 1)
#define ROW_TILES (TEAM_ROWS / 16)
#define TOTALS_BOX 256
#define STATE_BOX(step) (TOTALS_BOX + TEAM_ROWS * (64 + (step) % 2 * PADDED_OUTPUTS))
#define HIDDEN_BOX (TOTALS_BOX + TEAM_ROWS * (64 + 2 * PADDED_OUTPUTS))
#define FOR_OWN_ROWS(row) \
  _Pragma("unroll 2") for (int i = 0, row = local_id() / 32; i < TEAM_ROWS / 8; ++i, row += 8)

// Local memory. An int holds the int16 values of a pair of units.
typedef struct __attribute__((aligned(16))) {
  union {
    char states[TEAM_ROWS][ROW_STRIDE];
    struct {
      int sums[GATES][TEAM_ROWS][36];  // 4 more avoid bank conflicts.
      RowStatistics statistics[GATES][TEAM_ROWS];
    } gate;
    SliceSums slices[SLICES];
  } part;
  ulong2 totals_seen[GATES * TEAM_ROWS];
  int cells[TEAM_ROWS][32];
  int lengths[TEAM_ROWS];
} Shared;

// One step of a team's rows.
typedef struct {
  local Shared* shared;
  constant LstmConstants* k;
  global const int* vectors;
  int rows;  // Of TEAM_ROWS, those that the batch fills.
  int time;
  global const char* state;
  global char* next_state;
  global char* output;
  long output_stride;
} Step;

INLINE int member(void) { return (int)get_group_id(0) % GROUPS; }
INLINE int2 unpack_shorts(int pair) { return (int2)((short)pair, pair >> 16); }

// ---- The recurrent product

INLINE int held_gate(void) { return local_id() / 64; }
INLINE int held_unit(void) { return 64 * member() + local_id() / 32 % 2 * 32 + lane_column(); }
INLINE int held_column(void) { return held_gate() * PADDED_UNITS + held_unit(); }
INLINE bool holds_units(void) { return held_gate() < GATES && held_unit() < UNITS; }

typedef struct {
  int2 sums[ROW_TILES][4];  // Two pairs for each of the lane's rows.
  int bias[4];
} Terms;

INLINE void load_terms(Terms* terms, const Step* step, global const short* inputs) {
  const bool exists = holds_units();
  const int rows = exists ? step->rows - lane_row(0) : 0;
  inputs += lane_row(0) * ROW_SUMS + held_column();
  UNROLLED_FOR (i, 4 * ROW_TILES) {
    const int row = row_step(i);
    terms->sums[i / 4][i % 4] = row < rows ? *(global const int2*)(inputs + row * ROW_SUMS) : 0;
  }
  global const int* bias = step->vectors + step->k->recurrent_bias + held_column();
  UNROLLED_FOR (c, 4) terms->bias[c] = exists ? bias[c] : 0;
}

INLINE int add_recurrent_pair(int pair, const int products[2], Multiplier by) {
  const int2 sums = unpack_shorts(pair);
  return pack_shorts(add_recurrent_term(sums.x, products[0], by),
                     add_recurrent_term(sums.y, products[1], by));
}

// Leaves every gate's sums in local memory.
INLINE void add_recurrent_product(const Step* step, const HeldColumns* held, Terms* terms) {
  local Shared* shared = step->shared;
  UNROLLED_FOR (part, 2) {
    const int row = 32 * part + local_id() / 8;
    const uint target = local_address(shared->part.states) + held_position(row, own_chunk());
    global const char* source = step->state + row * PADDED_OUTPUTS + own_chunk();
    FOR_LINES (line) {
      if (row < step->rows && 128 * line + own_chunk() < OUTPUTS)
        start_copy(target + 128 * line, source + 128 * line, 16);
    }
    close_copy_batch();
  }
  const Multiplier by = step->k->gate[held_gate()].recurrent;
  UNROLLED_FOR (tile, ROW_TILES) {
    if (tile == 0) await_copy_batches(1);
    if (tile == 2) await_copy_batches(0);
    if (tile % 2 == 0) barrier(CLK_LOCAL_MEM_FENCE);
    int products[4][4];
    multiply_columns(products, held, shared->part.states[16 * tile], 16, terms->bias);
    UNROLLED_FOR (r, 4) {
      const int2 pairs = terms->sums[tile][r];
      terms->sums[tile][r] = (int2)(add_recurrent_pair(pairs.x, products[r], by),
                                    add_recurrent_pair(pairs.y, products[r] + 2, by));
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (held_gate() < GATES) {
    local int* first = &shared->part.gate.sums[held_gate()][lane_row(0)][held_unit() % 64 / 2];
    UNROLLED_FOR (i, 4 * ROW_TILES) {
      *(local int2*)(first + row_step(i) * 36) = terms->sums[i / 4][i % 4];
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
}

// ---- The elementwise parts. Units that do not exist have zero weights, and so zero sums.

INLINE int own_unit(void) { return 64 * member() + local_id() % 32 * 2; }

INLINE int2 own_pair_of(const Step* step, int vector, const int gate) {
  global const int* own = step->vectors + vector + gate * PADDED_UNITS + own_unit();
  return own_unit() < UNITS ? *(global const int2*)own : 0;
}

INLINE void add_peephole(const Step* step, const int gate) {
  const int2 weights = own_pair_of(step, step->k->peephole_weights, gate);
  const Multiplier by = step->k->gate[gate].peephole;
  const int lane = local_id() % 32;
  FOR_OWN_ROWS (row) {
    local int* pair = &step->shared->part.gate.sums[gate][row][lane];
    const int2 sums = unpack_shorts(*pair);
    const int2 products = weights * unpack_shorts(step->shared->cells[row][lane]);
    *pair = pack_shorts(add_peephole_term(sums.x, products.x, by, own_unit(), UNITS),
                        add_peephole_term(sums.y, products.y, by, own_unit() + 1, UNITS));
  }
}

// Of gates [begin, end). Work-item gate * TEAM_ROWS + row finds that row's.
INLINE void find_statistics(const Step* step, const int begin, const int end,
                            global char* mailboxes, Patience* patience) {
  if (PEEPHOLE) barrier(CLK_LOCAL_MEM_FENCE);
  local Shared* shared = step->shared;
  const int item = local_id();
  const int gate = item / TEAM_ROWS;
  const int row = item % TEAM_ROWS;
  if (gate >= begin && gate < end && row < step->rows) {
    Moments own = {0, 0, 0};
    UNROLLED_FOR (c, 8) add_pairs(&own, ((local const int4*)shared->part.gate.sums[gate][row])[c]);
    ulong2 seen = shared->totals_seen[item];
    const long2 all = total_over_team((global ulong*)(mailboxes + TOTALS_BOX) + 2 * item,
                                      (long2)(own.sum, sum_of_squares(own)), &seen, patience);
    shared->totals_seen[item] = seen;
    shared->part.gate.statistics[gate][row] =
        row_statistics(all.x, all.y, UNITS, step->k->gate[gate].norm.variance_floor);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
}

typedef struct {
  int2 weights;
  int2 bias;
  Multiplier output;
} GateNorm;

INLINE int2 finished_sums(const Step* step, const GateNorm norms[GATES], const int gate, int row,
                          int lane) {
  const int2 sums = unpack_shorts(step->shared->part.gate.sums[gate][row][lane]);
  if (!LAYER_NORM) return sums;
  const RowStatistics statistics = step->shared->part.gate.statistics[gate][row];
  const GateNorm norm = norms[gate];
  return (
      int2)(sat16(normalize_value(sums.x, statistics, norm.weights.x, norm.bias.x, norm.output)),
            sat16(normalize_value(sums.y, statistics, norm.weights.y, norm.bias.y, norm.output)));
}

INLINE int2 update_cells(const Step* step, const GateNorm norms[GATES], Table table,
                         CellConstants k, int row, int lane) {
  const int2 forget = finished_sums(step, norms, FORGET_GATE, row, lane);
  const int2 cell = finished_sums(step, norms, CELL_GATE, row, lane);
  const int2 input = finished_sums(step, norms, INPUT_GATE, row, lane);
  const int2 old = unpack_shorts(step->shared->cells[row][lane]);
  const int2 next = (int2)(next_cell_state(table, k, old.x, forget.x, cell.x, input.x, GATES == 3),
                           next_cell_state(table, k, old.y, forget.y, cell.y, input.y, GATES == 3));
  if (step->time < step->shared->lengths[row]) {
    step->shared->cells[row][lane] = pack_shorts(next.x, next.y);
  }
  return next;
}

// An idle row's state is the one that this same work-item stored a step ago.
INLINE void emit(const Step* step, int row, int position, int value) {
  if (row >= step->rows || position >= OUTPUTS) return;
  const bool active = step->time < step->shared->lengths[row];
  const int at = row * PADDED_OUTPUTS + position;
  step->next_state[at] = active ? value : step->state[at];
  step->output[row * step->output_stride + position] = active ? value : step->k->output.zero;
}

// From the sums to the new cell state, and to the hidden state or the output.
INLINE void update_units(const Step* step, const LstmConstants* fixed, Table table,
                         global char* mailboxes, Patience* patience) {
  const int lane = local_id() % 32;
  GateNorm norms[GATES];
  UNROLLED_FOR (g, GATES) {
    norms[g].weights = LAYER_NORM ? own_pair_of(step, fixed->norm_weights, g) : 0;
    norms[g].bias = LAYER_NORM ? own_pair_of(step, fixed->norm_bias, g) : 0;
    norms[g].output = fixed->gate[g].norm.output;
    if (PEEPHOLE && g != CELL_GATE && g != OUTPUT_GATE) add_peephole(step, g);
  }
  if (LAYER_NORM) find_statistics(step, 0, PEEPHOLE ? OUTPUT_GATE : GATES, mailboxes, patience);
  if (PEEPHOLE) {
    FOR_OWN_ROWS (row) update_cells(step, norms, table, fixed->cell, row, lane);
    add_peephole(step, OUTPUT_GATE);
    if (LAYER_NORM) find_statistics(step, OUTPUT_GATE, GATES, mailboxes, patience);
  }
  global ushort* box = (global ushort*)(mailboxes + HIDDEN_BOX) + member() * TEAM_ROWS * 32 + lane;
  const int unit = own_unit();
  FOR_OWN_ROWS (row) {
    const int2 output = finished_sums(step, norms, OUTPUT_GATE, row, lane);
    const int2 cells = PEEPHOLE ? unpack_shorts(step->shared->cells[row][lane])
                                : update_cells(step, norms, table, fixed->cell, row, lane);
    const int2 hidden = (int2)(hidden_state(table, fixed->cell, cells.x, output.x),
                               hidden_state(table, fixed->cell, cells.y, output.y));
    if (PROJECTION) {
      box[32 * row] = pack_chars(hidden.x, hidden.y);
    } else {
      emit(step, row, unit, hidden.x);
      emit(step, row, unit + 1, hidden.y);
    }
  }
}

INLINE void emit_projection(const Step* step, OutputConstants k, local const int4* weights,
                            global const char* hidden) {
  // A work-item keeps one output, of every few rows.
  const int rows_at_once = GROUP / GROUP_OUTPUTS;
  const int own = local_id() % GROUP_OUTPUTS;
  const int position = first_projected_output(member()) + own;
  const int bias = step->vectors[step->k->projection_bias + min(position, OUTPUTS - 1)];
  project(step->shared->part.slices, weights, hidden, member());
  barrier(CLK_LOCAL_MEM_FENCE);
  const int first = local_id() / GROUP_OUTPUTS;
  UNROLLED_FOR (i, (PROJECTION_ROWS - 1) / rows_at_once + 1) {
    const int row = first + i * rows_at_once;
    if (first >= rows_at_once || row >= PROJECTION_ROWS) continue;
    emit(step, first_projected_row(member()) + row, position,
         projected_state(k, projected_product(step->shared->part.slices, row, own) + bias));
  }
}

// ---- The time loop. The arguments are those of cooperative.cl.

kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void lstm_batched(
    LSTM_PARAMETERS, global const char* previous_output_state,
    global const short* previous_cell_state, global char* mailboxes, global uint* status,
    uint serial, uint poll_limit, const LstmConstants fixed) {
  local Shared shared LINE_ALIGNED;
  local uint4 table_chunks[LOCAL_TABLE_CHUNKS] LINE_ALIGNED;
  local int4 projection_chunks[PROJECTION ? PROJECTION_CHUNKS : 1] LINE_ALIGNED;
  const Table table = fetch_table(activations, table_chunks);
  if (PROJECTION) fetch_projection(projection_chunks, projection_weights, member());
  HeldColumns held;
  hold_columns(&held, recurrent_weights, PADDED_OUTPUTS, held_column(), 1, holds_units() ? 4 : 0);
  if (local_id() < GATES * TEAM_ROWS) shared.totals_seen[local_id()] = 0;
  const int team = get_group_id(0) / GROUPS;
  mailboxes += team * TEAM_MAILBOX_BYTES;
  Meeting meeting = {(global uint*)mailboxes, 0};
  Patience patience = {status, serial, poll_limit};

  for (int first = team * TEAM_ROWS; first < batch;
       first += (int)get_num_groups(0) / GROUPS * TEAM_ROWS) {
    const int rows = min(TEAM_ROWS, batch - first);
    if (local_id() < TEAM_ROWS) {
      shared.lengths[local_id()] = local_id() < rows ? ROW_LENGTH(first + local_id()) : 0;
    }
    FOR_OWN_ROWS (row) {
      global const short* pair =
          previous_cell_state + (long)(first + row) * PADDED_UNITS + own_unit();
      shared.cells[row][local_id() % 32] =
          row < rows && own_unit() < UNITS ? *(global const int*)pair : 0;
    }

#pragma unroll 1
    for (int s = 0; s < steps; ++s) {
      const long own_state = (long)first * PADDED_OUTPUTS;
      const Step step = {&shared,
                         k,
                         vectors,
                         rows,
                         first_time + s * time_direction,
                         s == 0 ? previous_output_state + own_state : mailboxes + STATE_BOX(s + 1),
                         s == steps - 1 ? output_state + own_state : mailboxes + STATE_BOX(s),
                         OUTPUT_ROW(s, first),
                         output_row_stride};
      global const short* inputs = gate_inputs + ((long)s * batch + first) * ROW_SUMS;
      Terms terms;
      load_terms(&terms, &step, inputs);
      await_team(&meeting, &patience);
      add_recurrent_product(&step, &held, &terms);
      if (s + 1 < steps && local_id() / 4 < rows && local_id() % 4 < GATES) {
        prefetch_line(inputs + (long)(batch + local_id() / 4) * ROW_SUMS +
                      local_id() % 4 * PADDED_UNITS + 64 * member());
      }
      update_units(&step, &fixed, table, mailboxes, &patience);
      if (PROJECTION) {
        arrive(&meeting);
        await_team(&meeting, &patience);
        emit_projection(&step, fixed.output, projection_chunks, mailboxes + HIDDEN_BOX);
      }
      arrive(&meeting);
    }

    FOR_OWN_ROWS (row) {
      global short* pair = cell_state + (long)(first + row) * PADDED_UNITS + own_unit();
      if (row < rows && own_unit() < UNITS) *(global int*)pair = shared.cells[row][local_id() % 32];
    }
  }
}
