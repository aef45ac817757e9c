// Many calls of a graph at once, each on its own index of an axis that has size 1 in the graph.
// Such an axis can be anywhere without changing a value's bytes, so for each node the calls are
// moved to an axis that the node keeps apart. No node can then mix them.

#include <algorithm>

#include "passes/graph_copy.hpp"
#include "passes/passes.hpp"

namespace qlstm::graph {
namespace {

/// Changes a kind for operands with a further first axis. Returns how many of the inputs get one.
struct Lift {
  std::size_t operator()(Slice& kind) const { return in_front(kind.ranges, Range()); }
  std::size_t operator()(Repeat& kind) const { return in_front(kind.times, 1U); }
  std::size_t operator()(Pad& kind) const {
    in_front(kind.before, 0U);
    return in_front(kind.after, 0U);
  }
  std::size_t operator()(Reduce& kind) const {
    for (std::size_t& axis : kind.axes) ++axis;
    return 1;
  }
  std::size_t operator()(Dense& /*kind*/) const { return 1; }
  std::size_t operator()(Loop& /*kind*/) const { return 0; }
  template <typename Other>
  std::size_t operator()(Other& kind) const {
    if constexpr (requires { kind.axis; }) ++kind.axis;
    return std::is_same_v<Other, Reshape> ? 0 : SIZE_MAX;
  }

  template <typename List, typename Entry>
  static std::size_t in_front(List& list, Entry entry) {
    list.insert(list.begin(), entry);
    return 1;
  }
};

/// Gives the calls an axis in each node that has none for them, such as a sum of everything.
Graph with_room_for_calls(Graph graph) {
  Builder b(graph);
  std::vector<std::pair<Id, Id>> replacements;
  for (std::size_t place = 0, count = graph.nodes.size(); place < count; ++place) {
    const auto has_room = [&](const AxisLink& link) {
      const Ids& inputs = graph.nodes[place].inputs;
      for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
        const Id id = inputs[slot];
        if (id != none && !b.is_constant(id) && link.input_axis(slot) == no_axis) return false;
      }
      return link.role == AxisLink::apart;
    };
    if (std::ranges::any_of(graph.links(graph.nodes[place]), has_room)) continue;
    Node node = graph.nodes[place];
    const std::size_t lifted = std::min(std::visit(Lift(), node.kind), node.inputs.size());
    if (lifted == 0) continue;
    b.origin = node.origin;
    for (Id& id : std::span(node.inputs).first(lifted)) id = b.insert_axis(id, 0);
    replacements.emplace_back(node.outputs[0], b.drop_axis(b.add(node.kind, node.inputs), 0));
  }
  graph.tidy(replacements);
  return graph;
}

class Vectorizer : public GraphCopy {
 public:
  Vectorizer(const Graph& graph, const InputAxis& axis, const Indices& output_axes,
             std::size_t calls)
      : GraphCopy(graph, axis.along),
        home_(axis.home),
        calls_(calls),
        places_(old.values.size()),
        of_last_call_(old.values.size()) {
    start(axis, calls);
    for (std::size_t i = 0; i < axis.places.size(); ++i) {
      const std::size_t inputs = old.inputs.size();
      const Id id = i < inputs ? old.inputs[i] : old.variables.at(i - inputs).read;
      if (id != none && !old.values[id].constant) places_[id] = axis.places[i];
    }
    for (const Node& node : old.nodes)
      set(node.outputs,
          guarded(node.origin, node.inputs, node.outputs.size(), [&] { return copy(node); }));
    for (const Id id : old.outputs) {
      const std::size_t wanted = output_axes.at(result.outputs.size());
      const Id output =
          guarded(origin_of(id), {id}, 1, [&] { return Ids{as_output(id, wanted)}; })[0];
      result.outputs.push_back(output);
    }
    for (std::size_t i = 0; i < old.variables.size(); ++i)
      carry(old.variables[i], result.variables[i]);
  }

 private:
  /// The calls as the outer part of an axis.
  static TrackedAxis within(const Shape& shape, std::size_t axis) { return {axis, 1, shape[axis]}; }

