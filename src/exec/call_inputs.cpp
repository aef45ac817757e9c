#include "exec/call_inputs.hpp"

#include <algorithm>

namespace qlstm::graph {
namespace {

std::string pattern_of(const Port& port) {
  return "shape [" +
         join(all_axes(port.info.shape.size()),
              [&](std::size_t axis) {
                return std::ranges::count(port.free_axes, axis) > 0
                           ? "any"
                           : std::to_string(port.info.shape[axis]);
              }) +
         "]";
}

bool fits(const Shape& shape, const Port& port) {
  if (shape.size() != port.info.shape.size()) return false;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (shape[axis] != port.info.shape[axis] && std::ranges::count(port.free_axes, axis) == 0)
      return false;
  }
  return true;
}

}  // namespace

bool check_input(Checker& check, const Port& port, const std::optional<exec::TensorView>& given,
                 bool filled) {
  if (!given)
    return port.optional ||
           check.expect(false, port.name, "an input of " + pattern_of(port), "none");
  const TensorInfo& info = given->info;
  const bool type =
      info.type == port.info.type || storage_name(info.type) == storage_name(port.info.type) ||
      check.expect(false, port.name, storage_name(port.info.type), storage_name(info.type));
  const bool shape = fits(info.shape, port) ||
                     check.expect(false, port.name, pattern_of(port), to_string(info.shape));
  return (filled ? check.filled(port.name, info, given->data.size())
                 : check.size(port.name, info.shape)) &&
         type && shape;
}

Tensor copy_of(const exec::TensorView& view) {
  return {view.info, {view.data.begin(), view.data.end()}};
}

}  // namespace qlstm::graph
