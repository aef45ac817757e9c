#include "passes/specialize.hpp"

#include <algorithm>

#include "base/sizes.hpp"
#include "passes/graph_copy.hpp"

namespace qlstm::graph {
namespace {

/// Each round meets the need of one more operator.
constexpr int max_solving_rounds = 256;

Graph lowered(const Source& source, const Request& request, bool observed = false) {
  Graph graph = source.lower(request);
  if (!graph.awaited.empty()) graph.outputs = graph.awaited;
  graph.tidy();
  if (graph.has_refusals()) return graph;
  graph.observed = observed && graph.awaited.empty();
  find_recurrences(graph);
  return graph;
}

Graph unfolded(const Source& source, Request request) {
  request.thorough = request.asks_each_node = false;
  request.unfolded = request.unrolls = true;
  return lowered(source, request);
}

/// A table that a loop's body only writes to need not be copied for that on every trip.
void update_states_in_place(Graph& body, std::size_t states) {
  const Indices uses = body.count_uses();
  for (Node& node : body.nodes) {
    auto* scatter = std::get_if<Scatter>(&node.kind);
    if (scatter != nullptr && uses[node.inputs[0]] == 1 &&
        std::ranges::count(std::span(body.inputs).subspan(1, states), node.inputs[0]) > 0)
      scatter->in_place = true;
  }
}

/// The size that the request has along a followed axis; 0 if it has none.
std::size_t size_in(const Request& request, const InputAxis& axis) {
  for (std::size_t i = 0; i < request.shapes.size(); ++i) {
    if (axis.places[i] && request.shapes[i]) return axis.places[i]->size_in(*request.shapes[i]);
  }
  return 0;
}

Request with_size(const Source& source, Request request, const InputAxis& axis, std::size_t size) {
  for (std::size_t i = 0; i < request.shapes.size(); ++i) {
    const std::optional<TrackedAxis>& place = axis.places[i];
    std::optional<Shape>& shape = request.shapes[i];
    if (!place || !shape || place->size_in(*shape) == size) continue;
    if (i < request.values.size() && request.values[i])
      throw Unsupported("the values of input '" + source.inputs[i].name +
                        "' shape the model, so its size cannot change");
    (*shape)[place->axis] = place->outer * size * place->inner;
  }
  return request;
}

void require_equal_steps(const Source& source, const Request& request, const InputAxis& axis,
                         std::size_t steps) {
  for (std::size_t i = 0; i < request.shapes.size(); ++i) {
    const std::optional<TrackedAxis>& place = axis.places[i];
    const std::optional<Shape>& shape = request.shapes[i];
    if (place && shape && (place->size_in(*shape) != steps || steps == 0))
      throw InvalidArgument(source.inputs[i].name,
                            "at least one step, and as many as the other inputs",
                            "shape " + to_string(*shape));
  }
}

void give_zeros(Request& request, const std::vector<Port>& ports, std::size_t input) {
  const TensorInfo info = with_shape(ports[input].info, request.shapes[input].value());
  if (info.elements() > 1 << 24)
    throw Unsupported("the model needs the values of input '" + ports[input].name + "'");
  request.values[input] = std::make_shared<Tensor>(Tensor::zeros(info));
}

/// One followed axis, and what is to become of it.
struct Change {
  Change(const InputAxis& followed, const Request& request)
      : axis(followed), size(size_in(request, followed)) {
    if (axis.free || size == 0) axis.size = size;
  }
  bool is_needed() const { return size != axis.size; }
  /// The file reads the size wherever it needs it, so it says itself what another means.
  bool is_left_to_the_file() const {
    const auto is_literal = [&](const Finding& own) {
      return (own.kind == Finding::stated || own.kind == Finding::built_in) &&
             std::ranges::none_of(trace.findings, [&](const Finding& other) {
               return other.kind == Finding::computed && other.origin == own.origin;
             });
    };
    return axis.size > 1 && std::ranges::none_of(trace.findings, is_literal) &&
           (axis.along == Along::steps ? trace.find({Finding::computed, Finding::spread}) != nullptr
                                       : trace.find({Finding::spread}) != nullptr &&
                                             obstacle_to_resizing(trace, axis.along) == nullptr);
  }

