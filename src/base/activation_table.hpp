#pragma once

#include <cstdint>
#include <vector>

namespace qlstm::detail {

/// The table of kernels/common/activation.cl, with all of its parts.
std::vector<std::int16_t> make_activation_table();

}  // namespace qlstm::detail
