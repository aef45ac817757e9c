// Every NVIDIA instruction that the kernels use, for compute capability 8.0 and later.

#include "common/lanes.cl"

// The mask tells the compiler the range, which turns divisions into shifts.
INLINE int local_id(void) { return get_local_id(0) & 1023; }

INLINE long wide_mad(int a, int b, long c) {
  long result;
  __asm__("mad.wide.s32 %0, %1, %2, %3;" : "=l"(result) : "r"(a), "r"(b), "l"(c));
  return result;
}

// sum + the dot product of the four signed bytes of a and b.
INLINE int dp4a(int a, int b, int sum) {
  __asm__("dp4a.s32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(b));
  return sum;
}

// sum + the dot product of the two int16 of `pair` with the low or the high two of `bytes`.
INLINE int dp2a_low_unsigned(int pair, uint bytes, int sum) {
  __asm__("dp2a.lo.s32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(pair), "r"(bytes));
  return sum;
}

INLINE int dp2a_high_signed(int pair, uint bytes, int sum) {
  __asm__("dp2a.hi.s32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(pair), "r"(bytes));
  return sum;
}

// sat16 of two values, side by side.
INLINE int pack_sat16(int low, int high) {
  int pair;
  __asm__("cvt.pack.sat.s16.s32 %0, %1, %2;" : "=r"(pair) : "r"(high), "r"(low));
  return pair;
}

INLINE uint clock_cycles(void) {
  uint now;
  __asm__ volatile("mov.u32 %0, %%clock;" : "=r"(now) : : "memory");
  return now;
}

// Nibble i of `selector` names the byte of (a, b) that becomes byte i of the result.
INLINE uint pick_bytes(uint a, uint b, uint selector) {
  uint result;
  __asm__("prmt.b32 %0, %1, %2, %3;" : "=r"(result) : "r"(a), "r"(b), "r"(selector));
  return result;
}

INLINE int sum_over_warp(int value) {
  __asm__ volatile("redux.sync.add.s32 %0, %0, 0xffffffff;" : "+r"(value));
  return value;
}

// Tensor cores: c (16 x 8) += a (16 x 32) b (32 x 8), across a warp. With g = lane / 4 and
// t = lane % 4, a lane holds
//   a: word t of the first 16 bytes of rows g and g + 8, then of their last 16 bytes
//   b: word t of the first and of the last 16 bytes of column g
//   c: columns 2 t and 2 t + 1 of row g, then of row g + 8
INLINE void mma(int c[4], const int a[4], const int b[2]) {
  __asm__ volatile(
      "mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, "
      "{%8, %9}, {%0, %1, %2, %3};"
      : "+r"(c[0]), "+r"(c[1]), "+r"(c[2]), "+r"(c[3])
      : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
}

INLINE uint local_address(local const void* p) { return (uint)(size_t)p; }

// Lanes 8 i to 8 i + 7 name the eight 16-byte rows of block i. Each lane gets, in words[i], word t
// of that block's row g.
INLINE void load_blocks(int words[4], uint row_address) {
  __asm__ volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                   : "=r"(words[0]), "=r"(words[1]), "=r"(words[2]), "=r"(words[3])
                   : "r"(row_address)
                   : "memory");
}

// Starts to fill 16 bytes of local memory with `count` bytes, then zeros. Both ends are aligned.
INLINE void start_copy(uint target, global const void* source, int count) {
  __asm__ volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(target), "l"(source),
                   "r"(count)
                   : "memory");
}

INLINE void close_copy_batch(void) { __asm__ volatile("cp.async.commit_group;" ::: "memory"); }

// Waits until at most `pending` of this work-item's batches are unfinished.
#define await_copy_batches(pending) \
  __asm__ volatile("cp.async.wait_group %0;" ::"n"(pending) : "memory")

// Relaxed atomic accesses at the scope of the device, for talk between work-groups.

INLINE void post_ushort(global ushort* p, ushort value) {
  __asm__ volatile("st.relaxed.gpu.global.u16 [%0], %1;" ::"l"(p), "h"(value) : "memory");
}

INLINE void post_addend(global ulong* p, ulong value) {
  __asm__ volatile("red.relaxed.gpu.global.add.u64 [%0], %1;" ::"l"(p), "l"(value) : "memory");
}

INLINE uint4 poll_uint4(global const void* p) {
  uint x, y, z, w;
  __asm__ volatile("ld.relaxed.gpu.global.v4.u32 {%0, %1, %2, %3}, [%4];"
                   : "=r"(x), "=r"(y), "=r"(z), "=r"(w)
                   : "l"(p)
                   : "memory");
  return (uint4)(x, y, z, w);
}

INLINE ulong2 poll_ulong2(global const ulong* p) {
  ulong x, y;
  __asm__ volatile("ld.relaxed.gpu.global.v2.u64 {%0, %1}, [%2];"
                   : "=l"(x), "=l"(y)
                   : "l"(p)
                   : "memory");
  return (ulong2)(x, y);
}
