// vpdpbusd on 256 bits.

#define FEATURES __attribute__((target("avxvnni,avx2")))
#define dot_readied(sums, w, v, last)                   \
  ((int16)(vpdpbusd(256, (sums).lo, (int8)(v), (w).lo), \
           vpdpbusd(256, (sums).hi, (int8)(v), (w).hi)))

#include "isa/x86_vnni.cl"
