// What the instruction sets of all CPUs have in common. gemm/dot.cl lists what a file here may
// supply. The includer supplies spin_pause().

#define HAS_UNALIGNED_VECTORS
#define HAS_SLOW_GATHER
#define HAS_PREFETCH
#define HAS_SPIN_WAIT

#include "common/lanes.cl"

// Into the second cache. Any address will do.
INLINE void fetch_early(global const char* line) {
  __builtin_prefetch((const void*)(size_t)line, 0, 2);
}
INLINE void fetch_to_write(global void* line) {
  __builtin_prefetch((const void*)(size_t)line, 1, 3);
}
