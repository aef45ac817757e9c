// Shows that a GPU's dot product builds, and takes the signs of both its sides as it should.

#include "gemm/dot.cl"

kernel void probe(global int* words) {
  const int word = words[1];
  words[0] = dot_step(0, (int4)(word, ~word, word, ~word), (int4)(word, word, ~word, ~word));
}
