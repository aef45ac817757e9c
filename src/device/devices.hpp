#pragma once

#include "qlstm/context.hpp"

namespace qlstm::detail {

inline constexpr std::string_view pocl_platform = "Portable Computing Language";

DeviceInfo describe_device(cl_device_id device);

/// Throws DeviceError if a platform has no device for a reason that the user can mend.
void explain_missing_devices();

/// The build option for the version of OpenCL C that a path needs on a device.
std::string language_option(cl_device_id device, Path path);

}  // namespace qlstm::detail
