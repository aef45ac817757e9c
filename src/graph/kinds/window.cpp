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
AxisLinks image_links(const Window& window, Size2d size, Size2d extra = {0, 0}) {
  const Padding& pad = window.padding;
  const auto role = [](std::size_t taps, std::size_t stride, std::size_t added) {
    return taps == 1 && stride == 1 && added == 0 ? AxisLink::apart : AxisLink::walked;
  };
  return {{AxisLink::apart, {0}, {0}},
          {role(size.height, window.stride.height, pad.top + pad.bottom + extra.height), {1}, {1}},
          {role(size.width, window.stride.width, pad.left + pad.right + extra.width), {2}, {2}}};
}

/// The input of the regular convolution that a transposed one is: spread out with zeros between.
StridedView spread_out(TaskList& task_list, const StridedView& input, const Convolution2dParams& p,
                       Size2d size) {
  const std::size_t above = reach(size.height, p.dilation.height) - 1;
  const std::size_t ahead = reach(size.width, p.dilation.width) - 1;
  const StridedView whole =
      task_list.fresh(input.type, {input.shape[0], (input.shape[1] * p.stride.height) + 2 * above,
                                   (input.shape[2] * p.stride.width) + 2 * ahead, input.shape[3]});
  task_list.copy(whole, task_list.number(0));
  task_list.copy(whole.slice(1, above, input.shape[1], signed_size(p.stride.height))
                     .slice(2, ahead, input.shape[2], signed_size(p.stride.width)),
                 input);
  return whole.slice(1, p.padding.top, whole.shape[1] - p.padding.top)
      .slice(2, p.padding.left, whole.shape[2] - p.padding.left);
}

PoolWindow pool_window(const Pool& pool, const Shape& image) {
  return {pool.size,
          pool.window.stride,
          pool.window.dilation,
          pool.window.padding_for({image[1], image[2]}, pool.size),
          pool.overhang,
          pool.counts_padding};
}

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
  result.shape[1] /= pool.height;
  result.shape[2] /= pool.width;
  return result;
}

AxisLinks Convolve::links(const Infos& in) const {
  return image_links(window, image_size("weights", *in[1]), extra);
}

std::optional<StridedView> Convolve::lower(const Site& site) const {
  if (site.output.type != DataType::F32) return {};
  TaskList& task_list = site.task_list;
  const Convolution2dParams p = params(site.infos);
  const Size2d size = image_size("weights", *site.infos[1]);
  const Shape& shape = p.output.shape;
  const Padding& pad = p.padding;
  StridedView taps;
  if (transposed) {
    taps = windows(spread_out(task_list, site.places[0], p, size), shape, size, {}, p.dilation)
               .slice(4, size.height - 1, size.height, -1)
               .slice(5, size.width - 1, size.width, -1);
  } else {
    taps = windows(task_list.padded(site.places[0], {0, pad.top, pad.left, 0},
                                    {0, pad.bottom, pad.right, 0}, task_list.number(0)),
                   shape, size, p.stride, p.dilation);
  }
  const std::size_t channels = site.infos[1]->shape[3];
  const StridedView grouped =
      taps.slice(3, 0, groups, signed_size(channels)).with_axis(6, channels, taps.strides[3]);
  const StridedView result =
      task_list.fresh(DataType::F32, {shape[0], shape[1], shape[2], groups, shape[3] / groups});
  Formula formula;
  append_activation(formula, activation, parameter);
  apply_weights(task_list, site.constants[1], site.places[2], result, grouped, formula);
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
    result.shape[axis] = PooledAxis(pool_window(*this, in[0]->shape), in[0]->shape, axis).output;
  return result;
}

AxisLinks Pool::links(const Infos& /*in*/) const {
  AxisLinks all = image_links(window, size);
  all.push_back({AxisLink::apart, {3}, {3}});
  return all;
}

std::optional<StridedView> Pool::lower(const Site& site) const {
  if (site.output.type != DataType::F32) return {};
  return pool_tasks(site.task_list, site.places[0], kind, pool_window(*this, site.infos[0]->shape),
                    activation);
}

}  // namespace qlstm::graph
