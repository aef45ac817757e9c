#pragma once

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace qlstm::detail {

/// What the host's processor can do.
struct HostCpu {
#ifdef __x86_64__
  HostCpu()
      : avx2(__builtin_cpu_supports("avx2")),
        avx512(__builtin_cpu_supports("avx512bw")),
        avx512_vnni(__builtin_cpu_supports("avx512vnni")) {
    // clang 14 has no name for this one.
    unsigned eax = 0;
    unsigned other = 0;
    avx_vnni =
        avx2 && __get_cpuid_count(7, 1, &eax, &other, &other, &other) != 0 && (eax & 16) != 0;
  }
#endif

  bool avx2 = false;
  bool avx512 = false;
  bool avx512_vnni = false;
  bool avx_vnni = false;
};

}  // namespace qlstm::detail
