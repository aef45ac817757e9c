#pragma once

#include "graph/builder.hpp"

namespace qlstm::graph {

/// Integers that stand for the elements of some of a graph's values, and go where those are moved.
class ElementLabels {
 public:
  explicit ElementLabels(const Graph& graph) : graph_(graph), labels_(graph.values.size(), none) {}
  ElementLabels(const ElementLabels&) = delete;
  ElementLabels& operator=(const ElementLabels&) = delete;

  bool has(Id id) const { return id != none && labels_[id] != none; }
  /// All are 0 for a value that has none.
  Integers of(Id id) { return integers_of(*b_.known(labels_or_zeros(id), "labels")->values()); }

  void set(Id id, const Integers& labels) {
    labels_[id] = b_.constant(tensor_of({DataType::S32, graph_.info(id).shape}, labels));
  }
  void fill(Id id, int label) {
    labels_[id] = b_.filled(graph_.info(id).shape, label, DataType::S32);
  }

  /// Through a node that only moves elements, or a gather with constant indices.
  void move(const Node& node) {
    Kind kind = node.kind;
    if (auto* reshape = std::get_if<Reshape>(&kind)) reshape->quantization.reset();
    Ids inputs;
    for (const Id id : node.operands()) inputs.push_back(labels_or_zeros(id));
    if (node.as<Gather>() != nullptr)
      inputs[1] = b_.constant(graph_.values[node.inputs[1]].constant);
    labels_[node.outputs[0]] = b_.add(kind, inputs);
  }

  /// Each element of an elementwise node's output gets the largest label of its operands.
  void combine(const Node& node) {
    Id largest = labels_or_zeros(node.outputs[0]);
    for (const Id id : node.inputs)
      largest = b_.apply(Function::maximum, {largest, labels_or_zeros(id)});
    labels_[node.outputs[0]] = largest;
  }

 private:
  Id labels_or_zeros(Id id) {
    return has(id) ? labels_[id] : b_.filled(graph_.info(id).shape, 0, DataType::S32);
  }

  const Graph& graph_;
  Graph scratch_;
  Builder b_{scratch_};
  Ids labels_;  ///< Constants of the scratch graph.
};

}  // namespace qlstm::graph
