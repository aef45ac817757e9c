// A plan's tasks, compiled. They come in stages, with a barrier after each level of independent
// tasks. The first work-group runs a stage alone, or else all groups share its last level.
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
