#include "passes/trace_axis.hpp"

#include <algorithm>

#include "passes/element_labels.hpp"
#include "passes/trace_reshape.hpp"

namespace qlstm::graph {
namespace {

/// A longer constant from shapes is no list of sizes, and counts as one whole.
constexpr std::size_t max_labelled = 64;

bool is_window(const Node& node) {
  return node.as<Pad>() != nullptr || node.as<Convolve>() != nullptr ||
         node.as<Pool>() != nullptr || node.as<RunningSum>() != nullptr;
}

/// Whether an exporter may have worked a bound out from the size.
bool has_fixed_positions(const Range& range) {
  const bool from_end = range.begin < 0 && range.begin && range.end && range.end < 0;
  return !range.for_any_size && (range.begin > 0 || range.end >= 0 || from_end);
}

class Tracer {
 public:
  Tracer(const Graph& graph, const InputAxis& start)
      : trace{TrackedAxes(graph.values.size()), std::vector<bool>(graph.values.size()),
              std::vector<std::optional<AxisLink>>(graph.nodes.size())},
        graph_(graph),
        start_(start),
        from_size_(graph),
        needed_(graph.nodes.size()) {
    Ids ends = graph.inputs;
    for (const Variable& variable : graph.variables) ends.push_back(variable.read);
    for (std::size_t i = 0; i < std::min(ends.size(), start.places.size()); ++i) {
      if (ends[i] != none && !graph.values[ends[i]].constant) trace.axes[ends[i]] = start.places[i];
    }
    find_needed();
    for (place_ = 0; place_ < graph.nodes.size(); ++place_) visit(graph.nodes[place_]);
    check_ends();
  }

  AxisTrace trace;

 private:
  const Shape& shape(Id id) const { return graph_.info(id).shape; }
  bool is_constant(Id id) const { return graph_.values[id].constant != nullptr; }
  bool is_tracked(Id id) const { return id != none && trace.axes[id].has_value(); }
  const TrackedAxis& tracked(Id id) const { return trace.axes[id].value(); }
  std::size_t size(Id id) const { return tracked(id).size_in(shape(id)); }
  /// The file is saved for one index, so its first is its last.
  bool is_single() const { return start_.size == 1 && !start_.free; }

  /// A value that only a shape is taken of need not be computed.
  void find_needed() {
    const auto need = [&](Id id) {
      if (id != none && graph_.values[id].producer != none)
        needed_[graph_.values[id].producer] = true;
    };
    std::ranges::for_each(graph_.roots(), need);
    for (std::size_t place = needed_.size(); place-- > 0;) {
      if (needed_[place]) std::ranges::for_each(graph_.nodes[place].operands(), need);
    }
  }

  void report(Finding::Kind kind, std::size_t origin, const char* before, const char* after = "") {
    trace.findings.push_back({kind, origin, before + subject_of(start_.along) + after});
  }
  void found(Finding::Kind kind, const char* before, const char* after = "") {
    if (needed_[place_]) report(kind, graph_.nodes[place_].origin, before, after);
  }

  bool depends_on_size(Id id) {
    return from_size_.has(id) && (graph_.info(id).elements() > max_labelled ||
                                  std::ranges::count(from_size_.of(id), 1) > 0);
  }

  /// The axes of a reshape's or a repeat's output whose sizes come from the followed one.
  Shape computed_axes(const Node& node) {
    if (node.inputs.size() < 2 || !depends_on_size(node.inputs[1])) return {};
    const Integers labels = from_size_.of(node.inputs[1]);
    const std::size_t first = shape(node.outputs[0]).size() - labels.size();
    Indices axes;
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (labels[i] != 0) axes.push_back(first + i);
    }
    return axes;
  }

  void follow_size(const Node& node) {
    const Id output = node.outputs[0];
    if (node.as<ShapeOf>() != nullptr) {
      const Id input = node.inputs[0];
      if (!is_tracked(input) || (!tracked(input).is_certain() && !start_.free)) return;
      Integers labels(shape(input).size());
      for (const std::size_t axis : tracked(input).candidates()) labels[axis] = 1;
      return from_size_.set(output, labels);
    }
    const auto depends = [&](Id id) { return depends_on_size(id); };
    if (std::ranges::none_of(node.operands(), depends)) return;
    if (!is_constant(output)) return found(Finding::computed, "it computes with the size of ");
    if (graph_.info(output).elements() > max_labelled) return from_size_.fill(output, 1);
    if (node.as<Elementwise>() != nullptr) return from_size_.combine(node);
    if (node.only_moves() || (node.as<Gather>() != nullptr && !depends(node.inputs[1])))
      return from_size_.move(node);
    from_size_.fill(output, 1);
  }

