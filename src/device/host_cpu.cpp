#include "device/host_cpu.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

#include <array>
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

struct CpuId {
  explicit CpuId(unsigned leaf, unsigned part = 0) {
    __get_cpuid_count(leaf, part, &a, &b, &c, &d);
  }
  unsigned a = 0, b = 0, c = 0, d = 0;
};

bool has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

// Bits of the register XCR0.
constexpr unsigned avx_registers = 0x06;
constexpr unsigned avx512_registers = 0xE0;

/// The registers that the system saves when it switches threads.
unsigned saved_registers() {
  unsigned bits = 0;
  if (has_all(CpuId(1).c, bit_OSXSAVE)) __asm__ volatile("xgetbv" : "=a"(bits) : "c"(0) : "edx");
  return bits;
}

std::string brand() {
  const std::array parts{CpuId(0x80000002), CpuId(0x80000003), CpuId(0x80000004)};
  std::string text(reinterpret_cast<const char*>(parts.data()), sizeof parts);
  text.erase(text.find_last_not_of(std::string_view(" \0", 2)) + 1);
  return text.erase(0, text.find_first_not_of(' '));
}

}  // namespace

// Not __builtin_cpu_supports, which finds nothing with the runtime library that the wheel links.
HostCpu::HostCpu()
    : name(brand()),
      avx2(has_all(saved_registers(), avx_registers) &&
           has_all(CpuId(1).c, bit_AVX | bit_FMA | bit_F16C | bit_MOVBE) &&
           has_all(CpuId(7).b, bit_AVX2 | bit_BMI | bit_BMI2) &&
           has_all(CpuId(0x80000001).c, bit_LZCNT)),
      avx512(avx2 && has_all(saved_registers(), avx512_registers) &&
             has_all(CpuId(7).b,
                     bit_AVX512F | bit_AVX512BW | bit_AVX512VL | bit_AVX512DQ | bit_AVX512CD)),
      avx512_vnni(avx512 && has_all(CpuId(7).c, bit_AVX512VNNI)),
      avx_vnni(avx2 && has_all(CpuId(7, 1).a, 1U << 4)) {
  std::uint64_t states = 0;
  amx = avx512_vnni && has_all(CpuId(7).d, 1U << 25) &&
        syscall(SYS_arch_prctl, get_supported_states, &states) == 0 &&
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

std::vector<Path> HostCpu::paths() const {
  std::vector<Path> offered;
  if (amx) offered.push_back(Path::cpu_amx);
  if (avx512_vnni) offered.push_back(Path::cpu_vnni);
  if (avx_vnni) offered.push_back(Path::cpu_avx_vnni);
  if (avx512) offered.push_back(Path::cpu_avx512);
  if (avx2) offered.push_back(Path::cpu_avx2);
  return offered;
}

}  // namespace qlstm::detail
