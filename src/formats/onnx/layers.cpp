// Convolutions, poolings and normalizations. The file has channels first, and our windows have them
// last. The transpositions between are views, and cancel from one layer to the next.

#include "formats/onnx/coded.hpp"

namespace qlstm::graph::onnx {
namespace {

/// The spatial axes of a signal or an image: 1 or 2.
std::size_t window_axes(const Op& op, Id id) {
  require(op.b.rank(id) == 3 || op.b.rank(id) == 4, "input", "one or two axes after the channels",
          op.b.graph.info(id));
  return op.b.rank(id) - 2;
}

Id channels_last(const Op& op, Id id) {
  return window_axes(op, id) == 2 ? op.b.transpose(id, {0, 2, 3, 1})
                                  : op.b.insert_axis(op.b.transpose(id, {0, 2, 1}), 1);
}

Id channels_first(Builder& b, Id id, std::size_t axes) {
  return axes == 2 ? b.transpose(id, {0, 3, 1, 2}) : b.transpose(b.drop_axis(id, 1), {0, 2, 1});
}

/// An attribute with `runs` values for each axis. A signal is an image of one row.
std::vector<Size2d> sizes_of(const Op& op, const char* name, std::size_t axes,
                             std::size_t otherwise, std::size_t runs = 1) {
  Shape values = Builder::to_shape(op.integers(name), name);
  if (values.empty()) values.assign(runs * axes, otherwise);
  if (values.size() != runs * axes)
    throw InvalidArgument(name, std::to_string(runs * axes) + " values", to_string(values));
  std::vector<Size2d> all;
  for (std::size_t run = 0; run < runs; ++run)
    all.push_back({axes == 2 ? values[2 * run] : otherwise, values[(run + 1) * axes - 1]});
  return all;
}

Window window_of(const Op& op, std::size_t axes) {
  const std::vector<Size2d> pads = sizes_of(op, "pads", axes, 0, 2);
  Window window{sizes_of(op, "strides", axes, 1)[0], sizes_of(op, "dilations", axes, 1)[0]};
  const Name rule = op.text("auto_pad", "NOTSET");
  if (rule == "SAME_UPPER" || rule == "SAME_LOWER") {
    window.rule = rule == "SAME_UPPER" ? Window::same_upper : Window::same_lower;
  } else if (rule == "NOTSET" || rule.empty()) {
    window.padding = {pads[0].height, pads[1].height, pads[0].width, pads[1].width};
  } else if (rule != "VALID") {
    throw InvalidArgument("auto_pad", "NOTSET, VALID, SAME_UPPER or SAME_LOWER", printable(rule));
  }
  return window;
}

std::size_t groups_of(const Op& op, std::size_t channels) {
  const std::int64_t groups = op.integer("group", 1);
  if (groups < 1 || signed_size(channels) % groups != 0)
    throw InvalidArgument("group", "a divisor of " + std::to_string(channels),
                          std::to_string(groups));
  return static_cast<std::size_t>(groups);
}

void check_window(const Op& op, Id x, Id weights) {
  const Shape shape = op.b.shape(weights);
  const Shape stated = Builder::to_shape(op.integers("kernel_shape"), "kernel_shape");
  require(shape.size() == window_axes(op, x) + 2 && element_count(shape) > 0 &&
              (stated.empty() || stated == Shape(shape.begin() + 2, shape.end())),
          "weights", "the input's rank, and the kernel_shape", op.b.graph.info(weights));
}

/// Sets the paddings from which an output of the wanted size follows.
void fit_output(Convolve& layer, const Shape& image, const Shape& filters, Size2d wanted) {
  const auto fit = [&](std::size_t axis, std::size_t Size2d::*along, std::size_t& before,
                       std::size_t& after) {
    const Window& window = layer.window;
    const std::size_t full = window.stride.*along * (image[axis] - 1) +
                             window.dilation.*along * (filters[axis] - 1) + 1 + layer.extra.*along;
    const std::size_t cut = full - std::min(full, wanted.*along);
    layer.extra.*along += wanted.*along + cut - full;
    before = window.rule == Window::same_upper ? cut / 2 : cut - cut / 2;
    after = cut - before;
  };
  fit(1, &Size2d::height, layer.window.padding.top, layer.window.padding.bottom);
  fit(2, &Size2d::width, layer.window.padding.left, layer.window.padding.right);
  layer.window.rule = Window::given;
}

Id transposed_convolution(const Op& op) {
  Builder& b = op.b;
  check_window(op, op.in(), op.in(1));
  const std::size_t axes = window_axes(op, op.in());
  const Expr x = op.in().with(channels_last(op, op.in()));
  const Shape image = b.shape(x);
  const Id stored = channels_last(op, op.in(1));
  const Shape s = b.shape(stored);  // [channels, height, width, filters / groups]
  const std::size_t groups = groups_of(op, s[0]);
  const Id turned =
      b.transpose(b.reshape(stored, {groups, s[0] / groups, s[1], s[2], s[3]}), {0, 4, 2, 3, 1});
  Convolve layer{window_of(op, axes), groups, true, sizes_of(op, "output_padding", axes, 0)[0]};
  if (!op.integers("output_shape").empty()) {
    fit_output(layer, image, s, sizes_of(op, "output_shape", axes, 1)[0]);
  } else if (layer.window.rule != Window::given) {
    fit_output(layer, image, s,
               {image[1] * layer.window.stride.height, image[2] * layer.window.stride.width});
  }
  const Id weights = b.reshape(turned, {groups * s[3], s[1], s[2], s[0] / groups});
  return channels_first(b, with_weights(x, layer, weights, op.has(2) ? op.in(2) : none), axes);
}

Id plain_convolution(const Op& op) {
  Id weights = op.in(1);
  if (op.node.message.text(NodeField::description) == int8_products_mark) {
    if (const auto stored =
            ScaledCodes::of(op.scope, op.node.input(1), window_axes(op, op.in()) + 1))
      weights = with_scales(op.b, stored->codes, stored->scales, none);
  }
  return convolution(op, op.in(), weights, op.has(2) ? op.in(2) : none);
}

Translation pooling(PoolingKind kind) {
  return single([=](const Op& op) {
    const std::size_t axes = window_axes(op, op.in());
    const DataType type = op.b.type(op.in());
    const bool on_codes =
        kind == PoolingKind::max && element_size(type) == 1 && type != DataType::BOOL;
    require(type == DataType::F32 || on_codes, "input", "floats", op.b.graph.info(op.in()));
    op.attribute("storage_order");  // The order of the indices, which are not computed.
    Pool pool{kind, sizes_of(op, "kernel_shape", axes, 1)[0], window_of(op, axes),
              op.flag("ceil_mode"), op.flag("count_include_pad")};
    pool.overhang &= pool.window.rule == Window::given;
    const auto pooled = [&](Id id) {
      return op.in().with(channels_first(op.b, op.b.add(pool, {channels_last(op, id)}), axes));
    };
    if (on_codes && !pool.overhang && pool.window.dilation.height * pool.window.dilation.width == 1)
      return plain_codes(pooled(signed_codes(op.in(), {1, 0})), type);
    return pooled(op.in().as(DataType::F32)).as(type).id;
  });
}

Shape axes_from(const Op& op, std::size_t first) {
  Shape axes = all_axes(op.b.rank(op.in()));
  require(first <= axes.size(), "input", "a batch and channels", op.b.graph.info(op.in()));
  return {iterator_at(axes, first), axes.end()};
}

/// An input with a value for each channel, spread along the first input.
Expr per_channel(const Op& op, std::size_t slot) {
  Shape shape(axes_from(op, 2).size() + 1, 1);
  shape[0] = op.b.shape(op.in())[1];
  return op.in().with(op.b.reshape(op.in(slot), shape));
}

Id batch_norm(const Op& op) {
  op.attribute("momentum");
  if (op.flag("training_mode") || op.node.outputs.size() > 1 || !op.flag("spatial", true))
    throw Lacking("it is in training mode, or not spatial");
  const Expr factor =
      per_channel(op, 1).over(per_channel(op, 4).plus(op.real("epsilon", 1e-5F))(Function::sqrt));
  return op.in().minus(per_channel(op, 3)).times(factor).plus(per_channel(op, 2));
}

Id instance_norm(const Op& op) {
  return standardized(op.in(), axes_from(op, 2), op.real("epsilon", 1e-5F))
      .times(per_channel(op, 1))
      .plus(per_channel(op, 2));
}

Ids layer_norm(const Op& op) {
  op.attribute("stash_type");
  const Shape axes = axes_from(op, op.axis(-1));
  const Expr centre = mean(op.in(), axes);
  const Expr centred = op.in().minus(centre);
  const Expr deviation =
      mean(centred.times(centred), axes).plus(op.real("epsilon", 1e-5F))(Function::sqrt);
  const Expr scaled = centred.over(deviation).times(op.in(1));
  return {op.has(2) ? scaled.plus(op.in(2)) : scaled, centre, deviation.like(1).over(deviation)};
}

}  // namespace

Expr convolution(const Op& op, const Expr& x, Id weights, Id bias, const IntegerForm& form) {
  check_window(op, x, weights);
  const std::size_t axes = window_axes(op, x);
  const Convolve layer{.window = window_of(op, axes),
                       .groups = groups_of(op, op.b.shape(x)[1]),
                       .activation = form.activation,
                       .output = form.output};
  const Id filters = form.with_scales(channels_last(op, weights));
  return x.with(
      channels_first(op.b, with_weights(x.with(channels_last(op, x)), layer, filters, bias), axes));
}

Translations layer_operators() {
  return {
      {"AveragePool", pooling(PoolingKind::average)},
      {"BatchNormalization", single(batch_norm)},
      {"Conv", single(plain_convolution)},
      {"ConvTranspose", single(transposed_convolution)},
      {"GlobalAveragePool", single([](const Op& op) { return mean(op.in(), axes_from(op, 2)); })},
      {"GlobalMaxPool",
       single([](const Op& op) { return reduce(op.in(), Function::maximum, axes_from(op, 2)); })},
      {"InstanceNormalization", single(instance_norm)},
      {"LayerNormalization", layer_norm},
      {"MaxPool", pooling(PoolingKind::max)},
  };
}

}  // namespace qlstm::graph::onnx
