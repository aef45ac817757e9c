// Constants, shapes, and operators that rearrange values by fixed rules.

#include <algorithm>

#include "base/sizes.hpp"
#include "formats/onnx/lowering.hpp"

namespace qlstm::graph::onnx {
namespace {

Id stored_value(const Op& op) {
  const Attribute* value = op.attribute("value");
  if (value == nullptr || !value->tensor)
    throw Unsupported("its value is not a dense tensor of numbers");
  if (!value->tensor->values)
    throw Unsupported("its type is " +
                      element_name(value->tensor->message.integer(TensorField::type)));
  return op.b.constant(value->tensor->values);
}

Id constant(const Op& op) {
  if (op.attribute("value_float") != nullptr) return op.b.scalar(op.real("value_float", 0));
  if (op.attribute("value_int") != nullptr)
    return op.b.reshape(op.b.integers({op.integer("value_int", 0)}), {});
  if (op.attribute("value_ints") != nullptr) return op.b.integers(op.integers("value_ints"));
  const Attribute* list = op.attribute("value_floats");
  if (list == nullptr) return stored_value(op);
  const std::vector<float> values = list->message.reals(AttributeField::reals);
  return op.b.constant(Tensor::from({DataType::F32, {values.size()}}, values));
}

Id constant_of_shape(const Op& op) {
  const Id value =
      op.attribute("value") != nullptr ? op.b.reshape(stored_value(op), {}) : op.b.scalar(0);
  return expanded({&op.b, value}, op.in());
}

Id shape_of(const Op& op) {
  return op.b.slice(op.b.shape_of(op.in(), DataType::S64), 0,
                    {op.integer("start", 0), op.integer("end", INT64_MAX)});
}

Id size_of(const Op& op) {
  const Expr sizes = op.in().with(op.b.shape_of(op.in(), DataType::S64));
  return reduce(sizes.with(op.b.concat({sizes, op.b.integers({1})}, 0)), Function::multiply, {0},
                false);
}

Id dropout(const Op& op) {
  op.attribute("ratio");
  op.attribute("seed");
  if (op.has(2) && op.b.known_number(op.in(2), "training_mode") != 0)
    throw Unsupported("it is in training mode");
  return op.in();
}

Id reshape(const Op& op) {
  return reshaped(op.in(), op.b.known_sizes(op.in(1)), op.in(1), !op.flag("allowzero"));
}

Id flatten(const Op& op) {
  const Shape shape = op.b.shape(op.in());
  const auto middle =
      op.integer("axis", 1) == std::ssize(shape) ? shape.end() : iterator_at(shape, op.axis(1));
  return op.b.reshape(
      op.in(), {element_count({shape.begin(), middle}), element_count({middle, shape.end()})});
}

Id squeeze(const Op& op) { return squeezed(op.in(), op.list("axes", 1).value_or(Integers())); }

Id unsqueeze(const Op& op) {
  Shape from = all_axes(op.b.rank(op.in()));
  const Integers axes = op.list("axes", 1).value_or(Integers());
  std::set<std::size_t> added;
  for (const std::int64_t axis : axes)
    added.insert(Builder::axis_in(axis, from.size() + axes.size()));
  if (added.size() != axes.size()) throw InvalidArgument("axes", "different ones", "one twice");
  for (const std::size_t axis : added) from.insert(iterator_at(from, axis), Reshape::inserted);
  return op.b.with_axes(op.in(), from);
}

Id transpose(const Op& op) {
  Shape order = all_axes(op.b.rank(op.in()));
  std::ranges::reverse(order);
  return op.b.transpose(op.in(), op.attribute("perm") != nullptr
                                     ? Builder::to_shape(op.integers("perm"), "perm")
                                     : order);
}

/// Those that the node lists, or the first `count`.
Shape listed_axes(const Op& op, std::size_t slot, std::size_t count) {
  const Shape first = all_axes(count);
  Shape axes;
  for (const std::int64_t axis :
       op.list("axes", slot).value_or(Integers(first.begin(), first.end())))
    axes.push_back(op.b.axis_of(op.in(), axis));
  if (axes.size() != count || std::set(axes.begin(), axes.end()).size() != count)
    throw InvalidArgument("axes", std::to_string(count) + " different ones", to_string(axes));
  return axes;
}

/// In a loop's body, one axis between bounds that follow the trip.
std::optional<Id> moving_slice(const Op& op) {
  const Linears starts = op.has(2) ? op.b.moving(op.in(1)) : Linears();
  const Linears ends = op.has(2) ? op.b.moving(op.in(2)) : Linears();
  if (starts.size() != 1 || ends.size() != 1 ||
      op.list("steps", 4).value_or(Integers{1}) != Integers{1})
    return {};
  return moving_part(op.in(), listed_axes(op, 3, 1)[0], starts[0], ends[0]);
}

Id slice(const Op& op) {
  if (const std::optional<Id> part = moving_slice(op)) return *part;
  const Shape shape = op.b.shape(op.in());
  const Integers starts = op.list("starts", 1).value_or(Integers());
  const Integers ends = op.list("ends", 2).value_or(Integers());
  const Integers steps = op.list("steps", 4).value_or(Integers(starts.size(), 1));
  if (ends.size() != starts.size() || steps.size() != starts.size())
    throw InvalidArgument("ends and steps", std::to_string(starts.size()) + " of each",
                          "another number");
  const Shape axes = listed_axes(op, 3, starts.size());
  std::vector<Range> ranges(shape.size());
  for (std::size_t i = 0; i < axes.size(); ++i) {
    const bool forward = steps[i] > 0;
    Range& range = ranges[axes[i]] = {.step = steps[i]};
    // Unlike in Python, a start ahead of the axis is its first index in both directions.
    if (starts[i] != (forward ? 0 : -1))
      range.begin = !forward && starts[i] < -signed_size(shape[axes[i]]) ? 0 : starts[i];
    if (forward ? ends[i] < INT32_MAX : ends[i] > -INT32_MAX) range.end = ends[i];
  }
  return op.b.slice(op.in(), ranges);
}

Ids split_up(const Op& op) {
  const std::size_t axis = op.axis(0);
  const std::size_t count = op.node.outputs.size();
  const std::size_t length = op.b.shape(op.in())[axis];
  Shape sizes = Builder::to_shape(op.list("split", 1).value_or(Integers()), "split");
  // The last part may be smaller.
  for (std::size_t left = length; op.attribute("num_outputs") != nullptr && sizes.size() < count;)
    left -= sizes.emplace_back(std::min(left, ceil_div(length, count)));
  return split(op.in(), axis, sizes, count);
}

Id pad(const Op& op) {
  Builder& b = op.b;
  const std::size_t rank = b.rank(op.in());
  const Integers pads = op.list("pads", 1).value_or(Integers());
  const std::size_t count = op.has(3) ? pads.size() / 2 : rank;
  if (pads.size() != 2 * count)
    throw InvalidArgument("pads", std::to_string(2 * count), std::to_string(pads.size()));
  Pad kind{Shape(rank), Shape(rank)};
  std::vector<Range> kept(rank);
  const Shape axes = listed_axes(op, 3, count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::int64_t size = signed_size(b.shape(op.in())[axes[i]]);
    const std::int64_t before = std::max<std::int64_t>(pads[i], -INT32_MAX);
    const std::int64_t after = std::max<std::int64_t>(pads[count + i], -INT32_MAX);
    // A negative amount cuts, and what it cuts beyond the input comes off the other end's padding.
    const auto added = [&](std::int64_t own, std::int64_t other) {
      const std::int64_t left = own + std::min<std::int64_t>(size + other, 0);
      return Builder::to_shape({own > 0 ? left : 0}, "pads")[0];
    };
    if (size + std::min<std::int64_t>(before, INT32_MAX) +
            std::min<std::int64_t>(after, INT32_MAX) <
        0)
      throw InvalidArgument("pads", "cuts of at most the size " + std::to_string(size),
                            std::to_string(before) + " and " + std::to_string(after));
    kind.before[axes[i]] = added(before, after);
    kind.after[axes[i]] = added(after, before);
    if (before < 0) kept[axes[i]] = {.begin = -before, .for_any_size = true};
    if (after < 0) kept[axes[i]].end = after;
  }
  const Expr x = op.in().with(b.slice(op.in(), kept));
  const float number = op.real("value", 0);
  const Name mode = op.text("mode", "constant");
  const std::map<Name, Edge> edges{
      {"reflect", Edge::reflect}, {"edge", Edge::repeat}, {"wrap", Edge::wrap}};
  if (edges.contains(mode)) return padded(x, kind.before, kind.after, edges.at(mode));
  if (mode != "constant")
    throw InvalidArgument("mode", "constant, reflect, edge or wrap", printable(mode));
  const bool given = op.has(2) && b.graph.info(op.in(2)).elements() > 0;
  kind.filler = *b.known(given ? op.in(2) : x.like(number), "value")->values();
  return kind.before == Shape(rank) && kind.after == Shape(rank) ? x : b.add(kind, {x});
}

}  // namespace

Translations movement_operators() {
  return {
      {"Concat", single([](const Op& op) { return op.b.concat(op.all_inputs(), op.axis(0)); })},
      {"Constant", single(constant)},
      {"ConstantOfShape", single(constant_of_shape)},
      {"Dropout", single(dropout)},
      {"Expand", single([](const Op& op) { return expanded(op.in(), op.in(1)); })},
      {"Flatten", single(flatten)},
      {"Identity", single([](const Op& op) { return op.value_or_list(0); })},
      {"Pad", single(pad)},
      {"Range", single([](const Op& op) { return range_of(op.in(), op.in(1), op.in(2)); })},
      {"Reshape", single(reshape)},
      {"Shape", single(shape_of)},
      {"Size", single(size_of)},
      {"Slice", single(slice)},
      {"Split", split_up},
      {"Squeeze", single(squeeze)},
      {"Tile", single([](const Op& op) {
         return tiled(op.in(), Builder::to_shape(op.known(1, "repeats"), "repeats"));
       })},
      {"Transpose", single(transpose)},
      {"Unsqueeze", single(unsqueeze)},
  };
}

}  // namespace qlstm::graph::onnx
