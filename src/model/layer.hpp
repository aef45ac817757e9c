#pragma once

// What a node of a model becomes. Each file in layers/ adapts some operators to this, and
// layer_table.cpp lists them.

#include <functional>
#include <memory>

#include "base/checker.hpp"
#include "qlstm/convolution.hpp"
#include "qlstm/gemm.hpp"
#include "qlstm/lstm_params.hpp"
#include "tflite/graph.hpp"

namespace qlstm::detail {

/// A node on the device.
struct Layer {
  std::function<void(Operator::Views inputs, BufferView output)> submit;

  // Recurrent layers have these as well.
  std::function<void()> reset{};
  std::function<StateSnapshot()> save{};
  std::function<void(const StateSnapshot&)> restore{};
  std::string schedule{};
};

using Lookup = decltype(GemmParams::lookup);

/// What the layers of one model are prepared with.
struct Setting {
  const CompileContext& context;
  Workspace workspace;
  Lookup lookup;  ///< To apply to the output, for a layer that `absorbs_lookup`.
};

/// A node that has been checked but needs no device yet.
struct LayerPlan {
  std::vector<int> inputs;  ///< The tensors that `submit` gets.
  TensorInfo output;        ///< Its shape is inferred, since the caller may have resized the model.
  /// Empty for a layer whose output is its input's bytes.
  std::function<Layer(const Setting&)> prepare{};
  std::vector<int> states{};  ///< Tensors that the layer keeps for itself.
  Lookup is_lookup{};         ///< Set if the layer does no more than map int8 codes.
  bool absorbs_lookup = false;
};

struct NodeView {
  const Graph& graph;      ///< With the shapes inferred so far.
  const Graph& as_stored;  ///< With the file's shapes.
  const Node& node;

  const TensorInfo& input(std::size_t slot = 0) const { return graph.input(node, slot).info; }
  /// The output's type and quantization, with the given shape.
  TensorInfo output(Shape shape) const {
    TensorInfo info = graph.output(node).info;
    info.shape = std::move(shape);
    return info;
  }
};

/// Throws Unsupported, InvalidArgument or FileError for a node that cannot run.
using Planner = LayerPlan (*)(const NodeView&);

/// Null for an operator that is not supported.
Planner find_planner(std::string_view name);

inline void refuse_hybrid(const TensorInfo& input, const TensorInfo& weights) {
  if (input.type == DataType::F32 && weights.type != DataType::F32) {
    throw Unsupported(
        "it is hybrid (float activations, int8 weights); convert the model with full-integer "
        "quantization or none");
  }
}

inline Layer as_layer(const Operator& op) {
  return {[op](Operator::Views inputs, BufferView output) { op.submit(inputs, {&output, 1}); }};
}

/// A possibly negative axis, counted from the front. One out of range stays so.
inline std::size_t to_axis(std::int64_t axis, std::size_t rank) {
  return static_cast<std::size_t>(axis < 0 ? axis + static_cast<std::int64_t>(rank) : axis);
}

inline std::vector<std::size_t> read_axes(const NodeView& view, std::size_t slot) {
  std::vector<std::size_t> axes;
  for (const std::int64_t axis : view.graph.integers(view.node, slot))
    axes.push_back(to_axis(axis, view.input().shape.size()));
  return axes;
}

/// The plan of a stateless operator on the node's first `inputs` inputs.
template <typename Op, typename Params>
LayerPlan plan_operator(const NodeView& view, Params params, std::size_t inputs = 1) {
  TensorInfo output = output_info(params);
  return {{view.node.inputs.data(), view.node.inputs.data() + inputs},
          std::move(output),
          [params = std::move(params)](const Setting& setting) {
            return as_layer(Op(setting.context, params));
          }};
}

}  // namespace qlstm::detail
