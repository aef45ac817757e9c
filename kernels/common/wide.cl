// Arithmetic in 64 bits on the lanes of a vint, for common/fixed_point.cl.
//
//   widened(x), widened_bits(x)  extend with the sign, and with zeros
//   narrowed(x, shift)           the low 32 bits of x >> shift, in the lanes' first order
//   wide_mad(a, b, c)            a * b + c
//   take_off(sum, side, tie)     sum - widened_bits(side & tie)

#include "common/lanes.cl"

#ifndef HAS_WIDENING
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
