// The Builder's calls for single nodes.

#include <algorithm>

#include "graph/builder.hpp"

namespace qlstm::graph {

Id Builder::reshape(Id id, const Shape& target) {
  const Node* earlier = graph.produced_by<Reshape>(id);
  if (target == shape(id)) return id;
  if (earlier != nullptr && !earlier->as<Reshape>()->quantization) id = earlier->inputs[0];
  return target == shape(id) ? id : add(Reshape{target}, {id});
}

Id Builder::with_rank(Id id, std::size_t target) {
  Shape sizes = shape(id);
  sizes.insert(sizes.begin(), target - std::min(target, sizes.size()), 1);
  return reshape(id, sizes);
}

Id Builder::insert_axis(Id id, std::size_t axis) {
  Shape sizes = shape(id);
  sizes.insert(iterator_at(sizes, axis), 1);
  return reshape(id, sizes);
}

Id Builder::drop_axis(Id id, std::size_t axis) {
  Shape sizes = shape(id);
  if (sizes.at(axis) != 1)
    throw InvalidArgument("axis " + std::to_string(axis), "size 1", "shape " + to_string(sizes));
  sizes.erase(iterator_at(sizes, axis));
  return reshape(id, sizes);
}

Id Builder::transpose(Id id, const Shape& order) {
  if (order == all_axes(rank(id))) return id;
  const Node* earlier = graph.produced_by<Transpose>(id);
  if (earlier == nullptr || !std::ranges::is_permutation(order, all_axes(rank(id))))
    return add(Transpose{order}, {id});
  Shape both;
  for (const std::size_t axis : order) both.push_back(earlier->as<Transpose>()->order[axis]);
  return transpose(earlier->inputs[0], both);
}

Id Builder::move_axis(Id id, std::size_t from, std::size_t to) {
  Shape order = all_axes(rank(id));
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
  Bound{id, -size, size - 1, "index"}.check(tensor_of({DataType::S64}, std::array{index}));
  return drop_axis(slice(id, axis, {index, index == -1 ? std::nullopt : std::optional(index + 1)}),
                   axis);
}

Id Builder::concat(Ids parts, std::size_t axis) {
  const Id first = parts.at(0);
  std::erase_if(parts, [&](Id id) { return axis < rank(id) && shape(id)[axis] == 0; });
  if (parts.size() > 1) return add(Concat{axis}, parts);
  return parts.empty() ? first : parts[0];
}

Id Builder::expand(Id id, Shape target) {
  id = with_rank(id, target.size());
  const Shape sizes = shape(id);
  target.insert(target.begin(), sizes.size() - target.size(), 1);
  if (common_shape({sizes, target}) == sizes) return id;
  for (std::size_t axis = 0; axis < sizes.size(); ++axis) {
    if (sizes[axis] != 1) target[axis] = 1;
  }
  return add(Repeat{target}, {id});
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
  return add(Elementwise{{{step}}, facts.is_test ? DataType::BOOL : common}, arguments);
}

}  // namespace qlstm::graph