  void visit(const Node& node) {
    follow_size(node);
    const std::span<const Id> operands = node.operands();
    const bool of_last =
        std::ranges::any_of(operands, [&](Id id) { return id != none && trace.of_last_step[id]; });
    for (const Id id : node.outputs) trace.of_last_step[id] = of_last;

    // The operand that says most of where the axis is leads.
    const auto lead = std::ranges::max_element(operands, {}, [&](Id id) {
      return !is_tracked(id) ? 0
                             : 1 + int{tracked(id).axis != no_axis} + 2 * int{!is_constant(id)} +
                                   4 * int{tracked(id).is_certain() && !is_constant(id)};
    });
    if (lead != operands.end() && is_tracked(*lead)) {
      node.as<Reshape>() != nullptr
          ? reshape(node)
          : along_link(node, static_cast<std::size_t>(lead - operands.begin()));
    } else if (node.as<Repeat>() != nullptr) {
      spread(node);
    }
    const bool each_step = is_tracked(node.outputs[0]);
    if (of_last && each_step && !is_single())
      found(Finding::mixes, "it joins the last of ", " to each of them");
  }

  void spread(const Node& node) {
    const Indices axes = computed_axes(node);
    if (axes.empty()) return;
    trace.axes[node.outputs[0]] = TrackedAxis{axes[0]};
    if (axes.size() > 1) found(Finding::computed, "it computes with the size of ");
    if (const ConstantPtr& values = graph_.values[node.outputs[0]].constant;
        !values || !graph_.values[node.inputs[0]].constant->element)
      found(Finding::spread, "it repeats a value to the size of ");
  }

  void reshape(const Node& node) {
    const Reshape& kind = *node.as<Reshape>();
    const Id input = node.inputs[0];
    const Shape computed = computed_axes(node);
    std::optional<TrackedAxis>& result = trace.axes[node.outputs[0]];
    if (size(input) <= 1) {
      // Sizes that are computed may come from another input's free axis.
      result = unit_after_reshape(tracked(input), shape(input), kind, computed,
                                  start_.free && node.inputs.size() == 1);
      if (!result) found(Finding::built_in, "it drops the axis of ");
      return;
    }
    result = after_reshape(tracked(input), shape(input), kind.shape);
    if (!result) return found(Finding::built_in, "it splits ", " into several axes");
    if (!computed.empty() && computed != Shape{result->axis})
      return found(Finding::computed, "it computes with the size of ");
    if (computed.empty() && !kind.from.empty() && kind.from[result->axis] == Reshape::stated)
      found(Finding::stated, "it states the size of ");
  }

  /// Whether it is a loop whose steps cannot be told from its rows.
  bool is_loop_of_one(const Node& node) const {
    const Shape& input = shape(node.inputs[0]);
    return node.as<Recurrence>()->source == Recurrence::a_loop && input[0] * input[1] == 1;
  }

  /// The links that the leading operand may go along.
  AxisLinks links_for(const Node& node, std::size_t slot) {
    const TrackedAxis& own = tracked(node.inputs[slot]);
    AxisLinks links = graph_.links(node);
    if (const auto* kind = node.as<Recurrence>()) {
      const bool walks = start_.along == Along::steps && slot == Recurrence::x &&
                         shape(node.inputs[slot])[kind->time_axis()] == 1;
      // Converters drop a transposition of one step and one row, which leaves the step as the row.
      const bool guesses = !own.is_certain() || (is_single() && is_loop_of_one(node)) ||
                           (walks && is_single() && own.axis != kind->time_axis());
      if (trace.walkers.empty() && trace.holders.empty()) trace.is_certain = !guesses;
      if (guesses) {
        std::erase_if(links,
                      [&](const AxisLink& link) { return (link.role == AxisLink::time) != walks; });
        return links;
      }
    }
    if (start_.along == Along::batch &&
        std::ranges::count(links, AxisLink::apart, &AxisLink::role) == 0)
      found(Finding::built_in, "it has no axis for ");
    const Indices candidates = own.candidates();
    std::erase_if(links, [&](const AxisLink& link) {
      // A guess is no reason to refuse, apart from the windows that converters wrap in reshapes.
      return std::ranges::count(candidates, link.input_axis(slot)) == 0 ||
             (!own.is_certain() && link.role != AxisLink::apart &&
              !(is_window(node) && start_.along == Along::steps));
    });
    return links;
  }

