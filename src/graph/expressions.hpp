#pragma once

// What the readers build operators from: arithmetic written as such, and compositions of nodes.

#include "graph/builder.hpp"

namespace qlstm::graph {

/// A value, with the builder that arithmetic on it adds to.
struct Expr {
  /// Another term, or a number of this one's type.
  struct Other {
    Other(const Expr& term) : id(term.id) {}
    Other(double value) : number(value) {}
    Id id = none;
    double number = 0;
  };

  operator Id() const { return id; }
  Expr like(const Other& other) const {
    return {builder,
            other.id != none ? other.id : builder->scalar(other.number, builder->type(id))};
  }
  Expr with(Id other) const { return {builder, other}; }
  Expr operator()(Function function) const { return with(builder->apply(function, {id})); }
  Expr operator()(Function function, const Other& second) const {
    return with(builder->apply(function, {id, like(second)}));
  }

  Expr operator-() const { return (*this)(Function::negate); }
  Expr plus(const Other& y) const { return (*this)(Function::add, y); }
  Expr minus(const Other& y) const { return (*this)(Function::subtract, y); }
  Expr times(const Other& y) const { return (*this)(Function::multiply, y); }
  Expr over(const Other& y) const { return (*this)(Function::divide, y); }
  Expr below(const Other& y) const { return (*this)(Function::less, y); }
  Expr above(const Other& y) const { return like(y).below(*this); }
  Expr at_least(const Other& y) const { return (*this)(Function::maximum, y); }
  Expr at_most(const Other& y) const { return (*this)(Function::minimum, y); }
  Expr within(const Other& low, const Other& high) const { return at_least(low).at_most(high); }
  /// This where the condition holds, and elsewhere the other.
  Expr where(const Expr& condition, const Other& otherwise) const {
    return with(builder->apply(Function::choose, {condition, id, like(otherwise)}));
  }
  Expr as(DataType type) const { return with(builder->cast(id, type)); }

  Builder* builder;
  Id id;
};

// Functions of single values.

Expr activated(const Expr& x, Activation activation);
Expr power(const Expr& x, const Expr& exponent);
Expr sign(const Expr& x);
/// With the divisor's sign.
Expr modulo(const Expr& x, const Expr& y);
Expr softplus(const Expr& x);
Expr elu(const Expr& x, double alpha);
Expr gelu(const Expr& x, bool approximate);
Expr hard_swish(const Expr& x);
/// Between F32 and F16, which only a model's inputs and outputs have.
Expr to_halves(const Expr& x);
Expr from_halves(const Expr& x);

// Along axes.

Expr reduce(const Expr& x, Function function, Indices axes, bool keep = true);
Expr mean(const Expr& x, Indices axes, bool keep = true, Quantization output = {});
/// Less the mean, over the standard deviation.
Expr standardized(const Expr& x, const Indices& axes, double epsilon);
Expr softmax(const Expr& x, std::size_t axis, float beta = 1);
Expr log_softmax(const Expr& x, std::size_t axis);
/// The first or last index of the maximum or minimum, as int32. The axis stays.
Expr index_of(const Expr& x, Function extreme, std::size_t axis, bool last = false);
/// The sums up to each index, and unless they are `exclusive`, including it.
Expr running_sum(const Expr& x, std::size_t axis, bool exclusive = false, bool reversed = false);

// Moving values.

/// To a file's `sizes`, which may have one -1. With `copies`, a 0 is the input's size. `source` is
/// the value that they were read from.
Expr reshaped(const Expr& x, Integers sizes, Id source = none, bool copies = false);
/// Without the listed axes, or without any listed, without all of size 1.
Expr squeezed(const Expr& x, const Integers& axes);
/// Broadcast to the sizes that a value holds.
Expr expanded(const Expr& x, Id sizes);
/// Into `count` parts of the given sizes, or without any, of equal ones.
Ids split(const Expr& x, std::size_t axis, Shape sizes, std::size_t count);
Expr tiled(const Expr& x, const Shape& times);
enum class Edge { reflect, symmetric, repeat, wrap };
Expr padded(Expr x, const Shape& before, const Shape& after, Edge edge);
/// NumPy's take: the indices' axes replace `axis`.
Expr take(const Expr& table, const Expr& indices, std::size_t axis, bool from_end = true);
/// The last axis of `indices` has coordinates along the table's first axes.
Expr take_at(const Expr& table, const Expr& indices);
Expr put_at(const Expr& table, const Expr& indices, const Expr& updates);
/// 0, 1, 2 and so on along one axis of a rank, in the type of `like`.
Expr positions(const Expr& like, std::size_t count, std::size_t axis, std::size_t rank);
/// In a loop's body: a function of the trip, as one int32.
Expr on_this_trip(Builder& builder, const Linear& value);
/// In a loop's body: the indices from `begin` up to `end` of an axis. Throws Unsupported unless
/// those are as many on every trip, and lie inside.
Expr moving_part(const Expr& x, std::size_t axis, const Linear& begin, const Linear& end);
/// Reverses the first `lengths` steps of each row.
Expr reversed_rows(const Expr& x, const Expr& lengths, std::size_t time, std::size_t batch);
/// With a new axis of `depth`. An index outside it gives `off` throughout.
Expr one_hot(const Expr& indices, std::size_t depth, std::size_t axis, const Expr& on,
             const Expr& off);
/// The `count` largest or smallest values in order, and their indices as int32.
std::pair<Expr, Expr> top_values(const Expr& x, std::size_t axis, std::size_t count, bool largest);
/// start, start + step and so on, before `limit`. One that `accumulates` rounds every sum and
/// its length in the values' own type, as TFLite does.
Expr range_of(const Expr& start, const Expr& limit, const Expr& step, bool accumulates = false);

// With weights.

/// int8 with zero point 0 as QSYMM8, which is what layers take.
Id as_weights(Builder& builder, Id id);
/// `bias` may be none. `kind` is Dense or Convolve.
Expr with_weights(const Expr& x, Kind kind, Id weights, Id bias);
/// NumPy's matmul. It is a Dense node if the second is a constant matrix.
Expr matmul(Expr left, Expr right);
/// Whether `matmul` makes a Dense node of them.
bool is_dense_layer(const Expr& left, Id right);
/// The real values of codes, with one scale or one for each channel.
Expr dequantize(const Expr& codes);

}  // namespace qlstm::graph
