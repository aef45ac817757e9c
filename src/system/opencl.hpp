#pragma once

// Where a system keeps OpenCL.

#include <span>
#include <string>

namespace qlstm::detail::system {

/// Null, with a cause, if no OpenCL library has it.
void* opencl_function(const char* name, std::string& cause);

/// Whether it is worth starting the drivers to look for a GPU.
bool may_have_gpu();

/// PoCL, Mesa and other drivers compile with LLVM. On Linux, TensorFlow makes a copy of its own
/// visible to the whole process; a driver that is loaded later gets some symbols from each, and
/// crashes. If there is such a copy, this loads the drivers ahead of the OpenCL loader, so that
/// each prefers its own. Where that would not be safe, it returns why. The caller holds the lock
/// of driver::start.
std::string shield_from_other_llvm();

/// For dlopen(): the loader, and then any drivers that serve without one.
std::span<const char* const> opencl_libraries();

}  // namespace qlstm::detail::system