  void along_link(const Node& node, std::size_t slot) {
    const Id lead = node.inputs[slot];
    const TrackedAxis own = tracked(lead);
    const AxisLinks links = links_for(node, slot);
    // Each row of a batch of one runs alone, whatever becomes of its axis.
    const bool stays = !own.is_certain() || (start_.along == Along::batch && size(lead) == 1);
    if (stays) trace.axes[node.outputs[0]] = TrackedAxis{no_axis};
    if (links.empty()) {
      if (own.is_certain()) found(Finding::built_in, "it has the size of ", " built in");
      return;
    }
    const AxisLink& link = *std::ranges::max_element(links, {}, &AxisLink::role);
    trace.links[place_] = link;
    if (own.is_certain()) check_operands(node, link, lead);
    if (!link_continues(node, link, lead) && !stays) return;

    for (std::size_t i = 0; i < std::min(link.outputs.size(), node.outputs.size()); ++i) {
      TrackedAxis& result =
          trace.axes[node.outputs[i]].emplace(TrackedAxis{link.outputs[i], own.outer, own.inner});
      if (own.is_certain() && (node.as<Recurrence>() == nullptr || size(lead) > 1)) continue;
      if (node.as<Recurrence>() != nullptr) {
        result = {link.outputs[i], 1,
                  link.role == AxisLink::time ? 1 : shape(node.outputs[i])[link.outputs[i]]};
        if (i == Recurrence::y && is_single() && is_loop_of_one(node)) result.guesses = {0, 1};
        continue;
      }
      result.inner = std::max<std::size_t>(shape(node.outputs[i])[result.axis], 1);
      for (const AxisLink& other : links) result.guesses.push_back(other.outputs.at(i));
    }
  }

  /// The other operands have to lie on the same link, or be the same all along it.
  void check_operands(const Node& node, const AxisLink& link, Id lead) {
    const bool joins = node.as<Concat>() != nullptr && link.role == AxisLink::walked;
    for (std::size_t slot = 0; slot < node.operands().size(); ++slot) {
      const Id id = node.inputs[slot];
      const std::size_t axis = link.input_axis(slot);
      if (is_tracked(id)) {
        const TrackedAxis& own = tracked(id);
        if (own.is_certain() && size(lead) > 1 &&
            std::tie(own.axis, own.outer, own.inner) !=
                std::tie(axis, tracked(lead).outer, tracked(lead).inner))
          found(Finding::built_in, "its inputs have ", " in different places");
      } else if (id != none && axis != no_axis && size(lead) > 1 && !joins &&
                 !(link.spreads && shape(id)[axis] == 1)) {
        const ConstantPtr& values = graph_.values[id].constant;
        found(values && values->element ? Finding::stated : Finding::built_in,
              "one of its inputs has the size of ", " built in");
      }
    }
  }

  /// Reports what the node does along the link, and returns whether the output grows with it.
  bool link_continues(const Node& node, const AxisLink& link, Id lead) {
    if (node.as<Recurrence>() != nullptr)
      (link.role == AxisLink::time ? trace.walkers : trace.holders).push_back(place_);
    if (link.role == AxisLink::apart) return true;
    if (is_constant(lead) && node.as<Slice>() == nullptr)
      found(Finding::computed, "it computes with the size of ");
    if (tracked(lead).is_certain() && !tracked(lead).has_axis_alone() &&
        !(is_single() && link.role == AxisLink::time)) {
      found(Finding::built_in, "it mixes ", " with another axis");
      return false;
    }
    if (link.role == AxisLink::time) return walk(node);
    if (const auto* slice = node.as<Slice>())
      return cut(node, slice->ranges[link.inputs[0]], size(lead));

    found(Finding::mixes,
          start_.along == Along::batch ? "it mixes the rows of " : "it looks along ");
    if (node.as<Reduce>() != nullptr || link.outputs.empty()) return false;
    if (!start_.free && size(lead) > 1 && shape(node.outputs[0])[link.outputs[0]] == 1)
      found(Finding::built_in, "its window spans all of ");
    return true;
  }

  bool walk(const Node& node) {
    const Recurrence& kind = *node.as<Recurrence>();
    if (start_.along == Along::batch) found(Finding::mixes, "it mixes the rows of ");
    if (kind.reversed || kind.cell->directions() == 2)
      found(Finding::backward, "it walks ", " backward");
    if (kind.source != Recurrence::an_operator || kind.states_steps)
      found(Finding::stated, "it states the size of ");
    if (const Id lengths = node.inputs[Recurrence::lengths];
        lengths != none && is_constant(lengths) && !depends_on_size(lengths))
      found(Finding::built_in, "its lengths have the size of ", " built in");
    for (const Id id : std::span(node.outputs).subspan(Recurrence::last_h))
      trace.of_last_step[id] = true;
    return true;
  }

