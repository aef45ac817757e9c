#include "passes/time_flow.hpp"

#include <algorithm>

#include "base/sizes.hpp"

namespace qlstm::graph {
namespace {

constexpr const char* without_bound = "it looks ahead along the steps without bound";

Clock window_clock(const Window& window, Size2d size, const Shape& image, std::size_t axis) {
  const ImageAxis along(axis);
  const Padding padding = window.padding_for({image[1], image[2]}, size);
  return {.kind = Clock::window,
          .before = signed_size(padding.*along.before),
          .after = signed_size(padding.*along.after),
          .span = signed_size(reach(size.*along.size, window.dilation.*along.size)),
          .stride = signed_size(window.stride.*along.size),
          .rule = window.rule};
}

/// Whether all indices along an axis of a value that has no steps are provably equal.
bool is_same_along(const Graph& graph, Id id, std::size_t axis) {
  if (const ConstantPtr& values = graph.values[id].constant; values && values->element) return true;
  const Node* node = graph.producer(id);
  if (node == nullptr) return false;
  if (const auto* repeat = node->as<Repeat>()) return repeat->times[axis] > 1;
  const auto* turn = node->as<Transpose>();
  return turn != nullptr && is_same_along(graph, node->inputs[0], turn->order[axis]);
}

}  // namespace

TimeFlow::TimeFlow(const Graph& graph, const InputAxis& steps, bool is_delayed,
                   bool takes_computed_heads)
    : trace(trace_axis(graph, steps)),
      roles(graph.values.size()),
      graph_(graph),
      is_delayed_(is_delayed),
      takes_computed_heads_(takes_computed_heads),
      reference_steps_(signed_size(steps.size)) {
  for (const Id id : graph.inputs) {
    if (id != none && trace.axes[id]) roles[id] = {TimeRole::stream, 0};
  }
  for (std::size_t place = 0; place < graph.nodes.size(); ++place) {
    const Node& node = graph.nodes[place];
    try {
      const TimeRole role = follow(place);
      const std::optional<TrackedAxis>& axis = trace.axes[node.outputs[0]];
      if ((role.kind == TimeRole::stream) != (axis && axis->is_certain()))
        throw Unsupported("it loses the axis of the steps");
      const bool walks = std::ranges::count(trace.walkers, place) > 0;
      for (const Id id : node.outputs)
        roles[id] = walks && id != node.outputs[0] ? TimeRole{TimeRole::tail, role.clock} : role;
    } catch (const Unsupported& error) {
      throw NoStream(node.origin, error.what());
    }
  }
  const auto origin_of = [&](Id id) {
    return graph.producer(id) != nullptr ? graph.producer(id)->origin : 0;
  };
  for (const Id id : graph.outputs) {
    if (roles[id].kind == TimeRole::head)
      throw NoStream(origin_of(id), "it takes fixed positions of the steps");
  }
  for (const Variable& variable : graph.variables) {
    if (const TimeRole::Kind kind = roles[variable.written].kind;
        kind == TimeRole::head || kind == TimeRole::stream)
      throw NoStream(origin_of(variable.written), "its variable has the size of the steps");
  }
  delay_outputs();
  size_histories();
  find_look_ahead();
}

TimeRole TimeFlow::follow(std::size_t place) {
  const Node& node = graph_.nodes[place];
  if (std::ranges::none_of(node.inputs,
                           [&](Id id) { return id != none && roles[id].kind == TimeRole::stream; }))
    return without_streams(node);
  if (node.as<Reshape>() != nullptr) return roles[node.inputs[0]];
  const std::optional<AxisLink>& link = trace.links[place];
  if (!link) throw Unsupported("it has the size of the steps built in");
  if (link->role != AxisLink::walked) return side_by_side(place, *link);

  const std::size_t axis = link->inputs[0];
  const Shape& image = graph_.info(node.inputs[0]).shape;
  if (const auto* slice = node.as<Slice>()) return sliced(place, slice->ranges[axis]);
  if (node.as<Concat>() != nullptr) return joined(place, axis);
  if (node.as<RunningSum>() != nullptr) return side_by_side(place, *link);
  if (const auto* pad = node.as<Pad>()) {
    return through(place, 0,
                   {.kind = Clock::window,
                    .before = signed_size(pad->before[axis]),
                    .after = signed_size(pad->after[axis])});
  }
  if (const auto* pool = node.as<Pool>()) {
    Clock clock = window_clock(pool->window, pool->size, image, axis);
    clock.overhang = pool->overhang;
    return through(place, 0, clock, pool->kind == PoolingKind::max || pool->counts_padding);
  }
  const auto* layer = node.as<Convolve>();
  if (layer == nullptr) throw Unsupported(without_bound);
  const Shape& filters = graph_.info(node.inputs[1]).shape;
  Clock clock = window_clock(layer->window, {filters[1], filters[2]}, image, axis);
  if (layer->transposed) {
    clock.kind = Clock::spread;
    clock.rule = Window::given;
    clock.after -= signed_size(layer->extra.*ImageAxis(axis).size);
  }
  return through(place, 0, clock, true);
}

TimeRole TimeFlow::without_streams(const Node& node) const {
  TimeRole role;
  for (const Id id : node.inputs) {
    if (id == none || roles[id].kind == TimeRole::timeless) continue;
    const TimeRole& own = roles[id];
    if (role.kind == TimeRole::timeless) role = own;
    if (own.kind != role.kind || (own.kind == TimeRole::head && own.clock != role.clock))
      throw Unsupported("it takes fixed positions of the steps");
    role.reach = std::max(role.reach, own.reach);
  }
  return role;
}

TimeRole TimeFlow::side_by_side(std::size_t place, const AxisLink& link) {
  const Node& node = graph_.nodes[place];
  if (link.role == AxisLink::time && node.inputs[Recurrence::lengths] != none)
    throw Unsupported("it is told the number of its steps");
  Indices clocks;
  for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
    const Id id = node.inputs[slot];
    if (id == none) continue;
    const std::size_t axis = link.input_axis(slot);
    if (roles[id].kind == TimeRole::tail) throw Unsupported(without_bound);
    if (roles[id].kind == TimeRole::head)
      throw Unsupported("it takes fixed positions of the steps");
    if (roles[id].kind == TimeRole::stream) {
      if (std::ranges::count(clocks, roles[id].clock) == 0) clocks.push_back(roles[id].clock);
    } else if (axis != no_axis && graph_.info(id).shape[axis] > 1 &&
               !is_same_along(graph_, id, axis)) {
      throw Unsupported("one of its inputs has the size of the steps built in");
    }
  }
  const std::size_t clock =
      clocks.size() == 1 ? clocks[0] : timeline.add({Clock::join, clocks, node.origin});
  for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
    if (const Id id = node.inputs[slot]; id != none && roles[id].kind == TimeRole::stream)
      readings[{place, slot}] = {
          roles[id].clock, [=](const Counts& counts, std::int64_t) { return counts[clock].ready; }};
  }
  return {TimeRole::stream, clock};
}

