#pragma once

#include <bit>

#include "device/kernel.hpp"

namespace qlstm::detail {

/// The warps of nvidia/layer_norm.cl that hold one row, with up to 64 values in a work-item.
inline std::size_t layer_norm_warps(std::size_t width) {
  return std::bit_ceil(ceil_div(width, std::size_t{64} * 32));
}

inline std::optional<KernelSpec> layer_norm_in_registers(const Target& target, std::size_t width) {
  if (!target.nvidia() || width % 8 != 0 || layer_norm_warps(width) > 8) return {};
  return KernelSpec{{"nvidia/layer_norm.cl"},
                    "layer_norm_in_registers",
                    target.plain_group(),
                    {{"WIDTH", width}, {"ROW_WARPS", layer_norm_warps(width)}}};
}

}  // namespace qlstm::detail
