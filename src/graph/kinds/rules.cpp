#include <numeric>

#include "graph/kinds.hpp"

namespace qlstm::graph {

void require(bool holds, const char* operand, const char* expected, const TensorInfo& got) {
  if (!holds) throw InvalidArgument(operand, expected, to_string(got));
}

TensorInfo with_shape(TensorInfo info, Shape shape) {
  info.shape = std::move(shape);
  return info;
}

Shape common_shape(const std::vector<Shape>& shapes) {
  Shape common = shapes.at(0);
  for (const Shape& shape : shapes) {
    bool fits = shape.size() == common.size();
    for (std::size_t axis = 0; fits && axis < common.size(); ++axis) {
      if (common[axis] == 1) common[axis] = shape[axis];
      fits = shape[axis] == 1 || shape[axis] == common[axis];
    }
    if (!fits)
      throw InvalidArgument("operands", "shapes that broadcast", join_names(shapes, " and "));
  }
  return common;
}

AxisLinks parallel_links(std::size_t rank, std::size_t inputs, bool spreads) {
  AxisLinks links;
  for (std::size_t axis = 0; axis < rank; ++axis)
    links.push_back({AxisLink::apart, Shape(inputs, axis), {axis}, spreads});
  return links;
}

Indices all_axes(std::size_t rank) {
  Indices axes(rank);
  std::iota(axes.begin(), axes.end(), 0);
  return axes;
}

}  // namespace qlstm::graph
