// Schedule::steps. GEMM launches compute each step's products over the whole device, and these
// kernels follow them, one work-group per batch row.

#include "recurrent/update.cl"

GROUP_KERNEL lstm_update(LSTM_PARAMETERS, int step, global int* products, global char* staged) {
  local long2 scratch[SUM_SCRATCH];
  const Cell cell = {k, vectors, activations, scratch};
  const long row = get_group_id(0);
  const int units = pad16(k->units);
  const bool active = IS_ACTIVE(step, ROW_LENGTH(row));
  global char* state = output_state + row * pad16(k->outputs);
  update_row(cell, active, gate_inputs + ((long)step * batch + row) * k->gates * units,
             products + row * products_stride(k), cell_state + row * units,
             k->has_projection ? staged + row * staged_stride(k) : state);
  if (!k->has_projection) emit_row(k, active, products, state, OUTPUT_ROW(step, row));
}

GROUP_KERNEL lstm_project(LSTM_PARAMETERS, int step, global const int* products) {
  const long row = get_group_id(0);
  emit_row(k, IS_ACTIVE(step, ROW_LENGTH(row)), products + row * products_stride(k),
           output_state + row * pad16(k->outputs), OUTPUT_ROW(step, row));
}
