#pragma once

// Devices to plan for without having one.

#include "device/target.hpp"

namespace qlstm::test {

using detail::KiB;

inline constexpr detail::Target h100{Path::nvidia, DeviceKind::gpu, 132, 1024,
                                     226 * KiB,    false,           32,  true};
inline constexpr detail::Target a100{Path::nvidia, DeviceKind::gpu, 108, 1024, 48 * KiB};
/// A laptop's RTX 3050.
inline constexpr detail::Target small_rtx{Path::nvidia, DeviceKind::gpu, 20, 1024, 48 * KiB};
/// A Mali-G78.
inline constexpr detail::Target mali{Path::portable, DeviceKind::gpu, 14, 512, 32 * KiB};
inline constexpr detail::Target server_cpu{Path::cpu_avx2, DeviceKind::cpu, 16, 4096, 1024 * KiB};

}  // namespace qlstm::test
