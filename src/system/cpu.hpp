#pragma once

#include "qlstm/context.hpp"

namespace qlstm::detail::system {

/// What the host's processor can do, on each of its cores.
struct HostCpu {
  HostCpu();

  /// The paths that need more than its architecture's baseline, fastest first.
  std::vector<Path> paths() const;

  std::string name = "CPU";
  bool avx2 = false;    ///< All of x86-64-v3.
  bool avx512 = false;  ///< All of x86-64-v4.
  bool avx512_vnni = false;
  bool avx_vnni = false;
  bool amx = false;       ///< With int8 products, and a kernel that can save its registers.
  bool neon_dot = false;  ///< With the atomics of Armv8.1.
  bool neon_i8mm = false;
};

/// As the function of that name in kernels/isa.
inline void spin_pause() {
#if defined(__x86_64__)
  __asm__ volatile("pause");
#elif defined(__aarch64__)
  __asm__ volatile("isb");
#endif
}

/// Linux ends a process that uses AMX without having asked. It refuses while a thread has a signal
/// stack too small for the registers; this then throws DeviceError.
void ask_for_tile_registers();

/// Fills in what only the system knows: all of Arm's features, and whether it can save AMX's
/// registers.
void ask_system_about(HostCpu& cpu);

}  // namespace qlstm::detail::system
