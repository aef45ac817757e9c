// One launch runs one task across the device, or a list of small ones in a single work-group.

#include "ops/interpreter.cl"

GROUP_KERNEL tasks(int first, int count, BUFFER_PARAMETERS) {
  global char* const buffers[TASK_BUFFERS] = OPEN_BUFFERS;
#ifdef NVIDIA
  local int staged[sizeof(PackedTask) / 4];
#endif
  for (int t = first; t < first + count; ++t) {
    global const PackedTask* stored = (global const PackedTask*)low0 + t;
#ifdef NVIDIA
    for (int i = get_local_id(0); i < (int)sizeof(PackedTask) / 4; i += GROUP)
      staged[i] = ((global const int*)stored)[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    Task task = (Task)staged;
#else
    Task task = stored;
#endif
    run_share(task, get_group_id(0), get_num_groups(0), buffers);
#if GROUP > 1
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
#endif
  }
}