  InputAxis axis;
  std::size_t size;
  AxisTrace trace{};
};

class Specialization {
 public:
  Specialization(const Source& source, const Usage& usage, const Request& request, bool observed)
      : source_(source),
        usage_(usage),
        batch_(usage.axes.value().batch, request),
        steps_(usage.axes.value().steps, request),
        stored_(request) {
    stored_.unrolls = true;
    stored_.open_loops.reset();
    if (usage.reference_steps > 0) {
      chunk_steps_ = std::exchange(steps_.size, steps_.axis.size = usage.reference_steps);
      require_equal_steps(source, request, steps_.axis, chunk_steps_);
      stored_ = with_size(source, stored_, steps_.axis, steps_.size);
    }
    for (const Change* change : {&batch_, &steps_}) {
      if (change->is_needed())
        stored_ = with_size(source, stored_, change->axis, change->axis.size);
    }
    Graph& graph = result.graph = lowered(source, stored_, observed);
    if (graph.has_refusals() || !follow_axes()) return;
    for (Change* change : {&batch_, &steps_}) {
      if (!change->is_needed() || !change->is_left_to_the_file()) continue;
      stored_ = with_size(source, stored_, change->axis, change->axis.size = change->size);
      graph = lowered(source, stored_, observed);
    }
    for (const auto pass : {&Specialization::resize_steps, &Specialization::resize_batch,
                            &Specialization::carry, &Specialization::repeat_steps}) {
      if (!graph.has_refusals()) (this->*pass)();
    }
  }

  Specialized result;

 private:
  bool follow_axes() {
    // A single step does not show how steps relate.
    InputAxis steps = steps_.axis;
    const bool lengthened =
        steps.free && steps.size == 1 &&
        std::ranges::none_of(all_axes(stored_.values.size()),
                             [&](std::size_t i) { return stored_.values[i] && steps.places[i]; });
    if (lengthened) seen_ = unfolded(source_, with_size(source_, stored_, steps, ++steps.size));
    if (!lengthened || seen_.has_refusals() ||
        seen_.origins.size() != result.graph.origins.size()) {
      steps = steps_.axis;
      seen_ = unfolded(source_, stored_);
    }
    if (seen_.has_refusals()) {
      result.graph = std::move(seen_);
      return false;
    }
    batch_.trace = trace_axis(seen_, batch_.axis);
    steps_.trace = trace_axis(seen_, steps);
    result.output_axes = find_output_axes(seen_, usage_.axes.value(), batch_.trace, steps_.trace);
    result.takes_lengths = steps_.trace.find({Finding::computed, Finding::spread}) == nullptr;
    if (usage_.carried == Carried::none) find_forgetful();
    return true;
  }

  /// The places of the recurrences whose steps go on in the next call.
  Shape recurrences_in_time() const {
    Indices places = all_axes(seen_.nodes.size());
    std::erase_if(places, [&](std::size_t place) {
      const Node& node = seen_.nodes[place];
      return std::ranges::count(steps_.trace.walkers, place) == 0 &&
             (!walks_calls(seen_, node) || steps_.axis.size > 1 ||
              std::ranges::count(steps_.trace.holders, place) > 0);
    });
    return places;
  }

  void find_forgetful() {
    const Indices places = recurrences_in_time();
    const auto forgets = [&](std::size_t place) {
      return starts_afresh(seen_, seen_.nodes[place]);
    };
    const bool stateless =
        std::ranges::all_of(places, forgets) && seen_.variables.empty() && usage_.pairs.empty();
    for (const std::size_t place : places) {
      // Beside a state, a backward recurrence is meant to see one chunk at a time.
      if (result.forgetful.empty() && forgets(place) &&
          (stateless || steps_.trace.find({Finding::backward, Finding::mixes}) == nullptr))
        result.forgetful = seen_.origins[seen_.nodes[place].origin].label();
    }
  }

  bool is_refused(const Finding* obstacle, const std::string& remedy = {}) {
    if (obstacle != nullptr) result.graph = refused(std::move(result.graph), *obstacle, remedy);
    return obstacle != nullptr;
  }

  void resize(const Change& change) {
    if (!is_refused(obstacle_to_resizing(change.trace, change.axis.along)))
      result.graph = resized(result.graph, change.axis, change.size);
  }

