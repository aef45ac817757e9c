// Cores differ in speed, by design or through their neighbours. So a work-group that is a team on
// its own, and has finished, relieves the one that lags most. It asks, and that one leaves before
// its next step. When the wait for that runs out, it takes the question back.
//
// Such a team has one Slot (cpu/board.cl). `claimed` holds the question, and `done` the launch's
// first phase plus the number of steps that the team has begun, or all of them and one more.

#include "cpu/board.cl"

typedef struct {
  global char* slots;  // The first team's.
  long stride;
  int teams;  // 0 for no relay.
  int steps;
  uint first_phase;
  uint poll_limit;
} Relay;

// A team, and the step at which to go on with it. A number below 0 for none.
typedef struct {
  int team;
  int step;
} Leg;

#ifdef HAS_SPIN_WAIT

enum { UNASKED, ASKED, GRANTED };

INLINE global Slot* slot_of(const Relay* relay, int team) {
  return (global Slot*)(relay->slots + team * relay->stride);
}

// Below 0 if the team has not started.
INLINE int step_of(const Relay* relay, int team) {
  return (int)(count_at(&slot_of(relay, team)->done) - relay->first_phase) - 1;
}

// Before each step and after the last. Whether the team is now another group's.
INLINE bool hand_over(const Relay* relay, Leg leg) {
  if (relay->teams == 0) return false;
  global Slot* slot = slot_of(relay, leg.team);
  __atomic_store_n(&slot->done, relay->first_phase + leg.step + 1, __ATOMIC_RELEASE);
  return count_at(&slot->claimed) == ASKED &&
         __sync_bool_compare_and_swap(&slot->claimed, ASKED, GRANTED);
}

// None while a team has not started, because the driver then has that one for this core.
INLINE int last_team(const Relay* relay) {
  int last = -1, least = relay->steps - max(relay->steps / 8, 4);  // Less is not worth the move.
  for (int team = relay->teams - 1; team >= 0; --team) {
    const int step = step_of(relay, team);
    if (step < 0) return -1;
    if (step < least && count_at(&slot_of(relay, team)->claimed) == UNASKED)
      last = team, least = step;
  }
  return last;
}

INLINE Leg relieve(const Relay* relay) {
  const Leg none = {-1, 0};
  const int team = last_team(relay);
  if (team < 0) return none;
  global uint* question = &slot_of(relay, team)->claimed;
  if (!__sync_bool_compare_and_swap(question, UNASKED, ASKED)) return none;
  for (uint polls = 0; polls < relay->poll_limit && count_at(question) == ASKED &&
                       step_of(relay, team) < relay->steps;
       ++polls)
    spin_pause();
  if (__sync_bool_compare_and_swap(question, ASKED, UNASKED)) return none;
  const Leg leg = {team, step_of(relay, team)};
  __atomic_store_n(question, UNASKED, __ATOMIC_SEQ_CST);
  return leg;
}

#else

INLINE bool hand_over(const Relay* relay, Leg leg) { return false; }
INLINE Leg relieve(const Relay* relay) { return (Leg){-1, 0}; }

#endif
