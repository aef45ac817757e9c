// Shows that the driver builds and runs this path's instructions beside BYTES of local memory. One
// warp copies `words` to both ends of that, and leaves a tensor core's product of them in words[0].

#include "nvidia/ptx.cl"

#define LAST (BYTES / 16 - 1)

kernel __attribute__((reqd_work_group_size(32, 1, 1))) void probe(global int* words) {
  local int4 chunks[LAST + 1] LINE_ALIGNED;
  if (local_id() < 2) start_copy(local_address(chunks + local_id() * LAST), words, 16);
  close_copy_batch();
  await_copy_batches(0);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  const int word = chunks[local_id() % 2 * LAST].x;
  const int operand[4] = {word, word, word, word};
  int sums[4] = {0};
  mma(sums, operand, operand);
  if (local_id() == 0) words[0] = sums[0];
}
