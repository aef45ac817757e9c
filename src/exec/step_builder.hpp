#pragma once

#include "exec/steps.hpp"

namespace qlstm::graph {

/// A route, and how to add its steps. That returns the views of the node's outputs.
struct Candidate {
  Route route;
  std::function<StridedViews()> add;
};

/// A selection while its nodes are added.
class StepBuilder {
 public:
  StepBuilder(const Graph& model, const Target& device, const Preferences& wishes,
              PlanOptions given, WeightStore& store)
      : graph(&model), target(device), preferences(wishes), options(given), store_(store) {}

  std::size_t session_block(SessionBuffer buffer);
  /// Adds the best of the candidates.
  StridedViews choose(std::string problem, std::vector<Candidate> candidates);
  /// Adds a call behind the tasks so far. Its outputs are dense, and it also changes the blocks
  /// `touched`.
  void call(decltype(Step::work) work, const StridedViews& inputs, const StridedViews& outputs,
            const Indices& touched = {});
  /// Makes steps of the tasks so far. Those that follow belong to this operator.
  void start_origin(std::size_t origin);
  std::size_t origin() const { return source_.origin; }

  template <typename Make>
  auto remembered(Key key, Make make) {
    auto shared = store_.share(key, make);
    selection.shared.push_back(shared);
    return shared;
  }

  const Graph* graph;  ///< The model, or the body of the loop that is being added.
  const Target& target;
  const Preferences& preferences;
  const PlanOptions options;
  TaskList task_list;
  Selection selection;
  std::set<std::size_t> needs_slack;  ///< Blocks that are read beyond their ends.

 private:
  void take_tasks();
  WeightStore& store_;
  StepSource source_;
};

// Each adds a node, and returns the views of its outputs. An input that is left out has a view of
// rank 0.

StridedViews add_layer(StepBuilder& builder, const Node& node, const StridedViews& inputs);
StridedViews add_loop_steps(StepBuilder& builder, const Node& node, const StridedViews& inputs);

/// The views of a graph's values, with those of constants made when they are first read.
class ValuePlaces {
 public:
  ValuePlaces(const Graph& graph, TaskList& task_list)
      : graph_(graph), task_list_(task_list), places_(graph.values.size()) {}

  /// Gives each input a block, also one that is left out or folded.
  void place_inputs();
  StridedView of(Id id);
  StridedViews of(const Ids& ids);
  void set(const Ids& ids, const StridedViews& places);
  /// Adds a node of any kind, unless the route of another has done so.
  void add(StepBuilder& builder, const Node& node);

 private:
  const Graph& graph_;
  TaskList& task_list_;
  std::vector<std::optional<StridedView>> places_;
};

/// As the functions above. Its route may also add the layers that follow, and set their places.
StridedViews add_recurrence(StepBuilder& builder, ValuePlaces& places, const Node& node);

/// See kernels/cpu/winograd.cl. Returns the output, which is dense. `pool` is as in Convolve, and
/// at most 2 x 2.
StridedView add_winograd_task(StepBuilder& builder, const detail::Convolution& conv,
                              const StridedView& images, const ConstantPtr& weights,
                              const ConstantPtr& bias, Size2d pool);

inline StridedView start_of(const StridedView& view) {
  return {view.block, view.type, {}, {}, view.start};
}

/// The start of a constant with the bytes of a kernel's struct.
template <typename Struct>
StridedView struct_constant(TaskList& task_list, const Struct& value) {
  const auto words = std::bit_cast<std::array<std::int32_t, sizeof(Struct) / 4>>(value);
  return start_of(
      task_list.constant(make_constant(Tensor::from({DataType::S32, {words.size()}}, words))));
}

}  // namespace qlstm::graph
