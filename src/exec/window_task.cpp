#include "exec/window_task.hpp"

#include <cstring>
#include <numeric>

namespace qlstm::graph {
namespace {

static_assert(Convolve::largest_pool <= MOST_PHASES);

int narrow(std::ptrdiff_t value) { return static_cast<int>(value); }

/// Cuts the positions of one axis into spans.
class SpanFinder {
 public:
  SpanFinder(const WindowTask& layer, const StridedView& input, std::size_t axis,
             std::ptrdiff_t output_step)
      : inputs_(signed_size(input.shape[axis])),
        input_step_(input.strides[axis]),
        output_step_(output_step),
        transposed_(layer.transposed) {
    const auto along = [&](Size2d size) {
      return signed_size(axis == 1 ? size.height : size.width);
    };
    outputs_ = along(layer.output);
    window_ = along(layer.window);
    stride_ = along(layer.stride);
    dilation_ = along(layer.dilation);
    padding_ = along(layer.padding);
    pool_ = along(layer.pool);
    // A transposed layer's positions that are a stride apart have the same taps, on inputs that
    // run backward.
    const std::ptrdiff_t common = std::gcd(stride_, dilation_);
    tap_step_ = transposed_ ? stride_ / common : 1;
    source_step_ = transposed_ ? -dilation_ / common : dilation_;
  }

  WindowAxis append_to(std::vector<Span>& spans) const {
    const std::size_t before = spans.size();
    const std::ptrdiff_t period = transposed_ ? stride_ : 1;
    for (std::ptrdiff_t start = 0; start < std::min(period, outputs_); ++start) {
      const std::ptrdiff_t count = (outputs_ - start - 1) / period + 1;
      for (std::ptrdiff_t first = 0, end = 1; first < count; first = end++) {
        const std::ptrdiff_t output = start + first * period;
        // Both ends of the taps only move one way, so the span's end can be found by halving.
        for (std::ptrdiff_t beyond = count; end < beyond;) {
          const std::ptrdiff_t middle = std::midpoint(end, beyond);
          has_same_taps(output, start + middle * period) ? end = middle + 1 : beyond = middle;
        }
        for (std::ptrdiff_t phase = 0; phase < pool_; ++phase) {
          const Reach own = reach_of(output * pool_ + phase);
          const bool is_empty = own.end <= own.first;
          spans.push_back(
              {narrow(end - first), narrow(output * output_step_),
               is_empty ? 0 : narrow((own.source + own.first * source_step_) * input_step_),
               is_empty ? 0 : narrow(own.tap + own.first * tap_step_),
               is_empty ? 0 : narrow(own.end - own.first)});
        }
      }
    }
    return {narrow(signed_size(spans.size() - before) / pool_),
            narrow(pool_),
            narrow(period * output_step_),
            narrow((transposed_ ? 1 : stride_ * pool_) * input_step_),
            narrow(source_step_ * input_step_),
            narrow(tap_step_),
            narrow(window_)};
  }

 private:
  /// A position's taps are tap + i * tap_step_, on inputs source + i * source_step_. Those with an
  /// i from `first` up to `end` lie inside.
  struct Reach {
    std::ptrdiff_t tap, source, first, end;
  };

  Reach reach_of(std::ptrdiff_t position) const {
    std::ptrdiff_t tap = 0;
    while (transposed_ && tap < window_ && (position + padding_ - tap * dilation_) % stride_ != 0)
      ++tap;
    if (tap == window_) return {};
    const std::ptrdiff_t source = transposed_ ? (position + padding_ - tap * dilation_) / stride_
                                              : position * stride_ - padding_;
    const std::ptrdiff_t taps = (window_ - tap - 1) / tap_step_ + 1;
    const std::ptrdiff_t step = std::abs(source_step_);
    const auto taps_within = [&](std::ptrdiff_t distance) {
      return std::min((std::max<std::ptrdiff_t>(distance, 0) + step - 1) / step, taps);
    };
    if (transposed_)
      return {tap, source, taps_within(source + 1 - inputs_), taps_within(source + 1)};
    return {tap, source, taps_within(-source), taps_within(inputs_ - source)};
  }

  bool has_same_taps(std::ptrdiff_t output, std::ptrdiff_t other) const {
    for (std::ptrdiff_t phase = 0; phase < pool_; ++phase) {
      const Reach one = reach_of(output * pool_ + phase), two = reach_of(other * pool_ + phase);
      if (one.first != two.first || one.end != two.end) return false;
    }
    return true;
  }

