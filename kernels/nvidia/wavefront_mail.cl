// How values reach a work-group of wavefront.cl, and leave it.
//
// A launch's mail is ProductOperand [part][step][batch][MAIL_WIDTH]: each output state, for the
// next step of its own layer and for the layer above. A dense head reads floats, [step][batch]
// [MAIL_WIDTH]. Every slot is written once and starts with all bits set, which no value has. So a
// message needs no fence, and no writer waits for a reader. Launches use two areas in turn, and
// each sets the other's bits again.
//
// A work-item moves pieces of 16 bytes. It requests up to AT_ONCE of them, and delivers them to
// local memory later.

#include "nvidia/waiting.cl"
#include "stack/views.cl"

#define MAIL_WIDTH (CEIL_DIV(UNITS, 8) * 8)
#define MAIL_PIECES (MAIL_WIDTH * OPERAND_BYTES / 16)
#define UNPOSTED 0xffffffff

typedef struct {
  SpinBudget spin_budget;
  int step;
  bool gave_up;
} Waiter;

// A kernel that stays learns from the door that a step will never come.
INLINE bool keeps_waiting(Waiter* waiter, uint polls) {
  if (STAYS && polls % 16 == 0) {
    const uint2 end = as_uint2(poll_ulong((global ulong*)(waiter->spin_budget.status + SERVED)));
    waiter->gave_up |= end.y == waiter->spin_budget.serial && waiter->step >= end.x;
  }
  waiter->gave_up = waiter->gave_up || !keep_waiting(&waiter->spin_budget, polls);
  return !waiter->gave_up;
}

// The body polls again, after a first time that was in vain.
#define UNTIL(has_arrived, waiter) \
  for (uint polls = 1; !(has_arrived) && keeps_waiting(waiter, polls); ++polls)

INLINE void clear_stale_mail(global char* mailboxes, const StackLaunch* call) {
  for (long i = get_global_id(0); i < call->stale_bytes / 16; i += get_global_size(0))
    ((global uint4*)(mailboxes + call->stale))[i] = UNPOSTED;
}

INLINE uint posted_float(float value) { return min(as_uint(value), UNPOSTED - 1U); }

INLINE uint operand_pair(float low, float high) {
  return HALF_PRODUCTS ? pack_halves(low, high) : pack_bfloat16s(low, high);
}

INLINE void post_operand(global ProductOperand* slot, float value) {
  if (FLOAT32_PRODUCTS) post_uint((global uint*)slot, posted_float(value));
  if (!FLOAT32_PRODUCTS) post_ushort((global ushort*)slot, operand_pair(value, 0));
}

INLINE void keep_operand(local char* row, int position, float value) {
  if (FLOAT32_PRODUCTS) ((local float*)row)[position] = value;
  if (!FLOAT32_PRODUCTS) ((local ushort*)row)[position] = operand_pair(value, 0);
}

INLINE bool has_all_words(uint4 words) {
  return max(max(words.x, words.y), max(words.z, words.w)) != UNPOSTED;
}

// Only from a half with all bits set does the sum carry into that half's top bit.
INLINE bool has_all_halves(uint4 words) {
  const uint4 full = (words & 0x7fff7fff) + 0x00010001 & words;
  return ((full.x | full.y | full.z | full.w) & 0x80008000) == 0;
}

// The team's rows of one step. A row has room for `row_pieces`, a constant.
typedef struct {
  int row_pieces;
  int rows;
  int width;  // The pieces that a row has.
} Pieces;

#define FOR_PIECES(i, row, at, pieces, first)                                        \
  UNROLLED_UP_TO (i, CEIL_DIV(ROWS * (pieces).row_pieces - (first), GROUP), AT_ONCE) \
    for (int row = (uint)((first) + i * GROUP + local_id()) / (pieces).row_pieces,   \
             at = (uint)((first) + i * GROUP + local_id()) % (pieces).row_pieces;    \
         row < (pieces).rows && at < (pieces).width; at = INT_MAX)

INLINE Pieces mail_pieces(int rows, int width) {
  const Pieces pieces = {MAIL_PIECES, rows, CEIL_DIV(width, 8) * OPERAND_BYTES / 2};
  return pieces;
}

INLINE void request_mail(uint4 words[AT_ONCE], global const ProductOperand* box, Pieces pieces,
                         const int first) {
  FOR_PIECES (i, row, at, pieces, first)
    words[i] = poll_uint4((global const uint4*)box + first + i * GROUP + local_id());
}

INLINE bool has_mail(const uint4 words[AT_ONCE], Pieces pieces, const int first) {
  bool has_all = true;
  FOR_PIECES (i, row, at, pieces, first)
    has_all &= FLOAT32_PRODUCTS ? has_all_words(words[i]) : has_all_halves(words[i]);
  return has_all;
}

INLINE void deliver_mail(local char* to, const int stride, uint4 words[AT_ONCE],
                         global const ProductOperand* box, Pieces pieces, const int first,
                         Waiter* waiter) {
  UNTIL (has_mail(words, pieces, first), waiter) request_mail(words, box, pieces, first);
  FOR_PIECES (i, row, at, pieces, first) *(local uint4*)(to + row * stride + 16 * at) = words[i];
}

