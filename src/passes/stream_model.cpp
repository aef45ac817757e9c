#include "passes/stream_model.hpp"

#include <algorithm>

namespace qlstm::graph {
namespace {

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

}  // namespace

StreamModel::StreamModel(const Specializer& model, const exec::StreamOptions& options)
    : source_(model.shared_source()),
      refuses_to_forget_(!options.continuous && !model.options().continuous),
      single_(source_->inputs) {
  usage_.carried = !options.continuous   ? model.carried()
                   : *options.continuous ? Carried::all
                                         : Carried::none;
  find_pairs(options.state);
  Indices states;
  for (const Pair& pair : usage_.pairs) states.push_back(pair.input);
  usage_.axes = axes_ = find_input_axes(*source_, states);
  std::vector<bool> carried;
  for (const Port& port : single_)
    carried.push_back(port.optional && !is_paired(&Pair::input, carried.size()));
  least_ = least_request(*source_, single_, carried);
  least_.moment.is_delayed = true;
  usage_.reference_steps = find_reference_steps(*source_, usage_, least_);
  Graph one = take_one_row();
  timing_ = one.timing;
  confirm_steps();
  describe_inputs(one);
  describe_state(std::move(one));
}

void StreamModel::find_pairs(const std::map<std::string, std::string>& pairs) {
  for (const auto& [input, output] : pairs) {
    usage_.pairs.push_back({port_named(source_->inputs, input, "input"),
                            port_named(source_->outputs, output, "output")});
  }
}

bool StreamModel::is_paired(std::size_t Pair::*end, std::size_t index) const {
  return std::ranges::count(usage_.pairs, index, end) > 0;
}

Graph StreamModel::example(std::size_t steps) const {
  Request request = least_;
  for (std::size_t i = 0; i < single_.size(); ++i) {
    std::optional<Shape>& shape = request.shapes[i];
    const std::optional<TrackedAxis>& rows = usage_.axes->batch.places[i];
    const std::optional<TrackedAxis>& time = axes_.steps.places[i];
    if (shape && rows) (*shape)[rows->axis] = rows->outer * rows->inner;
    if (shape && time && steps != 0) (*shape)[time->axis] = steps;
  }
  return graph::specialize(*source_, usage_, request, Stage::paired).graph;
}

Graph StreamModel::take_one_row() {
  const InputAxis& batch = axes_.batch;
  Graph one = example();
  stacked_ = batch.size == 0;
  if (batch.size > 1 && !batch.free && one.has_refusals()) {
    stacked_ = true;
    usage_.axes->batch = {Along::batch, TrackedAxes(batch.places.size())};
    return example();
  }
  for (std::size_t i = 0; i < single_.size(); ++i) {
    const std::optional<TrackedAxis>& rows = batch.places[i];
    if (!rows) continue;
    std::erase(single_[i].free_axes, rows->axis);
    single_[i].info.shape[rows->axis] = rows->outer * rows->inner;
  }
  return one;
}

void StreamModel::confirm_steps() {
  if (axes_.steps.free || axes_.steps.size == 0) return;
  try {
    example(axes_.steps.size + 1).require_support();
  } catch (const Unsupported& error) {
    why_fixed_ = error.what();
  }
}

void StreamModel::explain_fixed_steps(std::size_t input, const Shape& shape) const {
  const std::optional<TrackedAxis>& steps = axes_.steps.places[model_inputs_[input]];
  if (why_fixed_.empty() || !steps || shape.size() != inputs_[input].info.shape.size()) return;
  const std::size_t given = shape[steps->axis + (stacked_ ? 1 : 0)];
  if (given != axes_.steps.size)
    throw Unsupported(inputs_[input].name + ": expected the file's " +
                      std::to_string(axes_.steps.size) + " steps, got " + std::to_string(given) +
                      ". With other steps, " + why_fixed_);
}

void StreamModel::describe_inputs(const Graph& one) {
  for (std::size_t i = 0; i < single_.size(); ++i) {
    if (single_[i].optional || is_paired(&Pair::input, i)) continue;
    exec::StreamPort& port = inputs_.emplace_back(exec::StreamPort{single_[i]});
    model_inputs_.push_back(i);
    needs_values_.push_back(one.values[one.inputs[i]].constant != nullptr);
    if (needs_values_.back() || port.info.shape.empty()) continue;
    if (const std::optional<TrackedAxis>& steps = axes_.steps.places[i];
        steps && why_fixed_.empty()) {
      port.time_axis = steps->axis + (stacked_ ? 1 : 0);
      if (!is_free(port, steps->axis)) port.free_axes.push_back(steps->axis);
    }
    if (stacked_) {
      port.info.shape.insert(port.info.shape.begin(), 1);
      for (std::size_t& axis : port.free_axes) ++axis;
      port.stream_axis = 0;
    } else if (const std::optional<TrackedAxis>& rows = axes_.batch.places[i]) {
      port.stream_axis = rows->axis;
    }
  }
}

void StreamModel::describe_state(Graph one) {
  if (one.has_refusals()) {
    if (usage_.carried != Carried::none) one.require_support();
    // The model needs other values than zeros. Its first tick will have them.
    for (const Pair& pair : usage_.pairs)
      state_.push_back(
          {single_[pair.input].name,
           Tensor::zeros(with_shape(single_[pair.input].info, state_shape(pair.input)))});
    return;
  }
  for (const Pair& pair : usage_.pairs) {
    const Port& port = single_[pair.input];
    if (one.values[one.inputs[pair.input]].constant)
      throw Unsupported("the values of input '" + port.name +
                        "' shape the model, so it is no state");
  }
  for (const std::string& name : make_state_variables(one, usage_.pairs, *source_)) {
    const Variable& variable = one.variables[state_.size()];
    const ConstantPtr& initial = one.values[variable.initial].constant;
    if (!initial) throw Unsupported("a variable's initial value is too large");
    state_.push_back({name, initial->copy(), !variable.name.empty()});
  }
}

Request StreamModel::model_request(const Request& request) const {
  Request own{std::vector<std::optional<Shape>>(single_.size()),
              std::vector<TensorPtr>(single_.size()), request.thorough};
  own.moment = request.moment;
  for (const Pair& pair : usage_.pairs) own.shapes[pair.input] = state_shape(pair.input);
  for (std::size_t k = 0; k < inputs_.size(); ++k) {
    const std::size_t i = model_inputs_[k];
    Shape& shape = own.shapes[i].emplace(request.shapes[k].value());
    own.values[i] = request.values[k];
    if (stacked_ && inputs_[k].stream_axis) shape.erase(shape.begin());
  }
  return own;
}

TensorInfo StreamModel::least_chunk(std::size_t input) const {
  TensorInfo info = inputs_[input].info;
  const Shape& least = least_.shapes[model_inputs_[input]].value();
  for (const std::size_t axis : inputs_[input].free_axes)
    info.shape[axis] = least[axis - (stacked_ ? 1 : 0)];
  return info;
}

Shape StreamModel::state_shape(std::size_t input) const {
  Shape shape = single_[input].info.shape;
  for (const std::size_t axis : single_[input].free_axes)
    shape[axis] = least_.shapes[input].value()[axis];
  return shape;
}

std::vector<StreamOutput> StreamModel::describe_outputs(const Specialized& one) const {
  std::vector<StreamOutput> outputs;
  for (std::size_t i = 0; i < one.graph.outputs.size(); ++i) {
    if (is_paired(&Pair::output, i)) continue;
    Operand operand{source_->outputs[i].name, one.graph.info(one.graph.outputs[i])};
    const std::size_t axis = one.output_axes.batch[i];
    if (axis == no_axis) operand.info.shape.insert(operand.info.shape.begin(), 1);
    StreamOutput& output = outputs.emplace_back(StreamOutput{operand, axis == no_axis ? 0 : axis});
    if (const std::size_t time = one.output_axes.steps[i]; time != no_axis)
      output.time_axis = time + (axis == no_axis ? 1 : 0);
  }
  return outputs;
}

void StreamModel::add_padded(OneStream& one, const Request& request) const {
  InputAxis steps = axes_.steps;
  steps.places.resize(single_.size());
  steps.size = 0;
  steps.free = true;
  for (std::size_t k = 0; k < inputs_.size(); ++k) {
    if (const std::optional<std::size_t>& axis = inputs_[k].time_axis)
      steps.size = request.shapes[k].value()[*axis];
  }
  if (steps.size <= 1) return;
  Graph padded = one.graph;
  const std::optional<TrackedAxes> places = add_lengths(padded, steps);
  if (!places) return;
  for (std::size_t i = 0; i < one.outputs.size(); ++i) {
    StreamOutput& output = one.outputs[i];
    output.steps = (*places)[i];
    if (output.steps)
      output.steps->axis +=
          output.operand.info.shape.size() - padded.info(padded.outputs[i]).shape.size();
  }
  one.padded = std::move(padded);
}

OneStream StreamModel::specialize(const Request& request) {
  Specialized made;
  try {
    made = graph::specialize(*source_, usage_, model_request(request), Stage::paired);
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
  made.graph.require_support();
  OneStream one{.outputs = describe_outputs(made), .shared = std::vector(single_.size(), true)};
  one.graph = std::move(made.graph);
  bool is_window = !axes_.steps.free;
  for (std::size_t k = 0; k < inputs_.size(); ++k) {
    one.shared[model_inputs_[k]] = !inputs_[k].stream_axis;
    if (const std::optional<std::size_t>& axis = inputs_[k].time_axis)
      is_window = is_window && request.shapes[k].value()[*axis] == axes_.steps.size;
  }
  if (refuses_to_forget_ && !is_window) one.forgetful = made.forgetful;

  const std::vector<std::string> names = make_state_variables(one.graph, usage_.pairs, *source_);
  for (std::size_t i = 0; i < std::max(names.size(), state_.size()); ++i) {
    if (names.size() != state_.size() || (names[i] != state_[i].name && !state_[i].is_added) ||
        one.graph.info(one.graph.variables[i].read) != state_[i].initial.info)
      throw Unsupported("the shape of the model's state depends on its inputs");
  }
  for (std::size_t i = one.graph.outputs.size(); i-- > 0;) {
    if (is_paired(&Pair::output, i)) one.graph.outputs.erase(iterator_at(one.graph.outputs, i));
  }
  one.graph.timing = {};
  one.graph.tidy();
  if (made.takes_lengths) add_padded(one, request);
  one.graph.strip();
  if (one.padded) one.padded->strip();
  return one;
}

Graph StreamModel::for_tick(const OneStream& one, std::size_t streams, bool padded) const {
  Graph graph = for_streams(padded ? one.padded.value() : one.graph, one.shared, streams);
  finish(graph, true);
  graph.require_support();
  return graph;
}

}  // namespace qlstm::graph
