// What the compiled and the interpreted stages of ops/chain.cl have in common.

#define END_OF_LEVEL barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)

// A work-item's number when the warps are dealt out to the groups in turn. Few items then use the
// caches of all compute units, and not just of the first.
INLINE uint dealt(uint item, uint groups) {
  return (item % GROUP / 32 * groups + item / GROUP) * 32 + item % 32;
}
