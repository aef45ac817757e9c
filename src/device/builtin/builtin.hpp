#pragma once

// The built-in device: the host's CPU, running kernels that were compiled with the library. It has
// no queue. Each command is done when its call returns.

#include "device/backend.hpp"

namespace qlstm::detail::builtin {

/// Nothing if the library has no kernels for this processor.
std::optional<DeviceInfo> describe();

/// Throws DeviceError in that case.
std::unique_ptr<Backend> open(const ContextOptions& options);

}  // namespace qlstm::detail::builtin