  /// The value in the shape `to`, as one call has it, with the calls at `place`.
  Id moved(Id id, Shape to, const TrackedAxis& place) {
    const std::size_t from =
        old_shape(id).empty() ? 1 : places_[id].value().position_in(old_shape(id));
    const std::size_t target = place.position_in(to);
    const std::size_t all = element_count(to);
    Id value = mapped(id);
    if (from != target && from > 1)
      value = b.transpose(b.reshape(value, {from, calls_, all / from}), {1, 0, 2});
    if (from != target && target > 1)
      value = b.transpose(b.reshape(value, {calls_, target, all / target}), {1, 0, 2});
    to[place.axis] *= calls_;
    return b.reshape(value, to);
  }

  Id of_last_call(Id id) {
    if (id == none || !places_[id]) return mapped(id);
    const Shape flat{1, old.info(id).elements()};
    return b.reshape(b.slice(moved(id, flat, {0}), 0, {-1}), old_shape(id));
  }

  /// A value with `calls` of them along an axis, as one with all calls and `length` for each.
  Id repeated(Id value, std::size_t axis, std::size_t calls, std::size_t length) {
    if (calls == calls_ && b.shape(value)[axis] == calls * length) return value;
    Shape shape = b.shape(value);
    Shape split = shape;
    split[axis] /= calls;
    split.insert(iterator_at(split, axis), calls);
    Shape wide = split;
    wide[axis] = calls_;
    wide[axis + 1] = length;
    shape[axis] = calls_ * length;
    return b.reshape(b.expand(b.reshape(value, split), wide), shape);
  }

  /// An operand on a link that has this length in one call.
  Id aligned(Id id, std::size_t axis, std::size_t length, bool spreads) {
    const Shape& shape = old_shape(id);
    if (places_[id]) return repeated(moved(id, shape, within(shape, axis)), axis, calls_, length);
    return spreads && shape[axis] == 1 ? mapped(id) : repeated(mapped(id), axis, 1, length);
  }

  Id reshape(const Node& node, Reshape kind) {
    const Id input = node.inputs[0];
    if (kind.shape.empty()) {
      // A number stands as a list of one, which only another reshape can read.
      places_[node.outputs[0]] = TrackedAxis{no_axis};
      return mapped(input);
    }
    Shape units = all_axes(kind.shape.size());
    std::erase_if(units, [&](std::size_t axis) { return kind.shape[axis] != 1; });
    const std::size_t axis = std::ranges::count(units, home_) > 0 && along == Along::batch ? home_
                             : units.empty() || units[0] + 1 == kind.shape.size()          ? 0
                                                                                  : units[0];
    const TrackedAxis place =
        kind.shape == old_shape(input) ? places_[input].value() : within(kind.shape, axis);
    places_[node.outputs[0]] = place;
    const Id value = moved(input, kind.shape, place);
    kind.shape = b.shape(value);
    return kind.quantization ? b.add(kind, {value}) : value;
  }

  /// Among those that keep the calls apart, one that needs no move.
  AxisLink choose_line(const Node& node, std::size_t lead) const {
    AxisLinks links = old.links(node);
    std::erase_if(links, [&](const AxisLink& link) {
      for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
        const Id id = node.inputs[slot];
        if (id != none && places_[id] && link.input_axis(slot) == no_axis) return true;
      }
      return link.role != AxisLink::apart;
    });
    if (links.empty()) refuse("it has no axis for ");
    const Id id = node.inputs[lead];
    return *std::ranges::min_element(links, {}, [&](const AxisLink& link) {
      const std::size_t axis = link.inputs[lead];
      return axis == places_[id].value().axis ? 0 : old_shape(id)[axis] == 1 ? 1 : 2;
    });
  }

  /// Calls in a row are the steps of a recurrence that takes one in each.
  Ids walk(const Node& node, Recurrence kind) {
    Ids inputs = mapped(node.inputs);
    for (const std::size_t slot : {Recurrence::x, Recurrence::mask}) {
      if (inputs[slot] != none)
        inputs[slot] = aligned(node.inputs[slot], kind.time_axis(), 1, false);
    }
    if (kind.source == Recurrence::one_step) kind.source = Recurrence::unrolled_steps;
    Ids outputs = b.add_all(kind, inputs);
    places_[node.outputs[Recurrence::y]] = TrackedAxis{kind.time_axis()};
    places_[node.outputs[Recurrence::last_h]] = TrackedAxis{0};
    outputs[Recurrence::last_h] = b.move_axis(outputs[Recurrence::y], kind.time_axis(), 0);
    if (outputs.size() > Recurrence::last_c) of_last_call_[node.outputs[Recurrence::last_c]] = true;
    return outputs;
  }