TimeRole TimeFlow::sliced(std::size_t place, const Range& range) {
  const Id input = graph_.nodes[place].inputs[0];
  const std::size_t clock = roles[input].clock;
  const std::int64_t length = timeline.after(reference_steps_)[clock].length;
  const std::int64_t begin = range.begin.value_or(0);
  if (range.step < 0) throw Unsupported("it walks the steps backward");
  if (trace.axes[graph_.nodes[place].outputs[0]]) {
    if (begin < 0 || range.end > length) throw Unsupported("it takes fixed positions of the steps");
    return through(place, 0,
                   {.kind = Clock::window,
                    .before = -begin,
                    .after = std::min<std::int64_t>(range.end.value_or(0), 0),
                    .stride = range.step});
  }
  if (range.step == 1 && begin < 0 && -begin <= length &&
      (range.end < 0 || (begin == -1 && range.end >= length))) {
    readings[{place, 0}] = {
        clock, [=](const Counts& counts, std::int64_t) { return counts[clock].ready + begin; },
        true};
    return {TimeRole::tail, clock, -begin};
  }
  const std::int64_t end = range.end.value_or(-1);
  if (range.step != 1 || begin < 0 || end <= begin || end > length)
    throw Unsupported("it takes fixed positions of the steps");
  readings[{place, 0}] = {clock, [=](const Counts& counts, std::int64_t) {
                            return counts[clock].ready < end ? begin : counts[clock].ready;
                          }};
  return {TimeRole::head, clock, end};
}

