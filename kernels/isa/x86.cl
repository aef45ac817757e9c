// What all instruction sets of x86 have in common.

#define HAS_WIDENING

// The first `count` of 16 ints, for a count below that. The other lanes are not touched.
#if defined(__AVX512F__)
#define load_first_ints(p, count) \
  __builtin_ia32_loaddqusi512_mask((const int*)(size_t)(p), (int16)0, (1 << (count)) - 1)
#define store_first_ints(p, v, count) \
  __builtin_ia32_storedqusi512_mask((int*)(size_t)(p), v, (1 << (count)) - 1)
#elif defined(__AVX2__)
#define lanes_below(count) ((int8)(0, 1, 2, 3, 4, 5, 6, 7) < (count))
#define load_first_ints(p, count)                                                     \
  ((int16)(__builtin_ia32_maskloadd256((const int8*)(size_t)(p), lanes_below(count)), \
           __builtin_ia32_maskloadd256((const int8*)(size_t)(p) + 1, lanes_below((count)-8))))
#define store_first_ints(p, v, count)                                            \
  (__builtin_ia32_maskstored256((int8*)(size_t)(p), lanes_below(count), (v).lo), \
   __builtin_ia32_maskstored256((int8*)(size_t)(p) + 1, lanes_below((count)-8), (v).hi))
#endif

#include "isa/cpu.cl"

INLINE void spin_pause(void) { __builtin_ia32_pause(); }

// The even lanes and then the odd ones, so that nothing moves between registers.
INLINE vlong widened(vint x) {
  return (vlong)(as_long8(x), as_long8(x.s1133557799bbddff)) << 32 >> 32;
}

INLINE vlong widened_bits(vint x) {
  return (vlong)(as_long8(x) & 0xffffffffL, as_long8(as_ulong8(x) >> 32));
}

// AVX2 extends the sign only in shifts of 32-bit lanes, so those do what goes beyond 32.
INLINE vint narrowed(vlong x, vint shift) {
  const vint first = shift > 32 ? (vint)32 : shift;
  const vint even = as_int16(as_ulong8(x.lo) >> as_ulong8(widened_bits(first).lo));
  const vint odd = as_int16(x.hi << widened_bits(32 - first).hi);
  return __builtin_shufflevector(even, odd, 0, 17, 2, 19, 4, 21, 6, 23, 8, 25, 10, 27, 12, 29, 14,
                                 31) >>
         (shift - first);
}

#if defined(USES_AVX512) && defined(__AVX512BW__)
// The rounded high halves of the doubled products of 32 shorts.
#define rounded_high_products(a, b) __builtin_ia32_pmulhrsw512(a, b)
#endif