  Ids copy(Node node) {
    const auto is_vectorized = [&](Id id) { return id != none && places_[id].has_value(); };
    if (std::ranges::any_of(node.inputs, [&](Id id) { return id != none && of_last_call_[id]; })) {
      if (node.as<Recurrence>() != nullptr)
        refuse("it reads a cell state, which only the last of ", " gives");
      for (const Id id : node.outputs) of_last_call_[id] = true;
      for (Id& id : node.inputs) id = of_last_call(id);
      return b.add_all(node.kind, node.inputs);
    }
    const auto lead = static_cast<std::size_t>(std::ranges::find_if(node.inputs, is_vectorized) -
                                               node.inputs.begin());
    if (lead == node.inputs.size()) return b.add_all(node.kind, mapped(node.inputs));
    if (old.info(node.outputs[0]).elements() == 0)
      return {b.filled(old_shape(node.outputs[0]), 0, old.info(node.outputs[0]).type)};
    if (const auto* kind = node.as<Reshape>()) return {reshape(node, *kind)};
    if (along == Along::steps && walks_calls(old, node)) return walk(node, *node.as<Recurrence>());
    if (auto* slice = std::get_if<Slice>(&node.kind)) {
      for (const std::size_t axis : all_axes(slice->ranges.size())) {
        if (takes_all(slice->ranges[axis], old_shape(node.inputs[0])[axis], Along::batch))
          slice->ranges[axis] = {};
      }
    }

    const AxisLink link = choose_line(node, lead);
    const std::size_t length = old_shape(node.outputs[0])[link.outputs[0]];
    Ids inputs = mapped(node.inputs);
    for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
      if (inputs[slot] != none && link.input_axis(slot) != no_axis)
        inputs[slot] = aligned(node.inputs[slot], link.inputs[slot], length, link.spreads);
    }
    for (std::size_t i = 0; i < node.outputs.size(); ++i)
      places_[node.outputs[i]] = within(old_shape(node.outputs[i]), link.outputs[i]);
    return b.add_all(node.kind, inputs);
  }

  Id as_output(Id id, std::size_t axis) {
    if (axis == no_axis && along == Along::steps) return of_last_call(id);
    if (of_last_call_[id]) refuse("it gives a cell state, which only the last of ", " has");
    if (!places_[id]) return mapped(id);
    if (axis == no_axis) refuse("its output has no axis for ");
    return moved(id, old_shape(id), within(old_shape(id), axis));
  }

  void carry(const Variable& before, Variable& after) {
    const std::optional<TrackedAxis>& place = places_[before.read];
    const Ids both = guarded(origin_of(before.written), {before.written, before.initial}, 2, [&] {
      const auto fitted = [&](Id id) {
        if (place) return aligned(id, place->axis, old_shape(id)[place->axis], false);
        if (places_[id] && along == Along::batch)
          refuse("it writes a variable that has no axis for ");
        return of_last_call(id);
      };
      return Ids{fitted(before.written), fitted(before.initial)};
    });
    after.written = both[0];
    after.initial = both[1];
  }

  std::size_t home_;
  std::size_t calls_;
  TrackedAxes places_;  ///< The axis of the calls, in the shapes of one call.
  std::vector<bool> of_last_call_;
};

}  // namespace

bool walks_calls(const Graph& graph, const Node& node) {
  const auto* kind = node.as<Recurrence>();
  return kind != nullptr && graph.info(node.inputs[0]).shape[kind->time_axis()] == 1;
}

Graph vectorized(Graph graph, const InputAxis& axis, const Indices& output_axes,
                 std::size_t calls) {
  return Vectorizer(with_room_for_calls(std::move(graph)), axis, output_axes, calls).finish();
}

}  // namespace qlstm::graph
