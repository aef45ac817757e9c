#pragma once

#include <functional>

#include "qlstm/context.hpp"

namespace qlstm::detail {

/// The best of the devices that a selector of CompileContext::open means, which is not "auto".
DeviceInfo select_device(const std::vector<DeviceInfo>& devices, std::string_view selector);

/// Opens a device as Python and the command name it. Their users take no OpenCL handles,
/// so their CPU is the built-in device, unless that is missing or lacks the forced path.
CompileContext open_for_models(std::string_view selector, const ContextOptions& options);

/// The forced path, or the device's first for which `prepare` does not throw DeviceError. `notes`
/// gets a line for each that gave way.
Path first_working_path(const DeviceInfo& device, std::optional<Path> forced,
                        std::vector<std::string>& notes, const std::function<void(Path)>& prepare);

}  // namespace qlstm::detail
