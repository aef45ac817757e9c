#include "gemm/gemm_kernel.hpp"

#include <bit>

#include "device/queue.hpp"
#include "device/tuning.hpp"
#include "device/variants.hpp"

namespace qlstm::detail {

#include "gemm/call.h"

Defines OutputStage::options(Path path) const {
  const int limit = element_bytes == 1 ? INT8_MAX : INT16_MAX;
  const bool whole = element_bytes < 4 && range.low == -limit - 1 && range.high == limit;
  return {{"WHOLE_RANGE", whole && path == Path::nvidia},
          {"OUTPUT_BYTES", element_bytes},
          {"ROW_TERMS", row_terms},
          {"LOOKUP", static_cast<bool>(lookup)},
          {"FORM", form},
          {"ANY_ACTIVATION", any_activation},
          {"TWO_WAY", directions > 1}};
}

GemmKernel::GemmKernel(const CompileContext& context, PackedMatrix weights, OutputStage stage,
                       std::size_t rows, std::optional<GemmTile> forced,
                       std::optional<WindowRows> windows)
    : weights_(std::move(weights)), stage_(std::move(stage)), windows_(windows) {
  auto ranked = rank_offers(tile_offers({stage_.directions * rows, weights_.columns, weights_.depth,
                                         stage_.form, stage_.element_bytes, windows.has_value()},
                                        target_of(context)),
                            forced ? "forced_tile" : "tile", forced);
  if (!forced) {
    tuning_of(context).prefer_winner(
        ranked, describe(rows), [&] { return ranked; },
        [&](const TileOffer& offer) {
          build(context, offer);
          return time(context, rows);
        });
  }
  if (windows_) windows_->size.lines = 0;  // For the rehearsal, which has no image.
  build_first(ranked, notes_, [&](const TileOffer& offer, bool rehearse) {
    build(context, offer);
    if (!rehearse) return;
    // One row, for which the weights will do as the input and all its terms.
    const Buffer output = context.allocate(4 * stage_.directions * weights_.columns);
    launch({weights_.view(), 1}, weights_.view(), {output.get()}, weights_.columns,
           weights_.view());
  });
  windows_ = std::move(windows);
}

void GemmKernel::build(const CompileContext& context, const TileOffer& offer) {
  tile_ = offer;
  tile_.kernel.defines = offer.kernel.defines + stage_.options(context.path());
  kernel_.emplace(context, tile_.kernel);
}

std::string GemmKernel::describe(std::size_t rows) const {
  return std::string(form_name(stage_.form)) + (windows_ ? " convolution" : " product") +
         " of up to " + std::to_string(std::bit_ceil(stage_.directions * rows)) + " rows of " +
         std::to_string(weights_.depth) + " bytes, to " + std::to_string(weights_.columns) +
         " columns of " + std::to_string(8 * stage_.element_bytes) + " bits";
}

double GemmKernel::time(const CompileContext& context, std::size_t rows) const {
  const std::size_t row_bytes = pad16(weights_.depth);
  std::size_t bytes = stage_.directions * rows * row_bytes;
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
  const Buffer output =
      context.allocate(stage_.directions * rows * weights_.columns * stage_.element_bytes);
  const cl_long stride = to_int(row_bytes);
  return microseconds_per_call(context, [&] {
    launch({{zeros.get()}, rows, stride, 1, 0, 0, stride}, weights_.view(), {output.get()},
           weights_.columns, {zeros.get()});
  });
}

void GemmKernel::launch(const InputRows& input, BufferView bias, BufferView output,
                        std::size_t output_stride, BufferView row_terms) const {
  const Grid grid(tile_.groups(input.count), stage_.directions);
  const auto offset = [](BufferView view) { return static_cast<Int64>(view.offset); };
  const std::tuple arguments(
      input.first.memory, weights_.data.get(), bias.memory, stage_.column_terms.get(),
      row_terms.memory, stage_.lookup.get(), output.memory,
      GemmCall{offset(input.first), input.outer_stride, input.inner_stride, input.second_offset,
               input.second_stride, offset(weights_.view()), offset(bias), offset(row_terms),
               offset(output), to_int(input.count), to_int(input.inner_rows),
               to_int(weights_.columns), to_int(weights_.depth), stage_.zero_point,
               stage_.range.low, stage_.range.high, to_int(output_stride)});
  if (windows_) return kernel_->launch(grid, arguments, windows_->size, windows_->chunks);
  kernel_->launch(grid, arguments);
}

}  // namespace qlstm::detail
