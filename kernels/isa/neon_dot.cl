// int8 products with sdot, from Armv8.2.

#include "isa/aarch64.cl"

#define HAS_INT8_DOT

int4 sdot(int4 sums, char16 weights, char16 values) __asm("llvm.aarch64.neon.sdot.v4i32.v16i8");

INLINE int16 dot_step(int16 sums, int16 w, int v) {
  const char16 values = as_char16((int4)v);
  return (int16)(sdot(sums.lo.lo, as_char16(w.lo.lo), values),
                 sdot(sums.lo.hi, as_char16(w.lo.hi), values),
                 sdot(sums.hi.lo, as_char16(w.hi.lo), values),
                 sdot(sums.hi.hi, as_char16(w.hi.hi), values));
}

DEFINE_MULTIPLY_WORDS("sdot %0.4s, %1.16b, %2.4b[%3]")
