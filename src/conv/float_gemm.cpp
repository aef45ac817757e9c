#include "conv/blas.hpp"
#include "conv/methods.hpp"
#include "device/kernel.hpp"
#include "device/queue.hpp"

namespace qlstm::detail {
namespace {

enum Area { columns_area, products_area, temporary_area };

/// What both methods do once a tile's values are in place: the GEMM, then bias and activation.
class FloatProduct {
 public:
  /// The depth is ordered as in the weights: by tap for NHWC, and by channel for NCHW.
  FloatProduct(const CompileContext& context, const Convolution& conv)
      : context_(context),
        geometry_(conv.geometry),
        quads_(ceil_div(conv.filters, 4)),
        bias_(upload(context, conv.bias<float>())),
        finish_(context, flat_kernel(target_of(context), "conv/float_columns.cl", "finish_float")) {
    blas::prepare(context, blas::Routine::gemm);
    const std::size_t stride = blas::pad_filters(conv.filters);
    for (std::size_t group = 0; group < conv.groups; ++group) {
      std::vector<float> matrix(blas::pad_depth(conv.depth()) * stride);
      for (std::size_t k = 0; k < conv.depth(); ++k) {
        const std::size_t tap = conv.nhwc() ? k / conv.channels : k % conv.taps();
        const std::size_t channel = conv.nhwc() ? k % conv.channels : k / conv.taps();
        for (std::size_t f = 0; f < conv.filters; ++f) {
          matrix[k * stride + f] = conv.weight<float>(group * conv.filters + f, tap, channel);
        }
      }
      weights_.push_back(upload(context, matrix));
    }
  }

  std::size_t groups() const { return weights_.size(); }

  void queue(const blas::Product& product, cl_mem values, std::size_t group, std::size_t first,
             std::size_t count, const AreaBuffers& areas, BufferView output) const {
    blas::multiply(context_, product, weights_[group].get(), values, areas[products_area].get(),
                   areas[temporary_area].get());
    finish_.launch(finish_.over(count * quads_), geometry_, areas[products_area],
                   to_int(product.filters), bias_, to_int(group), to_int(first), to_int(count),
                   output);
  }

 private:
  CompileContext context_;
  Geometry geometry_;
  std::size_t quads_;
  std::vector<Buffer> weights_;
  Buffer bias_;
  Kernel finish_;
};

bool clblast_can_gather(const Convolution& conv) {
  const Padding& pad = conv.params.padding;
  return !conv.nhwc() && conv.images == 1 && conv.geometry.transposed == 0 &&
         pad.top == pad.bottom && pad.left == pad.right;
}

}  // namespace

PreparedMethod prepare_float_im2col(const SharedMemory& memory, const Convolution& conv) {
  const CompileContext& context = memory.context();
  const FloatProduct stage(context, conv);
  const std::size_t pixels = conv.pixels;
  const auto needs = [&](const blas::Product& p) {
    return Areas{4 * p.depth * p.positions, 4 * p.filters * p.positions,
                 blas::temporary_bytes(context, p)};
  };

  const blas::Product whole{blas::pad_filters(conv.filters), pixels, conv.depth(), pixels};
  if (clblast_can_gather(conv) && memory.room().allows(needs(whole))) {
    blas::prepare(context, blas::Routine::im2col);
    const std::size_t group_bytes = conv.params.input.bytes() / conv.groups;
    return {needs(whole),
            [=, g = conv.geometry](BufferView input, BufferView output, const AreaBuffers& areas) {
              for (std::size_t group = 0; group < stage.groups(); ++group) {
                blas::im2col(context, g, {input.memory, input.offset + group * group_bytes},
                             areas[columns_area].get());
                stage.queue(whole, areas[columns_area].get(), group, 0, pixels, areas, output);
              }
            }};
  }

  const auto tiled = [&](std::size_t width) {
    return blas::Product{whole.filters, width, blas::pad_depth(conv.depth()), width};
  };
  const std::size_t width = memory.room().tile(
      pixels, blas::position_granule, [&](std::size_t size) { return needs(tiled(size)); });
  const blas::Product product = tiled(width);
  const Kernel gather(
      context, flat_kernel(target_of(context), "conv/float_columns.cl", "gather_float_columns"));
  const std::tuple layout(to_int(width), to_int(product.depth),
                          to_int(conv.nhwc() ? conv.channels : 1),
                          to_int(conv.nhwc() ? 1 : conv.taps()));
  return {needs(product), [=, g = conv.geometry, taps = conv.taps()](
                              BufferView input, BufferView output, const AreaBuffers& areas) {
            for (std::size_t first = 0; first < pixels; first += width) {
              const std::size_t count = std::min(width, pixels - first);
              for (std::size_t group = 0; group < stage.groups(); ++group) {
                gather.launch(gather.over((taps + 1) * width), g, input, to_int(group),
                              to_int(first), to_int(count), layout, areas[columns_area]);
                stage.queue(product, areas[columns_area].get(), group, first, count, areas, output);
              }
            }
          }};
}

PreparedMethod prepare_float_pointwise(const SharedMemory& memory, const Convolution& conv) {
  const CompileContext& context = memory.context();
  const FloatProduct stage(context, conv);
  // The input is a matrix already: one for the whole batch in NHWC, one for each image in NCHW.
  const bool nhwc = conv.nhwc();
  const std::size_t pixels = conv.pixels;
  const std::size_t span = nhwc ? pixels : pixels / conv.images;
  const std::size_t all_channels = conv.groups * conv.channels;
  const blas::Product base{blas::pad_filters(conv.filters), 0, conv.channels,
                           nhwc ? all_channels : span,      1, nhwc};
  const auto needs = [&](std::size_t size) {
    blas::Product full = base;
    blas::Product last = base;
    full.positions = std::min(size, span);
    last.positions = (span - 1) % size + 1;
    return Areas{
        0, 4 * full.filters * full.positions,
        std::max(blas::temporary_bytes(context, full), blas::temporary_bytes(context, last))};
  };
  const std::size_t tile = memory.room().tile(span, blas::position_granule, needs);
  return {needs(tile), [=](BufferView input, BufferView output, const AreaBuffers& areas) {
            blas::Product product = base;
            for (std::size_t first = 0; first < pixels; first += product.positions) {
              product.positions = std::min(tile, span - first % span);
              for (std::size_t group = 0; group < stage.groups(); ++group) {
                const std::size_t channel = group * base.depth;
                product.value_offset =
                    input.offset / sizeof(float) +
                    (nhwc ? first * all_channels + channel
                          : (first / span * all_channels + channel) * span + first % span);
                stage.queue(product, input.memory, group, first, product.positions, areas, output);
              }
            }
          }};
}

}  // namespace qlstm::detail
