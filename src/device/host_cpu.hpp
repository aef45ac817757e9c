#pragma once

#include "qlstm/context.hpp"

namespace qlstm::detail {

/// What the host's processor can do.
struct HostCpu {
  HostCpu();

  /// The paths that need more than its architecture's baseline, fastest first.
  std::vector<Path> paths() const;

  std::string name = "CPU";
  bool avx2 = false;    ///< All of x86-64-v3.
  bool avx512 = false;  ///< All of x86-64-v4.
  bool avx512_vnni = false;
  bool avx_vnni = false;
  bool amx = false;  ///< With int8 products, and a kernel that can save its registers.
};

/// Linux ends a process that uses AMX without having asked. It refuses while a thread has a signal
/// stack too small for the registers; this then throws DeviceError.
void ask_for_tile_registers();

}  // namespace qlstm::detail
