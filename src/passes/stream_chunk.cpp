// One chunk of a stream through a model that has windows along time. Each node computes just the
// steps that have become ready, from the new steps of its inputs and from a history of earlier
// ones, which is a variable. Which steps those are depends on the stream's position, and so does
// the graph.

#include <algorithm>
#include <cmath>

#include "base/quantization.hpp"
#include "graph/expressions.hpp"
#include "passes/graph_copy.hpp"
#include "passes/passes.hpp"
#include "passes/time_flow.hpp"

namespace qlstm::graph {
namespace {

Tensor real_zero(const TensorInfo& info) {
  return tensor_of(with_shape(info, {}), Integers{info.quantization.zero_point});
}

/// What a node finds beyond the ends of its input.
Tensor filler_of(const Node& node, const TensorInfo& input) {
  if (const auto* pad = node.as<Pad>()) return {with_shape(input, {}), pad->filler.data};
  const auto* pool = node.as<Pool>();
  if (pool == nullptr || pool->kind != PoolingKind::max) return real_zero(input);
  if (input.type == DataType::F32) return Tensor::from({}, std::array{-INFINITY});
  return tensor_of(with_shape(input, {}), Integers{code_range(input.type).low});
}

class ChunkCopy : public GraphCopy {
 public:
  ChunkCopy(const Graph& graph, const InputAxis& axis, const TimeFlow& flow, std::size_t steps,
            const Moment& moment)
      : GraphCopy(graph, Along::steps),
        flow_(flow),
        is_end_(moment.is_end),
        position_(signed_size(moment.position)),
        next_position_(position_ + (is_end_ ? 0 : signed_size(steps))),
        earlier_(flow.timeline.after(position_)),
        now_(flow.timeline.after(next_position_)) {
    if (const std::size_t clock = is_end_ ? flow.timeline.obstacle_to_ending(now_) : none;
        clock != none) {
      throw InvalidArgument("stream",
                            "a length that " + old.origins[flow.timeline[clock].origin].label() +
                                " takes as it took the stream's start",
                            "one that is too short, or no multiple of the model's strides");
    }
    start(axis, steps);
    if (flow.timing.positions() > 1) {
      const auto number = [&](std::size_t value) {
        return b.integers({signed_size(value)}, DataType::S32);
      };
      result.variables.push_back({b.placeholder({DataType::S32, {1}}),
                                  number(flow.timing.after(moment.position, steps)), number(0),
                                  position_name});
    }
    for (place_ = 0; place_ < old.nodes.size(); ++place_) {
      b.origin = old.nodes[place_].origin;
      set(old.nodes[place_].outputs, copy(old.nodes[place_]));
    }
    place_ = none;
    for (const Id id : old.outputs) result.outputs.push_back(output(id));
    for (std::size_t i = 0; i < old.variables.size(); ++i) {
      result.variables[i].written = mapped(old.variables[i].written);
      result.variables[i].initial = mapped(old.variables[i].initial);
    }
    result.timing = flow.timing;
  }

 private:
  /// The steps of an old value that one of its readers has in this call.
  struct Steps {
    Id value;
    Tensor filler;
    Id kept = none;   ///< Those ahead of `first`.
    Id fresh = none;  ///< Those from `first` up to `end`.
    std::int64_t first = 0;
    std::int64_t end = 0;
  };

  std::int64_t first_step(std::size_t clock) const { return earlier_[clock].ready; }
  std::int64_t end_step(std::size_t clock) const {
    return is_end_ ? now_[clock].length : now_[clock].ready;
  }
  const TrackedAxis& tracked(Id id) const { return flow_.trace.axes[id].value(); }

  /// An old value's shape with other steps.
  Shape sized(Id id, std::int64_t steps) const {
    Shape shape = old_shape(id);
    shape[tracked(id).axis] =
        tracked(id).outer * static_cast<std::size_t>(steps) * tracked(id).inner;
    return shape;
  }
  /// The same with an axis for the steps alone, which is time_axis().
  Shape separated(Id id, std::int64_t steps) const {
    const TrackedAxis& own = tracked(id);
    Shape shape = sized(id, steps);
    if (own.has_axis_alone()) return shape;
    shape[own.axis] = own.inner;
    shape.insert(iterator_at(shape, own.axis), {own.outer, static_cast<std::size_t>(steps)});
    return shape;
  }
  std::size_t time_axis(Id id) const {
    return tracked(id).axis + (tracked(id).has_axis_alone() ? 0 : 1);
  }

