#pragma once

#include "qlstm/context.hpp"
#include "qlstm/error.hpp"

namespace qlstm::detail {

inline constexpr std::string_view pocl_platform = "Portable Computing Language";

DeviceInfo describe_device(cl_device_id device);

struct OpenClDevices {
  std::vector<DeviceInfo> devices;
  std::optional<DeviceError> trouble;  ///< Why the loader or a platform gave none.
};

/// Starts every driver.
OpenClDevices find_opencl_devices();
/// The build option for the version of OpenCL C that a path needs on a device.
std::string language_option(cl_device_id device, Path path);

}  // namespace qlstm::detail
