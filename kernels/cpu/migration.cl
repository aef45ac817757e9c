// Cores differ in speed, by design or through their neighbours. So a work-group that is a team on
// its own, and has finished, relieves the one that lags most. It asks, and that one leaves before
// its next step. When the wait for that runs out, it takes the question back.
//
// Such a team has one SliceCounters (cpu/stealing_barrier.cl). `claimed` holds the question, and
// `done` the launch's first phase plus the number of steps that the team has begun, or all of them
// and one more. The team's memory is released by the exchange for GRANTED, and acquired by the
// asker's last exchange, which then fails.

#include "cpu/stealing_barrier.cl"

typedef struct {
  global char* counters;  // The first team's.
  long stride;
  int teams;  // 0 for no migration.
  int steps;
  uint first_phase;
  uint poll_limit;
} Migration;

// A team, and the step at which to go on with it. A number below 0 for none.
typedef struct {
  int team;
  int step;
} Assignment;

#ifdef HAS_SPIN_WAIT

enum { UNASKED, ASKED, GRANTED };

INLINE global SliceCounters* counters_of(const Migration* migration, int team) {
  return (global SliceCounters*)(migration->counters + team * migration->stride);
}

// Below 0 if the team has not started.
INLINE int step_of(const Migration* migration, int team) {
  return (int)(count_at(&counters_of(migration, team)->done) - migration->first_phase) - 1;
}

// Before each step and after the last. Whether the team is now another group's.
INLINE bool hand_over(const Migration* migration, Assignment job) {
  if (migration->teams == 0) return false;
  global SliceCounters* slot = counters_of(migration, job.team);
  __atomic_store_n(&slot->done, migration->first_phase + job.step + 1, __ATOMIC_RELEASE);
  return count_at(&slot->claimed) == ASKED &&
         __sync_bool_compare_and_swap(&slot->claimed, ASKED, GRANTED);
}

// None while a team has not started, because the driver then has that one for this core.
INLINE int last_team(const Migration* migration) {
  int last = -1,
      least = migration->steps - max(migration->steps / 8, 4);  // Less is not worth the move.
  for (int team = migration->teams - 1; team >= 0; --team) {
    const int step = step_of(migration, team);
    if (step < 0) return -1;
    if (step < least && count_at(&counters_of(migration, team)->claimed) == UNASKED)
      last = team, least = step;
  }
  return last;
}

INLINE Assignment take_over(const Migration* migration) {
  const Assignment none = {-1, 0};
  const int team = last_team(migration);
  if (team < 0) return none;
  global uint* question = &counters_of(migration, team)->claimed;
  if (!__sync_bool_compare_and_swap(question, UNASKED, ASKED)) return none;
  for (uint polls = 0; polls < migration->poll_limit && count_at(question) == ASKED &&
                       step_of(migration, team) < migration->steps;
       ++polls)
    spin_pause();
  if (__sync_bool_compare_and_swap(question, ASKED, UNASKED)) return none;
  const Assignment job = {team, step_of(migration, team)};
  __atomic_store_n(question, UNASKED, __ATOMIC_SEQ_CST);
  return job;
}

#else

INLINE bool hand_over(const Migration* migration, Assignment job) { return false; }
INLINE Assignment take_over(const Migration* migration) { return (Assignment){-1, 0}; }

#endif
