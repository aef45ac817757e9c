#include "exec/find_stack.hpp"

namespace qlstm::graph {
namespace {

/// How far the search for a next layer looks ahead, in nodes.
constexpr std::size_t longest_gap = 128;
constexpr std::size_t most_layers_found = 2 * std::size_t{MOST_LAYERS};

bool converts(const Node& node) {
  const auto* kind = node.as<Elementwise>();
  return kind != nullptr && node.inputs.size() == 1 && only_converts_halves(kind->formula);
}

/// Follows the results of some layers through the nodes that only view them.
class ResultViews {
 public:
  explicit ResultViews(const Graph& graph) : graph_(graph) {}

  /// Returns the output, as [steps, rows, units].
  StridedView add(const CellSite& layer) {
    const auto fresh = [&](Id id) { return scratch_.fresh(DataType::F32, graph_.info(id).shape); };
    const StridedView y = known_[layer.node.outputs[Recurrence::y]] =
        fresh(layer.node.outputs[Recurrence::y]);
    skips_rounding_ = layer.kind.is_half;
    return in_time_order(y, layer.kind);
  }
  /// As if the last states of all layers lay one after the other. Returns the highest one's.
  StridedView add_states(const std::vector<CellSite>& layers) {
    Shape shape = graph_.info(layers.back().node.outputs[Recurrence::last_h]).shape;
    shape[0] = layers.size();
    const StridedView all = scratch_.fresh(DataType::F32, shape);
    for (std::size_t i = 0; i < layers.size(); ++i) {
      if (layers[i].shape->units == shape[2])
        known_[layers[i].node.outputs[Recurrence::last_h]] = all.slice(0, i, 1);
    }
    return all.slice(0, layers.size() - 1, 1);
  }

  std::optional<StridedView> of(Id id, std::size_t depth = 0) {
    if (const auto found = known_.find(id); found != known_.end()) return found->second;
    const Node* node = graph_.producer(id);
    if (node == nullptr || depth == 16) return {};
    if (skips_rounding_ && converts(*node)) return of(node->inputs[0], depth + 1);
    if (!node->only_moves()) return {};
    StridedViews inputs;
    for (const Id input : node->inputs) {
      const std::optional<StridedView> own = of(input, depth + 1);
      if (!own) return {};
      inputs.push_back(*own);
    }
    return graph_.lower(*node, scratch_, inputs);  // A copy would be in another block.
  }

  static StridedView in_time_order(const StridedView& view, const Recurrence& kind) {
    return kind.layout == Layout::time_major ? view : view.transposed({1, 0, 2});
  }

 private:
  const Graph& graph_;
  TaskList scratch_;
  std::map<Id, StridedView> known_;
  bool skips_rounding_ = false;
};

/// Apart from axes of size 1.
bool has_same_elements(StridedView first, StridedView second) {
  for (StridedView* view : {&first, &second}) {
    for (std::size_t axis = view->rank(); axis-- > 0;) {
      if (view->shape[axis] == 1) *view = view->without_axis(axis);
    }
  }
  return first == second;
}

bool can_join(const CellSite& upper, const CellSite& lower, const Target& target) {
  return upper.shape != nullptr && suits_stack(*upper.shape, target) &&
         may_follow(*upper.shape, *lower.shape) && upper.kind.is_half == lower.kind.is_half &&
         upper.kind.reversed == lower.kind.reversed && upper.steps == lower.steps &&
         upper.use.batch == lower.use.batch &&
         upper.node.inputs[Recurrence::lengths] == lower.node.inputs[Recurrence::lengths];
}

std::size_t place_of(const Graph& graph, const Node& node) {
  return static_cast<std::size_t>(&node - graph.nodes.data());
}

/// Returns whether there is one.
bool add_next_layer(FoundStack& stack, StepBuilder& builder, ResultViews& views,
                    const StridedView& y) {
  const Graph& graph = *builder.graph;
  const std::size_t first = place_of(graph, stack.layers[0].node);
  const std::size_t last = place_of(graph, stack.layers.back().node);
  for (std::size_t i = last + 1; i < std::min(last + longest_gap, graph.nodes.size()); ++i) {
    const Node& node = graph.nodes[i];
    const auto* kind = node.as<Recurrence>();
    const std::optional<StridedView> x = kind != nullptr ? views.of(node.inputs[0]) : std::nullopt;
    if (!x || !has_same_elements(ResultViews::in_time_order(*x, *kind), y)) continue;
    const CellSite next(builder, node);
    Ids states{node.inputs[Recurrence::first_h], node.inputs[Recurrence::first_c]};
    std::erase(states, none);
    Indices needed = graph.ancestors(states);
    std::erase_if(needed, [&](std::size_t place) { return place < first; });
    if (!can_join(next, stack.layers.back(), builder.target) ||
        std::ranges::any_of(needed, [&](std::size_t place) {
          return graph.nodes[place].as<Recurrence>() != nullptr;
        }))
      continue;
    stack.layers.push_back(next);
    std::ranges::copy(needed, std::back_inserter(stack.needed));
    return true;
  }
  return false;
}

}  // namespace

bool only_converts_halves(const Formula& formula) {
  int source = 0;
  for (int result = TASK_OPERANDS; const TaskStep& step : formula.steps) {
    if ((step.code != code_of(Function::to_half) && step.code != code_of(Function::from_half)) ||
        step.from[0] != std::exchange(source, result++))
      return false;
  }
  return !formula.steps.empty();
}

FoundStack find_stack(StepBuilder& builder, const CellSite& first) {
  const Graph& graph = *builder.graph;
  FoundStack stack{{first}};
  ResultViews views(graph);
  StridedView y = views.add(first);
  while (stack.layers.size() < most_layers_found && !builder.preferences.separates_layers &&
         add_next_layer(stack, builder, views, y))
    y = views.add(stack.layers.back());

  std::vector<const Node*> others;
  for (const Node& node : graph.nodes) {
    const auto is_it = [&](const CellSite& layer) { return &layer.node == &node; };
    if (!node.only_moves() && !converts(node) && std::ranges::none_of(stack.layers, is_it))
      others.push_back(&node);
    if (others.size() > 1) return stack;
  }
  const CellSite& last = stack.layers.back();
  if (!others.empty() && others[0]->as<Dense>() != nullptr && last.steps == 1 &&
      last.shape->directions == 1 && last.node.inputs[Recurrence::lengths] == none &&
      !builder.preferences.separates_layers) {
    const StridedView h = views.add_states(stack.layers);
    const std::optional<StridedView> rows = views.of(others[0]->inputs[0]);
    if (rows && rows->shape.back() == last.shape->units &&
        (has_same_elements(*rows, y) || has_same_elements(*rows, h)))
      stack.head = others[0];
  }
  stack.is_whole_model = others.empty() || stack.head != nullptr;
  return stack;
}

}  // namespace qlstm::graph