INLINE void gather_mail(local char* to, const int stride, global const ProductOperand* box,
                        Pieces pieces, Waiter* waiter) {
  UNROLLED_FOR (n, CEIL_DIV(ROWS * MAIL_PIECES, AT_ONCE * GROUP)) {
    uint4 words[AT_ONCE];
    request_mail(words, box, pieces, n * AT_ONCE * GROUP);
    deliver_mail(to, stride, words, box, pieces, n * AT_ONCE * GROUP, waiter);
  }
}

// The same for a view, of which a piece has four values.

typedef struct {
  Values values;
  long first;  // The place of the first row.
  int width;
  int unit_stride;
  Pieces pieces;
} Rows;

INLINE Rows rows_of(Values values, int step, int first_row, int rows, int width, int unit_stride,
                    const int most) {
  const Rows own = {values,
                    place_in(values, step, first_row, 0),
                    width,
                    unit_stride,
                    {CEIL_DIV(most, 4), rows, CEIL_DIV(width, 4)}};
  return own;
}

INLINE uint raw_value(Values from, long at) {
  if (from.kind == HALVES) return ((global const ushort*)from.data)[at];
  return STAYS ? poll_uint((global const uint*)from.data + at)
               : ((global const uint*)from.data)[at];
}

// A piece beyond the end is replaced by the last, so that no load waits for a branch.
INLINE long place_of_piece(const Rows* from, uint index) {
  const Pieces pieces = from->pieces;
  return from->first +
         (long)min((int)(index / pieces.row_pieces), pieces.rows - 1) * from->values.row_stride +
         4 * min((int)(index % pieces.row_pieces), pieces.width - 1);
}

// Aligned halves stay in pairs. Any others get a word each.
INLINE void request_rows(uint4 words[AT_ONCE], const Rows* from, const int first) {
  const Values values = from->values;
  const int passes = CEIL_DIV(ROWS * from->pieces.row_pieces, GROUP), own = first + local_id();
  if (values.kind == ALIGNED_FLOATS) {
    UNROLLED_UP_TO (i, passes, AT_ONCE)
      words[i] = *(global const uint4*)(values.data + 4 * place_of_piece(from, own + i * GROUP));
  } else if (values.kind == ALIGNED_HALVES) {
    UNROLLED_UP_TO (i, passes, AT_ONCE)
      words[i] =
          (uint4)(*(global const uint2*)(values.data + 2 * place_of_piece(from, own + i * GROUP)),
                  0, 0);
  } else {
    FOR_PIECES (i, row, at, from->pieces, first) {
      const long place = from->first + (long)row * values.row_stride;
      uint four[4];
      UNROLLED_FOR (v, 4)
        four[v] = values.kind != ABSENT && 4 * at + v < from->width
                      ? raw_value(values, place + (4 * at + v) * from->unit_stride)
                      : 0;
      words[i] = (uint4)(four[0], four[1], four[2], four[3]);
    }
  }
}

INLINE bool has_rows(const uint4 words[AT_ONCE], const Rows* from, const int first) {
  bool has_all = true;
  FOR_PIECES (i, row, at, from->pieces, first) has_all &= has_all_words(words[i]);
  return !STAYS || from->values.kind != REQUESTED || has_all;
}

INLINE void deliver_rows(local char* to, const int stride, uint4 words[AT_ONCE], const Rows* from,
                         const int first, Waiter* waiter) {
  UNTIL (has_rows(words, from, first), waiter) request_rows(words, from, first);
  FOR_PIECES (i, row, at, from->pieces, first) {
    const uint4 own = words[i];
    const uint4 w =
        from->values.kind == ALIGNED_HALVES ? (uint4)(own.x, own.x >> 16, own.y, own.y >> 16) : own;
    const float4 x = has_halves(from->values) ? (float4)(float_of_half(w.x), float_of_half(w.y),
                                                         float_of_half(w.z), float_of_half(w.w))
                                              : as_float4(w);
    local char* const target = to + row * stride + 4 * OPERAND_BYTES * at;
    if (FLOAT32_PRODUCTS) *(local float4*)target = x;
    if (!FLOAT32_PRODUCTS)
      *(local uint2*)target = (uint2)(operand_pair(x.x, x.y), operand_pair(x.z, x.w));
  }
}

INLINE void gather_rows(local char* to, const int stride, const Rows* from, Waiter* waiter) {
#pragma unroll 1
  for (int first = 0; first < ROWS * from->pieces.row_pieces; first += AT_ONCE * GROUP) {
    const bool is_alone = ROWS * from->pieces.row_pieces <= AT_ONCE * GROUP;
    uint4 words[AT_ONCE];
    request_rows(words, from, is_alone ? 0 : first);
    deliver_rows(to, stride, words, from, is_alone ? 0 : first, waiter);
  }
}

INLINE float await_value(Values from, long at, Waiter* waiter) {
  if (!STAYS || from.kind != REQUESTED) return load_value(from, at);
  uint word = raw_value(from, at);
  UNTIL (word != UNPOSTED, waiter) word = raw_value(from, at);
  return as_float(word);
}

// A reply goes to the host together with its request's ticket.
INLINE void give_value(Values to, long at, float value, uint ticket) {
  if (STAYS && to.kind == REPLIED)
    post_to_host((global ulong*)to.data + at, upsample(ticket, as_uint(value)));
  store_value(to, at, value);
}
