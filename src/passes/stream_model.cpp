#include "passes/stream_model.hpp"

#include <algorithm>

namespace qlstm::graph {
namespace {

/// For free axes, to tell them from each other's neighbours.
constexpr std::size_t probe_size = 7;

bool is_free(const Port& port, std::size_t axis) {
  return std::ranges::count(port.free_axes, axis) > 0;
}

std::size_t port_named(const std::vector<Port>& ports, const std::string& name, const char* end) {
  const auto found = std::ranges::find(ports, name, &Port::name);
  if (found == ports.end()) {
    throw InvalidArgument("state",
                          std::string("an ") + end + " of the model (" +
                              join(ports, [](const Port& port) { return port.name; }) + ")",
                          "'" + printable(name) + "'");
  }
  return static_cast<std::size_t>(found - ports.begin());
}

/// What a graph computes, apart from its sizes.
std::vector<Key> outline(const Graph& graph) {
  std::vector<Key> keys;
  for (const Node& node : graph.nodes) {
    Key& key = keys.emplace_back(Key::of(node.kind.index()));
    if (const auto* own = node.as<Elementwise>()) key.add(own->formula.steps);
    for (const Id id : node.inputs) {
      if (id != none && graph.values[id].constant) key.add(graph.values[id].constant->key);
    }
  }
  return keys;
}

}  // namespace

StreamModel::StreamModel(SourcePtr source, ModelOptions options,
                         const std::map<std::string, std::string>& pairs)
    : source_(std::move(source)), options_(std::move(options)) {
  options_.batch = options_.steps = 0;
  find_pairs(pairs);
  Graph one = find_batch();
  confirm_steps();
  describe_inputs(one);
  describe_state(std::move(one));
}

void StreamModel::find_pairs(const std::map<std::string, std::string>& pairs) {
  for (const auto& [input, output] : pairs) {
    pairs_.push_back({port_named(source_->inputs, input, "input"),
                      port_named(source_->outputs, output, "output")});
  }
}

bool StreamModel::is_paired(std::size_t Pair::*end, std::size_t index) const {
  return std::ranges::count(pairs_, index, end) > 0;
}

Graph StreamModel::example(std::size_t rows, std::size_t steps) {
  ModelOptions options = options_;
  options.batch = rows;
  options.steps = steps;
  const Specializer sized(source_, options, &axes_);
  if (steps == 0) single_ = sized.inputs();
  std::vector<bool> carried;
  for (const Port& port : source_->inputs)
    carried.push_back(port.optional && !is_paired(&Pair::input, carried.size()));
  return sized.example(Specializer::paired, 1, carried);
}

Graph StreamModel::find_batch() {
  const Specializer whole(source_, options_);
  Graph probe = whole.example(Specializer::found, probe_size);
  if (whole.has_free_axes() && probe.has_refusals()) probe = whole.example(Specializer::found);
  Shape states;
  for (const Pair& pair : pairs_) states.push_back(pair.input);
  axes_ = find_input_axes(probe, states);

  const Shape all = all_axes(source_->inputs.size());
  const bool free_batch = std::ranges::any_of(all, [&](std::size_t i) {
    return axes_.batch.marks[i] && axes_.batch.marks[i]->axis == axes_.batch.home &&
           !is_paired(&Pair::input, i) && is_free(source_->inputs[i], axes_.batch.home);
  });
  // Beside a free batch, a fixed axis of the same size is chance.
  for (const std::size_t i : all) {
    std::optional<Mark>& mark = axes_.batch.marks[i];
    const Shape& free = source_->inputs[i].free_axes;
    if (free_batch && mark && free.size() == 1 && !axes_.steps.marks[i]) mark = Mark{free[0]};
  }
  if (axes_.batch.size > 0) {
    Graph graph = example(1);
    if (free_batch || axes_.batch.size == 1 || !graph.has_refusals()) return graph;
  }
  stacked_ = true;
  return example(0);
}

void StreamModel::confirm_steps() {
  auto& marks = axes_.steps.marks;
  const auto is_fixed = [&](std::size_t i) {
    return marks[i] && !is_free(source_->inputs[i], marks[i]->axis);
  };
  const Shape all = all_axes(single_.size());
  // Better than a guess is a free axis that was too short to follow, such as a line's width.
  for (const std::size_t i : all) {
    if (is_fixed(i) && single_[i].free_axes.size() == 1) marks[i] = Mark{single_[i].free_axes[0]};
  }
  if (std::ranges::none_of(all, is_fixed) ||
      !example(stacked_ ? 0 : 1, axes_.steps.size + 1).has_refusals())
    return;
  for (const std::size_t i : all) {
    if (is_fixed(i)) marks[i].reset();
  }
}

void StreamModel::describe_inputs(const Graph& one) {
  for (std::size_t i = 0; i < single_.size(); ++i) {
    if (single_[i].optional || is_paired(&Pair::input, i)) continue;
    exec::StreamPort& port = inputs_.emplace_back(exec::StreamPort{single_[i]});
    model_inputs_.push_back(i);
    needs_values_.push_back(one.values[one.inputs[i]].constant != nullptr);
    if (needs_values_.back() || port.info.shape.empty()) continue;
    if (const std::optional<Mark>& steps = axes_.steps.marks[i]) {
      port.time_axis = steps->axis + (stacked_ ? 1 : 0);
      if (!is_free(port, steps->axis)) port.free_axes.push_back(steps->axis);
    }
    if (stacked_) {
      port.info.shape.insert(port.info.shape.begin(), 1);
      for (std::size_t& axis : port.free_axes) ++axis;
      port.stream_axis = 0;
    } else if (const std::optional<Mark>& rows = axes_.batch.marks[i]) {
      port.stream_axis = rows->axis;
    }
  }
}

void StreamModel::describe_state(Graph one) {
  if (one.has_refusals()) {
    // The model needs other sizes or values than were tried. Its first tick will have them.
    for (const Pair& pair : pairs_)
      state_.emplace_back(single_[pair.input].name, Tensor::zeros(single_[pair.input].info));
    return;
  }
  for (const Pair& pair : pairs_) {
    const Port& port = single_[pair.input];
    if (one.values[one.inputs[pair.input]].constant)
      throw Unsupported("the values of input '" + port.name +
                        "' shape the model, so it is no state");
  }
  for (const std::string& name : make_state_variables(one, pairs_, *source_)) {
    const ConstantPtr& initial = one.values[one.variables[state_.size()].initial].constant;
    if (!initial) throw Unsupported("a variable's initial value is too large");
    state_.emplace_back(name, *initial->values());
  }
}

Graph StreamModel::lower(const Request& request, std::size_t rows, std::size_t more_steps) const {
  ModelOptions options = options_;
  options.batch = stacked_ ? 0 : rows;
  Request own{std::vector<std::optional<Shape>>(single_.size()),
              std::vector<TensorPtr>(single_.size()), request.thorough};
  for (const Pair& pair : pairs_) own.shapes[pair.input] = single_[pair.input].info.shape;
  for (std::size_t k = 0; k < inputs_.size(); ++k) {
    const std::size_t i = model_inputs_[k];
    Shape& shape = own.shapes[i].emplace(request.shapes[k].value());
    own.values[i] = request.values[k];
    if (stacked_ && inputs_[k].stream_axis) shape.erase(shape.begin());
    const std::optional<Mark>& steps = axes_.steps.marks[i];
    if (!inputs_[k].time_axis || !steps) continue;
    shape[steps->axis] += more_steps;
    if (!is_free(source_->inputs[i], steps->axis)) options.steps = shape[steps->axis];
  }
  for (std::size_t i = 0; i < single_.size() && !stacked_; ++i) {
    const std::optional<Mark>& mark = axes_.batch.marks[i];
    if (std::optional<Shape>& shape = own.shapes[i]; mark && shape && !own.values[i])
      (*shape)[mark->axis] *= rows;
  }
  return Specializer(source_, options, &axes_).graph_for(own, Specializer::paired);
}

std::vector<StreamOutput> StreamModel::describe_outputs(const Graph& graph,
                                                        const Request& request) const {
  std::optional<Graph> two;
  try {
    if (!stacked_) two = lower(request, 2);
  } catch (const Unsupported&) {
    // Then the model itself takes only one row, and any axis of size 1 serves.
  }
  std::vector<StreamOutput> outputs;
  for (std::size_t i = 0; i < graph.outputs.size(); ++i) {
    if (is_paired(&Pair::output, i)) continue;
    Operand operand{source_->outputs[i].name, graph.info(graph.outputs[i])};
    Shape& shape = operand.info.shape;
    Shape axes = all_axes(stacked_ ? 0 : shape.size());
    std::erase_if(axes, [&](std::size_t axis) {
      Shape doubled = shape;
      doubled[axis] *= 2;
      return two && !two->has_refusals() ? doubled != two->info(two->outputs[i]).shape
                                         : shape[axis] != 1;
    });
    if (axes.empty()) shape.insert(shape.begin(), 1);
    const bool at_home = std::ranges::count(axes, axes_.batch.home) > 0;
    outputs.push_back({operand, axes.empty() ? 0 : at_home ? axes_.batch.home : axes[0]});
  }
  return outputs;
}

/// Shapes are folded, so a model may have turned its number of steps into a factor or a branch.
bool StreamModel::steps_are_only_sizes(const Graph& graph, const Request& request) const {
  return outline(graph) == outline(lower(request, 1, 1));
}

OneStream StreamModel::specialize(const Request& request) {
  OneStream one{.shared = std::vector(single_.size(), true)};
  try {
    one.graph = lower(request, 1);
  } catch (const ValuesNeeded& needed) {
    for (const std::size_t i : needed.inputs) {
      const auto k =
          static_cast<std::size_t>(std::ranges::find(model_inputs_, i) - model_inputs_.begin());
      if (k == inputs_.size() || inputs_[k].stream_axis)
        throw Unsupported("the values of input '" + single_[i].name +
                          "' shape the model, so streams cannot each have their own");
      needs_values_[k] = true;
    }
    throw;
  }
  one.graph.require_support();
  one.outputs = describe_outputs(one.graph, request);
  std::vector<std::optional<Mark>> steps(single_.size());
  bool has_steps = false;
  for (std::size_t k = 0; k < inputs_.size(); ++k) {
    one.shared[model_inputs_[k]] = !inputs_[k].stream_axis;
    if (const std::optional<std::size_t>& axis = inputs_[k].time_axis) {
      steps[model_inputs_[k]] = axes_.steps.marks[model_inputs_[k]];
      has_steps = request.shapes[k].value()[*axis] > 1;
    }
  }
  const Graph plain = has_steps ? one.graph : Graph();

  const std::vector<std::string> names = make_state_variables(one.graph, pairs_, *source_);
  for (std::size_t i = 0; i < std::max(names.size(), state_.size()); ++i) {
    if (names.size() != state_.size() || names[i] != state_[i].first ||
        one.graph.info(one.graph.variables[i].read) != state_[i].second.info)
      throw Unsupported("the shape of the model's state depends on its inputs");
  }
  for (std::size_t i = one.graph.outputs.size(); i-- > 0;) {
    if (is_paired(&Pair::output, i)) one.graph.outputs.erase(iterator_at(one.graph.outputs, i));
  }
  one.graph.tidy();

  Graph padded = has_steps ? one.graph : Graph();
  const auto marks = has_steps ? add_lengths(padded, steps) : std::nullopt;
  if (!marks || !steps_are_only_sizes(plain, request)) return one;
  for (std::size_t i = 0; i < one.outputs.size(); ++i) {
    StreamOutput& output = one.outputs[i];
    output.steps = (*marks)[i];
    if (output.steps)
      output.steps->axis +=
          output.operand.info.shape.size() - padded.info(padded.outputs[i]).shape.size();
  }
  one.padded = std::move(padded);
  return one;
}

Graph StreamModel::for_tick(const OneStream& one, std::size_t streams, bool padded) const {
  Graph graph = for_streams(padded ? one.padded.value() : one.graph, one.shared, streams);
  Specializer::finish(graph, options_.fuse);
  graph.require_support();
  return graph;
}

}  // namespace qlstm::graph
