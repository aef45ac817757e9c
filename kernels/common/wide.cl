// Arithmetic in 64 bits on the lanes of a vint, for common/fixed_point.cl.
//
//   widened(x), widened_bits(x)  extend with the sign, and with zeros
//   narrowed(x, shift)           the low 32 bits of x >> shift, in the lanes' first order
//   wide_mad(a, b, c)            a * b + c
//   take_off(sum, side, tie)     sum - widened_bits(side & tie)

#include "common/lanes.cl"

#ifdef X86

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

#else

#define widened to_vlong
#define widened_bits(x) to_vlong(as_vuint(x))
INLINE vint narrowed(vlong x, vint shift) { return to_vint(x >> to_vlong(shift)); }

#endif

#ifdef NVIDIA
#include "nvidia/ptx.cl"
#else
INLINE vlong wide_mad(vint a, vint b, vlong c) { return widened(a) * widened(b) + c; }
INLINE vlong take_off(vlong sum, vint side, vint tie) { return sum - widened_bits(side & tie); }
#endif
