// The stages of ops/chain.cl, read from a script in the plan's table. One program serves all plans.

#include "ops/interpreter.cl"
#include "ops/levels.cl"
#include "ops/script.h"

typedef TASK_SPACE const Script* Stages;

#define SCRIPT_OF(call) ((global const uint4*)given0 + (call).script)

#ifdef NVIDIA
// A barrier has to follow.
#define OPEN_STAGES(stages, call)                                        \
  local uint4 copied[CEIL_DIV(sizeof(Script), 16)];                      \
  for (int at = get_local_id(0); at < (call).script_length; at += GROUP) \
    copied[at] = SCRIPT_OF(call)[at];                                    \
  const Stages stages = (Stages)copied
#else
#define OPEN_STAGES(stages, call) const Stages stages = (Stages)SCRIPT_OF(call)
#endif

INLINE void run_level(Stages script, int level, uint in_grid, Buffers buffers) {
  const int numbering = script->numbering[level];
  const uint groups = get_num_groups(0), workers = numbering == BY_GROUP ? GROUP : groups * GROUP;
  const uint worker = numbering == BY_DEALT_WARPS ? dealt(in_grid, groups)
                      : numbering == BY_GRID      ? in_grid
                                                  : in_grid % GROUP;
  for (int t = script->first_task[level]; t < script->first_task[level + 1]; ++t) {
    const Task task = &script->task[t];
    const uint first = script->first_worker[t], end = spanned_items(task);
    for (uint item = worker - first + (worker < first ? workers : 0); item < end; item += workers)
      run_item(task, item, buffers);
  }
}

INLINE void run_stage(int stage, uint in_grid, Buffers buffers, Stages script) {
  const int first = script->first_level[stage];
  const bool takes_part = script->is_shared[stage] || in_grid / GROUP == 0;
  const int end = takes_part ? script->first_level[stage + 1] : first;
  for (int level = first; level < end; ++level) {
    END_OF_LEVEL;
    run_level(script, level, in_grid, buffers);
  }
}
