#include "passes/input_axes.hpp"

#include <algorithm>
#include <set>

namespace qlstm::graph {
namespace {

/// Each axis takes a walk through the graph, and no model has this many sequences.
constexpr std::size_t max_traced_inputs = 32;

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
  AxisFinder(const Graph& graph, const std::vector<Port>& ports, const Indices& states)
      : graph_(graph), ports_(ports), ends_(graph.inputs) {
    for (const Variable& variable : graph.variables) ends_.push_back(variable.read);
    find_states(states);
    axes.batch.places.resize(ends_.size());
    axes.steps.places.resize(ends_.size());
    if (graph.inputs.empty()) return;
    const std::size_t main = find_steps();
    if (shape_of(main).size() < 2) return;
    InputAxis& batch = axes.batch;
    batch.home = axes.steps.size > 0 && axes.steps.home == 0 ? 1 : 0;
    rows_ = trace(Along::batch, main, batch.home);
    // Behind the steps, the second axis of two is the features, unless a recurrence says otherwise.
    if (batch.home + 1 == shape_of(main).size() && rows_.holders.empty() && !may_be_sequence(main))
      return;
    batch.size = shape_of(main)[batch.home];
    batch.free = is_free(main, batch.home);
    for (std::size_t i = 0; i < ends_.size() && batch.size > 0; ++i)
      batch.places[i] = i == main ? TrackedAxis{batch.home} : find_batch(i);
  }

  InputAxes axes;

 private:
  Shape shape_of(std::size_t end) const {
    return ends_[end] != none ? graph_.info(ends_[end]).shape : Shape();
  }
  bool is_free(std::size_t end, std::size_t axis) const {
    return end < ports_.size() && std::ranges::count(ports_[end].free_axes, axis) > 0;
  }

  void find_states(const Shape& known) {
    is_state_.resize(ends_.size());
    for (const std::size_t input : known) is_state_[input] = true;
    for (const Node& node : graph_.nodes) {
      if (node.as<Recurrence>() == nullptr) continue;
      for (const Id id : {node.inputs[Recurrence::first_h], node.inputs[Recurrence::first_c]}) {
        const auto end = std::ranges::find(ends_, moved_from(graph_, id));
        if (id != none && end != ends_.end())
          is_state_[static_cast<std::size_t>(end - ends_.begin())] = true;
      }
    }
  }

  AxisTrace trace(Along along, std::size_t end, std::size_t axis) const {
    InputAxis start{along, TrackedAxes(end + 1), axis, shape_of(end)[axis], is_free(end, axis)};
    start.places[end] = TrackedAxis{axis};
    return trace_axis(graph_, start);
  }

  /// Whether some value has both in one axis.
  static bool meet(const AxisTrace& first, const AxisTrace& second, bool guesses_count = false) {
    for (Id id = 0; id < first.axes.size(); ++id) {
      const std::optional<TrackedAxis>& one = first.axes[id];
      const std::optional<TrackedAxis>& other = second.axes[id];
      if (one && other && other->is_certain() && (one->is_certain() || guesses_count) &&
          std::ranges::count(one->candidates(), other->axis) > 0 &&
          std::tie(one->outer, one->inner) == std::tie(other->outer, other->inner))
        return true;
    }
    return false;
  }

  /// Whether some value has it in the axis of the rows, and the steps in another. Sizes of 1 do not
  /// tell the two apart where a reshape has merged them.
  static bool goes_with_rows(const AxisTrace& own, const AxisTrace& rows, const AxisTrace& steps) {
    const auto axis_in = [](const AxisTrace& trace, Id id) {
      return trace.axes[id] && trace.axes[id]->is_certain() ? trace.axes[id]->axis : no_axis;
    };
    return std::ranges::any_of(all_axes(own.axes.size()), [&](Id id) {
      const std::size_t axis = axis_in(own, id), time = axis_in(steps, id);
      return axis != no_axis && axis == axis_in(rows, id) && time != no_axis && time != axis;
    });
  }

  /// A sequence has features too, unless it is one of tokens.
  bool may_be_sequence(std::size_t end) const {
    if (ends_[end] == none || is_state_[end]) return false;
    const DataType type = graph_.info(ends_[end]).type;
    return shape_of(end).size() >= (element_size(type) >= 4 && type != DataType::F32 ? 2 : 3);
  }

