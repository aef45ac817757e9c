// The portable time loop for a CPU's team, which serves cells with a projection or layer norm. A
// step has four phases of cpu/stealing_barrier.cl, and one more ends the last. Their slices are
// shares of the rows and of a product's columns in turn.

#include "cpu/stealing_barrier.cl"
#include "recurrent/time_loop.cl"

INLINE void run_slice(const Run* run, long first, Rows rows, int phase) {
  const int step = phase / 4;
  if (phase % 4 == 1) multiply_states(run, first, rows, step);
  if (phase % 4 == 3) project(run, rows, step);
  const int2 own = phase % 2 == 0 ? range_of(rows.share, rows.count) : 0;
  for (int r = own.x; r < own.y; ++r) {
    const Scratch scratch = scratch_of_row(rows, run->cell->layout, r);
    if (phase % 4 == 2) {
      update_row(run, step, first + r, scratch, 0);
    } else {
      if (step > 0) emit_row(run, step - 1, first + r, scratch);
      if (step < run->steps) encode_state(run, first + r, scratch, 0);
    }
  }
}

INLINE void share_time_loop(const Run* run, long first, Rows rows, StealingBarrier sync,
                            uint first_phase) {
  rows.share.count = sync.slices;
  for (int phase = 0, last = 4 * run->steps; phase <= last; ++phase) {
    for (bool fresh = true;; fresh = false) {
      rows.share.index = next_slice(&sync, first_phase + phase, phase == last, fresh);
      if (rows.share.index == LEAVE) return;
      if (rows.share.index == PHASE_IS_DONE) break;
      run_slice(run, first, rows, phase);
      finish_slice(&sync, rows.share.index, first_phase + phase);
    }
  }
}
