// See kernels/cpu/winograd.cl.

#include "conv/methods.hpp"

namespace qlstm::detail {
namespace {

constexpr std::size_t winograd_points = 16;

std::size_t image_tiles(const Geometry& g) {
  return ceil_div(static_cast<std::size_t>(g.y.output), 2) *
         ceil_div(static_cast<std::size_t>(g.x.output), 2);
}

}  // namespace

bool fits_winograd(const Target& target, const Convolution& conv) {
  const Geometry& g = conv.geometry;
  const auto fits = [](const Axis& axis) {
    return axis.window == 3 && axis.stride == 1 && axis.dilation == 1 && axis.output > 1;
  };
  return target.wide_lanes() && conv.all_float() && conv.nhwc() && conv.groups == 1 &&
         g.transposed == 0 && fits(g.y) && fits(g.x) && conv.channels <= 4096;
}

bool suits_winograd(const Convolution& conv) {
  // With few channels or filters the transforms cost more than they save, and with few tiles the
  // larger weights do.
  return conv.channels >= 16 && conv.filters >= 16 && image_tiles(conv.geometry) >= 12;
}

Tensor winograd_weights(const Target& target, const Convolution& conv) {
  constexpr std::array<std::array<double, 3>, 4> to_point{
      {{1, 0, 0}, {0.5, 0.5, 0.5}, {0.5, -0.5, 0.5}, {0, 0, 1}}};
  const std::size_t span = 16 * target.strip(float_form).tiles;
  const std::size_t padded = pad16(conv.filters);
  Tensor matrix = Tensor::zeros({DataType::F32, {winograd_points * padded, conv.channels}});
  const std::span<float> values = matrix.values<float>();
  for (std::size_t filter = 0; filter < conv.filters; ++filter) {
    const std::size_t first = filter / span * span;
    for (std::size_t point = 0; point < winograd_points; ++point) {
      const std::size_t row =
          first * winograd_points + point * std::min(span, padded - first) + filter - first;
      for (std::size_t channel = 0; channel < conv.channels; ++channel)
        values[row * conv.channels + channel] =
            weight_at_point(conv, to_point, filter, point, channel);
    }
  }
  return matrix;
}

Layer winograd_layer(const Target& target, const Convolution& conv) {
  Layer layer = cpu_layer(target, conv).value();
  layer.depth = to_int(4 * conv.channels);
  const std::size_t rows = conv.images * image_tiles(conv.geometry);
  const std::size_t row_bytes = padded_row_bytes(winograd_points * pad16(conv.channels) * 4);
  // A block stays in a core's cache, and is small enough for the shares to come out even.
  const StripShape tile = target.strip(float_form);
  const std::size_t even =
      rows * ceil_div(conv.filters, 16 * tile.tiles) / (2 * target.core_shares());
  const std::size_t block =
      std::clamp<std::size_t>(std::min(256 * KiB / row_bytes, even), tile.rows, LARGEST_BLOCK) /
      tile.rows * tile.rows;
  layer.rows = to_int(rows);
  layer.block = to_int(block);
  layer.row_bytes = to_int(row_bytes);
  layer.space_bytes = to_int(round_up(block * row_bytes, 128));
  return layer;
}

}  // namespace qlstm::detail
