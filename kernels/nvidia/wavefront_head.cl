// The dense layer behind a stack's single step, in float32, for wavefront.cl. A warp takes every
// so many outputs, and its lanes share the depth.

#include "nvidia/wavefront_mail.cl"

#define HEAD_DEPTH CEIL_DIV(UNITS, 32)
#define FOR_HEAD_DEPTH(i, at, width) \
  UNROLLED_FOR (i, HEAD_DEPTH)       \
    for (int at = 32 * i + local_id() % 32; at < (width); at = INT_MAX)

INLINE bool read_head_mail(uint words[HEAD_DEPTH], global const uint* box, int width) {
  uint most = 0;
  FOR_HEAD_DEPTH (i, at, width) words[i] = poll_uint(box + at);
  FOR_HEAD_DEPTH (i, at, width) most = max(most, words[i]);
  return most != UNPOSTED;
}

// Returns false if a wait has run out, or the step will never come.
INLINE bool run_head(local const Values* views, local const StackLayer* head, int member,
                     global char* mailboxes, const StackLaunch* call, int step, Waiter* waiter) {
  const int first = member * (GROUP / 32) + local_id() / 32;
  for (int row = 0; row < call->batch && first < head->units; ++row) {
    global const uint* box = (global const uint*)(mailboxes + call->head_mail) +
                             ((long)step * call->batch + row) * MAIL_WIDTH;
    uint words[HEAD_DEPTH];
    for (int unit = first; unit < head->units; unit += call->head_groups * (GROUP / 32)) {
      float weights[HEAD_DEPTH];
      FOR_HEAD_DEPTH (i, at, head->inputs)
        weights[i] =
            ((global const float*)views[HEAD_WEIGHTS].data)[(long)unit * head->inputs + at];
      const float bias = ((global const float*)views[HEAD_BIAS].data)[unit];
      if (unit == first) {
        UNTIL (read_head_mail(words, box, head->inputs), waiter) {
        }
        if (largest_over_warp(waiter->gave_up)) return false;
      }
      float sum = 0;
      FOR_HEAD_DEPTH (i, at, head->inputs) sum = fma(weights[i], as_float(words[i]), sum);
      UNROLLED_FOR (n, 5) sum += as_float(from_lane_across(as_int(sum), 16 >> n));
      if (local_id() % 32 == 0)
        give_value(views[Y_VIEW], place_in(views[Y_VIEW], step, row, unit),
                   activate(sum + bias, head->activation, head->parameter),
                   call->first_ticket + step);
    }
  }
  return true;
}
