// vpmaddubsw on 512 bits.

#define USES_AVX512
typedef int16 Words;
#define multiply_bytes(a, b) __builtin_ia32_pmaddwd512(__builtin_ia32_pmaddubsw512(a, b), (Halves)1)

#include "isa/x86_maddubs.cl"