  /// As in x[..., :y.size(-1)], by which a convolution with padding on both sides is made causal.
  bool ends_at_a_size(const Node& node, const Range& range) {
    Ids sizes = graph_.origins[node.origin].sizes_read;
    std::erase_if(sizes, [&](Id id) { return !depends_on_size(id); });
    if (sizes.size() != 1 || range.step != 1 || range.begin.value_or(0) != 0 ||
        graph_.info(sizes[0]).elements() != 1)
      return false;
    const Node* step = graph_.producer(sizes[0]);
    while (step != nullptr &&
           (step->as<Gather>() != nullptr || (step->only_moves() && step->operands().size() == 1)))
      step = graph_.producer(step->inputs[0]);
    return step != nullptr && step->as<ShapeOf>() != nullptr && is_tracked(step->inputs[0]) &&
           tracked(step->inputs[0]).has_axis_alone() &&
           range.end == signed_size(size(step->inputs[0]));
  }

  bool cut(const Node& node, const Range& range, std::size_t length) {
    if (start_.free && start_.along == Along::steps && ends_at_a_size(node, range)) {
      trace.cuts_to_size.push_back(node.origin);
      found(Finding::mixes, "it takes some of ");
      return true;
    }
    const std::int64_t all = signed_size(length);
    if (range.step == 1 && range.begin == -1 && range.end.value_or(all) >= all &&
        start_.along == Along::steps) {
      found(Finding::last, "it takes the last of ");
      trace.of_last_step[node.outputs[0]] = true;
      return false;
    }
    if (takes_all(range, length, start_.along) && !start_.free) {
      found(Finding::stated, "it states the size of ");
      return true;
    }
    const bool beyond = range.begin.value_or(0) == 0 && range.end > all;
    if (has_fixed_positions(range) && !beyond && !start_.free) {
      found(Finding::built_in, "it takes fixed positions of ");
      return length == 1 || range.within(length).count > 1;
    }
    found(Finding::mixes,
          start_.along == Along::batch ? "it takes some rows of " : "it takes some of ");
    const std::size_t count = range.within(length).count;
    if (!start_.free && length > 1 && count == 1 && range.within(max_elements).count > 1)
      found(Finding::built_in, "it leaves just one of ");
    return range.within(max_elements).count != count;
  }

  void check_ends() {
    for (std::size_t origin = 0; origin < graph_.origins.size(); ++origin) {
      const Origin& own = graph_.origins[origin];
      if (std::ranges::any_of(own.sizes_read,
                              [&](Id id) { return depends_on_size(id) || is_tracked(id); }))
        report(Finding::computed, origin, "it computes with the size of ");
      // With one trip, nothing shows of what a loop would pass on to the next.
      if (own.is_unrolled_loop && start_.along == Along::steps && is_single() &&
          std::ranges::any_of(own.inputs, [&](Id id) { return is_tracked(id); }))
        report(Finding::built_in, origin,
               "it is a loop that is no LSTM or GRU, and may run along ");
    }
    Ids ends = graph_.outputs;
    for (const Variable& variable : graph_.variables) ends.push_back(variable.written);
    for (const Id id : ends) {
      if (graph_.comes_from_shapes(id) && (depends_on_size(id) || is_tracked(id)))
        report(Finding::computed, graph_.producer(id)->origin, "it computes with the size of ");
    }
    for (const Variable& variable : graph_.variables) {
      if (is_tracked(variable.read) && graph_.producer(variable.written) != nullptr)
        report(Finding::stated, graph_.producer(variable.written)->origin,
               "its variable has the size of ");
    }
  }

  const Graph& graph_;
  const InputAxis& start_;
  ElementLabels from_size_;  ///< 1 for an element of a constant that depends on the followed size.
  std::vector<bool> needed_;
  std::size_t place_ = 0;
};

}  // namespace

std::string subject_of(Along along) { return along == Along::batch ? "the batch" : "the steps"; }

bool takes_all(const Range& range, std::size_t size, Along along) {
  // No model means "the first rows of the batch" when it takes all that there are.
  if (along == Along::batch) return range.step == 1 && range.within(size).count == size;
  return range.step == 1 && range.begin.value_or(0) == 0 &&
         range.end.value_or(signed_size(size)) == signed_size(size) &&
         (size == 1 || !range.for_any_size);
}

const Finding* AxisTrace::find(std::initializer_list<Finding::Kind> kinds) const {
  const auto first = std::ranges::find_first_of(findings, kinds, {}, &Finding::kind);
  return first != findings.end() ? &*first : nullptr;
}

AxisTrace trace_axis(const Graph& graph, const InputAxis& start) {
  return std::move(Tracer(graph, start).trace);
}

}  // namespace qlstm::graph
