// vpdpbusd on 512 bits.

#define USES_AVX512
#ifndef FEATURES
#define FEATURES __attribute__((target("avx512vnni,avx512f,avx512bw"), min_vector_width(512)))
#endif
#define dot_readied(sums, w, v, last) vpdpbusd(512, sums, (int16)(v), w)

#include "isa/x86_vnni.cl"
