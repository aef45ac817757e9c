#include "gemm/gemm_kernel.hpp"

#include <bit>

#include "device/offers.hpp"
#include "device/queue.hpp"
#include "device/tuning.hpp"

namespace qlstm::detail {

#include "gemm/call.h"

KernelSpec OutputStage::plug_into(KernelSpec spec, Path path) const {
  const int limit = element_bytes == 1 ? INT8_MAX : INT16_MAX;
  const bool whole = element_bytes < 4 && range.low == -limit - 1 && range.high == limit;
  spec.form = form;
  // A CPU's kernel learns these from its grid and from null pointers.
  const bool cpu = path_traits(path).lanes > 1;
  spec.defines = spec.defines + Defines{{"WHOLE_RANGE", whole && path == Path::nvidia},
                                        {"OUTPUT_BYTES", element_bytes},
                                        {"ROW_PARAMS", row_params || (cpu && form.integer_results)},
                                        {"LOOKUP", lookup || (cpu && element_bytes == 1)},
                                        {"ANY_ACTIVATION", any_activation},
                                        {"TWO_WAY", directions > 1 || cpu}};
  return spec;
}

ProductShape ProductShape::in_half(const Target& target) const {
  ProductShape shape = *this;
  if (stage.form != float_form || !target.nvidia()) return shape;
  shape.stage.form = half_form;
  shape.depth /= 2;
  return shape;
}

std::size_t ProductShape::scratch_bytes(std::size_t rows) const {
  if (stage.form.quantizes_rows)
    return stage.directions * rows * (row_dequant_bytes + pad16(depth));
  return stage.row_params ? rows * sizeof(cl_int) : 0;
}

std::string ProductShape::describe(std::size_t rows) const {
  return std::string(stage.form.name) + (windowed ? " convolution" : " product") + " of up to " +
         std::to_string(std::bit_ceil(stage.directions * rows)) + " rows of " +
         std::to_string(depth) + " bytes, to " + std::to_string(columns) + " columns of " +
         std::to_string(8 * stage.element_bytes) + " bits";
}

Tiles rank_tiles(const ProductShape& shape, std::size_t rows, const Target& target,
                 const Tuning& tuning, std::optional<GemmTile> forced) {
  const OutputStage& stage = shape.stage;
  Tiles ranked = rank_offers(tile_offers({stage.directions * rows, shape.columns, shape.depth,
                                          stage.form, stage.element_bytes, shape.windowed},
                                         target),
                             forced ? "forced_tile" : "tile", forced);
  for (TileOffer& offer : ranked)
    offer.kernel = stage.plug_into(std::move(offer.kernel), target.path);
  if (tuning.may_have_winners())
    tuning.prefer_winner(ranked, shape.describe(rows), [&] { return ranked; });
  return ranked;
}

GemmKernel::GemmKernel(const CompileContext& context, PackedProduct packed, std::size_t rows,
                       Tiles ranked, std::optional<WindowRows> windows)
    : packed_(std::move(packed)), windows_(windows) {
  if (Tuning& tuning = tuning_of(context); tuning.is_measuring()) {
    ProductShape shape = packed_.shape();
    shape.windowed = windows.has_value();
    tuning.measure(shape.describe(rows), names_of(ranked), [&](std::size_t variant) {
      build(context, ranked[variant]);
      return time(context, rows);
    });
    tuning.prefer_winner(ranked, shape.describe(rows), [&] { return ranked; });
  }
  if (windows_) windows_->size.lines = 0;  // For the trial launch, which has no image.
  build_first(ranked, notes_, [&](const TileOffer& offer, bool others_follow) {
    build(context, offer);
    if (!others_follow) return;
    // One row, for which the weights will do as the input and its terms.
    const PackedMatrix& weights = packed_.weights;
    const Buffer output = context.allocate(4 * packed_.stage.directions * weights.columns);
    launch({weights.view(), 1}, {output.get()}, weights.columns, weights.view());
  });
  windows_ = std::move(windows);
}

void GemmKernel::build(const CompileContext& context, const TileOffer& offer) {
  tile_ = offer;
  kernel_.emplace(context, tile_.kernel);
}

double GemmKernel::time(const CompileContext& context, std::size_t rows) const {
  const std::size_t row_bytes =
      pad16(packed_.weights.depth) * (packed_.stage.form.narrows_rows() ? 2 : 1);
  std::size_t bytes = packed_.stage.directions * rows * row_bytes;
  if (windows_) {
    const Windows& size = windows_->size;
    const auto product = [](int a, int b) {
      return static_cast<std::size_t>(a) * static_cast<std::size_t>(b);
    };
    bytes += ceil_div(rows, product(size.output_height.value, size.output_width.value)) *
             product(size.lines, size.line_bytes);
  }
  // Zeros will do as the input and all its terms.
  const Buffer zeros = context.allocate(bytes);
  fill(context, {zeros.get()}, bytes, 0);
  const Buffer output = context.allocate(packed_.stage.directions * rows * packed_.weights.columns *
                                         packed_.stage.element_bytes);
  const cl_long stride = to_int(row_bytes);
  return microseconds_per_call(context, [&] {
    launch({{zeros.get()}, rows, stride, 1, 0, 0, stride}, {output.get()}, packed_.weights.columns,
           {zeros.get()});
  });
}

void GemmKernel::launch(const InputRows& input, BufferView output, std::size_t output_stride,
                        BufferView row_params) const {
  const OutputStage& stage = packed_.stage;
  if (!stage.row_params && !stage.form.quantizes_rows) row_params = {};
  const Grid grid = Grid(tile_.groups(input.count), stage.directions)
                        .taking(product_cycles(stage.directions * input.count,
                                               packed_.weights.columns, packed_.weights.depth));
  const auto offset = [](BufferView view) { return static_cast<Int64>(view.offset); };
  const std::tuple arguments(
      input.first.memory, packed_.weights.data.get(), packed_.bias.get(),
      packed_.column_params.get(), row_params.memory, packed_.lookup.get(), output.memory,
      GemmCall{offset(input.first), input.outer_stride, input.inner_stride, input.second_offset,
               input.second_stride, offset(packed_.weights.view()), offset(row_params),
               offset(output), to_int(input.count), to_int(input.inner_rows),
               to_int(packed_.weights.columns), to_int(packed_.weights.depth),
               packed_.stage.zero_point, packed_.stage.range.low, packed_.stage.range.high,
               to_int(output_stride)});
  if (windows_) return kernel_->launch(grid, arguments, windows_->size, windows_->chunks);
  kernel_->launch(grid, arguments);
}

}  // namespace qlstm::detail
