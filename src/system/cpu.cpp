#include "system/cpu.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#endif

#include <array>

namespace qlstm::detail::system {

#ifdef __x86_64__

namespace {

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
  ask_system_about(*this);
  amx = amx && avx512_vnni && has_all(CpuId(7).d, 1U << 25);
}

#else

HostCpu::HostCpu() { ask_system_about(*this); }

#endif

std::vector<Path> HostCpu::paths() const {
  std::vector<Path> offered;
  if (amx) offered.push_back(Path::cpu_amx);
  if (avx512_vnni) offered.push_back(Path::cpu_vnni);
  if (avx_vnni) offered.push_back(Path::cpu_avx_vnni);
  if (avx512) offered.push_back(Path::cpu_avx512);
  if (avx2) offered.push_back(Path::cpu_avx2);
  if (neon_i8mm) offered.push_back(Path::cpu_neon_i8mm);
  if (neon_dot) offered.push_back(Path::cpu_neon_dot);
  return offered;
}

}  // namespace qlstm::detail::system
