#include "graph/expressions.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "base/quantization.hpp"
#include "base/real_matrix.hpp"
#include "base/sizes.hpp"

namespace qlstm::graph {
namespace {

Expr reduced(const Expr& x, Reduce kind, bool keep) {
  Builder& b = *x.builder;
  std::ranges::sort(kind.axes);
  kind.axes.erase(std::unique(kind.axes.begin(), kind.axes.end()), kind.axes.end());
  if (kind.axes.empty() && b.type(x) == DataType::F32) return x;
  const Id result = b.add(kind, {x});
  Shape left = all_axes(b.rank(result));
  std::erase_if(left, [&](std::size_t axis) { return std::ranges::count(kind.axes, axis) > 0; });
  return x.with(keep ? result : b.with_axes(result, left));
}

/// 0, 1, 2 and so on, computed only if they are needed.
Id counting(Builder& b, std::size_t count) {
  Checker check;
  check.within("range", "a length", count, 0, 1 << 26);
  check.raise();
  const auto make = [=] {
    Tensor tensor = Tensor::zeros({DataType::S32, {count}});
    std::ranges::generate(tensor.values<int>(), [next = 0]() mutable { return next++; });
    return tensor;
  };
  if (count <= small_constant) return b.constant(make());
  return b.constant(lazy_constant({DataType::S32, {count}}, Key::of("counting"), make));
}

/// Coordinates as indices into the table with those axes merged. One out of range stays so.
std::pair<Expr, Expr> flattened(const Expr& table, const Expr& indices) {
  Builder& b = *table.builder;
  const Shape sizes = b.shape(table);
  const std::size_t last = b.axis_of(indices, -1);
  const std::size_t count = b.shape(indices)[last];
  require(count >= 1 && count <= sizes.size(), "indices", "coordinates in the table",
          b.graph.info(indices));
  Shape shape(iterator_at(sizes, count - 1), sizes.end());
  shape[0] = element_count({sizes.begin(), iterator_at(sizes, count)});
  if (count == 1) return {table, indices.with(b.pick(indices, last, 0))};

  Expr flat = indices.like(0);
  Expr valid = indices.with(b.scalar(1, DataType::BOOL));
  for (std::size_t axis = 0; axis < count; ++axis) {
    const auto size = static_cast<double>(sizes[axis]);
    Expr index = indices.with(b.pick(indices, last, signed_size(axis)));
    index = index.plus(size).where(index.below(0), index);
    valid = valid.at_most(index.above(-1)).at_most(index.below(size));
    flat = flat.times(size).plus(index);
  }
  return {table.with(b.reshape(table, shape)), flat.where(valid, static_cast<double>(shape[0]))};
}

}  // namespace

Expr activated(const Expr& x, Activation activation) {
  if (activation == Activation::none) return x;
  if (activation == Activation::tanh) return x(Function::tanh);
  if (activation == Activation::sigmoid) return x(Function::sigmoid);
  if (activation == Activation::relu)
    return x.builder->type(x) == DataType::F32 ? x(Function::relu) : x.at_least(0);
  const auto [low, high] = clamp_bounds(activation);
  return x.within(low, high);
}

Expr power(const Expr& x, const Expr& exponent) {
  Builder& b = *x.builder;
  if (b.is_constant(exponent) && b.graph.info(exponent).elements() == 1 &&
      b.rank(exponent) <= b.rank(x)) {
    const double value = b.known_number(exponent, "exponent");
    if (value == 1) return x;
    if (value == 2) return x.times(x);
    if (value == 3) return x.times(x).times(x);
    if (value == 0.5 && b.type(x) == DataType::F32) return x(Function::sqrt);
  }
  return x(Function::power, exponent.as(b.type(x)));
}

Expr sign(const Expr& x) { return x.like(1).where(x.above(0), x.like(-1).where(x.below(0), x)); }

Expr modulo(const Expr& x, const Expr& y) {
  const Expr rest = x(Function::remainder, y);
  return rest.plus(y).where(sign(rest).times(sign(y)).below(0), rest);
}

Expr softplus(const Expr& x) {
  return x(Function::relu).plus((-x(Function::magnitude))(Function::exp)(Function::log1p));
}

Expr elu(const Expr& x, double alpha) {
  return x(Function::expm1).times(alpha).where(x.below(0), x);
}

Expr gelu(const Expr& x, bool approximate) {
  const Expr curve = approximate ? x.times(x).times(0.044715).plus(1).times(x).times(
                                       std::sqrt(2 / std::numbers::pi))(Function::tanh)
                                 : x.times(std::sqrt(0.5))(Function::erf);
  return curve.plus(1).times(x).times(0.5);
}

Expr hard_swish(const Expr& x) { return x.over(6).plus(0.5).within(0, 1).times(x); }

Expr to_halves(const Expr& x) {
  return x.with(x.builder->add(Elementwise{{{{code_of(Function::to_half)}}}, DataType::F16},
                               {x.as(DataType::F32)}));
}

Expr from_halves(const Expr& x) {
  return x.with(
      x.builder->add(Elementwise{{{{code_of(Function::from_half)}}}, DataType::F32}, {x}));
}

Expr reduce(const Expr& x, Function function, Indices axes, bool keep) {
  return reduced(x, {function, std::move(axes)}, keep);
}

Expr mean(const Expr& x, Indices axes, bool keep, Quantization output) {
  return reduced(x, {Function::add, std::move(axes), true, output}, keep);
}

Expr standardized(const Expr& x, const Indices& axes, double epsilon) {
  const Expr centred = x.minus(mean(x, axes));
  return centred.over(mean(centred.times(centred), axes).plus(epsilon)(Function::sqrt));
}

Expr softmax(const Expr& x, std::size_t axis, float beta) {
  Builder& b = *x.builder;
  const std::size_t last = b.axis_of(x, -1);
  return x.with(b.move_axis(b.add(Softmax{beta}, {b.move_axis(x, axis, last)}), last, axis));
}

Expr log_softmax(const Expr& x, std::size_t axis) {
  const Expr shifted = x.minus(reduce(x, Function::maximum, {axis}));
  return shifted.minus(reduce(shifted(Function::exp), Function::add, {axis})(Function::log));
}

Expr index_of(const Expr& x, Function extreme, std::size_t axis, bool last) {
  Builder& b = *x.builder;
  const Expr plain = x.with(b.add(Reshape{b.shape(x), Quantization()}, {x}));
  Shape shape(b.rank(x), 1);
  shape[axis] = b.shape(x)[axis];
  // A NaN is the extreme of its row, as in NumPy.
  const Expr hit = plain(Function::equal, reduce(plain, extreme, {axis}))
                       .at_least(plain(Function::unequal, plain));
  const Expr found =
      x.with(b.reshape(counting(b, shape[axis]), shape)).where(hit, last ? 0 : INT32_MAX);
  return reduce(found, last ? Function::maximum : Function::minimum, {axis});
}

Expr running_sum(const Expr& x, std::size_t axis, bool exclusive, bool reversed) {
  Builder& b = *x.builder;
  Id terms = reversed ? b.reverse(x, axis) : x.id;
  if (exclusive) {
    Pad shift{Shape(b.rank(x)), Shape(b.rank(x)), Tensor::zeros({b.type(x)})};
    shift.before[axis] = 1;
    terms = b.slice(b.add(shift, {terms}), axis, {.end = -1});
  }
  const Id sums = b.add(RunningSum{axis}, {terms});
  return x.with(reversed ? b.reverse(sums, axis) : sums);
}

Expr reshaped(const Expr& x, Integers sizes, Id source, bool copies) {
  Builder& b = *x.builder;
  const Shape input = b.shape(x);
  Shape from(sizes.size(), Reshape::stated);
  for (std::size_t axis = 0; copies && axis < std::min(sizes.size(), input.size()); ++axis) {
    if (sizes[axis] == 0) sizes[axis] = signed_size(input[from[axis] = axis]);
  }
  const auto open = static_cast<std::size_t>(std::ranges::find(sizes, -1) - sizes.begin());
  if (open < sizes.size()) sizes[open] = 1;
  Shape shape = Builder::to_shape(sizes, "shape");
  if (const std::size_t others = element_count(shape); open < sizes.size() && others > 0) {
    // Rounding up makes an input that does not divide one that is too small.
    shape[open] = ceil_div(element_count(input), others);
    from[open] = Reshape::inferred;
  }
  return x.with(b.reshape(x, shape, from, source));
}

Expr squeezed(const Expr& x, const Integers& axes) {
  Builder& b = *x.builder;
  Shape left = all_axes(b.rank(x));
  for (const std::int64_t axis : axes) std::erase(left, b.axis_of(x, axis));
  if (axes.empty()) std::erase_if(left, [&](std::size_t axis) { return b.shape(x)[axis] == 1; });
  return x.with(b.with_axes(x, left));
}

Expr expanded(const Expr& x, Id sizes) {
  Builder& b = *x.builder;
  return x.with(b.expand(x, Builder::to_shape(b.known_sizes(sizes), "shape"), sizes));
}

Ids split(const Expr& x, std::size_t axis, Shape sizes, std::size_t count) {
  const std::size_t length = x.builder->shape(x)[axis];
  if (sizes.empty() && count > 0) sizes.assign(count, length / count);
  if (sizes.size() != count || std::reduce(sizes.begin(), sizes.end()) != length) {
    x.builder->needs(x, axis,
                     std::max(std::reduce(sizes.begin(), sizes.end()),
                              round_up(length, std::max<std::size_t>(count, 1))));
    throw InvalidArgument("sizes",
                          std::to_string(count) + " that add up to " + std::to_string(length),
                          to_string(sizes));
  }
  Ids parts;
  std::size_t first = 0;
  for (const std::size_t size : sizes)
    parts.push_back(x.builder->part(x, axis, std::exchange(first, first + size), size));
  return parts;
}

Expr tiled(const Expr& x, const Shape& times) {
  Builder& b = *x.builder;
  if (times.size() != b.rank(x))
    throw InvalidArgument("repeats", "an entry for each axis of " + to_string(b.shape(x)),
                          to_string(times));
  Id result = x;
  for (std::size_t axis = 0; axis < times.size(); ++axis) {
    if (times[axis] == 1) continue;
    Shape shape = b.shape(result);
    if (shape[axis] != 1) result = b.insert_axis(result, axis);
    Shape repeats(b.rank(result), 1);
    repeats[axis] = times[axis];
    shape[axis] *= times[axis];
    result = b.reshape(b.expand(result, repeats), shape);
  }
  return x.with(result);
}

Expr padded(Expr x, const Shape& before, const Shape& after, Edge edge) {
  Builder& b = *x.builder;
  for (std::size_t axis = 0; axis < b.rank(x); ++axis) {
    const std::int64_t ahead = signed_size(before.at(axis));
    const std::int64_t behind = signed_size(after.at(axis));
    const std::int64_t skip = edge == Edge::reflect ? 1 : 0;
    const std::int64_t size = signed_size(b.shape(x)[axis]);
    if (ahead + behind == 0) continue;
    if (size == 0 || (edge != Edge::repeat && std::max(ahead, behind) > size - skip)) {
      b.needs(x, axis, static_cast<std::size_t>(std::max(ahead, behind) + skip));
      throw InvalidArgument(
          "paddings",
          "at most " + std::to_string(size - skip) + " for shape " + to_string(b.shape(x)),
          std::to_string(std::max(ahead, behind)));
    }
    const auto margin = [&](std::int64_t count, bool at_start) {
      const bool from_start = at_start != (edge == Edge::wrap);
      const std::int64_t taken = edge == Edge::repeat ? 1 : count;
      Range range = from_start
                        ? Range{skip, skip + taken}
                        : Range{-skip - taken, skip > 0 ? std::optional(-skip) : std::nullopt};
      range.for_any_size = true;
      const Id part = b.slice(x, axis, range);
      Shape repeats(b.rank(x), 1);
      repeats[axis] = static_cast<std::size_t>(count);
      return edge == Edge::wrap     ? part
             : edge == Edge::repeat ? b.expand(part, repeats)
                                    : b.reverse(part, axis);
    };
    Ids parts{x};
    if (ahead > 0) parts.insert(parts.begin(), margin(ahead, true));
    if (behind > 0) parts.push_back(margin(behind, false));
    x.id = b.concat(parts, axis);
  }
  return x;
}

Expr take(const Expr& table, const Expr& indices, std::size_t axis, bool from_end) {
  Builder& b = *table.builder;
  const Shape picked = b.shape(indices);
  if (picked.empty() && b.is_constant(indices))
    return table.with(b.pick(table, axis, b.known_integers(indices, "indices")[0]));
  if (picked.empty())
    return table.with(
        b.drop_axis(take(table, indices.with(b.with_rank(indices, 1)), axis, from_end), axis));
  Shape wide = all_axes(b.rank(table));
  Shape placed(wide.size() - 1, Reshape::inserted);
  const Shape own = all_axes(picked.size());
  wide.insert(iterator_at(wide, axis + 1), picked.size() - 1, Reshape::inserted);
  placed.insert(iterator_at(placed, axis), own.begin(), own.end());
  return table.with(b.add(Gather{axis, true, from_end},
                          {b.with_axes(table, wide), b.with_axes(indices, placed)}));
}

Expr take_at(const Expr& table, const Expr& indices) {
  const auto [rows, index] = flattened(table, indices);
  return take(rows, index, 0);
}

Expr put_at(const Expr& table, const Expr& indices, const Expr& updates) {
  Builder& b = *table.builder;
  const auto [rows, index] = flattened(table, indices);
  Shape shape = b.shape(rows);
  Shape placed(shape.size(), 1);
  shape[0] = placed[0] = b.graph.info(index).elements();
  const Id result = b.add(Scatter{0}, {rows, b.reshape(index, placed), b.reshape(updates, shape)});
  return table.with(b.reshape(result, b.shape(table)));
}

Expr range_of(const Expr& start, const Expr& limit, const Expr& step, bool accumulates) {
  Builder& b = *start.builder;
  if (const Linears begin = b.moving(start), end = b.moving(limit);
      begin.size() == 1 && end.size() == 1 && begin[0].slope == end[0].slope) {
    const Expr steps = range_of(start.like(0), start.like(end[0].offset - begin[0].offset), step);
    return steps.plus(start.with(b.reshape(start, {})));
  }
  const double first = b.known_number(start, "start");
  const double stride = b.known_number(step, "step");
  const bool floats = b.type(start) == DataType::F32;
  double count = b.known_number(limit.minus(start), "limit") / stride;
  if (floats && accumulates) count = static_cast<float>(count);
  if (!std::isfinite(count)) throw InvalidArgument("range", "a finite length", "none");
  const Expr steps =
      start.with(counting(b, static_cast<std::size_t>(std::clamp(std::ceil(count), 0.0, 0x1p31))));
  if (!floats || !accumulates)
    return steps.as(b.type(start))
        .times(step.with(b.reshape(step, {})))
        .plus(start.with(b.reshape(start, {})));
  const TensorInfo info{DataType::F32, b.shape(steps)};
  return start.with(b.constant(lazy_constant(info, Key::of(first, stride), [=] {
    Tensor values = Tensor::zeros(info);
    auto next = static_cast<float>(first);
    for (float& value : values.values<float>())
      value = std::exchange(next, next + static_cast<float>(stride));
    return values;
  })));
}

Id as_weights(Builder& builder, Id id) {
  const ConstantPtr weights = builder.known(id, "weights");
  TensorInfo info = weights->info;
  if (info.type != DataType::QASYMM8_SIGNED || info.quantization.zero_point != 0) return id;
  info.type = DataType::QSYMM8;
  return builder.constant(lazy_constant(info, weights->key, [=] { return weights->copy(); }));
}

Expr with_weights(const Expr& x, Kind kind, Id weights, Id bias) {
  Builder& b = *x.builder;
  weights = as_weights(b, weights);
  require(b.rank(weights) > 0, "weights", "a matrix", b.graph.info(weights));
  const bool floats = b.type(x) == DataType::F32;
  if (bias == none)
    bias = b.filled({b.shape(weights)[0]}, 0, floats ? DataType::F32 : DataType::S32);
  const TensorInfo& info = b.known(bias, "bias")->info;
  require(info.type == (floats ? DataType::F32 : DataType::S32), "bias",
          "float32, or int32 with int8 input", info);
  const Id result = b.add(kind, {x, weights, bias});
  // A float convolution with a window of one pixel is a dense layer.
  const auto* conv = std::get_if<Convolve>(&kind);
  const Shape shape = b.shape(weights);
  if (conv == nullptr || !floats || conv->groups != 1 || shape[1] * shape[2] != 1 ||
      conv->transposed || conv->window.stride.height * conv->window.stride.width != 1 ||
      b.graph.info(result).elements() / shape[0] != b.graph.info(x).elements() / shape[3]) {
    return x.with(result);
  }
  return x.with(b.add(Dense{conv->activation, conv->parameter},
                      {x, b.reshape(weights, {shape[0], shape[3]}), bias}));
}

bool is_dense_layer(const Expr& left, Id right) {
  const Builder& b = *left.builder;
  return b.rank(right) == 2 && b.is_constant(right) && b.type(left) == DataType::F32 &&
         b.graph.info(right).elements() > 0;
}

Expr matmul(Expr left, Expr right) {
  Builder& b = *left.builder;
  require(b.rank(left) > 0 && b.rank(right) > 0, "operands", "at least one axis",
          b.graph.info(left));
  if (b.rank(right) == 1) {
    const Expr column = matmul(left, right.with(b.insert_axis(right, 1)));
    return left.with(b.drop_axis(column, b.rank(column) - 1));
  }
  if (is_dense_layer(left, right))
    return with_weights(left, Dense{}, b.transpose(right, {1, 0}), none);
  const bool row = b.rank(left) == 1;
  const std::size_t rank = std::max(b.rank(left), b.rank(right));
  const Id result = b.add(MatMul{}, {b.with_rank(left, rank), b.with_rank(right, rank)});
  return left.with(row ? b.drop_axis(result, rank - 2) : result);
}

Expr dequantize(const Expr& codes) {
  Builder& b = *codes.builder;
  if (b.type(codes) == DataType::F32) return codes;
  if (!b.is_constant(codes)) return codes.with(b.add(QuantizedUnary{DataType::F32}, {codes}));
  const ConstantPtr stored = b.known(codes, "input");
  Checker check;
  using enum DataType;
  check.info("input", stored->info,
             {QASYMM8_SIGNED, QASYMM8, QSYMM8, QSYMM8_PER_CHANNEL, QASYMM8_PER_CHANNEL});
  check.raise();
  return codes.with(b.constant(lazy_constant(
      {F32, stored->info.shape}, stored->key, [=] { return dequantized(stored->copy()); },
      stored->depth + 1)));
}

}  // namespace qlstm::graph