  /// How strongly an axis claims to be the steps; 0 if no recurrence walks it.
  int claim(std::size_t end, std::size_t axis) const {
    const bool unit = shape_of(end)[axis] == 1;
    if (unit && !is_free(end, axis) && !may_be_sequence(end)) return 0;
    const AxisTrace found = trace(Along::steps, end, axis);
    if (found.walkers.empty() || (!found.is_certain && !may_be_sequence(end))) return 0;
    // In a frame of a stream, other recurrences may run along the frequencies.
    const bool keeps_state = std::ranges::any_of(found.walkers, [&](std::size_t place) {
      const Node& node = graph_.nodes[place];
      const Id state = moved_from(graph_, node.inputs[Recurrence::first_h]);
      return !node.as<Recurrence>()->carried.empty() ||
             (state != none && std::ranges::count(ends_, state) > 0);
    });
    const bool usual = axis == 0 ? starts_time_major(graph_, shape_of(end))
                                 : !starts_time_major(graph_, shape_of(end));
    if (unit && !found.is_certain && !usual) return 0;
    return 1 + int{!unit || is_free(end, axis)} + 2 * int{found.is_certain} + 4 * int{keeps_state};
  }

  /// For a sequence that no recurrence is seen to walk. A free axis is more likely than a fixed
  /// one.
  std::size_t usual_steps(std::size_t end) const {
    const std::size_t usual = starts_time_major(graph_, shape_of(end)) ? 0 : 1;
    for (std::size_t axis = usual; axis < shape_of(end).size(); ++axis) {
      if (is_free(end, axis)) return axis;
    }
    return usual;
  }

  /// Returns the main input.
  std::size_t find_steps() {
    InputAxis& steps = axes.steps;
    const Shape inputs = all_axes(graph_.inputs.size());
    std::vector<int> claims(inputs.size());
    for (std::size_t i = 0; i < std::min(inputs.size(), max_traced_inputs); ++i) {
      for (std::size_t axis = 0; axis < shape_of(i).size() && !is_state_[i]; ++axis) {
        if (const int own = claim(i, axis); own > claims[i]) {
          claims[i] = own;
          steps.places[i] = TrackedAxis{axis};
        }
      }
    }
    auto main = std::ranges::find_if(inputs, [&](std::size_t i) { return claims[i] > 0; });
    if (main == inputs.end()) {
      main = std::ranges::find_if(inputs, [&](std::size_t i) { return may_be_sequence(i); });
      if (main == inputs.end())
        return *std::ranges::min_element(
            inputs, {}, [&](std::size_t i) { return ends_[i] == none || is_state_[i]; });
      steps.places[*main] = TrackedAxis{usual_steps(*main)};
    }
    steps.home = steps.places[*main].value().axis;
    steps.size = shape_of(*main)[steps.home];
    steps.free = is_free(*main, steps.home);
    const AxisTrace of_main = trace(Along::steps, *main, steps.home);
    if (shape_of(*main).size() > 1) rows_ = trace(Along::batch, *main, steps.home == 0 ? 1 : 0);
    for (const std::size_t i : inputs) {
      if (i != *main) steps.places[i] = find_sequence(i, of_main);
    }
    return *main;
  }

  /// The steps of another input, which may join the main one ahead of a recurrence or behind it.
  std::optional<TrackedAxis> find_sequence(std::size_t end, const AxisTrace& of_main) const {
    const InputAxis& steps = axes.steps;
    Indices candidates = all_axes(is_state_[end] ? 0 : shape_of(end).size());
    std::erase_if(candidates, [&](std::size_t axis) {
      return steps.free ? !is_free(end, axis) : shape_of(end)[axis] != steps.size;
    });
    if (steps.free && end < max_traced_inputs && !rows_.axes.empty())
      std::erase_if(candidates, [&](std::size_t axis) {
        return goes_with_rows(trace(Along::steps, end, axis), rows_, of_main);
      });
    // With one step in the file, nothing but the layout tells a sequence from what serves all
    // steps.
    const bool single = steps.size == 1 && !steps.free;
    for (const bool guesses_count : {false, steps.free && candidates.size() == 1}) {
      for (const std::size_t axis : end < max_traced_inputs && !single ? candidates : Shape()) {
        if (meet(of_main, trace(Along::steps, end, axis), guesses_count)) return TrackedAxis{axis};
      }
    }
    // It may also have a recurrence of its own.
    const std::optional<TrackedAxis>& own = steps.places[end];
    if (own && !single && std::ranges::count(candidates, own->axis) > 0) return own;
    if (may_be_sequence(end) && std::ranges::count(candidates, steps.home) > 0 &&
        shape_of(end)[steps.home] == steps.size)
      return TrackedAxis{steps.home};
    return {};
  }

