#pragma once

#include <algorithm>
#include <cstddef>

namespace qlstm {

/// A one-dimensional layer has a height of 1.
struct Size2d {
  std::size_t height = 1;
  std::size_t width = 1;
};

struct Padding {
  std::size_t top = 0;
  std::size_t bottom = 0;
  std::size_t left = 0;
  std::size_t right = 0;
};

/// TFLite's VALID: none.
constexpr Padding valid_padding() { return {}; }

/// TFLite's SAME: enough for ceil(input / stride) outputs, with the smaller half first. For a
/// transposed convolution, pass the size of its output.
constexpr Padding same_padding(Size2d input, Size2d window, Size2d stride = {},
                               Size2d dilation = {}) {
  const auto total = [](std::size_t size, std::size_t taps, std::size_t step, std::size_t gap) {
    const std::size_t reach =
        (size - 1) / std::max<std::size_t>(step, 1) * step + (taps - 1) * gap + 1;
    return reach > size ? reach - size : 0;
  };
  const std::size_t down = total(input.height, window.height, stride.height, dilation.height);
  const std::size_t across = total(input.width, window.width, stride.width, dilation.width);
  return {down / 2, down - down / 2, across / 2, across - across / 2};
}

}  // namespace qlstm
