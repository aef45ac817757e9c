#pragma once

// What the provider needs to know of ONNX Runtime's graph, as plain data.

#define ORT_API_MANUAL_INIT
#include <onnxruntime_cxx_api.h>

#include <map>

#include "graph/graph.hpp"

namespace qlstm::provider {

using graph::Indices;
using graph::none;
using Names = std::vector<std::string>;

struct ValueView {
  Ort::ConstValueInfo handle;
  std::int64_t element = 0;  ///< Of a tensor, or of a sequence's tensors; else 0.
  bool is_sequence = false;
  bool is_constant = false;
  std::optional<graph::Integers> shape{};  ///< A free size is negative.
  std::size_t producer = none;
  Indices readers{};
  bool is_output = false;
};

struct Body;

struct NodeView {
  /// The inputs that are given, and what its bodies read from outside.
  Names needs() const;
  std::string input(std::size_t slot) const { return slot < inputs.size() ? inputs[slot] : ""; }

  Ort::ConstNode handle;
  std::string type;  ///< With its domain ahead, unless that is the standard's.
  Names inputs{};
  Names outputs{};
  Names captured{};
  std::vector<Body> bodies;
};

/// It is valid as long as the graph.
struct GraphView {
  explicit GraphView(Ort::ConstGraph graph);
  /// Null for an input, a constant or an empty name.
  const NodeView* producer(const std::string& name) const;

  Ort::ConstGraph handle;
  std::vector<NodeView> nodes;  ///< In an order that can run.
  std::map<std::string, ValueView> values;
};

struct Body {
  std::string attribute;
  GraphView graph;
};

}  // namespace qlstm::provider
