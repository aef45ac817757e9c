// ops/chain.cl with all stages in one launch, whose work-groups meet after each. It may begin by
// fetching a call's inputs from the host's memory, and end by handing the outputs back.
//
// A group whose wait runs out notes the stage that it has come to, and leaves. The last one to
// leave then runs all shares that are left, in order. So each is still run exactly once.

#include "nvidia/waiting.cl"
#include "ops/chain.h"
#include "ops/chain_tasks.cl"

INLINE void copy_chunks(global uint4* to, global const uint4* from, int first, int end, int step) {
  for (; first < end; first += 4 * step) {
    uint4 chunks[4];
    UNROLLED_FOR (i, 4) {
      if (first + i * step < end) chunks[i] = poll_host(from + first + i * step);
    }
    UNROLLED_FOR (i, 4) {
      if (first + i * step < end) to[first + i * step] = chunks[i];
    }
  }
}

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

GROUP_KERNEL chain(ChainLaunch call, global uint* status, global uint4* host, BUFFER_PARAMETERS) {
  global char* local buffers[TASK_BUFFERS];
  const int item = local_id(), groups = get_num_groups(0);
  if (item == 0) {
    OPEN_BUFFERS(buffers);
  }
  global uint4* const arena = (global uint4*)low1;
  if (call.fetches_alone && get_group_id(0) == 0)
    copy_chunks(arena, host + MIRROR_CHUNK, item, call.fetched, GROUP);
  SpinBudget spin_budget = open_spin_budget(status, call.serial, call.poll_limit);

  // Fetching together is a stage ahead of the first.
  const int first = call.first_stage - (call.fetched > 0 && !call.fetches_alone);
  int stage = first, member = get_group_id(0);
  bool is_alone = false;
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
#pragma unroll 1
  while (stage < call.end_stage) {
    if (!is_alone || (int)poll_uint(status + CHAIN_PROGRESS + member) <= stage) {
      if (stage < call.first_stage)
        copy_chunks(arena, host + MIRROR_CHUNK, member * GROUP + item, call.fetched,
                    groups * GROUP);
      if (stage >= call.first_stage) run_stage(stage, member * GROUP + item, buffers, call.zero);
    }
    if (is_alone || groups == 1) {
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      if (++member == groups) member = 0, ++stage;
      continue;
    }
    if (++stage < call.end_stage && meet(status, stage - first, &spin_budget)) continue;
    if (call.end_stage - first == 1 && call.ticket == 0) return;
    if (item == 0) status[CHAIN_PROGRESS + member] = stage;
    if (!is_last_out(status + CHAIN_EXITS)) return;
    if (item == 0) status[CHAIN_ARRIVALS] = 0;
    if (poll_uint(status + CHAIN_FAILED) != call.serial) break;
    is_alone = true, member = 0, stage = first;
  }

  if (call.ticket == 0) return;
  copy_chunks(host + MIRROR_CHUNK, arena, call.first_result + item, call.end_result, GROUP);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  if (item != 0) return;
  fence_for_host();
  post_to_host((global ulong*)host, call.ticket);
}
