// Operators that move values by indices.

#include <cmath>

#include "base/sizes.hpp"
#include "formats/onnx/lowering.hpp"

namespace qlstm::graph::onnx {
namespace {

/// Sorting compares each value with every other, and selecting takes a few nodes for each result.
constexpr std::size_t max_sorted = 4096;
constexpr std::size_t max_selected = 256;

void require_no_reduction(const Op& op) {
  if (op.text("reduction", "none") != "none") throw Lacking("its reduction is not implemented");
}

/// 0, 1, 2 and so on along one axis of a rank.
Expr positions(const Expr& like, std::size_t count, std::size_t axis, std::size_t rank) {
  Shape shape(rank, 1);
  shape[axis] = count;
  return like.with(
      like.builder->reshape(range_of(like.like(0), like.like(real(count)), like.like(1)), shape));
}

Id gather_elements(const Op& op) {
  const Shape picked = op.b.shape(op.in(1));
  const Shape sizes = op.b.shape(op.in());
  require(picked.size() == sizes.size(), "indices", "the rank of the data",
          op.b.graph.info(op.in(1)));
  Id table = op.in();
  for (std::size_t axis = 0; axis < picked.size(); ++axis) {
    if (axis == op.axis(0) || picked[axis] == sizes[axis]) continue;
    op.b.needs(table, axis, picked[axis]);
    require(picked[axis] < sizes[axis], "indices", "at most the data's sizes",
            op.b.graph.info(op.in(1)));
    table = op.b.part(table, axis, 0, picked[axis]);
  }
  return op.b.add(Gather{op.axis(0)}, {table, op.in(1)});
}

Id scatter_elements(const Op& op) {
  require_no_reduction(op);
  // The updates may cover just a corner of the other axes.
  Builder& b = op.b;
  const Shape corner = b.shape(op.in(1));
  for (std::size_t axis = 0; axis < corner.size(); ++axis) {
    if (axis < b.rank(op.in(2))) b.needs(op.in(2), axis, corner[axis]);
    if (axis == op.axis(0) || axis >= b.rank(op.in())) continue;
    b.needs(op.in(), axis, corner[axis]);
    require(corner[axis] <= b.shape(op.in())[axis], "indices", "at most the data's sizes",
            b.graph.info(op.in(1)));
  }
  require(corner == b.shape(op.in(2)), "indices", "the shape of the updates",
          b.graph.info(op.in(1)));
  const std::function<Id(Id, std::size_t)> updated = [&](Id table, std::size_t axis) {
    if (axis == std::min(corner.size(), b.rank(table)))
      return b.add(Scatter{op.axis(0)}, {table, op.in(1), op.in(2)});
    if (axis == op.axis(0) || corner[axis] >= b.shape(table)[axis]) return updated(table, axis + 1);
    const Id changed = updated(b.part(table, axis, 0, corner[axis]), axis + 1);
    return b.concat({changed, b.slice(table, axis, {signed_size(corner[axis])})}, axis);
  };
  return updated(op.in(), 0);
}

Id gather_at(const Op& op) {
  if (op.integer("batch_dims", 0) != 0) throw Lacking("its batch_dims is not implemented");
  return take_at(op.in(), op.in(1));
}

Id scatter_at(const Op& op) {
  require_no_reduction(op);
  return put_at(op.in(), op.in(1), op.in(2));
}

Id reverse_sequences(const Op& op) {
  Builder& b = op.b;
  const Shape shape = b.shape(op.in());
  const std::size_t time = b.axis_of(op.in(), op.integer("time_axis", 0));
  const std::size_t batch = b.axis_of(op.in(), op.integer("batch_axis", 1));
  Shape rows(shape.size(), 1);
  rows[batch] = shape[batch];
  const Expr length = op.in(1).with(b.reshape(op.in(1), rows));
  const Expr step = positions(length, shape[time], time, shape.size());
  return b.add(Gather{time, true, false},
               {op.in(), length.minus(1).minus(step).where(step.below(length), step)});
}

/// The indices of the first `count` values in order. Equal ones keep theirs, and NaN is the
/// extreme.
Id sorted_order(const Expr& x, std::size_t axis, std::size_t count, bool largest) {
  Builder& b = *x.builder;
  const std::size_t size = b.shape(x)[axis];
  const Expr own = x.with(b.insert_axis(x, axis + 1));
  const Expr other = x.with(b.insert_axis(x, axis));
  const Expr index = x.with(b.scalar(0, DataType::S32));
  const Expr earlier = positions(index, size, axis + 1, b.rank(own))
                           .below(positions(index, size, axis, b.rank(own)));
  const Expr own_nan = own(Function::unequal, own);
  const Expr other_nan = other(Function::unequal, other);
  const Expr ahead =
      earlier.where(own(Function::equal, other).at_least(own_nan.at_most(other_nan)),
                    (largest ? own.below(other) : other.below(own)).at_least(other_nan));
  const Id place = reduce(ahead.as(DataType::S32), Function::add, {axis + 1}, false);
  const Id all = b.expand(positions(index, size, axis, b.rank(x)), b.shape(x));
  return b.part(b.add(Scatter{axis, false}, {all, place, all}), axis, 0, count);
}

/// The same, by taking the extreme of what is left, `count` times.
Id selected_order(const Expr& x, std::size_t axis, std::size_t count, bool largest) {
  Builder& b = *x.builder;
  const Function extreme = largest ? Function::maximum : Function::minimum;
  const Expr all = positions(x.with(b.scalar(0, DataType::S32)), b.shape(x)[axis], axis, b.rank(x));
  const Expr worst = b.type(x) == DataType::F32
                         ? x.like(largest ? -HUGE_VAL : HUGE_VAL)
                         : reduce(x, largest ? Function::minimum : Function::maximum, {axis});
  Expr left = x.with(b.scalar(1, DataType::BOOL));
  Ids order;
  while (order.size() < count) {
    const Expr best = reduce(x.where(left, worst), extreme, {axis});
    const Expr hit = x(Function::equal, best).at_least(x(Function::unequal, x)).at_most(left);
    const Expr index = reduce(all.where(hit, INT32_MAX), Function::minimum, {axis});
    left = left.at_most(all(Function::unequal, index));
    order.push_back(index);
  }
  return b.concat(order, axis);
}

Ids top_values(const Op& op) {
  Builder& b = op.b;
  const Expr x = op.in();
  const std::size_t axis = op.axis(-1);
  const std::size_t size = b.shape(x)[axis];
  const Shape count =
      Builder::to_shape(op.has(1) ? op.known(1, "k") : Integers{op.integer("k", 0)}, "k");
  b.needs(x, axis, count.empty() ? 0 : count[0]);
  const std::size_t most = size <= max_sorted ? size : max_selected;
  if (count.size() != 1 || count[0] > most)
    throw InvalidArgument("k", "one value up to " + std::to_string(most), to_string(count));
  op.attribute("sorted");
  const bool largest = op.flag("largest", true);
  const bool selects = count[0] > 0 && count[0] <= std::min(size / 16, max_selected);
  const Id order = count[0] == 0 ? b.cast(b.part(x, axis, 0, 0), DataType::S32)
                   : selects     ? selected_order(x, axis, count[0], largest)
                                 : sorted_order(x, axis, count[0], largest);
  return {b.add(Gather{axis, false}, {x, order}), b.cast(order, DataType::S64)};
}

}  // namespace

Translations indexing_operators() {
  return {
      {"Gather", single([](const Op& op) { return take(op.in(), op.in(1), op.axis(0)); })},
      {"GatherElements", single(gather_elements)},
      {"GatherND", single(gather_at)},
      {"ReverseSequence", single(reverse_sequences)},
      {"ScatterElements", single(scatter_elements)},
      {"ScatterND", single(scatter_at)},
      {"TopK", top_values},
  };
}

}  // namespace qlstm::graph::onnx
