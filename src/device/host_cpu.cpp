#include "device/host_cpu.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

#include <cerrno>
#include <cstdint>
#include <system_error>

#include "qlstm/error.hpp"
#include "qlstm/opencl.hpp"

namespace qlstm::detail {

#ifdef __x86_64__

namespace {

// Constants of arch_prctl(2), whose headers have them from Linux 5.16.
constexpr int get_supported_states = 0x1021;
constexpr int request_state = 0x1023;
constexpr unsigned long tile_data_state = 18;

}  // namespace

// clang 14 has no names for AVX-VNNI and AMX.
HostCpu::HostCpu()
    : avx2(__builtin_cpu_supports("avx2")),
      avx512(__builtin_cpu_supports("avx512bw")),
      avx512_vnni(__builtin_cpu_supports("avx512vnni")) {
  unsigned bits = 0;
  unsigned other = 0;
  avx_vnni =
      avx2 && __get_cpuid_count(7, 1, &bits, &other, &other, &other) != 0 && (bits >> 4 & 1) != 0;
  std::uint64_t states = 0;
  amx = avx512_vnni && __get_cpuid_count(7, 0, &other, &other, &other, &bits) != 0 &&
        (bits >> 25 & 1) != 0 && syscall(SYS_arch_prctl, get_supported_states, &states) == 0 &&
        (states >> tile_data_state & 1) != 0;
}

void ask_for_tile_registers() {
  if (syscall(SYS_arch_prctl, request_state, tile_data_state) == 0) return;
  const int cause = errno;
  throw DeviceError("Linux does not let this process use AMX: " +
                        (cause == ENOSPC ? "a thread's signal stack is too small for its registers"
                                         : std::generic_category().message(cause)),
                    CL_DEVICE_NOT_AVAILABLE);
}

#else

HostCpu::HostCpu() = default;
void ask_for_tile_registers() {}

#endif

}  // namespace qlstm::detail
