// Brings the main part of the activation table into local memory, in the form that TABLE names.
// The copy is one batch of start_copy.

#include "common/activation.cl"

#define LOCAL_TABLE_CHUNKS \
  (TABLE == WHOLE_TABLE ? MAIN_TABLE_SIZE / 8 : TABLE == PACKED_TABLE ? PACKED_TABLE_SIZE / 8 : 1)

INLINE Table fetch_table(global const ushort* activations, local uint4* chunks) {
#if TABLE == GLOBAL_TABLE
  return activations;
#else
  if (TABLE == PACKED_TABLE) activations += MAIN_TABLE_SIZE + 2 * FINE_TABLE_SIZE;
  for (int i = local_id(); i < LOCAL_TABLE_CHUNKS; i += GROUP) {
    start_copy(local_address(chunks + i), activations + 8 * i, 16);
  }
  close_copy_batch();
  return (Table)kept_in_register(chunks);
#endif
}
