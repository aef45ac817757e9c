#include "base/real_matrix.hpp"
#include "base/sizes.hpp"
#include "graph/kinds.hpp"

namespace qlstm::graph {
namespace {

/// Weights are packed in panels of this many filters, which a CPU takes as one vector.
constexpr std::size_t panel = 16;

/// The values that the codes of a dynamic-range product stand for; see docs/arithmetic.md, section
/// 10. As there, a NaN reaches the scale.
StridedView through_codes(TaskList& task_list, const StridedView& rows) {
  using enum Function;
  const Shape each(rows.shape.begin(), rows.shape.end() - 1);
  const StridedView low = task_list.fresh(DataType::F32, each);
  Formula below;
  below.apply(relu, below.apply(negate, 0));
  task_list.fold(low, minimum, rows, below);

  const StridedView scale = task_list.fresh(DataType::F32, each);
  Formula span;
  const int step = span.number(1.0F / 255);
  const int upper = span.apply(multiply, span.apply(relu, 0), step);
  span.apply(add, upper, span.apply(multiply, 1, step));
  task_list.fold(scale, maximum, rows, span, {low});

  Formula f;
  const int usable = f.apply(less, f.number(0x1p-120F), 1);
  const int reciprocal = f.apply(divide, f.number(1), 1);
  const int inverse = f.apply(choose, usable, reciprocal, f.number(0));
  const int lowest = f.apply(negate, f.apply(round, f.apply(multiply, 2, inverse)));
  const int code = f.apply(maximum, f.apply(round, f.apply(multiply, 0, inverse)), lowest);
  f.apply(multiply, f.apply(minimum, code, f.apply(add, lowest, f.number(255))), 1);
  StridedView result = task_list.fresh(DataType::F32, rows.shape);
  task_list.map(result, {rows, scale.with_axis(each.size(), 1), low.with_axis(each.size(), 1)}, f);
  return result;
}

}  // namespace

ConstantPtr as_floats(const ConstantPtr& weights) {
  if (weights->info.type == DataType::F32) return weights;
  return lazy_constant({DataType::F32, weights->info.shape}, weights->key,
                       [=] { return dequantized(weights->copy()); });
}

void apply_weights(TaskList& task_list, const ConstantPtr& matrix, const StridedView& biases,
                   const StridedView& output, const StridedView& input, const Formula& formula) {
  const std::size_t last = output.rank() - 1;
  const std::size_t groups = output.shape[last - 1];
  const std::size_t filters = output.shape[last];
  const Shape walked(iterator_at(input.shape, last), input.shape.end());
  const std::size_t depth = element_count(walked);
  // Many work-items that share a sum read neighbours along its depth.
  const bool by_rows = filters == 1 || task_list.parts_for(output.elements(), depth) >= 8;
  const std::size_t width = by_rows ? 1 : panel;
  const std::size_t panels = ceil_div(filters, width);

  // [groups][panels][depth][width], or with one filter to a group, [depth][groups].
  const Indices order = filters == 1 ? Shape{3, 1, 2, 0} : Shape{0, 1, 3, 2};
  const ConstantPtr packed =
      rearranged(as_floats(matrix), [&](TaskList& own, const StridedView& all) {
        const StridedView whole = own.padded(own.reshaped(all, {groups, filters, depth}), {0, 0, 0},
                                             {0, panels * width - filters, 0}, own.number(0));
        return own.reshaped(whole, {groups, panels, width, depth}).transposed(order);
      });
  Shape shape{groups, panels, width};
  shape.insert(shape.end(), walked.begin(), walked.end());
  const StridedView weights =
      task_list.reshaped(task_list.constant(packed).transposed(order), shape);
  const StridedView bias = task_list.reshaped(biases, {groups, filters});

  const auto some = [&](std::size_t first, std::size_t count, std::size_t each) {
    const auto in_panels = [&](const StridedView& place) {
      const std::size_t axis = place.rank() - 1;
      return place.slice(axis, first * width, each)
          .with_axis(axis, count, place.strides[axis] * signed_size(width));
    };
    const StridedView rows = input.with_axis(last, each).with_axis(last, count);
    task_list.add({PRODUCT_TASK,
                   in_panels(output),
                   {rows, weights.slice(1, first, count).slice(2, 0, each).spread(rows.shape),
                    in_panels(bias)},
                   formula});
  };
  some(0, filters / width, width);
  some(filters / width, 1, filters % width);
}

FullyConnectedParams Dense::params(const TensorInfo& input, Tensor weights, Tensor bias) const {
  const Activation plain = activation >= Activation::leaky_relu ? Activation::none : activation;
  return {input, std::move(weights), std::move(bias), output, plain, true, lookup};
}

TensorInfo Dense::infer(const Infos& in) const {
  const Shape& matrix = in[1]->shape;
  require(matrix.size() == 2 && in[1]->elements() > 0, "weights", "a matrix", *in[1]);
  Checker check;
  check.expect(!in[0]->shape.empty() && in[0]->shape.back() == matrix[1], "input",
               "rows of the weights' depth, " + std::to_string(matrix[1]),
               "shape " + to_string(in[0]->shape));
  check.shape("bias", in[2]->shape, {matrix[0]});
  check.raise();
  TensorInfo result{in[0]->type, in[0]->shape, output};
  result.shape.back() = matrix[0];
  return result;
}

AxisLinks Dense::links(const Infos& in) const { return parallel_links(in[0]->shape.size() - 1, 1); }

std::optional<StridedView> Dense::lower(const Site& site) const {
  if (site.output.type != DataType::F32) return {};
  const StridedView result = site.task_list.fresh(DataType::F32, site.output.shape);
  const bool dynamic = site.infos[1]->type != DataType::F32;
  const StridedView rows = dynamic ? through_codes(site.task_list, site.places[0]) : site.places[0];
  Formula formula;
  append_activation(formula, activation, parameter);
  const std::size_t last = rows.rank() - 1;
  apply_weights(site.task_list, site.constants[1], site.places[2], result.with_axis(last, 1),
                rows.with_axis(last, 1), formula);
  return result;
}

TensorInfo MatMul::infer(const Infos& in) const {
  const std::size_t rank = in[0]->shape.size();
  for (const TensorInfo* input : in) {
    require(input->type == DataType::F32 && rank >= 2 && input->shape.size() == rank, "operands",
            "float matrices", *input);
  }
  Shape left = in[0]->shape;
  Shape right = in[1]->shape;
  if (left[rank - 1] != right[rank - 2])
    throw InvalidArgument("operands", "matrices of one depth",
                          to_string(left) + " and " + to_string(right));
  left[rank - 1] = right[rank - 2] = 1;
  return {DataType::F32, common_shape({left, right})};
}

AxisLinks MatMul::links(const Infos& in) const {
  const std::size_t rank = in[0]->shape.size();
  AxisLinks all = parallel_links(rank, 2, true);
  all[rank - 2].inputs[1] = all[rank - 1].inputs[0] = no_axis;
  all.push_back({AxisLink::walked, {rank - 1, rank - 2}, {}});
  return all;
}

std::optional<StridedView> MatMul::lower(const Site& site) const {
  const StridedView result = site.task_list.fresh(DataType::F32, site.output.shape);
  const std::size_t rank = result.rank();
  Shape shape = result.shape;
  shape.push_back(site.places[0].shape.back());
  Indices order = all_axes(rank);
  std::swap(order[rank - 2], order[rank - 1]);
  site.task_list.add({PRODUCT_TASK,
                      result,
                      {site.places[0].with_axis(rank - 1, 1).spread(shape),
                       site.places[1].transposed(order).with_axis(rank - 2, 1).spread(shape),
                       site.task_list.number(0)}});
  return result;
}

}  // namespace qlstm::graph
