#include "passes/marks.hpp"

#include <algorithm>

namespace qlstm::graph {
namespace {

struct Reached {
  bool steps = false;
  bool rows = false;
};

/// Which axes of recurrences an axis of a value gets to.
Reached follow(const Graph& graph, Id start, std::size_t axis) {
  Reached reached;
  if (graph.info(start).shape[axis] <= 1) return reached;
  std::vector<std::optional<Mark>> marks(graph.values.size());
  marks[start] = Mark{axis};
  for (const Node& node : graph.nodes) {
    const auto marked =
        std::ranges::find_if(node.inputs, [&](Id id) { return id != none && marks[id]; });
    if (marked == node.inputs.end()) continue;
    const Mark mark = marks[*marked].value();
    const Shape& shape = graph.info(*marked).shape;
    if (element_count(shape) == 0 || mark.size_in(shape) == 1) continue;
    if (const auto* reshape = node.as<Reshape>())
      marks[node.outputs[0]] = after_reshape(mark, shape, reshape->shape);
    const auto slot = static_cast<std::size_t>(marked - node.inputs.begin());
    for (const Line& line : graph.lines(node)) {
      if (slot >= line.inputs.size() || line.inputs[slot] != mark.axis) continue;
      if (line.role != Line::apart && !mark.has_axis_alone()) continue;
      if (node.as<Recurrence>() != nullptr)
        (line.role == Line::time ? reached.steps : reached.rows) = true;
      for (std::size_t i = 0; i < std::min(line.outputs.size(), node.outputs.size()); ++i)
        marks[node.outputs[i]] = Mark{line.outputs[i], mark.outer, mark.inner};
    }
  }
  return reached;
}

/// For each value, whether it is only rearranged on its way to being an initial state.
std::vector<bool> initial_states(const Graph& graph) {
  std::vector<bool> is_state(graph.values.size());
  for (const Node& node : graph.nodes) {
    if (node.as<Recurrence>() == nullptr) continue;
    for (Id id : {node.inputs[Recurrence::first_h], node.inputs[Recurrence::first_c]}) {
      while (id != none) {
        is_state[id] = true;
        const Node* before = graph.producer(id);
        const bool moves = before != nullptr &&
                           (before->as<Reshape>() != nullptr || before->as<Slice>() != nullptr ||
                            before->as<Transpose>() != nullptr);
        id = moves ? before->inputs[0] : none;
      }
    }
  }
  return is_state;
}

/// Whether the first recurrence takes its steps from axis 0, as far as unit sizes let one tell.
bool starts_time_major(const Graph& graph, const Shape& input) {
  for (const Node& node : graph.nodes) {
    if (node.as<Transpose>() != nullptr) return false;
    if (const auto* recurrence = node.as<Recurrence>()) {
      return recurrence->source == Recurrence::an_operator &&
             recurrence->layout == Layout::time_major &&
             graph.info(node.inputs[0]).shape[0] == input[0];
    }
  }
  return false;
}

class AxisFinder {
 public:
  AxisFinder(const Graph& graph, const Shape& states)
      : graph_(graph), ends_(graph.inputs), is_state_(initial_states(graph)) {
    for (const std::size_t input : states) is_state_[graph.inputs[input]] = true;
    for (const Variable& variable : graph.variables) ends_.push_back(variable.read);
    axes.batch.marks.resize(ends_.size());
    axes.steps.marks.resize(ends_.size());
    if (graph.inputs.empty()) return;
    const std::size_t main = find_steps();
    const Shape& shape = graph.info(ends_[main]).shape;
    if (shape.size() < 2) return;
    axes.batch.home = axes.steps.size > 0 && axes.steps.home == 0 ? 1 : 0;
    axes.batch.size = shape[axes.batch.home];
    for (std::size_t i = 0; i < ends_.size() && axes.batch.size > 0; ++i)
      axes.batch.marks[i] = i == main ? Mark{axes.batch.home} : find_batch(i);
  }

  InputAxes axes;

 private:
  const Shape& shape_of(std::size_t end) const { return graph_.info(ends_[end]).shape; }

  /// A sequence has features too, unless it is one of tokens.
  bool may_be_sequence(std::size_t end) const {
    const bool tokens = element_size(graph_.info(ends_[end]).type) >= 4 &&
                        graph_.info(ends_[end]).type != DataType::F32;
    return !is_state_[ends_[end]] && shape_of(end).size() >= (tokens ? 2 : 3);
  }

  /// Returns the main input.
  std::size_t find_steps() {
    auto& marks = axes.steps.marks;
    const Shape inputs = all_axes(graph_.inputs.size());
    for (const std::size_t i : inputs) {
      for (std::size_t axis = 0; axis < shape_of(i).size() && !marks[i] && !is_state_[ends_[i]];
           ++axis) {
        if (follow(graph_, ends_[i], axis).steps) marks[i] = Mark{axis};
      }
    }
    auto main = std::ranges::find_if(inputs, [&](std::size_t i) { return marks[i].has_value(); });
    axes.followed = main != inputs.end();
    if (!axes.followed) {
      main = std::ranges::find_if(inputs, [&](std::size_t i) { return may_be_sequence(i); });
      if (main == inputs.end())
        return *std::ranges::min_element(inputs, {},
                                         [&](std::size_t i) { return is_state_[ends_[i]]; });
      marks[*main] = Mark{starts_time_major(graph_, shape_of(*main)) ? 0U : 1U};
    }
    const std::size_t home = axes.steps.home = marks[*main].value().axis;
    axes.steps.size = shape_of(*main)[home];
    // Sequences that join behind the recurrence.
    for (const std::size_t i : inputs) {
      if (!marks[i] && may_be_sequence(i) && home < shape_of(i).size() &&
          shape_of(i)[home] == axes.steps.size)
        marks[i] = Mark{home};
    }
    return *main;
  }

  std::optional<Mark> find_batch(std::size_t end) const {
    const Shape& shape = shape_of(end);
    const std::size_t rows = axes.batch.size;
    Shape candidates = all_axes(shape.size());
    std::erase_if(candidates, [&](std::size_t axis) {
      return shape[axis] != rows || axis == axes.steps.marks[end].value_or(Mark{no_axis}).axis;
    });
    const bool state = is_state_[ends_[end]];
    for (const std::size_t axis : candidates) {
      if (follow(graph_, ends_[end], axis).rows ||
          (state && rows == 1 && shape.size() == 3 && axis == 1))
        return Mark{axis};
    }
    if (!candidates.empty()) return Mark{candidates[0]};
    if (state && !shape.empty() && shape[0] > 0 && shape[0] % rows == 0)
      return Mark{0, 1, shape[0] / rows};
    return {};
  }

  const Graph& graph_;
  Ids ends_;
  std::vector<bool> is_state_;
};

}  // namespace

std::optional<Mark> after_reshape(const Mark& mark, const Shape& from, const Shape& to) {
  const std::size_t position = mark.position_in(from);
  const std::size_t end = position * mark.size_in(from);
  std::size_t before = 1;
  for (std::size_t axis = 0; axis < to.size() && end > 0; before *= to[axis++]) {
    if (position % before == 0 && before * to[axis] % end == 0)
      return Mark{axis, position / before, before * to[axis] / end};
  }
  return {};
}

InputAxes find_input_axes(const Graph& graph, const Shape& states) {
  return AxisFinder(graph, states).axes;
}

}  // namespace qlstm::graph
