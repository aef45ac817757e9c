#pragma once

// The host's side of kernels/nvidia/mirror.cl.

#include "base/sizes.hpp"
#include "qlstm/opencl.hpp"

namespace qlstm::detail {

#include "common/mirror.h"

/// A call's copies between the arena and the same bytes in visible memory, which a launch on NVIDIA
/// makes ahead of its work and behind it.
struct MirrorCopies {
  /// What is left for one of a call's launches.
  MirrorCopies only(bool fetches, bool hands_back) const {
    return {fetches || hands_back ? memory : nullptr, fetches ? fetched : 0, first_result,
            end_result, hands_back ? ticket : 0};
  }
  MirrorChunks chunks() const {
    return {to_int(ceil_div(fetched, 16)), to_int(first_result / 16),
            to_int(ceil_div(end_result, 16)), ticket};
  }

  cl_mem memory = nullptr;
  std::size_t fetched = 0;  ///< From the arena's start on.
  std::size_t first_result = 0;
  std::size_t end_result = 0;
  std::uint32_t ticket = 0;  ///< With 0, nothing is handed back.
};

}  // namespace qlstm::detail
