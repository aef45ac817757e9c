// A plan's tasks. They come in stages, with a barrier after each level of independent tasks. The
// first work-group runs a stage alone, or else all groups share its last level. Here each stage is
// a launch; nvidia/chain.cl runs many in one.
//
// It follows ops/compiled_stages.cl or ops/interpreted_stages.cl.

#include "common/mirror.h"
// After what it builds on.
#include "ops/chain.h"

GROUP_KERNEL chain(ChainLaunch call, BUFFER_PARAMETERS) {
  global char* buffers[TASK_BUFFERS];
  OPEN_BUFFERS(buffers);
  OPEN_STAGES(stages, call);
  run_stage(call.first_stage, get_global_id(0), buffers, stages);
}