  Id filled(const Steps& steps, std::int64_t count) {
    return b.expand(b.constant(steps.filler), separated(steps.value, count));
  }

  /// Those from `from` up to `to`, with the filler where the stream has none.
  Id separated_steps(const Steps& steps, std::int64_t from, std::int64_t to) {
    const std::size_t axis = time_axis(steps.value);
    Ids parts;
    const auto take = [&](Id source, std::int64_t first, std::int64_t end) {
      const std::int64_t count = std::min(to, end) - from;
      if (count <= 0) return;
      parts.push_back(source == none ? filled(steps, count)
                      : count == end - first
                          ? source
                          : b.slice(source, axis, {from - first, from - first + count}));
      from += count;
    };
    const std::int64_t oldest =
        steps.first - (steps.kept != none ? signed_size(b.shape(steps.kept)[axis]) : 0);
    take(none, from, oldest);
    take(steps.kept, oldest, steps.first);
    take(steps.fresh, steps.first, steps.end);
    take(none, steps.end, to);
    return parts.empty() ? filled(steps, 0) : b.concat(parts, axis);
  }

  Id steps_between(const Steps& steps, std::int64_t from, std::int64_t to) {
    return b.reshape(separated_steps(steps, from, to),
                     sized(steps.value, std::max<std::int64_t>(to - from, 0)));
  }

  std::string name_of(const char* part) {
    const std::string name =
        (place_ != none ? "operator " + std::to_string(old.origins[b.origin].index) : "output") +
        " " + part;
    const std::size_t count = ++names_[name];
    return count > 1 ? name + " " + std::to_string(count) : name;
  }

  /// Adds the reader's history.
  Steps read(std::size_t slot, Id id, Tensor filler) {
    const Reading& reading = flow_.readings.at({place_, slot});
    Steps steps{id,   std::move(filler),         none,
                none, first_step(reading.clock), end_step(reading.clock)};
    if (steps.end > steps.first)
      steps.fresh = b.reshape(mapped(id), separated(id, steps.end - steps.first));
    if (reading.history == 0) return steps;
    steps.kept = b.placeholder(with_shape(old.info(id), separated(id, reading.history)));
    result.variables.push_back({steps.kept,
                                separated_steps(steps, steps.end - reading.history, steps.end),
                                filled(steps, reading.history), name_of("history")});
    return steps;
  }

  Ids copy(Node node) {
    const TimeRole& role = flow_.roles[node.outputs[0]];
    const auto is_stream = [&](Id id) {
      return id != none && flow_.roles[id].kind == TimeRole::stream;
    };
    const auto lead = static_cast<std::size_t>(std::ranges::find_if(node.inputs, is_stream) -
                                               node.inputs.begin());
    if (lead == node.inputs.size()) return b.add_all(node.kind, mapped(node.inputs));
    const std::int64_t first = first_step(role.clock), end = end_step(role.clock);
    if (auto* reshape = std::get_if<Reshape>(&node.kind)) {
      reshape->shape = sized(node.outputs[0], end - first);
      return end > first ? b.add_all(node.kind, mapped(node.inputs)) : Ids{none};
    }
    const AxisLink& link = flow_.trace.links[place_].value();
    if (link.role != AxisLink::walked || node.as<RunningSum>() != nullptr)
      return step_by_step(node, link, first, end);

    const Id input = node.inputs[lead];
    const Steps steps = read(lead, input, filler_of(node, old.info(input)));
    if (role.kind != TimeRole::stream) return {end_of_stream(node, link.inputs[0], steps, role)};
    return {end > first
                ? windowed(node, link.inputs[0], steps, flow_.timeline[role.clock], first, end)
                : none};
  }

  /// A head is read only in the call that completes it.
  Id end_of_stream(const Node& node, std::size_t axis, const Steps& steps, const TimeRole& role) {
    Slice kind = *node.as<Slice>();
    const Range range = std::exchange(kind.ranges[axis], {});
    const std::int64_t from =
        range.begin.value_or(0) + (role.kind == TimeRole::tail ? steps.end : 0);
    return b.slice(steps_between(steps, from, from + signed_size(old_shape(node.outputs[0])[axis])),
                   kind.ranges);
  }

