#pragma once

#include "qlstm/context.hpp"

namespace qlstm::detail {

/// See CompileContext::open.
DeviceInfo select_device(const std::vector<DeviceInfo>& devices, std::string_view selector);

}  // namespace qlstm::detail
