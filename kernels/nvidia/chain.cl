// ops/chain.cl with all stages in one launch, whose work-groups meet after each. It may begin by
// fetching a call's inputs from the host's memory, and end by handing the outputs back.
//
// A group whose wait runs out notes the stage that it has come to, and leaves. The last one to
// leave then runs all shares that are left, in order. So each is still run exactly once.

#include "nvidia/mirror.cl"
#include "nvidia/waiting.cl"
#include "ops/chain.h"

// Returns whether all groups have come to their meeting number `count`, from 1 on.
INLINE bool meet(global uint* status, uint count, SpinBudget* spin_budget) {
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  bool have_met = local_id() > 0;
  if (local_id() == 0) {
    increment_and_release(status + CHAIN_ARRIVALS);
    WHILE_PATIENT (spin_budget) {
      have_met = poll_and_acquire(status + CHAIN_ARRIVALS) >= count * get_num_groups(0);
      if (have_met) break;
    }
  }
  return all_in_group(have_met);
}

GROUP_KERNEL chain(ChainLaunch call, global uint* status, global ulong* host, BUFFER_PARAMETERS) {
  global char* local buffers[TASK_BUFFERS];
  const int item = local_id(), groups = get_num_groups(0);
  if (item == 0) {
    OPEN_BUFFERS(buffers);
  }
  OPEN_STAGES(stages, call);
  if (call.fetches_alone && get_group_id(0) == 0)
    fetch_share(given1, host, call.mirror, item, GROUP);
  SpinBudget spin_budget = open_spin_budget(status, call.serial, call.poll_limit);

  // Fetching together is a stage ahead of the first.
  const int first = call.first_stage - (call.mirror.fetched > 0 && !call.fetches_alone);
  int stage = first, member = get_group_id(0);
  bool is_alone = false;
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  // The rescue shares this loop, so that the stages are inlined only once.
#pragma unroll 1
  while (stage < call.end_stage) {
    if (!is_alone || (int)poll_uint(status + CHAIN_PROGRESS + member) <= stage) {
      if (stage < call.first_stage)
        fetch_share(given1, host, call.mirror, dealt(member * GROUP + item, groups),
                    groups * GROUP);
      if (stage >= call.first_stage) run_stage(stage, member * GROUP + item, buffers, stages);
    }
    if (is_alone || groups == 1) {
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      if (++member == groups) member = 0, ++stage;
      continue;
    }
    if (++stage < call.end_stage && meet(status, stage - first, &spin_budget)) continue;
    if (call.end_stage - first == 1 && call.mirror.ticket == 0) return;
    if (item == 0) status[CHAIN_PROGRESS + member] = stage;
    if (!is_last_out(status + CHAIN_EXITS)) return;
    if (item == 0) status[CHAIN_ARRIVALS] = 0;
    if (poll_uint(status + CHAIN_FAILED) != call.serial) break;
    is_alone = true, member = 0, stage = first;
  }

  hand_back(host, given1, call.mirror);
}
