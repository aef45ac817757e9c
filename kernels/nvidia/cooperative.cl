// Schedule::cooperative: the time loop for any cell whose weights fit in the device's registers.
//
// GROUPS work-groups form a team that holds one copy of the weights (held_matrix.cl). A group owns
// GROUP_UNITS units with all their gates, and GROUP_OUTPUTS rows of the projection. A team takes
// TEAM_ROWS batch rows through every step, then the next rows that no other team has. Within a
// step the groups exchange (mailbox.cl) layer-norm totals, the projection's input and the new
// output state.
//
// In the elementwise parts a work-item keeps one unit, or one output, of every few rows.
//
// A team's mailboxes are: totals, ulong [TEAM_ROWS][4][2]; output states, ushort
// [2][TEAM_ROWS][PADDED_OUTPUTS]; and hidden states, ushort [2][TEAM_ROWS][PADDED_UNITS].
//
// Further options: UNITS, OUTPUTS, GATES, PEEPHOLE, LAYER_NORM, PROJECTION, GROUP, GATE_SLICES,
// PROJECTION_SLICES, MOST_TILES, MOST_BLOCKS, VALUE_STRIDE, TEAM_MAILBOX_BYTES, TABLE_IN_LOCAL.

#include "common/norm.cl"
#include "recurrent/interface.cl"
#include "nvidia/held_matrix.cl"
#include "nvidia/mailbox.cl"
#include "nvidia/moments.cl"
#include "nvidia/table.cl"

#define PADDED_UNITS (CEIL_DIV(UNITS, 16) * 16)
#define PADDED_OUTPUTS (CEIL_DIV(OUTPUTS, 16) * 16)
#define OUTPUT_GATE (GATES - 1)
#define GATE_TILES (GATES * GROUP_UNITS / 16)
#define PROJECTION_TILES (GROUP_OUTPUTS / 16)
#define OWN_CELLS CEIL_DIV(TEAM_ROWS* GROUP_UNITS, GROUP)
#define OWN_OUTPUTS CEIL_DIV(TEAM_ROWS* GROUP_OUTPUTS, GROUP)
#define CELL_ROW(i) ((local_id() + (i)*GROUP) / GROUP_UNITS)
#define OUTPUT_ROW_OF(i) ((local_id() + (i)*GROUP) / GROUP_OUTPUTS)
#define GATE_PRODUCTS (GATE_SLICES * PRODUCT_STRIDE(GATE_TILES))
#define PROJECTION_PRODUCTS (PROJECTION * PROJECTION_SLICES * PRODUCT_STRIDE(PROJECTION_TILES))
#define NORM_STRIDE (GROUP_UNITS + 8)

// What a work-item needs to talk to its team.
typedef struct {
  global char* mailboxes;
  local char* values;  // The operand of the next product, [row][VALUE_STRIDE].
  int rows;            // Of TEAM_ROWS, those that the batch fills.
  uint round;
  ulong2 totals_seen;
  Patience patience;
} Team;

enum { OUTPUT_BOX, HIDDEN_BOX };

INLINE int box_width(const int box) { return box == OUTPUT_BOX ? PADDED_OUTPUTS : PADDED_UNITS; }

INLINE global ushort* open_box(const Team* team, const int box) {
  const int before = 32 + (box == HIDDEN_BOX ? 2 * PADDED_OUTPUTS : 0);
  return (global ushort*)team->mailboxes + TEAM_ROWS * (before + team->round % 2 * box_width(box));
}

INLINE void send(const Team* team, const int box, int row, int position, int value) {
  if (GROUPS == 1) {
    team->values[row * VALUE_STRIDE + position] = value;
  } else {
    post_byte(open_box(team, box) + row * box_width(box) + position, value, team->round);
  }
}

