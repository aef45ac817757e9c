// Inline PTX, from nvidia/ptx.cl. This path also has kernels of its own, in that folder.

#define NVIDIA
#define dot_of_bytes(a, b, sum) dp4a(a, b, sum)