  Ids step_by_step(const Node& node, const AxisLink& link, std::int64_t first, std::int64_t end) {
    // A recurrence is in every graph, with its state. Without steps it gets one that does not
    // count.
    const bool idles = end == first && link.role == AxisLink::time;
    const std::int64_t count = idles ? 1 : end - first;
    Ids inputs = mapped(node.inputs);
    for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
      const Id id = node.inputs[slot];
      const std::size_t axis = link.input_axis(slot);
      if (flow_.readings.contains({place_, slot})) {
        const Steps steps = read(slot, id, real_zero(old.info(id)));
        inputs[slot] = idles       ? filled(steps, 1)
                       : count > 0 ? steps_between(steps, first, end)
                                   : none;
      } else if (id != none && axis != no_axis && old_shape(id)[axis] > 1 && count > 0) {
        Shape shape = old_shape(id);
        shape[axis] = sized(node.outputs[0], count)[link.outputs[0]];
        inputs[slot] = b.expand(b.slice(inputs[slot], axis, Range::at(0)), shape);
      }
    }
    if (node.as<RunningSum>() != nullptr) return {summed(node, inputs[0])};
    if (count == 0) return Ids(node.outputs.size(), none);
    if (idles && inputs[Recurrence::mask] == none)
      inputs[Recurrence::lengths] =
          b.filled({old_shape(node.outputs[Recurrence::last_h])[1]}, 0, DataType::S32);
    Ids outputs = b.add_all(node.kind, inputs);
    if (link.role == AxisLink::time) result.kept.push_back(outputs[Recurrence::y]);
    return outputs;
  }

  /// `terms` is none if there are no new ones.
  Id summed(const Node& node, Id terms) {
    const std::size_t axis = node.as<RunningSum>()->axis;
    if (axis != tracked(node.outputs[0]).axis)
      return terms != none ? b.add(node.kind, {terms}) : none;
    const TensorInfo info = with_shape(old.info(node.outputs[0]), sized(node.outputs[0], 1));
    const Id total = b.placeholder(info);
    const Id sums =
        terms != none ? b.apply(Function::add, {b.add(node.kind, {terms}), total}) : none;
    result.variables.push_back({total, sums != none ? b.slice(sums, axis, {-1}) : total,
                                real_zeros(b, info), name_of("sum")});
    return sums;
  }

  Id windowed(Node node, std::size_t axis, const Steps& steps, const Clock& clock,
              std::int64_t first, std::int64_t end) {
    std::int64_t from = clock.first_read(first), to = clock.end_of_reading(end - 1);
    Ids inputs = mapped(node.inputs);
    if (node.as<Concat>() != nullptr) {
      const auto main = std::ranges::find(node.inputs, steps.value) - node.inputs.begin();
      inputs.begin()[main] =
          steps_between(steps, std::max<std::int64_t>(from, 0), std::min(to, steps.end));
      return b.concat({inputs.begin() + (first == 0 ? 0 : main),
                       is_end_ ? inputs.end() : inputs.begin() + main + 1},
                      axis);
    }
    const ImageAxis along(axis);
    const auto pad = [&](Window& window, Size2d size, std::int64_t ahead, std::int64_t behind) {
      const Shape& image = old_shape(steps.value);
      window.padding = window.padding_for({image[1], image[2]}, size);
      window.rule = Window::given;
      window.padding.*along.before = static_cast<std::size_t>(ahead);
      window.padding.*along.after = static_cast<std::size_t>(behind);
    };
    if (auto* slice = std::get_if<Slice>(&node.kind)) {
      slice->ranges[axis] = {.step = clock.stride};
    } else if (auto* padding = std::get_if<Pad>(&node.kind)) {
      padding->before[axis] = padding->after[axis] = 0;
    } else if (auto* layer = std::get_if<Convolve>(&node.kind)) {
      const Shape& filters = old_shape(node.inputs[1]);
      pad(layer->window, {filters[1], filters[2]}, 0, 0);
      layer->extra.*along.size =
          layer->transposed
              ? static_cast<std::size_t>(std::max<std::int64_t>(clock.stride - clock.span, 0))
              : 0;
    } else if (auto& pool = std::get<Pool>(node.kind); pool.kind == PoolingKind::max) {
      pad(pool.window, pool.size, 0, 0);
    } else {
      // An average has to know which of its steps are padding.
      const std::int64_t ahead = pool.counts_padding ? 0 : std::max<std::int64_t>(-from, 0);
      const std::int64_t beyond = std::max<std::int64_t>(to - steps.end, 0);
      pad(pool.window, pool.size, ahead, clock.overhang ? std::min(beyond, clock.after) : beyond);
      from += ahead;
      to -= beyond;
    }
    inputs[0] = steps_between(steps, from, to);
    const bool is_whole =
        node.as<Pad>() != nullptr && b.shape(inputs[0]) == sized(node.outputs[0], end - first);
    const Id output = is_whole ? inputs[0] : b.add(node.kind, inputs);
    const std::int64_t skipped = first + clock.before - from * clock.stride;
    return clock.kind == Clock::spread ? b.slice(output, axis, {skipped, skipped + end - first})
                                       : output;
  }

