#pragma once

#include "qlstm/context.hpp"

namespace qlstm::detail {

DeviceInfo describe_device(cl_device_id device);

/// See CompileContext::open.
DeviceInfo select_device(const std::vector<DeviceInfo>& devices, std::string_view selector);

}  // namespace qlstm::detail
