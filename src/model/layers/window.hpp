#pragma once

#include "model/layer.hpp"
#include "qlstm/window.hpp"

namespace qlstm::detail {

/// Negative sizes become 0, which validation refuses.
inline Size2d size_2d(int height, int width) {
  return {static_cast<std::size_t>(std::max(height, 0)),
          static_cast<std::size_t>(std::max(width, 0))};
}

/// The height and width of NHWC images or of their weights.
inline Size2d image_size(const char* operand, const Shape& shape) {
  if (shape.size() != 4) throw InvalidArgument(operand, "rank 4", "shape " + to_string(shape));
  return {shape[1], shape[2]};
}

inline Padding padding_by(fb::PaddingRule rule, Size2d image, Size2d window, Size2d stride,
                          Size2d dilation = {}) {
  return rule == fb::PaddingRule_Same ? same_padding(image, window, stride, dilation)
                                      : valid_padding();
}

}  // namespace qlstm::detail
