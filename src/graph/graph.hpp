#pragma once

// A model for inputs of known shapes: a straight list of nodes, with everything folded that does
// not depend on the inputs' values.
//
// An unfolded graph is for following axes, and never runs. It keeps the nodes that change nothing
// at these sizes, and a constant that comes from a shape has a node that computes it too.

#include <map>

#include "graph/kinds.hpp"
#include "qlstm/model.hpp"

namespace qlstm::graph {

/// A value's place in Graph::values.
using Id = std::size_t;
using Ids = std::vector<Id>;
inline constexpr Id none = SIZE_MAX;

struct Value {
  TensorInfo info;
  ConstantPtr constant{};
  std::size_t producer = none;  ///< The place of its node.
  bool unknown = false;         ///< It comes from a refused node, and `info` means nothing.
  bool is_measured = false;     ///< The model has read its shape.
};

struct Node {
  template <typename T>
  const T* as() const {
    return std::get_if<T>(&kind);
  }
  /// Whether each element of its output is an element of an input, at a place that is known.
  bool only_moves() const;
  /// The inputs whose elements it reads, which are not those that it takes sizes from.
  std::span<const Id> operands() const;

  Kind kind;
  Ids inputs;
  Ids outputs;
  std::size_t origin;  ///< Its place in Graph::origins.
};

/// An operator of the file.
struct Origin {
  /// "FULLY_CONNECTED (operator 3)"
  std::string label() const;

  std::size_t index;  ///< None for a tensor that is itself an obstacle.
  std::string name;
  Ids inputs{};
  Ids outputs{};  ///< None where a value is not computed as such.
  std::size_t state_bytes = 0;
  /// In an unfolded graph, the constants from shapes that decided which nodes it became.
  Ids sizes_read{};
  bool is_unrolled_loop = false;
  std::string lacked{};  ///< The operators in its branches that are not implemented.
};

/// A tensor that a session keeps from call to call.
struct Variable {
  Id read;
  Id written;
  Id initial;  ///< A constant.
  /// Empty for one of the file's. The others hold the state of a continuous model's recurrences.
  std::string name{};
};

/// The range that the values of a node's input must be in.
struct Bound {
  Id value;
  std::int64_t low;
  std::int64_t high;
  const char* operand;
  bool excludes_zero = false;

  /// Throws InvalidArgument.
  void check(const Tensor& values, const std::string& owner = {}) const;
};

/// A Bound whose values only the device has.
struct DeviceCheck {
  Bound bound;
  std::string owner;
};

/// For a continuous model with windows along time. A stream's position is the steps that it has
/// had, until it is under way at `start`. From there on it goes round a period.
struct StreamTiming {
  std::size_t positions() const { return start + period; }
  std::size_t after(std::size_t position, std::size_t steps) const {
    return position + steps < start ? position + steps
                                    : start + (position + steps - start) % period;
  }
  /// Throws InvalidArgument unless a saved variable holds a position.
  std::size_t position_in(std::span<const std::byte> saved) const;

  std::size_t start = 0;
  std::size_t period = 1;
  Indices delays{};           ///< For each output, in its own steps.
  std::string looks_ahead{};  ///< The label of a node that waits for a stream's end, if one does.
};

/// With several positions, the first variable behind the file's own holds it.
inline constexpr const char* position_name = "position";

/// The constants that nodes were folded to, which the graph for other shapes will mostly need
/// again.
struct Folds {
  std::map<Key, ConstantPtr> earlier;  ///< Those of the graph before.
  std::map<Key, ConstantPtr> own{};
};

struct Graph {
  const TensorInfo& info(Id id) const { return values[id].info; }
  Infos infos(const Ids& ids) const;
  /// Null for a value that no node computes.
  const Node* producer(Id id) const;
  /// Null unless it is of the kind T.
  template <typename T>
  const Node* produced_by(Id id) const {
    const Node* node = producer(id);
    return node != nullptr && node->as<T>() != nullptr ? node : nullptr;
  }
  /// Whether it is a constant that an unfolded graph computes from shapes.
  bool comes_from_shapes(Id id) const {
    return id != none && values[id].constant && values[id].producer != none;
  }
  /// The function of an elementwise node that applies just one to its inputs.
  std::optional<Function> function_of(Id id) const;

  /// What has to be computed.
  Ids roots() const;
  /// For each value, how often nodes and roots use it.
  Indices count_uses() const;
  /// The place of the layer whose output gets to this value through nodes that move it, and nowhere
  /// else; or none.
  std::size_t layer_of(Id id, const Indices& uses) const;
  /// The places of the nodes that these values need, in an order that can run.
  Indices ancestors(const Ids& wanted) const;
  /// Makes each value's readers read the one that it is paired with, then drops the nodes that
  /// nothing needs and sorts the rest.
  void tidy(const std::vector<std::pair<Id, Id>>& replacements = {});
  /// Keeps only what a plan reads, which makes copies cheap. The graph cannot be observed after it.
  void strip();

  /// Throws InvalidArgument or Unsupported.
  static std::vector<TensorInfo> infer(const Kind& kind, const Infos& inputs);
  AxisLinks links(const Node& node) const;
  /// For a node that `infer` refuses: an input that is too small, if there is one.
  std::optional<SizeNeed> size_need(const Node& node) const;
  std::optional<Bound> bound(const Node& node) const;
  /// For each value, whether the host can compute it from the inputs with tasks.
  std::vector<bool> values_on_host() const;
  /// The node as tasks, on the places of its inputs.
  std::optional<StridedView> lower(const Node& node, TaskList& task_list,
                                   StridedViews places) const;
  bool has_refusals() const;
  /// Throws Unsupported with every refused node.
  void require_support() const;

  std::vector<Value> values;
  std::vector<Node> nodes;
  std::vector<Origin> origins;
  Ids inputs;  ///< None for an optional one that is not given.
  Ids outputs;
  std::vector<Variable> variables;
  /// In a graph of streams each variable is [streams, width], and these are some rows of a table.
  /// This input is int32 [2, streams]: the rows to read, and those to write.
  Id table_rows = none;
  Ids kept;               ///< Further roots: refused effects, or what calibration looks at.
  bool observed = false;  ///< Every origin's first output is a root.
  bool unfolded = false;
  /// int64 [2 x checks]: for each the least value, then -1 less the greatest. For a divisor the
  /// first is 0 if any is.
  Id extremes = none;
  std::vector<DeviceCheck> checks;
  /// If not empty, the outputs of a loop whose trips decide the later shapes. It has to run first,
  /// and they are all that this graph is for.
  Ids awaited;
  StreamTiming timing;
  Folds* folds = nullptr;  ///< As in Request.
};

}  // namespace qlstm::graph
