// A plan's tasks, compiled. They come in stages: one is shared by all work-groups of its launch, or
// else the first group runs it alone, with a barrier after each level of independent tasks.
// Here each stage is a launch; nvidia/chain.cl runs many in one.

#include "common/mirror.h"
// After what it builds on.
#include "ops/chain.h"
#include "ops/chain_tasks.cl"

GROUP_KERNEL chain(ChainLaunch call, BUFFER_PARAMETERS) {
  global char* buffers[TASK_BUFFERS];
  OPEN_BUFFERS(buffers);
  run_stage(call.first_stage, get_global_id(0), buffers, call.zero);
}
