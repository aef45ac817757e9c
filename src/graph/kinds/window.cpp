#include <cmath>

#include "base/sizes.hpp"
#include "graph/kinds.hpp"

namespace qlstm::graph {
namespace {

Size2d image_size(const char* operand, const TensorInfo& info) {
  require(info.shape.size() == 4 && info.elements() > 0, operand, "rank 4 and no empty axis", info);
  return {info.shape[1], info.shape[2]};
}

/// A window of one pixel that skips none and adds none leaves the pixels apart.
Lines image_lines(const Window& window, Size2d size, Size2d extra = {0, 0}) {
  const Padding& pad = window.padding;
  const auto role = [](std::size_t taps, std::size_t stride, std::size_t added) {
    return taps == 1 && stride == 1 && added == 0 ? Line::apart : Line::walked;
  };
  return {{Line::apart, {0}, {0}},
          {role(size.height, window.stride.height, pad.top + pad.bottom + extra.height), {1}, {1}},
          {role(size.width, window.stride.width, pad.left + pad.right + extra.width), {2}, {2}}};
}

/// [images, y, x, channels, window y, window x] of an input that has its padding.
Place windows(const Place& input, const Shape& output, Size2d size, Size2d stride,
              Size2d dilation) {
  return input.slice(1, 0, output[1], signed_size(stride.height))
      .slice(2, 0, output[2], signed_size(stride.width))
      .with_axis(4, size.height, input.strides[1] * signed_size(dilation.height))
      .with_axis(5, size.width, input.strides[2] * signed_size(dilation.width));
}

std::size_t reach(std::size_t taps, std::size_t dilation) { return (taps - 1) * dilation + 1; }

/// The input of the regular convolution that a transposed one is: spread out with zeros between.
Place spread_out(Loops& loops, const Place& input, const Convolution2dParams& p, Size2d size) {
  const std::size_t above = reach(size.height, p.dilation.height) - 1;
  const std::size_t ahead = reach(size.width, p.dilation.width) - 1;
  const Place whole =
      loops.fresh(input.type, {input.shape[0], (input.shape[1] * p.stride.height) + 2 * above,
                               (input.shape[2] * p.stride.width) + 2 * ahead, input.shape[3]});
  loops.copy(whole, loops.number(0));
  loops.copy(whole.slice(1, above, input.shape[1], signed_size(p.stride.height))
                 .slice(2, ahead, input.shape[2], signed_size(p.stride.width)),
             input);
  return whole.slice(1, p.padding.top, whole.shape[1] - p.padding.top)
      .slice(2, p.padding.left, whole.shape[2] - p.padding.left);
}

/// One axis of a pooling.
struct PooledAxis {
  PooledAxis(const Pool& pool, const Shape& image, std::size_t axis) : input(image[axis]) {
    const auto along = axis == 1 ? &Size2d::height : &Size2d::width;
    const Padding padding = pool.window.padding_for({image[1], image[2]}, pool.size);
    taps = pool.size.*along;
    stride = pool.window.stride.*along;
    dilation = pool.window.dilation.*along;
    before = axis == 1 ? padding.top : padding.left;
    after = axis == 1 ? padding.bottom : padding.right;
    Checker check;
    for (const std::size_t value : {taps, stride, dilation})
      check.within("window, stride and dilation", "values", value, 1, 1 << 23);
    check.raise();
    check.within("padding", "values", std::max(before, after), 0, reach(taps, dilation) - 1);
    check.within("window", "a size", reach(taps, dilation), 1,
                 before + input + after + (pool.overhang ? stride - 1 : 0));
    check.raise();
    output = (before + input + after + (pool.overhang ? stride - 1 : 0) - reach(taps, dilation)) /
                 stride +
             1;
    if (pool.overhang && (output - 1) * stride >= before + input) --output;
  }

  std::size_t needed_after() const {
    return std::max((output - 1) * stride + reach(taps, dilation), before + input) - before - input;
  }

  /// How many values each window averages.
  ConstantPtr counts(bool with_padding) const {
    const std::size_t low = with_padding ? 0 : before;
    const std::size_t high = before + input + (with_padding ? after : 0);
    std::vector<float> values(output);
    for (std::size_t i = 0; i < output; ++i) {
      const auto below = [&](std::size_t bound) {
        return std::min(taps, ceil_div(bound - std::min(bound, i * stride), dilation));
      };
      values[i] = static_cast<float>(below(high) - below(low));
    }
    return make_constant(Tensor::from({DataType::F32, {output}}, values));
  }