  void resize_steps() {
    if (steps_.is_needed() && steps_.axis.size > 1) resize(steps_);
  }

  void resize_batch() {
    if (!batch_.is_needed()) return;
    if (batch_.axis.size > 1) return resize(batch_);
    Indices axes = result.output_axes.batch;
    for (std::size_t i = 0; i < axes.size(); ++i) {
      if (axes[i] == no_axis && !result.graph.info(result.graph.outputs[i]).shape.empty())
        axes[i] = 0;
    }
    result.graph = vectorized(std::move(result.graph), batch_.axis, axes, batch_.size);
  }

  void carry() {
    if (usage_.carried == Carried::none) return;
    const bool has_windows = usage_.reference_steps > 0;
    AxisTrace& trace = steps_.trace;
    std::erase_if(trace.findings, [&](const Finding& found) {
      return has_windows && (found.kind == Finding::mixes ||
                             std::ranges::count(trace.cuts_to_size, found.origin) > 0);
    });
    const Finding* obstacle =
        trace.find({Finding::built_in, Finding::computed, Finding::mixes, Finding::backward});
    if (is_refused(obstacle, usage_.carried == Carried::all
                                 ? ", so the model cannot be continuous"
                                 : ", so single steps cannot make up a stream; set continuous to "
                                   "false to run each on its own"))
      return;
    if (has_windows) {
      result.takes_lengths = false;
      result.graph = stream_chunk(std::move(result.graph), steps_.axis, trace, chunk_steps_,
                                  stored_.moment, usage_.carried == Carried::all);
      if (result.graph.has_refusals()) return;
    }
    Indices origins;
    for (const std::size_t place : recurrences_in_time())
      origins.push_back(seen_.nodes[place].origin);
    carry_states(result.graph, origins, usage_.pairs, usage_.carried == Carried::all);
  }

  /// With one step in the file, a window or a sum along the steps may stand for nothing or for all
  /// that came before. Only a state that the calls pass on tells which.
  void repeat_steps() {
    if (!steps_.is_needed() || steps_.axis.size != 1) return;
    const bool has_state = !usage_.pairs.empty() || !seen_.variables.empty();
    const AxisTrace& trace = steps_.trace;
    if (is_refused(has_state ? trace.find({Finding::backward})
                             : trace.find({Finding::built_in, Finding::computed, Finding::mixes,
                                           Finding::backward}),
                   ", and the file has just one"))
      return;
    Indices& axes = result.output_axes.steps;
    for (std::size_t i = 0; i < axes.size(); ++i) {
      const Id id = seen_.outputs[i];
      const std::optional<TrackedAxis>& tracked = trace.axes[id];
      if (std::ranges::count(usage_.pairs, i, &Pair::output) > 0 || !tracked ||
          (!tracked->is_certain() && is_state(id, axes[i]))) {
        axes[i] = no_axis;
      } else if (axes[i] == no_axis) {
        const Finding lost{Finding::built_in,
                           seen_.producer(id) != nullptr ? seen_.producer(id)->origin : 0,
                           "its output has no axis for the steps"};
        return void(is_refused(&lost));
      }
    }
    result.graph = repeated_calls(result.graph, steps_.axis, usage_.pairs, axes, steps_.size);
  }

  /// Whether an output is the last state of a recurrence, and not its output for each step.
  bool is_state(Id id, std::size_t axis) const {
    const Ids sources = joined_from(seen_, id);
    return std::ranges::all_of(sources, [&](Id source) {
      const Node* node = seen_.produced_by<Recurrence>(source);
      return node != nullptr && (steps_.trace.of_last_step[id] ||
                                 (axis == no_axis && node->inputs[Recurrence::first_h] != none &&
                                  usage_.pairs.empty()));
    });
  }

