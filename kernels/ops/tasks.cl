// One launch runs one task across the device, or a list of small ones in a single work-group.

#include "ops/interpreter.cl"

INLINE void run_share(Task task, uint index, uint shares, Buffers buffers) {
  const uint share = CEIL_DIV(spanned_items(task) / unit_of(task), shares) * unit_of(task);
  const uint begin = index * share, end = min(begin + share, spanned_items(task));
  for (uint item = begin + get_local_id(0); item < end; item += GROUP)
    run_item(task, item, buffers);
}

#ifdef NVIDIA

// Each task is fetched while the one before it runs.
GROUP_KERNEL tasks(int first, int count, BUFFER_PARAMETERS) {
  local int staged[2][sizeof(PackedTask) / 4];
  global char* local buffers[TASK_BUFFERS];
  const int item = get_local_id(0);
  const bool fetches = item < sizeof(PackedTask) / 4;
  global const int* words = (global const int*)((global const PackedTask*)given0 + first) + item;
  int word = fetches ? *words : 0;
  if (item == 0) {
    OPEN_BUFFERS(buffers);
  }
  for (int t = 0; t < count; ++t) {
    if (fetches) staged[t % 2][item] = word;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    words += sizeof(PackedTask) / 4;
    if (fetches && t + 1 < count) word = *words;
    run_share((Task)staged[t % 2], get_group_id(0), get_num_groups(0), buffers);
  }
}

#else

GROUP_KERNEL tasks(int first, int count, BUFFER_PARAMETERS) {
  global char* buffers[TASK_BUFFERS];
  OPEN_BUFFERS(buffers);
  for (int t = first; t < first + count; ++t) {
    run_share((Task)given0 + t, get_group_id(0), get_num_groups(0), buffers);
#if GROUP > 1
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
#endif
  }
}

#endif