  Id output(Id id) {
    if (flow_.roles[id].kind != TimeRole::stream) return mapped(id);
    const std::size_t index = result.outputs.size();
    b.origin = origin_of(id);
    const Steps steps = read(index, id, real_zero(old.info(id)));
    return steps_between(steps, flow_.given(index, position_),
                         is_end_ ? steps.end : flow_.given(index, next_position_));
  }

  const TimeFlow& flow_;
  bool is_end_;
  std::int64_t position_, next_position_;
  Counts earlier_, now_;
  std::size_t place_ = 0;
  std::map<std::string, std::size_t> names_;
};

/// Makes the slices that end at the size of a value count from their own input's end.
void count_cuts_from_the_end(Graph& graph, const Indices& origins) {
  for (Node& node : graph.nodes) {
    auto* slice = std::get_if<Slice>(&node.kind);
    if (slice == nullptr || std::ranges::count(origins, node.origin) == 0) continue;
    for (std::size_t axis = 0; axis < slice->ranges.size(); ++axis) {
      std::optional<std::int64_t>& end = slice->ranges[axis].end;
      const std::int64_t length = signed_size(graph.info(node.inputs[0]).shape[axis]);
      end = end && end < length ? std::optional(*end - length) : std::nullopt;
    }
  }
}

/// What the model repeats to the size of the steps is no stream here, so only a stream may read it.
void require_joining(const Graph& graph, const TimeFlow& flow, const AxisTrace& unfolded) {
  const auto require_no_spread = [&](Id id) {
    while (graph.produced_by<Transpose>(id) != nullptr) id = graph.producer(id)->inputs[0];
    for (const Finding& found : unfolded.findings) {
      if (found.kind == Finding::spread && graph.produced_by<Repeat>(id) != nullptr &&
          graph.producer(id)->origin == found.origin)
        throw NoStream(found.origin, found.reason);
    }
  };
  std::ranges::for_each(graph.outputs, require_no_spread);
  for (std::size_t place = 0; place < graph.nodes.size(); ++place) {
    const Node& node = graph.nodes[place];
    const std::optional<AxisLink>& link = flow.trace.links[place];
    if (node.as<Transpose>() == nullptr && (!link || link->role == AxisLink::walked))
      std::ranges::for_each(node.inputs, require_no_spread);
  }
}

}  // namespace

Graph stream_chunk(Graph graph, const InputAxis& axis, const AxisTrace& unfolded, std::size_t steps,
                   const Moment& moment, bool takes_computed_heads) {
  count_cuts_from_the_end(graph, unfolded.cuts_to_size);
  try {
    const TimeFlow flow(graph, axis, moment.is_delayed, takes_computed_heads);
    if (!unfolded.cuts_to_size.empty() && !flow.timeline.has_one_rate())
      throw NoStream(unfolded.cuts_to_size[0], "it computes with the size of the steps");
    require_joining(graph, flow, unfolded);
    return ChunkCopy(graph, axis, flow, steps, moment).finish();
  } catch (const NoStream& obstacle) {
    return refused(std::move(graph), {Finding::mixes, obstacle.origin, obstacle.what()},
                   ", so the model cannot be continuous");
  }
}

}  // namespace qlstm::graph
