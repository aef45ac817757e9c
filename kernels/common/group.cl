// Cooperation among the GROUP work-items of a group. On a CPU a group is one work-item.

#include "common/lanes.cl"
#ifdef NVIDIA
#include "nvidia/ptx.cl"
#endif

// On NVIDIA a kernel may set SHARERS to 32, and give each warp a row of its own.
#ifndef SHARERS
#define SHARERS GROUP
#endif

// Visits the positions below `count` that this work-item owns, LANES at a time.
#define FOR_OWN(i, count)                                                             \
  for (int i = SHARERS > 1 ? (int)get_local_id(0) % SHARERS * LANES : 0; i < (count); \
       i += SHARERS * LANES)

#define SUM_SCRATCH (GROUP + 8)

#if GROUP == 1 || LANES > 1

INLINE void share_global_writes(void) {}
INLINE long2 sum_over_group(long2 own, local long2* scratch) { return own; }
INLINE int sum_ints_over_group(vint own, local long2* scratch) { return sum_lanes(to_vlong(own)); }
INLINE float2 real_sums_over_group(vfloat first, vfloat second, local long2* scratch) {
  return (float2)(sum_real_lanes(first), sum_real_lanes(second));
}
INLINE int largest_over_group(vint own, local long2* scratch) { return largest_lane(own); }

#else

INLINE void share_global_writes(void) { barrier(CLK_GLOBAL_MEM_FENCE); }

// Every work-item gets the total, added in a fixed order. `scratch` has SUM_SCRATCH entries and
// can be reused at once.
#define DEFINE_GROUP_SUM(name, type)                                           \
  INLINE type name(type own, local long2* scratch) {                           \
    const int item = get_local_id(0);                                          \
    *(local type*)&scratch[item] = own;                                        \
    barrier(CLK_LOCAL_MEM_FENCE);                                              \
    if (item < 8) {                                                            \
      type part = 0;                                                           \
      for (int i = item; i < GROUP; i += 8) part += *(local type*)&scratch[i]; \
      *(local type*)&scratch[GROUP + item] = part;                             \
    }                                                                          \
    barrier(CLK_LOCAL_MEM_FENCE);                                              \
    type total = 0;                                                            \
    for (int i = 0; i < 8; ++i) total += *(local type*)&scratch[GROUP + i];    \
    return total;                                                              \
  }
DEFINE_GROUP_SUM(sum_over_group, long2)
DEFINE_GROUP_SUM(sum_pairs_over_group, float2)

INLINE int sum_ints_over_group(int own, local long2* scratch) {
#ifdef NVIDIA
  if (SHARERS == 32) return sum_over_warp(own);
#endif
  return sum_over_group((long2)(own, 0), scratch).x;
}

INLINE float2 real_sums_over_group(float first, float second, local long2* scratch) {
  return sum_pairs_over_group((float2)(first, second), scratch);
}

// The same for the largest.
INLINE int largest_over_group(int own, local long2* scratch) {
#ifdef NVIDIA
  own = largest_over_warp(own);
  if (SHARERS == 32) return own;
  const int sharing = 32;
#else
  const int sharing = 1;
#endif
  local int* parts = (local int*)scratch;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (get_local_id(0) % sharing == 0) parts[get_local_id(0) / sharing] = own;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int i = 0; i < GROUP / sharing; ++i) own = max(own, parts[i]);
  barrier(CLK_LOCAL_MEM_FENCE);
  return own;
}

#endif