  std::optional<TrackedAxis> find_batch(std::size_t end) const {
    const Shape shape = shape_of(end);
    const std::size_t rows = axes.batch.size;
    const std::optional<TrackedAxis>& steps = axes.steps.places[end];
    // Beside a free batch, a fixed axis of the same size is chance.
    const bool free = axes.batch.free && end < ports_.size() &&
                      (!is_state_[end] || !ports_[end].free_axes.empty());
    Indices candidates = all_axes(shape.size());
    std::erase_if(candidates, [&](std::size_t axis) {
      return shape[axis] != rows || (steps && axis == steps->axis) || (free && !is_free(end, axis));
    });
    for (const std::size_t axis :
         candidates.size() > 1 && end < max_traced_inputs ? candidates : Shape()) {
      const AxisTrace found = trace(Along::batch, end, axis);
      if ((!found.holders.empty() && found.is_certain) || meet(rows_, found))
        return TrackedAxis{axis};
    }
    if (is_state_[end] && shape.size() == 3 && std::ranges::count(candidates, 1) > 0)
      return TrackedAxis{1};
    if (!candidates.empty()) return TrackedAxis{candidates[0]};
    if (is_state_[end] && !free && !shape.empty() && shape[0] > 0 && shape[0] % rows == 0)
      return TrackedAxis{0, 1, shape[0] / rows};
    return {};
  }

  const Graph& graph_;
  const std::vector<Port>& ports_;
  Ids ends_;  ///< The inputs, then the variables.
  std::vector<bool> is_state_;
  AxisTrace rows_;  ///< The trace of the main input's batch.
};

/// The axis itself if it is certain. Otherwise the best guess that is not `taken`, or no_axis.
std::size_t choose_axis(const std::optional<TrackedAxis>& tracked, Shape guesses, std::size_t home,
                        std::size_t taken) {
  if (!tracked) return no_axis;
  if (tracked->is_certain()) return tracked->axis;
  std::erase(guesses, taken);
  if (std::ranges::count(guesses, home) > 0) return home;
  return guesses.empty() ? no_axis : guesses[0];
}

}  // namespace

Id moved_from(const Graph& graph, Id id) {
  while (graph.producer(id) != nullptr && graph.producer(id)->only_moves() &&
         graph.producer(id)->operands().size() == 1)
    id = graph.producer(id)->inputs[0];
  return id;
}

Ids joined_from(const Graph& graph, Id id) {
  Ids sources;
  std::set<Id> seen;
  for (Ids open{id}; !open.empty();) {
    id = open.back();
    open.pop_back();
    if (!seen.insert(id).second) continue;
    const Node* node = graph.producer(id);
    if (node == nullptr || !node->only_moves()) {
      sources.push_back(id);
    } else {
      std::ranges::copy(node->operands(), std::back_inserter(open));
    }
  }
  return sources;
}

InputAxes find_input_axes(const Graph& graph, const std::vector<Port>& ports,
                          const Indices& states) {
  return AxisFinder(graph, ports, states).axes;
}

OutputAxes find_output_axes(const Graph& graph, const InputAxes& axes, const AxisTrace& batch,
                            const AxisTrace& steps) {
  OutputAxes found;
  for (const Id id : graph.outputs) {
    const Shape& shape = graph.info(id).shape;
    const std::optional<TrackedAxis>& rows = batch.axes[id];
    const std::optional<TrackedAxis>& time = steps.axes[id];
    const std::size_t certain_time =
        time && time->is_certain() && time->has_axis_alone() ? time->axis : no_axis;
    Shape units = rows ? rows->candidates() : Shape();
    for (std::size_t axis = 0; rows && rows->axis == no_axis && axis < shape.size(); ++axis) {
      if (shape[axis] == 1) units.push_back(axis);
    }
    std::size_t row_axis = choose_axis(rows, units, axes.batch.home, certain_time);
    // The rows of a batch of one may share the first axis with what it has.
    if (rows && row_axis == no_axis && !shape.empty() && !axes.batch.free &&
        batch.find({Finding::built_in}) == nullptr)
      row_axis = 0;
    found.batch.push_back(row_axis);

    Shape times = time ? time->candidates() : Shape();
    if (shape.size() > 2) std::erase(times, shape.size() - 1);
    std::ranges::reverse(times);
    found.steps.push_back(choose_axis(time, times, axes.steps.home, row_axis));
  }
  return found;
}

}  // namespace qlstm::graph
