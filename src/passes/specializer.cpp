#include "passes/specializer.hpp"

#include <algorithm>

namespace qlstm::graph {

Specializer::Specializer(SourcePtr source, ModelOptions options)
    : source_(std::move(source)),
      options_(std::move(options)),
      inputs_(source_->inputs),
      outputs_(source_->outputs) {
  if (options_.continuous == true) usage_.carried = Carried::all;
  const bool resizes = options_.batch != 0 || options_.steps != 0;
  if (!resizes && usage_.carried == Carried::none) return;
  const InputAxes& axes = usage_.axes.emplace(find_input_axes(*source_));
  if (options_.steps == 1 && !options_.continuous && (axes.steps.free || axes.steps.size > 1))
    usage_.carried = Carried::forgotten;
  if (usage_.carried != Carried::none)
    usage_.reference_steps =
        find_reference_steps(*source_, usage_, least_request(*source_, source_->inputs));
  replace_size(axes.batch, options_.batch);
  replace_size(axes.steps, options_.steps);
  if (resizes) describe_outputs();
}

void Specializer::replace_size(const InputAxis& axis, std::size_t size) {
  const bool batch = axis.along == Along::batch;
  if (size == 0 || (batch && size == 1 && axis.size == 0)) return;
  if (axis.size == 0) {
    throw InvalidArgument(
        batch ? "batch" : "steps",
        batch ? "an input with a batch axis" : "an input with a time axis",
        join(inputs_, [](const Port& port) { return to_string(port.info.shape); }));
  }
  Checker check;
  check.within(batch ? "batch" : "steps", "a size", size, 1, max_elements);
  check.raise();
  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    const std::optional<TrackedAxis>& place = axis.places[i];
    if (!place) continue;
    std::erase(inputs_[i].free_axes, place->axis);
    inputs_[i].info.shape[place->axis] = place->outer * size * place->inner;
    check.size("input", inputs_[i].info.shape);
  }
  check.raise();
}

void Specializer::describe_outputs() {
  const Specialized made = specialize(*source_, usage_, example_request(), Stage::found);
  if (made.graph.has_refusals()) return;
  for (std::size_t i = 0; i < outputs_.size(); ++i) {
    Port& port = outputs_[i];
    const TensorInfo& info = made.graph.info(made.graph.outputs[i]);
    if (!has_free_axes() || port.info.shape.size() != info.shape.size()) port.free_axes.clear();
    // An axis is still free if an input's free axis runs into it, whatever the file declares.
    for (const auto& [size, axis, from] :
         {std::tuple(options_.batch, made.output_axes.batch[i], &usage_.axes->batch),
          {options_.steps, made.output_axes.steps[i], &usage_.axes->steps}}) {
      if (size != 0) std::erase(port.free_axes, axis);
      if (size == 0 && from->free && axis != no_axis &&
          std::ranges::count(port.free_axes, axis) == 0)
        port.free_axes.push_back(axis);
    }
    std::ranges::sort(port.free_axes);
    port.info = info;
  }
}

bool Specializer::has_free_axes() const {
  return std::ranges::any_of(inputs_, [](const Port& port) { return !port.free_axes.empty(); });
}

Graph Specializer::graph_for(const Request& request, Stage stage) const {
  return specialize(*source_, usage_, request, stage).graph;
}

Request Specializer::example_request() const {
  // The solver needs the file's own sizes along the axes that it fixes.
  std::vector<Port> ports = inputs_;
  const std::vector<const InputAxis*> fixed =
      usage_.axes ? std::vector{&usage_.axes->batch, &usage_.axes->steps}
                  : std::vector<const InputAxis*>();
  const auto each_fixed = [&](const auto& use) {
    for (const InputAxis* axis : fixed) {
      for (std::size_t i = 0; i < ports.size() && !axis->free; ++i) {
        if (axis->places[i]) use(i, axis->places[i]->axis);
      }
    }
  };
  each_fixed([&](std::size_t i, std::size_t axis) {
    ports[i].info.shape[axis] = source_->inputs[i].info.shape[axis];
  });
  Request request = least_request(*source_, ports);
  each_fixed([&](std::size_t i, std::size_t axis) {
    if (std::ranges::count(inputs_[i].free_axes, axis) == 0)
      request.shapes[i].value()[axis] = inputs_[i].info.shape[axis];
  });
  return request;
}

Graph Specializer::example(Stage stage) const {
  Request request = example_request();
  request.thorough = request.asks_each_node = true;
  return graph_for(request, stage);
}

Graph lacking_operators(const Source& source) {
  Request request{.values = std::vector<TensorPtr>(source.inputs.size()), .asks_each_node = true};
  for (const Port& port : source.inputs) request.shapes.emplace_back(port.info.shape);
  Graph graph;
  try {
    graph = lower_with_zeros(source, source.inputs, request);
  } catch (const Unsupported&) {
    return {};  // Without the real inputs there is nothing to tell.
  }
  graph.tidy();
  for (Node& node : graph.nodes) {
    if (auto* refused = std::get_if<Refused>(&node.kind);
        refused != nullptr && !refused->is_lacking)
      refused->reason.clear();
  }
  return graph;
}

}  // namespace qlstm::graph
