// How the first launch of a small call fetches its inputs from the host's memory, and the last
// hands its outputs back.

#include "common/mirror.h"
#include "nvidia/ptx.cl"

INLINE void copy_chunks(global uint4* to, global const uint4* from, int first, int end, int step) {
  for (; first < end; first += 4 * step) {
    uint4 chunks[4];
    UNROLLED_FOR (i, 4) {
      if (first + i * step < end) chunks[i] = poll_host(from + first + i * step);
    }
    UNROLLED_FOR (i, 4) {
      if (first + i * step < end) to[first + i * step] = chunks[i];
    }
  }
}

// The share of one among `workers` work-items.
INLINE void fetch_share(global char* arena, global const ulong* host, MirrorChunks chunks,
                        int worker, int workers) {
  copy_chunks((global uint4*)arena, (global const uint4*)host + MIRROR_CHUNK, worker,
              chunks.fetched, workers);
}

// For the last group of a launch.
INLINE void hand_back(global ulong* host, global const char* arena, MirrorChunks chunks) {
  if (chunks.ticket == 0) return;
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  copy_chunks((global uint4*)host + MIRROR_CHUNK, (global const uint4*)arena,
              chunks.first_result + local_id(), chunks.end_result, GROUP);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  if (local_id() != 0) return;
  fence_for_host();
  post_to_host(host, chunks.ticket);
}
