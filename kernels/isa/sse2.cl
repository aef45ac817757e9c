// pmaddwd on 128 bits, which every x86-64 has. The built-in device uses it for cpu_generic.

#include "isa/x86.cl"

#if INT8_PRODUCTS
#define HAS_INT8_DOT

// The even and the odd bytes become shorts, whose products cannot saturate.
INLINE int4 dot_words(int4 weights, int4 values) {
  const short8 w = as_short8(weights), v = as_short8(values), byte = 8;
  return __builtin_ia32_pmaddwd128(w << byte >> byte, v << byte >> byte) +
         __builtin_ia32_pmaddwd128(w >> byte, v >> byte);
}

INLINE int16 dot_step(int16 sums, int16 w, int v) {
  return sums + (int16)(dot_words(w.lo.lo, v), dot_words(w.lo.hi, v), dot_words(w.hi.lo, v),
                        dot_words(w.hi.hi, v));
}

#endif
