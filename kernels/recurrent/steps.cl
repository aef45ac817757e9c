// Schedule::steps. GEMM launches compute each step's products over the whole device, and these
// kernels follow them, one work-group per batch row.

#include "recurrent/update.cl"

GROUP_KERNEL step_update(RECURRENT_PARAMETERS, SCRATCH_PARAMETERS, int step) {
  local long2 scratch[SCRATCH_SIZE];
  OPEN_RUN;
  const long row = get_group_id(0);
  update_row(&run, step, row, OPEN_SCRATCH(row), scratch);
  if (!cells->layout.has_projection) emit_row(&run, step, row, OPEN_SCRATCH(row));
}

GROUP_KERNEL step_project(RECURRENT_PARAMETERS, SCRATCH_PARAMETERS, int step) {
  OPEN_RUN;
  emit_row(&run, step, get_group_id(0), OPEN_SCRATCH(get_group_id(0)));
}
