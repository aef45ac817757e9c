#pragma once

// The way from OpenCL to the instructions of kernels/nvidia/warpgroup.cl. NVIDIA does not document
// it, so probe_warpgroups() tries it first.

#include <span>
#include <string>
#include <string_view>

namespace qlstm::detail {

bool uses_warpgroups(std::string_view source);

/// The driver's binary of such a source is PTX. This is it with those instructions uncovered, for
/// the target that has them.
std::string uncover_warpgroups(std::span<const std::byte> binary);

}  // namespace qlstm::detail