  const Source& source_;
  const Usage& usage_;
  Change batch_;
  Change steps_;
  std::size_t chunk_steps_ = 0;  ///< The request's, where `steps_` has the reference's.
  Request stored_;               ///< With the file's sizes.
  Graph seen_;                   ///< Unfolded.
};

}  // namespace

Specialized specialize(const Source& source, const Usage& usage, const Request& request,
                       Stage stage) {
  const bool observed = stage == Stage::observed;
  Specialized made = usage.axes ? std::move(Specialization(source, usage, request, observed).result)
                                : Specialized{lowered(source, request, observed)};
  if (made.graph.has_refusals()) return made;
  if (stage >= Stage::paired) pair_directions(made.graph);
  if (stage >= Stage::observed && !made.graph.has_refusals()) finish(made.graph, !observed);
  return made;
}

void finish(Graph& graph, bool fuse, bool is_body) {
  for (Node& node : graph.nodes) {
    auto* loop = std::get_if<Loop>(&node.kind);
    if (loop == nullptr) continue;
    Graph body = *loop->body;
    body.tidy();
    find_recurrences(body);
    finish(body, fuse, true);
    update_states_in_place(body, loop->states);
    loop->body = std::make_shared<const Graph>(std::move(body));
  }
  remove_masks(graph);
  add_device_checks(graph, is_body);
  if (!fuse) return;
  fuse_into_layers(graph);
  fuse_poolings(graph);
  fuse_elementwise(graph);
}

Graph lower_with_zeros(const Source& source, const std::vector<Port>& ports, Request& request) {
  for (;;) {
    try {
      return source.lower(request);
    } catch (const ValuesNeeded& needed) {
      for (const std::size_t input : needed.inputs) give_zeros(request, ports, input);
    }
  }
}

Request least_request(const Source& source, const std::vector<Port>& ports,
                      const std::vector<bool>& left_out) {
  Request request{.values = std::vector<TensorPtr>(ports.size()), .unfolded = true};
  for (std::size_t i = 0; i < ports.size(); ++i)
    request.shapes.push_back(
        i < left_out.size() && left_out[i] ? std::nullopt : std::optional(ports[i].info.shape));
  const auto lower = [&](Request& own) {
    for (std::size_t i = 0; i < ports.size(); ++i) {
      if (own.values[i]) give_zeros(own, ports, i);
    }
    return lower_with_zeros(source, ports, own);
  };
  Graph graph = lower(request);
  for (int round = 0; round < max_solving_rounds && lengthen_free_axis(graph, ports, request);
       ++round)
    graph = lower(request);
  // A loop over all steps but the first may have to make a trip, and cannot say so.
  if (graph.has_refusals() && std::ranges::count(graph.origins, "Loop", &Origin::name) > 0) {
    Request longer = request;
    for (std::size_t i = 0; i < ports.size(); ++i) {
      for (const std::size_t axis : longer.shapes[i] ? ports[i].free_axes : Indices())
        ++longer.shapes[i].value()[axis];
    }
    if (!lower(longer).has_refusals()) request = longer;
  }
  request.unfolded = false;
  return request;
}

std::size_t find_reference_steps(const Source& source, const Usage& usage, const Request& least) {
  if (usage.carried == Carried::none) return 0;
  InputAxis steps = usage.axes.value().steps;
  const std::size_t fewest = size_in(least, steps);
  Shape sizes{steps.size};
  if (steps.free) {
    // Branches that meet again may need a multiple of their strides, or of those beyond the least.
    sizes.clear();
    for (const std::size_t unit : {240, 3840, 61440})
      sizes.insert(sizes.end(), {round_up(2 * fewest, unit), round_up(fewest, unit) + fewest});
  }
  for (std::size_t i = 0; i < least.values.size(); ++i) {
    if (least.values[i] && steps.places[i]) return 0;
  }
  for (const std::size_t size : fewest > 0 ? sizes : Shape()) {
    const Graph graph = unfolded(source, with_size(source, least, steps, steps.size = size));
    if (size == 1 || graph.has_refusals()) continue;
    const AxisTrace trace = trace_axis(graph, steps);
    if (trace.find({Finding::mixes}) == nullptr) return 0;
    const auto is_short = [&](Id id) {
      return trace.axes[id] && trace.axes[id]->size_in(graph.info(id).shape) < 2;
    };
    if (!steps.free || trace.find({Finding::built_in}) != nullptr ||
        std::ranges::none_of(all_axes(graph.values.size()), is_short))
      return size;
  }
  return 0;
}

InputAxes find_input_axes(const Source& source, const Indices& states) {
  return find_input_axes(unfolded(source, least_request(source, source.inputs)), source.inputs,
                         states);
}

}  // namespace qlstm::graph
