// How the work-groups of a team share a sequence of phases on a CPU. Each phase has the same
// slices, and starts when all slices of the one before are done.
//
// A group takes its own slice, whose weights are in its cache, and then any that nobody has
// claimed. So it only ever waits for a group that is running. When that wait runs out it leaves,
// and whichever group finishes the phase goes on with all slices.

#include "common/lanes.cl"
#include "cpu/team.h"

// Counts of phases, which run on from launch to launch and wrap. Each has a cache line to itself.
typedef struct {
  uint claimed;
  uint after_claimed[COUNTER_BYTES / 4 - 1];
  uint done;
  uint after_done[COUNTER_BYTES / 4 - 1];
} Slot;

typedef struct {
  global Slot* slots;
  int slices;
  int own;
  uint poll_limit;
  ulong adopted;  // A bit for each other slice that this group took last time.
} Board;

// Polls for which a slice is left to its owner.
#define COURTESY 128

#ifdef HAS_SPIN_WAIT

INLINE uint count_at(global uint* count) { return __atomic_load_n(count, __ATOMIC_SEQ_CST); }

INLINE bool claim(const Board* board, int slice, uint phase) {
  global uint* claimed = &board->slots[slice].claimed;
  return count_at(claimed) == phase && __sync_bool_compare_and_swap(claimed, phase, phase + 1);
}

INLINE void finish_slice(const Board* board, int slice, uint phase) {
  if (board->slices > 1) __atomic_store_n(&board->slots[slice].done, phase + 1, __ATOMIC_SEQ_CST);
}

enum { PHASE_IS_DONE = -1, LEAVE = -2 };

// A slice that the caller has now claimed, or one of those two. It need not wait for the `last`.
INLINE int next_slice(Board* board, uint phase, bool last, bool fresh) {
  if (board->slices == 1) return fresh ? 0 : PHASE_IS_DONE;
  if (fresh && claim(board, board->own, phase)) return board->own;
  for (uint polls = 0;; ++polls) {
    bool waiting = false;
    const bool out_of_time = polls >= board->poll_limit;
    for (int i = 1; i <= board->slices; ++i) {
      const int slice = board->own + i - (board->own + i >= board->slices ? board->slices : 0);
      if ((int)(count_at(&board->slots[slice].done) - phase) > 0) continue;
      waiting = true;
      const ulong bit = 1UL << slice;
      if (polls < COURTESY && !out_of_time && !(board->adopted & bit)) continue;
      const bool taken = claim(board, slice, phase);
      board->adopted = taken ? board->adopted | bit : board->adopted & ~bit;
      if (taken) return slice;
    }
    if (!waiting) return PHASE_IS_DONE;
    if (out_of_time || (last && polls >= COURTESY)) return LEAVE;
    spin_pause();
  }
}

#else

// Elsewhere a team is one group.
enum { PHASE_IS_DONE = -1, LEAVE = -2 };
INLINE void finish_slice(const Board* board, int slice, uint phase) {}
INLINE int next_slice(Board* board, uint phase, bool last, bool fresh) {
  return fresh ? 0 : PHASE_IS_DONE;
}

#endif
