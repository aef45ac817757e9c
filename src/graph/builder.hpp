#pragma once

#include "graph/source.hpp"
#include "graph/trips.hpp"

namespace qlstm::graph {

/// The most nodes that one graph may be made of, with its loops unrolled.
inline constexpr std::size_t max_nodes = 1 << 18;

/// A list of tensors, as loops collect them. No node ever sees one.
struct List {
  struct Run {
    Id items;
    bool is_stacked = false;  ///< Otherwise it is one item. A stack has them along its first axis.
  };
  std::vector<Run> runs{};
  Id start =
      none;  ///< In a loop's body, it stands for what earlier trips have put ahead of the runs.
  /// For TensorFlow's: its length, until the first item tells their shape and it becomes a tensor.
  std::optional<std::size_t> reserved{};
};

/// Adds to a graph. A node whose inputs are all constants becomes a constant. What a node's rules
/// refuse throws InvalidArgument or Unsupported. Any call may move the graph's nodes and values.
class Builder {
 public:
  explicit Builder(Graph& target, bool checks_weights = false)
      : graph(target), thorough(checks_weights) {}

  /// Makes the graph's inputs.
  void take_inputs(const std::vector<Port>& ports, const Request& request);
  /// A value that nothing computes.
  Id placeholder(TensorInfo info);
  Id constant(const ConstantPtr& values);
  Id constant(Tensor values) { return constant(make_constant(std::move(values))); }
  /// A constant that the caller has computed from others, element by element.
  Id computed(Tensor values, const Ids& sources);
  /// An empty constant that stands for it.
  Id list(List contents);
  /// Null for a tensor.
  const List* list_in(Id id) const { return lists_.contains(id) ? &lists_.at(id) : nullptr; }
  Id integers(const Integers& values, DataType type = DataType::S64);
  Id scalar(double value, DataType type = DataType::F32);
  Id filled(const Shape& shape, double value, DataType type = DataType::F32);

  Ids add_all(Kind kind, Ids inputs);
  Id add(Kind kind, Ids inputs) { return add_all(std::move(kind), std::move(inputs))[0]; }
  /// Adds an operator of the file. If `make` throws a refusal, or if an input is unknown, its
  /// `outputs` values come from a Refused node.
  Ids add_operator(Origin described, std::size_t outputs, const std::function<Ids()>& make);
  Ids refuse(const std::string& reason, const Ids& inputs, std::size_t outputs);

  Shape shape(Id id) const { return graph.info(id).shape; }
  std::size_t rank(Id id) const { return graph.info(id).shape.size(); }
  DataType type(Id id) const { return graph.info(id).type; }
  bool is_constant(Id id) const { return graph.values[id].constant != nullptr; }
  /// A possibly negative axis, counted from the front. Throws InvalidArgument if there is none.
  static std::size_t axis_in(std::int64_t axis, std::size_t rank);
  std::size_t axis_of(Id id, std::int64_t axis) const { return axis_in(axis, rank(id)); }

  /// For a value that has to be known. Throws ValuesNeeded if inputs decide it, else Unsupported.
  ConstantPtr known(Id id, const char* operand) const;
  Integers known_integers(Id id, const char* operand) const;
  double known_number(Id id, const char* operand) const;
  /// The same as known_integers, for sizes that are then passed on as the node's input `sizes`.
  Integers known_sizes(Id id) const;
  /// In a loop's body, for a value that is no constant; see linear_in. Otherwise empty.
  Linears moving(Id id) const {
    return trip && !is_constant(id) ? linear_in(graph, id, *trip) : Linears();
  }
  /// Says what would have overcome the refusal that the caller is about to throw.
  void needs(Id id, std::size_t axis, std::size_t size);
  /// The least size of an axis that has this index. A negative one counts from the end.
  static std::size_t size_to_hold(std::int64_t index) {
    return static_cast<std::size_t>(index < 0 ? -(index + 1) : index) + 1;
  }
  /// Sizes of at least 0.
  static Shape to_shape(const Integers& sizes, const char* operand);

  // Each of these leaves out a node that would change nothing, unless the graph is unfolded and the
  // node says where an axis goes. `sizes` is the value that a target was read from.

  /// `from` is as in Reshape.
  Id reshape(Id id, const Shape& target, Shape from = {}, Id sizes = none);
  /// The axes `from`, which are the input's in their order or Reshape::inserted. Those that are
  /// left out must have size 1.
  Id with_axes(Id id, const Shape& from);
  Id shape_of(Id id, DataType type);
  /// With leading axes of size 1.
  Id with_rank(Id id, std::size_t target);
  Id insert_axis(Id id, std::size_t axis);
  Id drop_axis(Id id, std::size_t axis);
  Id transpose(Id id, const Indices& order);
  Id move_axis(Id id, std::size_t from, std::size_t to);
  Id slice(Id id, const std::vector<Range>& ranges);
  Id slice(Id id, std::size_t axis, const Range& range);
  Id part(Id id, std::size_t axis, std::size_t first, std::size_t count);
  /// One index of an axis, which is dropped.
  Id pick(Id id, std::size_t axis, std::int64_t index);
  Id reverse(Id id, std::size_t axis) { return slice(id, axis, {.step = -1}); }
  Id concat(Ids parts, std::size_t axis);
  /// As NumPy's broadcasting, in both directions.
  Id expand(Id id, Shape target, Id sizes = none);
  Id cast(Id id, DataType target);
  /// On floats or on integers, which broadcast as in NumPy.
  Id apply(Function function, Ids arguments);

  Graph& graph;
  bool thorough;
  bool asks_each_node = false;  ///< These three are as in Request.
  bool unrolls = false;
  std::optional<OpenLoops> open_loops{};  ///< Without those that have been added.
  std::optional<Trip> trip{};             ///< That of the innermost loop whose body is being added.
  std::size_t origin = 0;                 ///< The origin of the nodes that are added.
  bool in_half = false;                   ///< They come from a float16 operator.

 private:
  std::vector<TensorInfo> infer(const Node& node);
  /// Of an operand that is a constant. An index beyond its table asks for a longer one.
  void check_bound(const Node& node);
  void check_weights(const Node& node) const;
  ConstantPtr fold(const Node& node);
  /// The other operand, if one is all zeros in a sum or all ones in a product; or else none.
  Id unchanged_operand(Function function, const Ids& arguments) const;
  std::map<Id, List> lists_;
  std::optional<SizeNeed> need_;  ///< The need of the operator that is being added.
  std::size_t depth_ =
      0;  ///< How many operators are being added: more than one inside a branch or a loop.
  std::size_t folded_bytes_ = 0;
};

}  // namespace qlstm::graph
