#include "conv/blas.hpp"
#include "conv/methods.hpp"
#include "device/kernel.hpp"
#include "device/queue.hpp"

namespace qlstm::detail {
namespace {

constexpr std::size_t points = 36;

/// [point][channel][filter], as kernels/conv/winograd.cl expects the products to be.
std::vector<float> transform_weights(const Convolution& conv, const blas::Product& product) {
  constexpr std::array<std::array<double, 3>, 6> to_point{{{1 / 4.0, 0, 0},
                                                           {-1 / 6.0, -1 / 6.0, -1 / 6.0},
                                                           {-1 / 6.0, 1 / 6.0, -1 / 6.0},
                                                           {1 / 24.0, 1 / 12.0, 1 / 6.0},
                                                           {1 / 24.0, -1 / 12.0, 1 / 6.0},
                                                           {0, 0, 1}}};
  std::vector<float> result(points * product.depth * product.filters);
  for (std::size_t point = 0; point < points; ++point) {
    for (std::size_t c = 0; c < conv.channels; ++c) {
      for (std::size_t f = 0; f < conv.filters; ++f) {
        result[(point * product.depth + c) * product.filters + f] =
            weight_at_point(conv, to_point, f, point, c);
      }
    }
  }
  return result;
}

}  // namespace

PreparedMethod prepare_winograd(const SharedMemory& memory, const Convolution& conv) {
  const CompileContext& context = memory.context();
  const Geometry g = conv.geometry;
  const std::size_t winograd_tiles =
      conv.images * static_cast<std::size_t>((g.y.output + 3) / 4 * ((g.x.output + 3) / 4));
  const auto tiled = [&](std::size_t size) {
    const std::size_t width = round_up(size, 8);
    return blas::Product{blas::pad_filters(conv.filters), width,
                         round_up(blas::pad_depth(conv.channels), 8), width};
  };
  const auto needs = [&](std::size_t size) {
    const blas::Product p = tiled(size);
    return Areas{4 * points * p.depth * p.positions, 4 * points * p.filters * p.positions};
  };
  const blas::Product product =
      tiled(memory.room().tile(winograd_tiles, blas::position_granule, needs));
  const std::size_t width = product.positions;
  blas::prepare(context, blas::Routine::batched_gemm);
  const Buffer weights = upload(context, transform_weights(conv, product));
  const Buffer bias = upload(context, conv.bias<float>());
  const Kernel to_points(context,
                         flat_kernel(target_of(context), "conv/winograd.cl", "winograd_input"));
  const Kernel from_points(context,
                           flat_kernel(target_of(context), "conv/winograd.cl", "winograd_output"));
  return {needs(width), [=, filters = conv.filters](BufferView input, BufferView output,
                                                    const AreaBuffers& areas) {
            for (std::size_t first = 0; first < winograd_tiles; first += width) {
              const std::size_t count = std::min(width, winograd_tiles - first);
              const std::tuple part(to_int(first), to_int(count));
              to_points.launch(to_points.over(width * product.depth), g, input, part, to_int(width),
                               to_int(product.depth), areas[0]);
              blas::multiply_batch(context, product, points, weights.get(), areas[0].get(),
                                   areas[1].get());
              from_points.launch(from_points.over(count * filters), g, areas[1], to_int(width),
                                 to_int(product.filters), bias, part, output);
            }
          }};
}

}  // namespace qlstm::detail
