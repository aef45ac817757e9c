#pragma once

namespace qlstm::detail::driver {

/// PoCL, Mesa and other drivers compile with LLVM. TensorFlow makes a copy of its own visible to
/// the whole process; a driver that is loaded later gets some symbols from each, and crashes. If
/// there is such a copy, this loads the drivers ahead of the OpenCL loader, so that each prefers
/// its own. Throws DeviceError where that would not be safe. The caller holds the lock of
/// driver::start.
void shield_from_other_llvm();

}  // namespace qlstm::detail::driver
