// vpmaddubsw on 256 bits.

typedef int8 Words;
#define multiply_bytes(a, b) __builtin_ia32_pmaddwd256(__builtin_ia32_pmaddubsw256(a, b), (Halves)1)

#include "isa/x86_maddubs.cl"
