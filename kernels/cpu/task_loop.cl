// Tasks on a CPU, where a launch costs more than most of them. A list of tasks is a list of phases
// of cpu/stealing_barrier.cl, for as many slices as there are groups. A task on its own needs no
// barrier. The includer defines run_task().

#include "cpu/stealing_barrier.cl"

GROUP_KERNEL tasks(int first, int count, BUFFER_PARAMETERS, global SliceCounters* counters,
                   uint phase, uint poll_limit) {
  ask_for_features();
  global char* buffers[TASK_BUFFERS];
  OPEN_BUFFERS(buffers);
  const int groups = get_num_groups(0), own = get_group_id(0);
  StealingBarrier sync = {counters, count > 1 ? groups : 1, own, poll_limit, 0};
  for (int t = 0; t < count; ++t) {
    for (bool fresh = true;; fresh = false) {
      const int slice = next_slice(&sync, phase + t, t + 1 == count, fresh);
      if (slice == LEAVE) return;
      if (slice == PHASE_IS_DONE) break;
      run_task((Task)given0 + first + t, count > 1 ? slice : own, groups, buffers);
      finish_slice(&sync, slice, phase + t);
    }
  }
}
