#include "graph/builder.hpp"

#include <algorithm>

#include "base/sizes.hpp"

namespace qlstm::graph {
namespace {

/// A constant that would take more computations than this is computed at once.
constexpr std::size_t max_lazy_depth = 32;
constexpr std::size_t max_folded_bytes = 512 * MiB;
/// The most elements that a constant may have beyond those that it is made of.
constexpr std::size_t max_growth = std::size_t{1} << 24;

bool only_views(const Node& node) {
  return node.as<Reshape>() != nullptr || node.as<Slice>() != nullptr ||
         node.as<Transpose>() != nullptr || node.as<Repeat>() != nullptr;
}

/// For the kinds that weights usually go through, if all inputs are constants.
std::optional<Key> key_of_fold(const Graph& graph, const Node& node) {
  Key key = Key::of(node.kind.index());
  for (const Id id : node.inputs) {
    if (id == none || !graph.values[id].constant) return {};
    key.add(graph.values[id].constant->key);
  }
  if (const auto* own = node.as<Reshape>(); own != nullptr && !own->quantization)
    return Key::of(key, own->shape);
  if (const auto* own = node.as<Transpose>()) return Key::of(key, own->order);
  if (const auto* own = node.as<Repeat>()) return Key::of(key, own->times);
  if (const auto* own = node.as<Concat>()) return Key::of(key, own->axis);
  if (const auto* own = node.as<Elementwise>()) return Key::of(key, own->formula.steps, own->type);
  const auto* slice = node.as<Slice>();
  if (slice == nullptr) return {};
  for (const Range& range : slice->ranges) {
    key.add(Key::of(range.begin.has_value(), range.begin.value_or(0), range.end.has_value(),
                    range.end.value_or(0), range.step));
  }
  return key;
}

}  // namespace

void Builder::take_inputs(const std::vector<Port>& ports, const Request& request) {
  graph.unfolded = request.unfolded;
  unrolls = request.unrolls;
  open_loops = request.open_loops;
  graph.folds = request.unfolded ? nullptr : request.folds;
  for (std::size_t i = 0; i < ports.size(); ++i) {
    const std::optional<Shape>& given = request.shapes[i];
    if (!given) {
      graph.inputs.push_back(none);
    } else if (i < request.values.size() && request.values[i]) {
      graph.inputs.push_back(
          constant({with_shape(ports[i].info, *given), request.values[i]->data}));
    } else {
      graph.inputs.push_back(placeholder(with_shape(ports[i].info, *given)));
    }
  }
}

Id Builder::placeholder(TensorInfo info) {
  if (graph.values.size() >= 4 * max_nodes)
    throw FileError("expected at most " + std::to_string(4 * max_nodes) +
                    " tensors, with loops unrolled");
  graph.values.push_back({std::move(info)});
  return graph.values.size() - 1;
}

Id Builder::constant(const ConstantPtr& values) {
  const Id id = placeholder(values->info);
  graph.values[id].constant = values;
  return id;
}

Id Builder::computed(Tensor values, const Ids& sources) {
  const Id id = constant(std::move(values));
  if (std::ranges::none_of(sources, [&](Id source) { return graph.comes_from_shapes(source); }))
    return id;
  Node node{Elementwise{{}, type(id)}, {}, {id}, origin};
  for (const Id source : sources) node.inputs.push_back(with_rank(source, rank(id)));
  graph.values[id].producer = graph.nodes.size();
  graph.nodes.push_back(std::move(node));
  return id;
}

Id Builder::list(List contents) {
  const Id id = integers({});
  lists_[id] = std::move(contents);
  return id;
}

Id Builder::integers(const Integers& values, DataType type) {
  return constant(tensor_of({type, {values.size()}}, values));
}

Id Builder::scalar(double value, DataType type) {
  if (type == DataType::F32)
    return constant(Tensor::from({}, std::array{static_cast<float>(value)}));
  return constant(tensor_of({type}, std::array{static_cast<std::int64_t>(value)}));
}

Id Builder::filled(const Shape& shape, double value, DataType type) {
  return expand(scalar(value, type), shape);
}

Ids Builder::add_all(Kind kind, Ids inputs) {
  if (graph.nodes.size() >= max_nodes)
    throw FileError("expected at most " + std::to_string(max_nodes) +
                    " nodes, with loops unrolled");
  std::visit(
      [&](auto& own) {
        if constexpr (requires { own.is_half; }) own.is_half = own.is_half || in_half;
      },
      kind);
  Node node{std::move(kind), std::move(inputs), {}, origin};
  const std::optional<Key> key = graph.folds != nullptr ? key_of_fold(graph, node) : std::nullopt;
  if (key) {
    auto& [earlier, own] = *graph.folds;
    own.insert(earlier.extract(*key));
    if (const auto found = own.find(*key); found != own.end()) return {constant(found->second)};
  }
  const std::vector<TensorInfo> results = infer(node);
  Checker check;
  for (const TensorInfo& result : results) {
    Shape sizes = result.shape;
    std::ranges::replace(sizes, 0, 1);
    check.size("output", sizes);
    check.within("output", "a rank", sizes.size(), 0, 2 * max_rank);
    node.outputs.push_back(placeholder(result));
  }
  check.raise();
  if (thorough) check_weights(node);
  check_bound(node);

  if (const ConstantPtr folded = fold(node)) {
    graph.values[node.outputs[0]].constant = folded;
    if (key) graph.folds->own.emplace(*key, folded);
    if (std::ranges::none_of(node.inputs, [&](Id id) { return graph.comes_from_shapes(id); }))
      return node.outputs;
  }
  for (const Id id : node.outputs) graph.values[id].producer = graph.nodes.size();
  return graph.nodes.emplace_back(std::move(node)).outputs;
}

std::vector<TensorInfo> Builder::infer(const Node& node) {
  try {
    return Graph::infer(node.kind, graph.infos(node.inputs));
  } catch (const InvalidArgument&) {
    need_ = graph.size_need(node);
    throw;
  }
}

void Builder::needs(Id id, std::size_t axis, std::size_t size) {
  if (shape(id).at(axis) < size) need_ = {id, axis, size};
}

void Builder::check_bound(const Node& node) {
  const std::optional<Bound> bound = graph.bound(node);
  if (!bound || !is_constant(bound->value)) return;
  TensorPtr values = known(bound->value, bound->operand)->values();
  try {
    bound->check(*values);
  } catch (const InvalidArgument&) {
    std::size_t reach = 0;
    for (const std::int64_t index : integers_of(*values))
      reach = std::max(reach, size_to_hold(index));
    if (const auto* gather = node.as<Gather>()) needs(node.inputs[0], gather->axis, reach);
    if (const auto* scatter = node.as<Scatter>()) needs(node.inputs[0], scatter->axis, reach);
    throw;
  }
  // Indices are checked again with every change of the graph, so they are computed only once.
  ConstantPtr& indices = graph.values[bound->value].constant;
  if (indices->depth > 0 && !indices->element)
    indices =
        std::make_shared<Constant>(Constant{indices->info, indices->key, [=] { return values; }});
}

void Builder::check_weights(const Node& node) const {
  const auto values = [&](std::size_t slot) { return known(node.inputs[slot], "weights")->copy(); };
  if (const auto* recurrence = node.as<Recurrence>()) recurrence->cell->checked_params();
  const auto is_float = [&](Id id) { return type(id) == DataType::F32; };
  if (const auto* dense = node.as<Dense>();
      dense != nullptr && !std::ranges::all_of(node.inputs, is_float)) {
    const TensorInfo& input = graph.info(node.inputs[0]);
    validated(dense->params(with_shape(input, {input.shape.back()}), values(1), values(2)));
  }
  if (const auto* convolution = node.as<Convolve>()) {
    Convolution2dParams params = convolution->params(graph.infos(node.inputs));
    params.weights = values(1);
    params.bias = values(2);
    validated(params);
  }
}

ConstantPtr Builder::fold(const Node& node) {
  // Layers with weights stay nodes, so that passes find them and the device computes them.
  if (node.as<Dense>() != nullptr || node.as<Convolve>() != nullptr ||
      !std::ranges::all_of(node.inputs, [&](Id id) { return id != none && is_constant(id); })) {
    return {};
  }
  const TensorInfo& output = graph.info(node.outputs[0]);
  if (node.as<Reshape>() != nullptr && output.elements() <= small_constant) {
    if (const Constant& input = *graph.values[node.inputs[0]].constant; input.depth == 0)
      return make_constant({output, input.values()->data});
  }
  TaskList task_list;
  StridedViews places;
  double room = max_growth;
  for (const Id id : node.inputs) {
    const ConstantPtr& input = graph.values[id].constant;
    places.push_back(task_list.constant(input));
    room += input->element ? 0 : real(input->info.elements());
  }
  const bool uniform = only_views(node) && graph.values[node.inputs[0]].constant->element;
  const std::optional<StridedView> result = graph.lower(node, task_list, places);
  double work = uniform ? 0 : real(output.elements());
  for (const Task& task : task_list.tasks) work += task.work() / 2;
  if (!result || work > 4 * room) return {};

  ConstantPtr folded = std::move(task_list).into_constant(*result, output);
  if (folded->depth <= max_lazy_depth || folded->element) return folded;
  folded_bytes_ += folded->depth * output.bytes();
  if (folded_bytes_ > max_lazy_depth * max_folded_bytes)
    throw FileError("expected constants that take at most 512 MiB to compute, got more");
  return make_constant(folded->copy());
}

Ids Builder::refuse(const std::string& reason, const Ids& inputs, std::size_t outputs) {
  Node node{Refused{reason}, inputs, {}, origin};
  for (std::size_t i = 0; i < std::max<std::size_t>(outputs, 1); ++i) {
    node.outputs.push_back(placeholder({}));
    graph.values.back().producer = graph.nodes.size();
    graph.values.back().unknown = true;
  }
  return graph.nodes.emplace_back(std::move(node)).outputs;
}

Ids Builder::add_operator(Origin described, std::size_t outputs, const std::function<Ids()>& make) {
  const Ids inputs = described.inputs;
  const std::size_t own = origin = graph.origins.size();
  graph.origins.push_back(std::move(described));
  Ids results;
  std::optional<std::string> reason;
  bool is_lacking = false;
  need_.reset();
  try {
    if (std::ranges::any_of(inputs,
                            [&](Id id) { return id != none && graph.values[id].unknown; })) {
      reason = "";
    } else {
      ++depth_;
      const std::unique_ptr<std::size_t, void (*)(std::size_t*)> leave(
          &depth_, [](std::size_t* depth) { --*depth; });
      results = make();
    }
  } catch (const InvalidArgument& error) {
    reason = join_names(error.problems(), "; ");
    for (const Id id : inputs) {
      for (std::size_t axis = 0; id != none && !is_constant(id) && axis < rank(id); ++axis)
        needs(id, axis, 1);
    }
  } catch (const Unsupported& error) {
    reason = error.what();
    is_lacking = dynamic_cast<const Lacking*>(&error) != nullptr && depth_ == 0;
  }
  origin = own;
  if (reason) {
    results = refuse(*reason, inputs, outputs);
    auto& refused = std::get<Refused>(graph.nodes.back().kind);
    refused.need = std::exchange(need_, {});
    refused.is_lacking = is_lacking;
  }
  return graph.origins[own].outputs = results;
}

std::size_t Builder::axis_in(std::int64_t axis, std::size_t rank) {
  if (axis < -signed_size(rank) || axis >= signed_size(rank))
    throw InvalidArgument("axis", "one of " + std::to_string(rank), std::to_string(axis));
  return static_cast<std::size_t>(axis < 0 ? axis + signed_size(rank) : axis);
}

ConstantPtr Builder::known(Id id, const char* operand) const {
  if (id == none) throw InvalidArgument(operand, "a tensor", "none");
  if (const ConstantPtr& values = graph.values[id].constant) {
    if (values->element && values->info.elements() > 4 * max_growth)
      throw InvalidArgument(operand, "values that the file holds",
                            "one, repeated to " + to_string(values->info.shape));
    if (graph.comes_from_shapes(id)) graph.origins.at(origin).sizes_read.push_back(id);
    return values;
  }
  // The host computes only with integers, and rearranges floats. So no layer ever runs there.
  Ids leaves{id};
  bool possible = true;
  for (const std::size_t place : graph.ancestors({id})) {
    const Node& node = graph.nodes[place];
    leaves.insert(leaves.end(), node.inputs.begin(), node.inputs.end());
    possible = possible && (node.only_moves() || is_constant(node.outputs[0]) ||
                            std::ranges::none_of(node.inputs, [&](Id input) {
                              return input == none ||
                                     (type(input) == DataType::F32 && !is_constant(input));
                            }));
  }
  Indices needed;
  for (std::size_t i = 0; possible && i < graph.inputs.size(); ++i) {
    if (std::ranges::count(leaves, graph.inputs[i]) > 0 && !is_constant(graph.inputs[i]))
      needed.push_back(i);
  }
  if (needed.empty())
    throw InvalidArgument(operand, "a constant or an input", "a value that the model computes");
  throw ValuesNeeded(needed);
}

Integers Builder::known_integers(Id id, const char* operand) const {
  const ConstantPtr values = known(id, operand);
  require(values->info.type != DataType::F32 && values->info.elements() <= 65536, operand,
          "a few integers", values->info);
  return integers_of(values->copy());
}

Integers Builder::known_sizes(Id id) const {
  Integers sizes = known_integers(id, "shape");
  if (graph.comes_from_shapes(id)) graph.origins[origin].sizes_read.pop_back();
  return sizes;
}

double Builder::known_number(Id id, const char* operand) const {
  const ConstantPtr values = known(id, operand);
  require(values->info.elements() == 1, operand, "one value", values->info);
  return element_at(values->copy(), 0);
}

Shape Builder::to_shape(const Integers& sizes, const char* operand) {
  Shape shape;
  for (const std::int64_t size : sizes) {
    if (size < 0 || size > signed_size(max_elements))
      throw InvalidArgument(operand, "values from 0 to " + std::to_string(max_elements),
                            std::to_string(size));
    shape.push_back(static_cast<std::size_t>(size));
  }
  return shape;
}

}  // namespace qlstm::graph