  std::ptrdiff_t inputs_, input_step_, output_step_;
  bool transposed_;
  std::ptrdiff_t outputs_, window_, stride_, dilation_, padding_, pool_, tap_step_, source_step_;
};

StridedView words_constant(TaskList& task_list, const WindowLayer& layer,
                           const std::vector<Span>& spans) {
  Tensor words = Tensor::zeros({DataType::S32, {(sizeof layer + spans.size() * sizeof(Span)) / 4}});
  std::memcpy(words.data.data(), &layer, sizeof layer);
  std::memcpy(&words.data[sizeof layer], spans.data(), spans.size() * sizeof(Span));
  return task_list.constant(make_constant(std::move(words)));
}

/// Each tap's codes are padded to an even number of words, and followed by their sum as a float.
std::vector<std::byte> with_tap_sums(const RealMatrix& matrix, std::size_t channels) {
  const std::size_t padded = round_up(channels, 8), taps = matrix.bytes.size() / channels;
  std::vector<std::byte> all(taps * (padded + 4));
  for (std::size_t tap = 0; tap < taps; ++tap) {
    const auto* codes = reinterpret_cast<const std::int8_t*>(&matrix.bytes[tap * channels]);
    const auto sum = static_cast<float>(std::accumulate(codes, codes + channels, 0));
    std::memcpy(&all[tap * (padded + 4)], codes, channels);
    std::memcpy(&all[tap * (padded + 4) + padded], &sum, 4);
  }
  return all;
}

/// One constant has the bias of each group, padded to 16, for codes their scales likewise, and then
/// their packed matrices. `depth` is in words.
std::pair<StridedView, StridedView> weights_and_bias(StepBuilder& builder, const WindowTask& layer,
                                                     std::size_t groups, std::size_t filters,
                                                     std::size_t depth) {
  const std::size_t columns = groups * pad16(filters);
  const std::size_t bias_bytes = round_up((layer.on_codes ? 8 : 4) * columns, 256);
  const TensorInfo info{DataType::F32, {bias_bytes / 4 + columns * round_up(depth, 4)}};
  const auto pack = [=, weights = layer.weights, channels = layer.input.shape[4],
                     path = builder.target.path] {
    auto [matrix, bias] = weights.matrix_and_bias();
    if (matrix.dynamic()) matrix.bytes = with_tap_sums(matrix, channels);
    Tensor packed{info, std::vector<std::byte>(bias_bytes)};
    packed.data.reserve(info.bytes());
    std::vector<std::span<const std::byte>> parts;
    for (std::size_t g = 0; g < groups; ++g) {
      std::memcpy(&packed.data[4 * g * pad16(filters)], &bias[g * filters], 4 * filters);
      for (std::size_t f = 0; matrix.dynamic() && f < filters; ++f)
        std::memcpy(&packed.data[4 * (columns + g * pad16(filters) + f)],
                    &matrix.quantizations[g * filters + f].scale, 4);
      parts.push_back(
          std::span(matrix.bytes).subspan(4 * g * filters * depth, 4 * filters * depth));
    }
    append_matrices(packed.data, path, parts, 4 * depth);
    return packed;
  };
  const StridedView both = builder.task_list.constant(
      lazy_constant(info, Key::of(layer.weights.key, groups, layer.on_codes), pack));
  return {both.slice(0, bias_bytes / 4, 1), both};
}

/// Returns [images, height, width, groups, words of codes], which start at each pixel's header; see
/// kernels/cpu/readied_rows.cl.
StridedView encoded(StepBuilder& builder, const StridedView& input) {
  TaskList& task_list = builder.task_list;
  Shape shape = input.shape;
  const std::size_t channels = shape[4], pixels = input.elements() / channels;
  StridedView rows = task_list.reshaped(input, {pixels, channels});
  if (rows.strides[1] != 1) rows = task_list.dense(rows);
  shape[4] =
      (OPERAND_HEADER_BYTES + builder.target.traits().readied_planes * round_up(channels, 64)) / 4;
  const StridedView operands = task_list.fresh(DataType::S32, shape);
  task_list.tasks.push_back({.kind = ENCODE_TASK,
                             .output = start_of(operands).spread({pixels}),
                             .operands = {rows},
                             .multiplications = 8 * real(pixels * (channels + 32))});
  return operands.slice(4, 0, round_up(channels, 8) / 4);
}

}  // namespace

StridedView add_window_task(StepBuilder& builder, WindowTask layer) {
  TaskList& task_list = builder.task_list;
  const Shape shape{layer.input.shape[0], layer.output.height, layer.output.width,
                    layer.input.shape[3], layer.filters};
  const bool mixes = layer.kind == MIXES_CHANNELS;
  // A vector takes neighbouring channels, and the last one reads beyond them.
  if (!mixes && shape[3] > 1 && layer.input.strides[3] != 1)
    layer.input = task_list.dense(layer.input);
  if (!mixes && shape[3] % 16 != 0) builder.needs_slack.insert(layer.input.block);
  const StridedView input = layer.on_codes ? encoded(builder, layer.input) : layer.input;
  StridedView output = task_list.fresh(DataType::F32, shape);
  const std::size_t groups = mixes ? shape[3] : 1, filters = mixes ? shape[4] : shape[3];
  const std::size_t tap_words = input.shape[4] + (layer.on_codes ? 1 : 0);
  const std::size_t depth = layer.window.height * layer.window.width * tap_words;
  const std::size_t all_filters = groups * filters, positions = output.elements() / all_filters;

  std::vector<Span> spans;
  const WindowAxis y =
      SpanFinder(layer, input, 1, signed_size(shape[2] * all_filters)).append_to(spans);
  const WindowAxis x = SpanFinder(layer, input, 2, signed_size(all_filters)).append_to(spans);
  // Weights that overflow a core's cache are used for more positions once they are there.
  const bool is_large = 4 * all_filters * depth > 512 * KiB;
  const WindowLayer described{.kind = layer.kind,
                              .images = to_int(shape[0]),
                              .image_input_step = narrow(input.strides[0]),
                              .image_output_step = to_int(shape[1] * shape[2] * all_filters),
                              .y = y,
                              .x = x,
                              .groups = to_int(groups),
                              .channels = to_int(input.shape[4]),
                              .filters = to_int(filters),
                              .group_input_step = narrow(input.strides[3]),
                              .channel_step = narrow(input.strides[4]),
                              .tap_floats = to_int(16 * tap_words),
                              .scales_step = to_int(groups * pad16(filters)),
                              .activation_offset = builder.target.traits().activation_offset,
                              .panel_floats = to_int(16 * round_up(depth, 4)),
                              .block_tiles = is_large ? 8 : 2};
  const StridedView words = words_constant(task_list, described, spans);
  const auto [weights, bias] = layer.weights.matrix_and_bias
                                   ? weights_and_bias(builder, layer, groups, filters, depth)
                                   : std::pair(words, words);

  const Shape flat{positions, all_filters};
  StridedViews operands{words, input, weights, bias};
  for (StridedView& operand : operands) operand = start_of(operand).spread(flat);
  // Reading the weights takes as long as a few more positions would, and storing a sum as long as
  // a few more taps.
  const double taps = real(depth * layer.pool.height * layer.pool.width) /
                      (layer.transposed ? real(layer.stride.height * layer.stride.width) : 1);
  task_list.tasks.push_back(
      {.kind = layer.on_codes ? CODE_LAYER_TASK : LAYER_TASK,
       .output = output.reshaped(flat).value(),
       .operands = std::move(operands),
       .formula = std::move(layer.formula),
       .multiplications = real(positions + 3) * real(groups * pad16(filters)) * (taps + 8)});
  return output;
}

WindowTask rows_task(TaskList& task_list, const StridedView& rows, std::size_t filters) {
  const std::size_t groups = rows.shape.end()[-2], channels = rows.shape.back();
  Shape shape(rows.shape.begin(), rows.shape.end() - 2);
  // Rows that are evenly spaced make one line. Others keep up to three axes, or are copied.
  if (shape.size() > 3 || rows.reshaped({element_count(shape), groups, channels}))
    shape = {element_count(shape)};
  shape.insert(shape.begin(), 3 - shape.size(), 1);
  shape.insert(shape.end(), {groups, channels});
  return {
      .input = task_list.reshaped(rows, shape), .output = {shape[1], shape[2]}, .filters = filters};
}

}  // namespace qlstm::graph
