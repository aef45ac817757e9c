// What the kernels call in the host: see kernels/cpu/stealing_barrier.cl.

#include <thread>

extern "C" void qlstm_yield_thread() { std::this_thread::yield(); }
