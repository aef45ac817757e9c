// How the work-groups of a team share a sequence of phases on a CPU. Each phase has the same
// slices, and starts when all slices of the one before are done.
//
// A group takes its own slice, whose weights are in its cache, and then any that nobody has
// claimed. So it only ever waits for a group that is running. When that wait runs out it leaves,
// and whichever group finishes the phase goes on with all slices.
//
// A slice's results are released by the store of its `done`, and every group acquires each `done`
// before it starts on the next phase. A claim only says who works, and publishes nothing.

#include "common/lanes.cl"
#include "cpu/team.h"

// Counts of phases, which run on from launch to launch and wrap. Each has a cache line to itself.
typedef struct {
  uint claimed;
  uint after_claimed[COUNTER_BYTES / 4 - 1];
  uint done;
  uint after_done[COUNTER_BYTES / 4 - 1];
} SliceCounters;

typedef struct {
  global SliceCounters* counters;
  int slices;
  int own;
  uint poll_limit;
  ulong adopted;  // A bit for each other slice that this group took last time.
} StealingBarrier;

// Polls for which a slice is left to its owner.
#define SPINS_BEFORE_STEALING 128

#ifdef HAS_SPIN_WAIT

void qlstm_yield_thread(void);  // In src/device/builtin/yield.cpp.

// After so long a wait the other group has probably lost its core to another process, which may as
// well have this one too.
INLINE void pause_after(uint polls) {
#ifdef BUILT_IN
  if (polls >= 1024 && polls % 64 == 0) qlstm_yield_thread();
#endif
  spin_pause();
}

INLINE uint count_at(global uint* count) { return __atomic_load_n(count, __ATOMIC_SEQ_CST); }

INLINE bool claim(const StealingBarrier* sync, int slice, uint phase) {
  global uint* claimed = &sync->counters[slice].claimed;
  return count_at(claimed) == phase && __sync_bool_compare_and_swap(claimed, phase, phase + 1);
}

INLINE void finish_slice(const StealingBarrier* sync, int slice, uint phase) {
  if (sync->slices > 1) __atomic_store_n(&sync->counters[slice].done, phase + 1, __ATOMIC_SEQ_CST);
}

enum { PHASE_IS_DONE = -1, LEAVE = -2 };

// A slice that the caller has now claimed, or one of those two. It need not wait for the `last`.
INLINE int next_slice(StealingBarrier* sync, uint phase, bool last, bool fresh) {
  if (sync->slices == 1) return fresh ? 0 : PHASE_IS_DONE;
  if (fresh && claim(sync, sync->own, phase)) return sync->own;
  for (uint polls = 0;; ++polls) {
    bool waiting = false;
    const bool out_of_time = polls >= sync->poll_limit;
    for (int i = 1; i <= sync->slices; ++i) {
      const int slice = sync->own + i - (sync->own + i >= sync->slices ? sync->slices : 0);
      if ((int)(count_at(&sync->counters[slice].done) - phase) > 0) continue;
      waiting = true;
      const ulong bit = 1UL << slice;
      if (polls < SPINS_BEFORE_STEALING && !out_of_time && !(sync->adopted & bit)) continue;
      const bool taken = claim(sync, slice, phase);
      sync->adopted = taken ? sync->adopted | bit : sync->adopted & ~bit;
      if (taken) return slice;
    }
    if (!waiting) return PHASE_IS_DONE;
    if (out_of_time || (last && polls >= SPINS_BEFORE_STEALING)) return LEAVE;
    pause_after(polls);
  }
}

#else

// Elsewhere a team is one group.
enum { PHASE_IS_DONE = -1, LEAVE = -2 };
INLINE void finish_slice(const StealingBarrier* sync, int slice, uint phase) {}
INLINE int next_slice(StealingBarrier* sync, uint phase, bool last, bool fresh) {
  return fresh ? 0 : PHASE_IS_DONE;
}

#endif
