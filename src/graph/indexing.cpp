// The expressions that compute indices.

#include <cmath>

#include "base/sizes.hpp"
#include "graph/expressions.hpp"

namespace qlstm::graph {
namespace {

/// Sorting compares each value with every other, and selecting takes a few nodes for each result.
constexpr std::size_t max_sorted = 4096;
constexpr std::size_t max_selected = 256;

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

}  // namespace

Expr positions(const Expr& like, std::size_t count, std::size_t axis, std::size_t rank) {
  Shape shape(rank, 1);
  shape[axis] = count;
  return like.with(
      like.builder->reshape(range_of(like.like(0), like.like(real(count)), like.like(1)), shape));
}

Expr on_this_trip(Builder& builder, const Linear& value) {
  return Expr{&builder, builder.trip.value().id}.times(value.slope).plus(value.offset);
}

Expr moving_part(const Expr& x, std::size_t axis, const Linear& begin, const Linear& end) {
  Builder& b = *x.builder;
  const double count = end.offset - begin.offset;
  if (begin.slope != end.slope || count < 1 ||
      !begin.lies_within(0, real(b.shape(x)[axis]) - count, b.trip.value()))
    throw Unsupported("what it takes changes its size from trip to trip");
  const Expr first = on_this_trip(b, begin);
  const Expr indices =
      positions(first, static_cast<std::size_t>(count), axis, b.rank(x)).plus(first);
  return x.with(b.add(Gather{axis, false}, {x, indices}));
}

Expr reversed_rows(const Expr& x, const Expr& lengths, std::size_t time, std::size_t batch) {
  Builder& b = *x.builder;
  const Shape shape = b.shape(x);
  Shape rows(shape.size(), 1);
  rows[batch] = shape[batch];
  const Expr length = lengths.with(b.reshape(lengths, rows));
  const Expr step = positions(length, shape[time], time, shape.size());
  return x.with(b.add(Gather{time, true, false},
                      {x, length.minus(1).minus(step).where(step.below(length), step)}));
}

Expr one_hot(const Expr& indices, std::size_t depth, std::size_t axis, const Expr& on,
             const Expr& off) {
  Builder& b = *indices.builder;
  const Expr column = indices.with(b.insert_axis(indices, axis));
  return on.where(column(Function::equal, positions(indices, depth, axis, b.rank(column))), off);
}

std::pair<Expr, Expr> top_values(const Expr& x, std::size_t axis, std::size_t count, bool largest) {
  Builder& b = *x.builder;
  const std::size_t size = b.shape(x)[axis];
  b.needs(x, axis, count);
  if (const std::size_t most = size <= max_sorted ? size : max_selected; count > most)
    throw InvalidArgument("k", "one value up to " + std::to_string(most), std::to_string(count));
  const bool selects = count == 1 || count <= std::min(size / 16, max_selected);
  const Id order = count == 0 ? b.cast(b.part(x, axis, 0, 0), DataType::S32)
                   : selects  ? selected_order(x, axis, count, largest)
                              : sorted_order(x, axis, count, largest);
  return {x.with(b.add(Gather{axis, false}, {x, order})), x.with(order)};
}

}  // namespace qlstm::graph
