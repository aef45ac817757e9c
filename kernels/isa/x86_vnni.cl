// int8 products with vpdpbusd. Its includer defines FEATURES and dot_readied(). Those are macros,
// because a function would take a vector that is too wide for a ROUTINE.

#include "isa/x86.cl"

#define HAS_INT8_DOT

// vpdpbusd wants unsigned activations, so 128 is added to each; the host takes it off the bias.
#define RAISE ((int)0x80808080)
#define READIED_PLANES 1

INLINE void ready_line(global char* first, global char* last) { *(global int16*)first ^= RAISE; }

// From LLVM 22 on, the builtins take vectors of bytes in place of ints.
#if __clang_major__ >= 22
#define as_operand(type, bytes, x) __builtin_astype(x, type __attribute__((vector_size(bytes))))
#else
#define as_operand(type, bytes, x) (x)
#endif
#define vpdpbusd(bits, sums, v, w) \
  __builtin_ia32_vpdpbusd##bits(sums, as_operand(uchar, bits / 8, v), as_operand(char, bits / 8, w))

#define dot_step(sums, w, v) dot_readied(sums, w, (v) ^ RAISE, 0)

#ifndef HAS_PROLOGUE
#define HAS_PROLOGUE
ROUTINE void ask_for_features(void) { volatile int kept = 0; }
#endif
