#pragma once

// What the readers build operators from: arithmetic written as such, and compositions of nodes.

#include "graph/builder.hpp"

namespace qlstm::graph {

/// A value, with the builder that arithmetic on it adds to.
struct Term {
  /// Another term, or a number of this one's type.
  struct Other {
    Other(const Term& term) : id(term.id) {}
    Other(double value) : number(value) {}
    Id id = none;
    double number = 0;
  };

  operator Id() const { return id; }
  Term like(const Other& other) const {
    return {builder,
            other.id != none ? other.id : builder->scalar(other.number, builder->type(id))};
  }
  Term with(Id other) const { return {builder, other}; }
  Term operator()(Function function) const { return with(builder->apply(function, {id})); }
  Term operator()(Function function, const Other& second) const {
    return with(builder->apply(function, {id, like(second)}));
  }

  Term operator-() const { return (*this)(Function::negate); }
  Term plus(const Other& y) const { return (*this)(Function::add, y); }
  Term minus(const Other& y) const { return (*this)(Function::subtract, y); }
  Term times(const Other& y) const { return (*this)(Function::multiply, y); }
  Term over(const Other& y) const { return (*this)(Function::divide, y); }
  Term below(const Other& y) const { return (*this)(Function::less, y); }
  Term above(const Other& y) const { return like(y).below(*this); }
  Term at_least(const Other& y) const { return (*this)(Function::maximum, y); }
  Term at_most(const Other& y) const { return (*this)(Function::minimum, y); }
  Term within(const Other& low, const Other& high) const { return at_least(low).at_most(high); }
  /// This where the condition holds, and elsewhere the other.
  Term where(const Term& condition, const Other& otherwise) const {
    return with(builder->apply(Function::choose, {condition, id, like(otherwise)}));
  }
  Term as(DataType type) const { return with(builder->cast(id, type)); }

  Builder* builder;
  Id id;
};

// Functions of single values.

Term activated(const Term& x, Activation activation);
Term power(const Term& x, const Term& exponent);
Term sign(const Term& x);
/// With the divisor's sign.
Term modulo(const Term& x, const Term& y);
Term softplus(const Term& x);
Term elu(const Term& x, double alpha);
Term gelu(const Term& x, bool approximate);
Term hard_swish(const Term& x);

// Along axes.

Term reduce(const Term& x, Function function, Shape axes, bool keep = true);
Term mean(const Term& x, Shape axes, bool keep = true, Quantization output = {});
/// Less the mean, over the standard deviation.
Term standardized(const Term& x, const Shape& axes, double epsilon);
Term softmax(const Term& x, std::size_t axis, float beta = 1);
Term log_softmax(const Term& x, std::size_t axis);
/// The first or last index of the maximum or minimum, as int32. The axis stays.
Term index_of(const Term& x, Function extreme, std::size_t axis, bool last = false);
/// The sums up to and including each index.
Term running_sum(const Term& x, std::size_t axis);

// Moving values.

/// To a file's `sizes`, which may have one -1. With `copies`, a 0 is the input's size. `source` is
/// the value that they were read from.
Term reshaped(const Term& x, Integers sizes, Id source = none, bool copies = false);
/// Without the listed axes, or without any listed, without all of size 1.
Term squeezed(const Term& x, const Integers& axes);
/// Broadcast to the sizes that a value holds.
Term expanded(const Term& x, Id sizes);
/// Into `count` parts of the given sizes, or without any, of equal ones.
Ids split(const Term& x, std::size_t axis, Shape sizes, std::size_t count);
Term tiled(const Term& x, const Shape& times);
enum class Edge { reflect, symmetric, repeat, wrap };
Term padded(Term x, const Shape& before, const Shape& after, Edge edge);
/// NumPy's take: the indices' axes replace `axis`.
Term take(const Term& table, const Term& indices, std::size_t axis, bool from_end = true);
/// The last axis of `indices` has coordinates along the table's first axes.
Term take_at(const Term& table, const Term& indices);
Term put_at(const Term& table, const Term& indices, const Term& updates);
/// start, start + step and so on, before `limit`. One that `accumulates` rounds every sum and
/// its length in the values' own type, as TFLite does.
Term range_of(const Term& start, const Term& limit, const Term& step, bool accumulates = false);

// With weights.

/// int8 with zero point 0 as QSYMM8, which is what layers take.
Id as_weights(Builder& builder, Id id);
/// `bias` may be none. `kind` is Dense or Convolve.
Term with_weights(const Term& x, Kind kind, Id weights, Id bias);
/// NumPy's matmul. It is a Dense node if the second is a constant matrix.
Term matmul(Term left, Term right);
/// The real values of codes, with one scale or one for each channel.
Term dequantize(const Term& codes);

}  // namespace qlstm::graph
