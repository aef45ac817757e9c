// Brings the main part of the activation table into local memory, if TABLE_IN_LOCAL says so.
// The copy is one batch of start_copy.

#include "common/activation.cl"

#define LOCAL_TABLE_CHUNKS (TABLE_IN_LOCAL ? MAIN_TABLE_SIZE / 8 : 1)

INLINE Table fetch_table(global const short* activations, local uint4* chunks) {
#if TABLE_IN_LOCAL
  for (int i = local_id(); i < LOCAL_TABLE_CHUNKS; i += GROUP) {
    start_copy(local_address(chunks + i), activations + 8 * i, 16);
  }
  close_copy_batch();
  return (Table)chunks;
#else
  return activations;
#endif
}
