// What each kind of node needs of its inputs' sizes. passes/least_sizes.cpp solves for it.

#include <algorithm>

#include "graph/graph.hpp"

namespace qlstm::graph {
namespace {

class Needs {
 public:
  Needs(const Graph& graph, const Node& node) : graph_(graph), node_(node) {}

  template <typename Other>
  void operator()(const Other& /*kind*/) {}

  void operator()(const Reshape& kind) {
    if (graph_.info(node_.inputs[0]).elements() < element_count(kind.shape))
      found = {node_.inputs[0], no_axis, element_count(kind.shape)};
  }
  void operator()(const Elementwise& /*kind*/) { operands_agree(); }
  void operator()(const QuantizedBinary& /*kind*/) { operands_agree(); }
  void operator()(const Concat& kind) { operands_agree(kind.axis, false); }
  void operator()(const Dense& /*kind*/) { at_least(0, shape(0).size() - 1, size(1, 1)); }
  void operator()(const Pool& kind) { image(kind.window.least_image(kind.size)); }

  void operator()(const Convolve& kind) {
    at_least(0, 3, kind.groups * size(1, 3));
    if (!kind.transposed) image(kind.window.least_image({size(1, 1), size(1, 2)}));
  }

  void operator()(const MatMul& /*kind*/) {
    const std::size_t last = shape(0).size() - 1;
    at_least(0, last, size(1, last - 1));
    at_least(1, last - 1, size(0, last));
    for (std::size_t axis = 0; axis + 2 < shape(0).size(); ++axis) agree_along(axis, true);
  }

  void operator()(const Recurrence& kind) {
    const Cell& cell = *kind.cell;
    const std::size_t rows = 1 - kind.time_axis();
    at_least(Recurrence::x, 2, cell.input.shape[1]);
    at_least(Recurrence::lengths, 0, size(Recurrence::x, rows));
    for (const auto& [slot, states] : {std::pair(Recurrence::first_h, &cell.output_states),
                                       {Recurrence::first_c, &cell.cell_states}}) {
      if (states->empty()) continue;
      at_least(slot, 0, cell.directions());
      at_least(slot, 1, size(Recurrence::x, rows));
      at_least(slot, 2, states->front().shape[1]);
      at_least(Recurrence::x, rows, size(slot, 1));
    }
  }

  std::optional<SizeNeed> found;

 private:
  Shape shape(std::size_t slot) const {
    return node_.inputs[slot] != none ? graph_.info(node_.inputs[slot]).shape : Shape();
  }
  /// 0 if there is no such axis.
  std::size_t size(std::size_t slot, std::size_t axis) const {
    return axis < shape(slot).size() ? shape(slot)[axis] : 0;
  }

  void at_least(std::size_t slot, std::size_t axis, std::size_t least) {
    if (!found && axis < shape(slot).size() && size(slot, axis) < least &&
        !graph_.values[node_.inputs[slot]].constant)
      found = {node_.inputs[slot], axis, least};
  }

  void image(Size2d least) {
    at_least(0, 1, least.height);
    at_least(0, 2, least.width);
  }

  void agree_along(std::size_t axis, bool broadcasts) {
    const Indices slots = all_axes(node_.inputs.size());
    std::size_t largest = 0;
    for (const std::size_t slot : slots) largest = std::max(largest, size(slot, axis));
    for (const std::size_t slot : slots) {
      if (!broadcasts || size(slot, axis) != 1) at_least(slot, axis, largest);
    }
  }

  void operands_agree(std::size_t except = no_axis, bool broadcasts = true) {
    for (const std::size_t axis : all_axes(shape(0).size())) {
      if (axis != except) agree_along(axis, broadcasts);
    }
  }

  const Graph& graph_;
  const Node& node_;
};

}  // namespace

std::optional<SizeNeed> Graph::size_need(const Node& node) const {
  Needs needs(*this, node);
  std::visit(needs, node.kind);
  return needs.found;
}

}  // namespace qlstm::graph
