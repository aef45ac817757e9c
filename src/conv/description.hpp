#pragma once

#include "base/sizes.hpp"
#include "qlstm/convolution.hpp"

namespace qlstm::detail {

#include "conv/geometry.h"

/// Images and weights have their axes in the same places.
struct Extents {
  Extents(const Shape& shape, ImageLayout layout)
      : count(shape[0]),
        channels(shape[layout == ImageLayout::nhwc ? 3 : 1]),
        size{shape[layout == ImageLayout::nhwc ? 1 : 2],
             shape[layout == ImageLayout::nhwc ? 2 : 3]} {}

  std::size_t count;
  std::size_t channels;
  Size2d size;
};

/// A valid convolution in the one form that all methods start from. Only packing reads the bytes
/// of its weights and bias.
struct Convolution {
  explicit Convolution(const Convolution2dParams& described, bool in_half = false);

  std::size_t taps() const { return window.height * window.width; }
  std::size_t depth() const { return taps() * channels; }
  std::size_t all_filters() const { return groups * filters; }
  double multiplications() const { return real(pixels) * real(all_filters()) * real(depth()); }
  bool quantized() const { return params.input.type != DataType::F32; }
  bool all_float() const { return params.weights.info.type == DataType::F32; }
  bool is_pointwise() const;
  /// A GEMM for each of many thin groups would be all launches and padding.
  bool is_thin() const {
    return params.kind == ConvolutionKind::depthwise || (groups > 1 && channels * filters <= 64);
  }
  bool nhwc() const { return params.layout == ImageLayout::nhwc; }

  /// One weight, of a filter counted over all groups.
  template <typename T>
  T weight(std::size_t filter, std::size_t tap, std::size_t channel) const {
    const T* values = reinterpret_cast<const T*>(params.weights.data.data());
    if (!nhwc()) return values[(filter * channels + channel) * taps() + tap];
    if (params.kind == ConvolutionKind::depthwise) return values[tap * all_filters() + filter];
    return values[(filter * taps() + tap) * channels + channel];
  }

  /// Zeros if there is none.
  template <typename T>
  std::vector<T> bias() const {
    if (!params.bias) return std::vector<T>(all_filters());
    const auto values = params.bias->values<T>();
    return {values.begin(), values.end()};
  }

  const Convolution2dParams& params;
  Size2d window;
  std::size_t groups;
  std::size_t channels;  ///< The channels of one group.
  std::size_t filters;   ///< The filters of one group.
  std::size_t images;
  std::size_t pixels;
  Geometry geometry{};
  bool is_half;  ///< It belongs to a float16 model, so a GEMM may multiply in that.
};

}  // namespace qlstm::detail