INLINE void receive(Team* team, const int box) {
  if (GROUPS > 1) {
    collect_bytes(open_box(team, box), box_width(box), TEAM_ROWS, team->rows, team->round,
                  team->values, VALUE_STRIDE, &team->patience);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
}

typedef struct {
  local short* sums;  // [row][gate][NORM_STRIDE]
  local RowStatistics* statistics;
  int variance_floor;  // Of the gate whose statistics this work-item finds.
  Multiplier output[GATES];
  int weight[GATES];
  int bias[GATES];
} Norm;

// Normalizes the sums of gates [begin, end). Work-item row * GATES + gate finds the statistics.
INLINE void normalize_gates(int sums[OWN_CELLS][GATES], const int begin, const int end,
                            bool real_unit, const Norm* norm, Team* team) {
  const int item = local_id();
  UNROLLED_FOR (i, OWN_CELLS)
    UNROLLED_FOR (g, GATES)
      if (g >= begin && g < end) {
        if (CELL_ROW(i) >= team->rows) continue;
        norm->sums[(CELL_ROW(i) * GATES + g) * NORM_STRIDE + item % GROUP_UNITS] =
            real_unit ? sums[i][g] : 0;
      }
  barrier(CLK_LOCAL_MEM_FENCE);
  const int gate = item % GATES;
  if (item < team->rows * GATES && gate >= begin && gate < end) {
    Moments own = {0, 0, 0};
    local const int4* pairs = (local const int4*)(norm->sums + item * NORM_STRIDE);
    UNROLLED_FOR (c, GROUP_UNITS / 8) add_pairs(&own, pairs[c]);
    long2 all = (long2)(own.sum, sum_of_squares(own));
    if (GROUPS > 1) {
      all = total_over_team((global ulong*)team->mailboxes + 2 * item, all, &team->totals_seen,
                            &team->patience);
    }
    norm->statistics[item] = row_statistics(all.x, all.y, UNITS, norm->variance_floor);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLLED_FOR (i, OWN_CELLS)
    UNROLLED_FOR (g, GATES)
      if (g >= begin && g < end) {
        sums[i][g] = sat16(normalize_value(
            sums[i][g], norm->statistics[min(CELL_ROW(i), TEAM_ROWS - 1) * GATES + g],
            norm->weight[g], norm->bias[g], norm->output[g]));
      }
}

// `fixed` is *k again. As an argument it lies in the constant bank, which instructions read at no
// cost in registers.
kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void lstm_cooperative(
    LSTM_PARAMETERS, global const char* previous_output_state,
    global const short* previous_cell_state, global char* mailboxes, global uint* status,
    uint serial, uint poll_limit, const LstmConstants fixed) {
  local uint4 table_chunks[LOCAL_TABLE_CHUNKS] LINE_ALIGNED;
  local uint4 value_chunks[CEIL_DIV(TEAM_ROWS, 8) * 8 * VALUE_STRIDE / 16];
  local int products[TEAM_ROWS *
                     (GATE_PRODUCTS > PROJECTION_PRODUCTS ? GATE_PRODUCTS : PROJECTION_PRODUCTS)];
  local uint4 norm_chunks[LAYER_NORM ? TEAM_ROWS * GATES * NORM_STRIDE / 8 : 1];
  local RowStatistics statistics[TEAM_ROWS * GATES];
  local int row_lengths[TEAM_ROWS];
  const Table table = fetch_table(activations, table_chunks);
  const int item = local_id();
  const int member = get_group_id(0) % GROUPS;
  const int team_index = get_group_id(0) / GROUPS;
  Team team = {mailboxes + team_index * TEAM_MAILBOX_BYTES,
               (local char*)value_chunks,
               0,
               0,
               (ulong2)0,
               {status, serial, poll_limit}};

  const Holding gates = HOLDING(GATE_TILES, PADDED_OUTPUTS, GATE_SLICES);
  int gate_weights[HELD_WORDS(GATE_TILES, PADDED_OUTPUTS, GATE_SLICES)];
  UNROLLED_UP_TO (i, gates.warp_tiles, MOST_TILES) {
    const int tile = first_own_tile(gates) + i;
    const int gate = tile / (GROUP_UNITS / 16);
    const int first_unit = member * GROUP_UNITS + tile * 16 % GROUP_UNITS;
    const bool exists = gate < GATES && first_unit < UNITS;
    hold_tile(gate_weights, gates, i, recurrent_weights,
              exists ? (gate * PADDED_UNITS + first_unit) / 16 : -1);
  }
  const int unit = member * GROUP_UNITS + item % GROUP_UNITS;
  const int safe_unit = min(unit, UNITS - 1);
  Norm norm = {(local short*)norm_chunks, statistics, k->gate[item % GATES].norm.variance_floor};
  int bias[GATES], peephole[GATES];
  UNROLLED_FOR (g, GATES) {
    global const int* own = vectors + g * PADDED_UNITS + safe_unit;
    bias[g] = own[k->recurrent_bias];
    peephole[g] = PEEPHOLE ? own[k->peephole_weights] : 0;
    norm.output[g] = fixed.gate[g].norm.output;
    norm.weight[g] = LAYER_NORM ? own[k->norm_weights] : 0;
    norm.bias[g] = LAYER_NORM ? own[k->norm_bias] : 0;
  }

  // Without a projection the outputs are the units, and GROUP_OUTPUTS is GROUP_UNITS.
  const int position = member * GROUP_OUTPUTS + item % GROUP_OUTPUTS;
  const int safe_position = min(position, OUTPUTS - 1);
#if PROJECTION
  const Holding projection = HOLDING(PROJECTION_TILES, PADDED_UNITS, PROJECTION_SLICES);
  int projection_held[HELD_WORDS(PROJECTION_TILES, PADDED_UNITS, PROJECTION_SLICES)];
  UNROLLED_UP_TO (i, projection.warp_tiles, MOST_TILES) {
    const int tile = member * PROJECTION_TILES + first_own_tile(projection) + i;
    hold_tile(projection_held, projection, i, projection_weights, 16 * tile < OUTPUTS ? tile : -1);
  }
  const int projection_bias = vectors[k->projection_bias + safe_position];
#endif
  await_copy_batches(0);

  const int all_teams_rows = get_num_groups(0) / GROUPS * TEAM_ROWS;
  for (int first = team_index * TEAM_ROWS; first < batch; first += all_teams_rows) {
    team.rows = min(TEAM_ROWS, batch - first);
    for (int i = item; i < team.rows * (PADDED_OUTPUTS / 16); i += GROUP) {
      value_chunks[i / (PADDED_OUTPUTS / 16) * (VALUE_STRIDE / 16) + i % (PADDED_OUTPUTS / 16)] =
          ((global const uint4*)previous_output_state)[(long)first * (PADDED_OUTPUTS / 16) + i];
    }
    if (item < team.rows) row_lengths[item] = ROW_LENGTH(first + item);

    // Work-items past the last row, unit or output repeat that one and store nothing.
    int cells[OWN_CELLS], states[OWN_OUTPUTS], sums[OWN_CELLS][GATES];
    global const short* inputs = gate_inputs + (long)first * GATES * PADDED_UNITS + safe_unit;
    UNROLLED_FOR (i, OWN_CELLS) {
      const int row = min(CELL_ROW(i), team.rows - 1);
      cells[i] = previous_cell_state[(long)(first + row) * PADDED_UNITS + safe_unit];
      UNROLLED_FOR (g, GATES) sums[i][g] = inputs[(row * GATES + g) * PADDED_UNITS];
    }
    UNROLLED_FOR (i, OWN_OUTPUTS) {
      const long row = first + min(OUTPUT_ROW_OF(i), team.rows - 1);
      states[i] = previous_output_state[row * PADDED_OUTPUTS + safe_position];
    }
    barrier(CLK_LOCAL_MEM_FENCE);

#pragma unroll 1
    for (int step = 0; step < steps; ++step, ++team.round) {
      multiply_held(gate_weights, gates, team.values, products);
      barrier(CLK_LOCAL_MEM_FENCE);

      // The output gate has to wait for the new cell state only if it has a peephole.
      const int early_gates = PEEPHOLE ? OUTPUT_GATE : GATES;
      UNROLLED_FOR (i, OWN_CELLS)
        UNROLLED_FOR (g, GATES) {
          const int row = min(CELL_ROW(i), TEAM_ROWS - 1);
          const int product =
              held_product(gates, products, row, g * GROUP_UNITS + item % GROUP_UNITS);
          sums[i][g] = add_recurrent_term(sums[i][g], product + bias[g], fixed.gate[g].recurrent);
          if (PEEPHOLE && g != CELL_GATE && g != OUTPUT_GATE) {
            sums[i][g] = add_peephole_term(sums[i][g], peephole[g] * cells[i],
                                           fixed.gate[g].peephole, unit, UNITS);
          }
        }
      if (LAYER_NORM) normalize_gates(sums, 0, early_gates, unit < UNITS, &norm, &team);
      UNROLLED_FOR (i, OWN_CELLS) {
        const int next = next_cell_state(table, fixed.cell, cells[i], sums[i][FORGET_GATE],
                                         sums[i][CELL_GATE], sums[i][INPUT_GATE], GATES == 3);
        if (IS_ACTIVE(step, row_lengths[min(CELL_ROW(i), TEAM_ROWS - 1)])) cells[i] = next;
        if (PEEPHOLE) {
          sums[i][OUTPUT_GATE] =
              add_peephole_term(sums[i][OUTPUT_GATE], peephole[OUTPUT_GATE] * next,
                                k->gate[OUTPUT_GATE].peephole, unit, UNITS);
        }
      }
      if (LAYER_NORM && PEEPHOLE)
        normalize_gates(sums, OUTPUT_GATE, GATES, unit < UNITS, &norm, &team);

      int fresh[OWN_CELLS > OWN_OUTPUTS ? OWN_CELLS : OWN_OUTPUTS];
      UNROLLED_FOR (i, OWN_CELLS)
        fresh[i] = hidden_state(table, fixed.cell, cells[i], sums[i][OUTPUT_GATE]);
#if PROJECTION
      UNROLLED_FOR (i, OWN_CELLS) {
        if (CELL_ROW(i) < team.rows && unit < PADDED_UNITS)
          send(&team, HIDDEN_BOX, CELL_ROW(i), unit, fresh[i]);
      }
#endif

      // The next step's input terms travel while the team talks.
      if (step + 1 < steps) inputs += (long)batch * GATES * PADDED_UNITS;
      UNROLLED_FOR (i, OWN_CELLS)
        UNROLLED_FOR (g, GATES) {
          sums[i][g] = inputs[(min(CELL_ROW(i), team.rows - 1) * GATES + g) * PADDED_UNITS];
        }

#if PROJECTION
      if (member * GROUP_OUTPUTS < OUTPUTS) {
        receive(&team, HIDDEN_BOX);
        multiply_held(projection_held, projection, team.values, products);
        barrier(CLK_LOCAL_MEM_FENCE);
      }
      UNROLLED_FOR (i, OWN_OUTPUTS) {
        const int row = min(OUTPUT_ROW_OF(i), TEAM_ROWS - 1);
        fresh[i] = projected_state(
            fixed.output,
            held_product(projection, products, row, item % GROUP_OUTPUTS) + projection_bias);
      }
#endif
      UNROLLED_FOR (i, OWN_OUTPUTS) {
        const int row = OUTPUT_ROW_OF(i);
        if (row >= team.rows || position >= PADDED_OUTPUTS) continue;
        const bool active = IS_ACTIVE(step, row_lengths[row]);
        if (active) states[i] = fresh[i];
        send(&team, OUTPUT_BOX, row, position, states[i]);
        if (position < OUTPUTS)
          OUTPUT_ROW(step, first + row)[position] = active ? states[i] : fixed.output.zero;
      }
      receive(&team, OUTPUT_BOX);
    }

    UNROLLED_FOR (i, OWN_CELLS) {
      const long row = first + CELL_ROW(i);
      if (CELL_ROW(i) < team.rows && unit < UNITS) cell_state[row * PADDED_UNITS + unit] = cells[i];
    }
    UNROLLED_FOR (i, OWN_OUTPUTS) {
      const long row = first + OUTPUT_ROW_OF(i);
      if (OUTPUT_ROW_OF(i) < team.rows && position < OUTPUTS)
        output_state[row * PADDED_OUTPUTS + position] = states[i];
    }
  }
}