  std::size_t input, taps, stride, dilation, before, after, output;
};

}  // namespace

Padding Window::padding_for(Size2d image, Size2d size) const {
  if (rule == given) return padding;
  const Padding same = same_padding(image, size, stride, dilation);
  return rule == same_upper ? same : Padding{same.bottom, same.top, same.right, same.left};
}

Size2d Window::least_image(Size2d size) const {
  if (rule != given) return {1, 1};
  const auto least = [](std::size_t span, std::size_t added) {
    return span - std::min(span - 1, added);
  };
  return {least(reach(size.height, dilation.height), padding.top + padding.bottom),
          least(reach(size.width, dilation.width), padding.left + padding.right)};
}

Convolution2dParams Convolve::params(const Infos& in) const {
  Convolution2dParams p{
      .input = *in[0],
      .weights = {*in[1]},
      .kind = transposed ? ConvolutionKind::transposed : ConvolutionKind::regular,
      .stride = window.stride,
      .dilation = window.dilation,
      .padding = window.padding_for(image_size("input", *in[0]), image_size("weights", *in[1])),
      .groups = groups,
      .activation = activation,
      .activation_parameter = parameter};
  // What is added at the end first takes back what is cut there.
  const auto beyond = [](std::size_t added, std::size_t& cut, std::size_t stride) {
    const std::size_t both = std::min(added, cut);
    cut -= both;
    if (added - both >= std::max<std::size_t>(stride, 1)) {
      throw InvalidArgument("output", "less than a stride beyond what the input reaches",
                            std::to_string(added - both) + " more");
    }
    return added - both;
  };
  const std::size_t below = beyond(extra.height, p.padding.bottom, p.stride.height);
  const std::size_t right = beyond(extra.width, p.padding.right, p.stride.width);
  p.output = {in[0]->type, output_shape(p), output};
  p.output.shape[1] += below;
  p.output.shape[2] += right;
  return p;
}

TensorInfo Convolve::infer(const Infos& in) const {
  TensorInfo result = params(in).output;
  require(in[2]->shape == Shape{result.shape[3]}, "bias", "a value for each filter", *in[2]);
  return result;
}

Lines Convolve::lines(const Infos& in) const {
  return image_lines(window, image_size("weights", *in[1]), extra);
}

std::optional<Place> Convolve::lower(const Site& site) const {
  if (site.output.type != DataType::F32) return {};
  Loops& loops = site.loops;
  const Convolution2dParams p = params(site.infos);
  const Size2d size = image_size("weights", *site.infos[1]);
  const Shape& shape = site.output.shape;
  const Padding& pad = p.padding;
  Place taps;
  if (transposed) {
    taps = windows(spread_out(loops, site.places[0], p, size), shape, size, {}, p.dilation)
               .slice(4, size.height - 1, size.height, -1)
               .slice(5, size.width - 1, size.width, -1);
  } else {
    taps = windows(loops.padded(site.places[0], {0, pad.top, pad.left, 0},
                                {0, pad.bottom, pad.right, 0}, loops.number(0)),
                   shape, size, p.stride, p.dilation);
  }
  const std::size_t channels = site.infos[1]->shape[3];
  const Place grouped =
      taps.slice(3, 0, groups, signed_size(channels)).with_axis(6, channels, taps.strides[3]);
  const Place result =
      loops.fresh(DataType::F32, {shape[0], shape[1], shape[2], groups, shape[3] / groups});
  Formula formula;
  append_activation(formula, activation, parameter);
  apply_weights(site, result, grouped, formula);
  return result.reshaped(shape);
}

PoolingParams Pool::params(const TensorInfo& input) const {
  return {
      input,     kind, size, window.stride, window.padding_for(image_size("input", input), size),
      activation};
}

TensorInfo Pool::infer(const Infos& in) const {
  if (in[0]->type != DataType::F32) {
    require(!overhang && !counts_padding && window.dilation.height * window.dilation.width == 1,
            "input", "floats for these options", *in[0]);
    return output_info(params(*in[0]));
  }
  image_size("input", *in[0]);
  TensorInfo result = *in[0];
  for (const std::size_t axis : {1, 2})
    result.shape[axis] = PooledAxis(*this, in[0]->shape, axis).output;
  return result;
}

Lines Pool::lines(const Infos& /*in*/) const {
  Lines all = image_lines(window, size);
  all.push_back({Line::apart, {3}, {3}});
  return all;
}

std::optional<Place> Pool::lower(const Site& site) const {
  if (site.output.type != DataType::F32) return {};
  Loops& loops = site.loops;
  const bool average = kind == PoolingKind::average;
  const PooledAxis y(*this, site.infos[0]->shape, 1);
  const PooledAxis x(*this, site.infos[0]->shape, 2);
  const Place input = loops.padded(site.places[0], {0, y.before, x.before, 0},
                                   {0, y.needed_after(), x.needed_after(), 0},
                                   loops.number(average ? 0 : -INFINITY));
  const Place result = loops.fresh(DataType::F32, site.output.shape);
  Task task{.kind = FOLD_TASK,
            .output = result,
            .operands = {windows(input, result.shape, size, window.stride, window.dilation)},
            .fold = code_of(average ? Function::add : Function::maximum)};
  if (average) {
    task.operands.push_back(
        loops.constant(y.counts(counts_padding)).with_axis(1, 1).with_axis(1, 1));
    task.operands.push_back(loops.constant(x.counts(counts_padding)).with_axis(1, 1));
    task.formula.apply(Function::divide, 0, task.formula.apply(Function::multiply, 1, 2));
  }
  append_activation(task.formula, activation);
  loops.add(std::move(task));
  return result;
}

}  // namespace qlstm::graph
