#pragma once

#include "qlstm/context.hpp"

namespace qlstm::detail {

DeviceInfo describe_device(cl_device_id device);

}  // namespace qlstm::detail