// One stream, with what pads it: constants, or its own first and last steps.
TimeRole TimeFlow::joined(std::size_t place, std::size_t axis) {
  const Ids& parts = graph_.nodes[place].inputs;
  const auto main =
      std::ranges::find(parts, TimeRole::stream, [&](Id id) { return roles[id].kind; });
  Clock clock{Clock::window};
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    const TimeRole& role = roles[*part];
    if (part == main) continue;
    if (role.kind == TimeRole::stream || (role.kind == TimeRole::tail && part < main))
      throw Unsupported(without_bound);
    if (role.kind != TimeRole::timeless &&
        (role.clock != roles[*main].clock || (role.kind == TimeRole::head && part > main)))
      throw Unsupported("it takes fixed positions of the steps");
    if (role.kind == TimeRole::timeless && !graph_.values[*part].constant && !takes_computed_heads_)
      throw Unsupported("it joins another input to the steps");
    (part < main ? clock.before : clock.after) += signed_size(graph_.info(*part).shape[axis]);
    std::int64_t& needed = part < main ? clock.wait : clock.least;
    needed = std::max(needed, role.reach);
  }
  return through(place, static_cast<std::size_t>(main - parts.begin()), clock);
}

TimeRole TimeFlow::through(std::size_t place, std::size_t slot, Clock clock, bool starts_filled) {
  const Node& node = graph_.nodes[place];
  clock.sources = {roles[node.inputs[slot]].clock};
  clock.origin = node.origin;
  const std::size_t own = timeline.add(clock);
  readings[{place, slot}] = {
      clock.sources[0],
      [=](const Counts& counts, std::int64_t) { return clock.first_read(counts[own].ready); },
      starts_filled};
  return {TimeRole::stream, own};
}

std::int64_t TimeFlow::given(std::size_t output, std::int64_t steps) const {
  const std::size_t clock = roles[graph_.outputs[output]].clock;
  if (!is_delayed_) return timeline.after(steps)[clock].ready;
  const std::int64_t lag = std::min<std::int64_t>(timeline.steadily_after(0)[clock].ready, 0);
  return (steps > 0 ? timeline.steadily_after(steps)[clock].ready - lag : 0) -
         signed_size(timing.delays[output]);
}

std::int64_t TimeFlow::steps_to_settle() const {
  for (std::int64_t steps = 0; steps <= max_settling; ++steps) {
    const Counts counts = timeline.after(steps);
    if (timeline.is_under_way(steps) && std::ranges::all_of(readings, [&](const auto& entry) {
          return entry.second.starts_filled || entry.second.first(counts, steps) >= 0;
        }))
      return steps;
  }
  throw NoStream(timeline[1].origin,
                 "the model's windows span more than " + std::to_string(max_settling) + " steps");
}

// Outputs of one rate get one delay.
void TimeFlow::delay_outputs() {
  timing.delays.resize(graph_.outputs.size());
  std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> delays;
  Indices streams = all_axes(graph_.outputs.size());
  std::erase_if(streams,
                [&](std::size_t i) { return roles[graph_.outputs[i]].kind != TimeRole::stream; });
  for (std::int64_t steps = steps_to_settle() + timeline.period(); steps >= 0; --steps) {
    const Counts counts = timeline.after(steps);
    for (const std::size_t i : streams) {
      const std::size_t clock = roles[graph_.outputs[i]].clock;
      std::int64_t& delay = delays[timeline.rate(clock)];
      delay = std::max(delay, given(i, steps) - counts[clock].ready);
    }
  }
  for (const std::size_t i : streams) {
    const std::size_t clock = roles[graph_.outputs[i]].clock;
    timing.delays[i] = static_cast<std::size_t>(delays[timeline.rate(clock)]);
    readings[{none, i}] = {
        clock, [this, i](const Counts&, std::int64_t steps) { return given(i, steps); }};
  }
}

void TimeFlow::size_histories() {
  timing.start = static_cast<std::size_t>(steps_to_settle());
  timing.period = static_cast<std::size_t>(timeline.period());
  for (std::int64_t steps = 0; steps < signed_size(timing.positions()); ++steps) {
    const Counts counts = timeline.after(steps);
    for (auto& [reader, own] : readings) {
      const std::int64_t first = own.first(counts, steps);
      own.history =
          std::max(own.history, counts[own.clock].ready -
                                    (own.starts_filled ? first : std::max<std::int64_t>(first, 0)));
    }
  }
}

void TimeFlow::find_look_ahead() {
  for (std::size_t steps = 1; steps <= timing.period; ++steps) {
    const Counts counts = timeline.after(signed_size(timing.start + steps));
    for (const Id id : graph_.outputs) {
      const std::size_t clock = roles[id].clock;
      if (clock != none && counts[clock].ready < counts[clock].length)
        timing.looks_ahead =
            graph_.origins[timeline[timeline.cause_of_lag(clock, counts)].origin].label();
    }
  }
}

}  // namespace qlstm::graph
