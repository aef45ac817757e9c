// The work-group by which wavefront.cl talks to the host, when it STAYS on the card. Its steps are
// then requests, which arrive one at a time.
//
// Each word of a request or a reply travels in a ulong with its ticket above it, so that it shows
// by itself whether it has arrived. The host writes a request from its end to its start. The door
// copies it into the mail, where it also remains for a rescue.

#include "nvidia/wavefront_mail.cl"

// The pairs of words that a work-item polls. The rest of a long request takes a further round trip.
#define POLLED CEIL_DIV(512, GROUP)

// For a view of REQUEST_BUFFER or REPLY_BUFFER.
INLINE Values open_door_view(StackView view, int direction, global char* mailboxes,
                             global ulong* host, const StackLaunch* call) {
  const long first = view.offset / 4 + direction * view.direction_stride;
  const Values request = {mailboxes + call->requests + 4 * first, call->request_words,
                          view.row_stride, view.unit_stride, REQUESTED};
  const Values reply = {(global char*)(host + FIRST_REQUEST + pad16(call->request_words) + first),
                        0, view.row_stride, view.unit_stride, REPLIED};
  return view.buffer == REQUEST_BUFFER ? request : reply;
}

INLINE void relay(global uint* words, uint4 packets) {
  post_uint(words, posted_float(as_float(packets.x)));
  post_uint(words + 1, posted_float(as_float(packets.z)));
}

// It leaves when it is dismissed, idle or old, or when a wait has run out. The first request is
// there before the launch, and is always taken.
INLINE void keep_door(global ulong* host, global char* mailboxes, global uint* status,
                      const StackLaunch* call) {
  global const uint4* const request = (global const uint4*)(host + FIRST_REQUEST);
  const int item = local_id(), pairs = call->request_words / 2;
  const ulong opened = nanoseconds();
  ulong busy = opened;
  int served = 0;
  while (served < call->steps) {
    const uint ticket = call->first_ticket + served;
    uint4 packets[POLLED];
    UNROLLED_FOR (i, POLLED)
      packets[i] = item + i * GROUP < pairs ? poll_host(request + item + i * GROUP) : ticket;
    bool stays = true;
    if (item == GROUP - 1) {
      const uint dismissed = poll_host(host + DISMISSAL).x, failed = poll_uint(status);
      const ulong now = nanoseconds();
      stays = dismissed != call->visit && failed != call->serial &&
              now - busy < call->idle_nanoseconds && now - opened < call->life_nanoseconds;
    }
    bool has_own = true;
    UNROLLED_FOR (i, POLLED) has_own &= packets[i].y == ticket && packets[i].w == ticket;
    const bool has_arrived = all_in_group(has_own);
    if (!all_in_group(stays) && (served > 0 || !has_arrived)) break;
    if (!has_arrived) continue;
    global uint* const words =
        (global uint*)(mailboxes + call->requests) + (long)served * call->request_words;
    UNROLLED_UP_TO (i, CEIL_DIV(pairs - item, GROUP), POLLED)
      relay(words + 2 * (item + i * GROUP), packets[i]);
    for (int first = POLLED * GROUP + item; first < pairs; first += 8 * GROUP) {
      uint4 more[8];
      UNROLLED_UP_TO (i, CEIL_DIV(pairs - first, GROUP), 8)
        more[i] = poll_host(request + first + i * GROUP);
      UNROLLED_UP_TO (i, CEIL_DIV(pairs - first, GROUP), 8)
        relay(words + 2 * (first + i * GROUP), more[i]);
    }
    ++served;
    busy = nanoseconds();
  }
  if (item == 0)
    post_to_host((global ulong*)(status + SERVED), upsample(call->serial, (uint)served));
}

// Tells the host how many requests this launch has answered.
INLINE void bid_farewell(global ulong* host, uint served, const StackLaunch* call) {
  if (local_id() == 0) post_to_host(host + FAREWELL, upsample(call->visit, served));
}
