// Follows every launch of a kernel with mailboxes, one work-group per batch row. It clears the
// mailboxes for the next launch. If a wait ran out, it also runs the steps again on the portable
// time loop, from the previous state, which that kernel only reads.
//
// status[0] is the serial number of the last launch that gave up, and status[1] counts them.

#include "recurrent/time_loop.cl"

GROUP_KERNEL lstm_rescue(LSTM_PARAMETERS, global const char* previous_output_state,
                         global const short* previous_cell_state, global uint4* mailboxes,
                         global uint* status, uint serial, int mailbox_chunks, global int* products,
                         global char* staged) {
  local long2 scratch[SUM_SCRATCH];
  for (int i = get_global_id(0); i < mailbox_chunks; i += get_global_size(0)) mailboxes[i] = 0;
  if (status[0] != serial) return;
  if (get_global_id(0) == 0) ++status[1];

  const size_t row = get_group_id(0);
  const size_t outputs = row * pad16(k->outputs);
  const size_t units = row * pad16(k->units);
  FOR_OWN (o, k->outputs) output_state[outputs + o] = previous_output_state[outputs + o];
  FOR_OWN (u, k->units) cell_state[units + u] = previous_cell_state[units + u];
  share_global_writes();
  run_time_loop(LSTM_ARGUMENTS, row, 1, products + row * products_stride(k),
                staged + row * staged_stride(k), scratch);
}
