// The sum and the sum of squares of up to 256 int16 values, which arrive in packed pairs.
// With x = 256 h + l, x^2 = 256 x h + x l, and dp2a forms two such products at a time.

#include "nvidia/ptx.cl"

typedef struct {
  int sum;
  int by_low_bytes;
  int by_high_bytes;
} Moments;

INLINE void add_pair(Moments* to, int pair) {
  const uint bytes = pick_bytes(pair, 0, 0x3120);
  to->sum = dp2a_low_unsigned(pair, 0x0101, to->sum);
  to->by_low_bytes = dp2a_low_unsigned(pair, bytes, to->by_low_bytes);
  to->by_high_bytes = dp2a_high_signed(pair, bytes, to->by_high_bytes);
}

INLINE void add_pairs(Moments* to, int4 pairs) {
  add_pair(to, pairs.x);
  add_pair(to, pairs.y);
  add_pair(to, pairs.z);
  add_pair(to, pairs.w);
}

INLINE long sum_of_squares(Moments of) { return 256L * of.by_high_bytes + of.by_low_bytes; }
