// The Builder's calls for single nodes.

#include <algorithm>

#include "graph/builder.hpp"

namespace qlstm::graph {

Id Builder::reshape(Id id, const Shape& target, Shape from, Id sizes) {
  if (graph.unfolded) {
    if (target == shape(id) && from.empty()) return id;
    return add(Reshape{target, {}, std::move(from)},
               graph.comes_from_shapes(sizes) ? Ids{id, sizes} : Ids{id});
  }
  const Node* earlier = graph.produced_by<Reshape>(id);
  if (target == shape(id)) return id;
  if (earlier != nullptr && !earlier->as<Reshape>()->quantization) id = earlier->inputs[0];
  return target == shape(id) ? id : add(Reshape{target}, {id});
}

Id Builder::with_axes(Id id, const Shape& from) {
  const Shape sizes = shape(id);
  if (from == all_axes(sizes.size())) return id;
  for (const std::size_t axis : all_axes(sizes.size())) {
    if (sizes[axis] != 1 && std::ranges::count(from, axis) == 0)
      throw InvalidArgument("axis " + std::to_string(axis), "size 1", "shape " + to_string(sizes));
  }
  Shape target;
  for (const std::size_t axis : from) target.push_back(axis == Reshape::inserted ? 1 : sizes[axis]);
  return reshape(id, target, from);
}

Id Builder::shape_of(Id id, DataType type) {
  const Shape sizes = shape(id);
  graph.values[id].is_measured = true;
  const Id known = integers({sizes.begin(), sizes.end()}, type);
  if (!graph.unfolded || (is_constant(id) && !graph.comes_from_shapes(id))) return known;
  graph.values[known].producer = graph.nodes.size();
  graph.nodes.push_back({ShapeOf{type}, {id}, {known}, origin});
  return known;
}

Id Builder::with_rank(Id id, std::size_t target) {
  Shape from = all_axes(rank(id));
  from.insert(from.begin(), target - std::min(target, from.size()), Reshape::inserted);
  return with_axes(id, from);
}

Id Builder::insert_axis(Id id, std::size_t axis) {
  Shape from = all_axes(rank(id));
  from.insert(iterator_at(from, axis), Reshape::inserted);
  return with_axes(id, from);
}

Id Builder::drop_axis(Id id, std::size_t axis) {
  Shape from = all_axes(rank(id));
  from.erase(iterator_at(from, axis_of(id, signed_size(axis))));
  return with_axes(id, from);
}

Id Builder::transpose(Id id, const Indices& order) {
  if (order == all_axes(rank(id))) return id;
  const Node* earlier = graph.produced_by<Transpose>(id);
  if (earlier == nullptr || !std::ranges::is_permutation(order, all_axes(rank(id))))
    return add(Transpose{order}, {id});
  Shape both;
  for (const std::size_t axis : order) both.push_back(earlier->as<Transpose>()->order[axis]);
  return transpose(earlier->inputs[0], both);
}

Id Builder::move_axis(Id id, std::size_t from, std::size_t to) {
  Indices order = all_axes(rank(id));
  order.erase(iterator_at(order, from));
  order.insert(iterator_at(order, to), from);
  return transpose(id, order);
}

Id Builder::slice(Id id, const std::vector<Range>& ranges) {
  return ranges == std::vector<Range>(rank(id)) ? id : add(Slice{ranges}, {id});
}

Id Builder::slice(Id id, std::size_t axis, const Range& range) {
  std::vector<Range> ranges(rank(id));
  ranges[axis_of(id, signed_size(axis))] = range;
  return slice(id, ranges);
}

Id Builder::part(Id id, std::size_t axis, std::size_t first, std::size_t count) {
  return slice(id, axis, {signed_size(first), signed_size(first + count)});
}

Id Builder::pick(Id id, std::size_t axis, std::int64_t index) {
  const std::int64_t size = signed_size(shape(id)[axis_of(id, signed_size(axis))]);
  needs(id, axis, size_to_hold(index));
  Bound{id, -size, size - 1, "index"}.check(tensor_of({DataType::S64}, std::array{index}));
  return drop_axis(slice(id, axis, Range::at(index)), axis);
}

Id Builder::concat(Ids parts, std::size_t axis) {
  const Id first = parts.at(0);
  std::erase_if(parts, [&](Id id) {
    if (axis >= rank(id) || shape(id)[axis] != 0) return false;
    if (graph.unfolded) graph.kept.push_back(id);  // At other sizes it may have elements.
    return true;
  });
  if (parts.size() > 1) return add(Concat{axis}, parts);
  return parts.empty() ? first : parts[0];
}

Id Builder::expand(Id id, Shape target, Id sizes) {
  id = with_rank(id, target.size());
  const Shape own = shape(id);
  target.insert(target.begin(), own.size() - target.size(), 1);
  const bool computed = graph.comes_from_shapes(sizes);
  if (common_shape({own, target}) == own && !computed) return id;
  for (std::size_t axis = 0; axis < own.size(); ++axis) {
    if (own[axis] != 1) target[axis] = 1;
  }
  return add(Repeat{target}, computed ? Ids{id, sizes} : Ids{id});
}

Id Builder::cast(Id id, DataType target) {
  const DataType from = type(id);
  if (from == target) return id;
  if (target == DataType::BOOL) return apply(Function::unequal, {id, scalar(0, from)});
  Formula formula;
  if (from == DataType::F32) formula.apply(Function::to_whole, 0);
  if (target == DataType::F32) formula.apply(Function::to_real, 0);
  return add(Elementwise{formula, target}, {id});
}

Id Builder::unchanged_operand(Function function, const Ids& arguments) const {
  if (function != Function::add && function != Function::multiply) return none;
  for (const std::size_t slot : {0, 1}) {
    const ConstantPtr& term = graph.values[arguments[slot]].constant;
    const Id other = arguments[1 - slot];
    if (term && term->element &&
        element_at(*term->element->values(), 0) == (function == Function::add ? 0 : 1) &&
        common_shape({term->info.shape, shape(other)}) == shape(other))
      return other;
  }
  return none;
}

Id Builder::apply(Function function, Ids arguments) {
  const FunctionTraits& facts = traits(function);
  if (arguments.size() != facts.arguments || std::ranges::count(arguments, none) > 0)
    throw InvalidArgument("inputs", std::to_string(facts.arguments), "another number");
  const DataType common = type(arguments.back());
  std::size_t widest = 0;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const TensorInfo& info = graph.info(arguments[i]);
    const bool condition = function == Function::choose && i == 0;
    require(info.type == (condition ? DataType::BOOL : common), "operands", "one type", info);
    require(info.quantization.scale == 0 && info.channel_scales.empty(), "operands",
            "values that are not quantized", info);
    require(info.type == DataType::F32 || facts.on_integers, "operands", "floats", info);
    widest = std::max(widest, info.shape.size());
  }
  TaskStep step{code_of(function, common != DataType::F32)};
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    arguments[i] = with_rank(arguments[i], widest);
    step.from[i] = static_cast<int>(i);
  }
  // Exporters hand a loop's values on in this way, which would hide that they stay the same.
  if (const Id same = trip ? unchanged_operand(function, arguments) : none; same != none)
    return same;
  return add(Elementwise{{{step}}, facts.is_test ? DataType::BOOL : common}, arguments);
}

}  // namespace qlstm::graph
