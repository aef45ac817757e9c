#include "passes/specializer.hpp"

#include <algorithm>

namespace qlstm::graph {

Specializer::Specializer(SourcePtr source, ModelOptions options, const InputAxes* known)
    : source_(std::move(source)), options_(std::move(options)), inputs_(source_->inputs) {
  if (options_.batch == 0 && options_.steps == 0) return;
  const Graph stored = known != nullptr ? Graph() : example(found);
  if (stored.has_refusals()) return;
  InputAxes axes = known != nullptr ? *known : find_input_axes(stored);
  if (known == nullptr && !axes.followed && has_free_axes()) {
    // A free axis had size 1, which cannot be followed. This length outlasts an image's strides.
    const Graph longer = example(found, 64);
    const InputAxes seen = longer.has_refusals() ? axes : find_input_axes(longer);
    const bool missing = axes.steps.size == 0 && options_.steps != 0;
    if (seen.followed && (missing || seen.steps.home != axes.steps.home)) axes = seen;
  }
  for (const auto& [along, marked, size] : {std::tuple(Along::batch, axes.batch, options_.batch),
                                            {Along::steps, axes.steps, options_.steps}}) {
    if (size == 0) continue;
    if (marked.size == 0) {
      throw InvalidArgument(
          along == Along::batch ? "batch" : "steps",
          along == Along::batch ? "an input with a batch axis" : "an input with a time axis",
          join(inputs_, [](const Port& port) { return to_string(port.info.shape); }));
    }
    bool free = false;
    Checker check;
    check.within(along == Along::batch ? "batch" : "steps", "a size", size, 1, max_elements);
    check.raise();
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
      const std::optional<Mark>& mark = marked.marks[i];
      if (!mark) continue;
      free = std::erase(inputs_[i].free_axes, mark->axis) > 0 || free;
      inputs_[i].info.shape[mark->axis] = mark->outer * size * mark->inner;
      check.size("input", inputs_[i].info.shape);
    }
    check.raise();
    if (!free && size != marked.size) resizes_.emplace_back(along, marked, size);
  }
}

bool Specializer::has_free_axes() const {
  return std::ranges::any_of(inputs_, [](const Port& port) { return !port.free_axes.empty(); });
}

Graph Specializer::graph_for(Request request, Stage stage) const {
  for (const auto& [along, marked, size] : resizes_) {
    for (std::size_t i = 0; i < request.shapes.size(); ++i) {
      const std::optional<Mark>& mark = marked.marks[i];
      std::optional<Shape>& shape = request.shapes[i];
      if (!mark || !shape) continue;
      if (i < request.values.size() && request.values[i])
        throw Unsupported("the values of input '" + inputs_[i].name +
                          "' shape the model, so its size cannot change");
      (*shape)[mark->axis] = source_->inputs[i].info.shape[mark->axis];
    }
  }
  Graph graph = source_->lower(request);
  graph.tidy();
  if (graph.has_refusals()) return graph;
  graph.observed = stage == observed;
  find_recurrences(graph);
  if (stage >= paired) pair_directions(graph);
  for (const auto& [along, marked, size] : resizes_) {
    graph = resized(graph, along, marked, size);
    if (graph.has_refusals()) return graph;
  }
  if (stage >= observed) finish(graph, stage == ready && options_.fuse);
  return graph;
}

void Specializer::finish(Graph& graph, bool fuse) {
  remove_masks(graph);
  if (!fuse) return;
  fuse_into_layers(graph);
  fuse_elementwise(graph);
}

Graph Specializer::example(Stage stage, std::size_t free_size,
                           const std::vector<bool>& left_out) const {
  Request request{.values = std::vector<TensorPtr>(inputs_.size()), .thorough = free_size == 1};
  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    Shape shape = inputs_[i].info.shape;
    for (const std::size_t axis : inputs_[i].free_axes)
      shape[axis] = std::max(shape[axis], free_size);
    request.shapes.push_back(i < left_out.size() && left_out[i] ? std::nullopt
                                                                : std::optional(shape));
  }
  const auto attempt = [&] {
    for (;;) {
      try {
        return graph_for(request, stage);
      } catch (const ValuesNeeded& needed) {
        for (const std::size_t i : needed.inputs) {
          const TensorInfo info = with_shape(inputs_[i].info, request.shapes[i].value());
          if (info.elements() > 1 << 24)
            throw Unsupported("the model needs the values of input '" + inputs_[i].name + "'");
          request.values[i] = std::make_shared<Tensor>(Tensor::zeros(info));
        }
      }
    }
  };
  Graph first = attempt();
  const auto open = std::ranges::find_if(
      inputs_, [](const Port& port) { return !port.free_axes.empty() && !port.optional; });
  if (open == inputs_.end() || !first.has_refusals()) return first;

  // Convolutions and poolings need some length: a few steps, a frame, or a second of sound.
  const auto index = static_cast<std::size_t>(open - inputs_.begin());
  for (const std::size_t size : {64, 576, 16000}) {
    Shape& shape = request.shapes[index].value();
    shape[open->free_axes.back()] = size;
    if (element_count(shape) > max_elements) break;
    request.values[index].reset();
    Graph next = attempt();
    if (!next.has_refusals()) return next;
    if (next.nodes.size() > first.nodes.size()) first = std::move(next);
  }
  return first;
}

}  // namespace qlstm::graph
