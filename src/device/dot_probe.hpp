#pragma once

// The known answer that a path's dot product has to give before it is used.

#include <array>

#include "device/kernel_spec.hpp"
#include "qlstm/error.hpp"

namespace qlstm::detail {

/// A probe's one argument. Every word starts as the bytes 1, 2, 3 and 4.
struct ProbeWords {
  void require(cl_int answer) const {
    if (words[0] != answer)
      throw DeviceError("the probe of its dot product gave a wrong sum", CL_INVALID_PROGRAM);
  }

  std::array<cl_int, 4> words{0x01020304, 0x01020304, 0x01020304, 0x01020304};
};

inline KernelSpec dot_probe_kernel(const PathTraits& traits) {
  return with_strip({{traits.lanes > 1 ? "cpu/probe.cl" : "gemm/dot_probe.cl"}, "probe", 1},
                    traits.strip);
}

/// A GPU's probe pairs each byte x and its complement in all four ways: (x + ~x)^2 is 1.
inline cl_int dot_probe_answer(const PathTraits& traits) {
  return traits.lanes > 1 ? 16 * (1 + 4 + 9 + 16 + (1 + 2 + 3 + 4) * traits.activation_offset)
                          : 4 * (1 - 2 * traits.activation_offset);
}

}  // namespace qlstm::detail
