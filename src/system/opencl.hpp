#pragma once

// Where a system keeps OpenCL.

#include <span>

namespace qlstm::detail::system {

/// Throws DeviceError if there is no OpenCL library.
void* opencl_function(const char* name);

/// Whether it is worth starting the drivers to look for a GPU.
bool may_have_gpu();

/// PoCL, Mesa and other drivers compile with LLVM. On Linux, TensorFlow makes a copy of its own
/// visible to the whole process; a driver that is loaded later gets some symbols from each, and
/// crashes. If there is such a copy, this loads the drivers ahead of the OpenCL loader, so that
/// each prefers its own. Throws DeviceError where that would not be safe. The caller holds the lock
/// of driver::start.
void shield_from_other_llvm();

/// For dlopen(): the loader, and then any drivers that serve without one.
std::span<const char* const> opencl_libraries();

}  // namespace qlstm::detail::system
