// Operators that move values by indices.

#include "formats/onnx/lowering.hpp"

namespace qlstm::graph::onnx {
namespace {

void require_no_reduction(const Op& op) {
  if (op.text("reduction", "none") != "none") throw Lacking("its reduction is not implemented");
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
  return reversed_rows(op.in(), op.in(1), op.b.axis_of(op.in(), op.integer("time_axis", 0)),
                       op.b.axis_of(op.in(), op.integer("batch_axis", 1)));
}

Ids top_k(const Op& op) {
  const Shape count =
      Builder::to_shape(op.has(1) ? op.known(1, "k") : Integers{op.integer("k", 0)}, "k");
  if (count.size() != 1) throw InvalidArgument("k", "one value", to_string(count));
  op.attribute("sorted");
  const auto [values, order] = top_values(op.in(), op.axis(-1), count[0], op.flag("largest", true));
  return {values, order.as(DataType::S64)};
}

Id hot_vectors(const Op& op) {
  Builder& b = op.b;
  const std::int64_t depth = saturated_integer(b.known_number(op.in(1), "depth"));
  Expr indices = op.in().as(DataType::S64);
  if (op.scope.opset >= 11)
    indices = indices.plus(static_cast<double>(depth)).where(indices.below(0), indices);
  require(b.shape(op.in(2)) == Shape{2}, "values", "two", b.graph.info(op.in(2)));
  const auto value = [&](int index) { return indices.with(b.pick(op.in(2), 0, index)); };
  return one_hot(indices, Builder::to_shape({depth}, "depth")[0],
                 Builder::axis_in(op.integer("axis", -1), b.rank(indices) + 1), value(1), value(0));
}

}  // namespace

Translations indexing_operators() {
  return {
      {"Gather", single([](const Op& op) { return take(op.in(), op.in(1), op.axis(0)); })},
      {"GatherElements", single(gather_elements)},
      {"GatherND", single(gather_at)},
      {"OneHot", single(hot_vectors)},
      {"ReverseSequence", single(reverse_sequences)},
      {"ScatterElements", single(scatter_elements)},
      {"ScatterND", single(scatter_at)},
      {"TopK", top_k},
  };
}

}  // namespace qlstm::graph::onnx
