#include "exec/planner.hpp"

namespace qlstm::graph {
namespace {

constexpr std::size_t max_plans = 64;
/// Each of these may hold weights of its own.
constexpr std::size_t max_plans_on_values = 8;

std::string pattern_of(const Port& port) {
  return "shape [" +
         join(all_axes(port.info.shape.size()),
              [&](std::size_t axis) {
                return std::ranges::count(port.free_axes, axis) > 0
                           ? "any"
                           : std::to_string(port.info.shape[axis]);
              }) +
         "]";
}

bool fits(const Shape& shape, const Port& port) {
  if (shape.size() != port.info.shape.size()) return false;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (shape[axis] != port.info.shape[axis] && std::ranges::count(port.free_axes, axis) == 0)
      return false;
  }
  return true;
}

}  // namespace

Planner::Planner(const CompileContext& context, SourcePtr source, const ModelOptions& options)
    : model_(std::move(source), options),
      resources_(context),
      needs_values_(model_.inputs().size()) {
  if (model_.has_free_axes()) return;
  std::list<Tensor> described;
  Given inputs;
  for (const Port& port : model_.inputs())
    inputs.push_back(port.optional ? nullptr : &described.emplace_back(Tensor{port.info}));
  try {
    own_ = plan_for(inputs, false);
  } catch (const InvalidArgument&) {
    if (std::ranges::count(needs_values_, true) == 0) throw;
  }
}

void Planner::check(const Given& inputs) const {
  Checker check;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const Port& port = model_.inputs()[i];
    if (inputs[i] == nullptr) {
      if (!port.optional) check.expect(false, port.name, "an input of " + pattern_of(port), "none");
      continue;
    }
    const TensorInfo& given = inputs[i]->info;
    if (given.type != port.info.type && storage_name(given.type) != storage_name(port.info.type))
      check.expect(false, port.name, storage_name(port.info.type), storage_name(given.type));
    if (!fits(given.shape, port))
      check.expect(false, port.name, pattern_of(port), to_string(given.shape));
    needs_values_[i] ? check.filled(port.name, *inputs[i]) : check.size(port.name, given.shape);
  }
  check.raise();
}

Key Planner::key_of(const Given& inputs, bool observed) const {
  Key key = Key::of(observed);
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    key.add(inputs[i] != nullptr ? Key::of(inputs[i]->info.shape) : Key());
    if (inputs[i] != nullptr && needs_values_[i]) key.add(inputs[i]->data);
  }
  return key;
}

Plan Planner::build(const Given& inputs, bool observed) {
  Request request{.thorough = plans_.empty()};
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    request.shapes.push_back(inputs[i] != nullptr ? std::optional(inputs[i]->info.shape)
                                                  : std::nullopt);
    request.values.push_back(
        inputs[i] != nullptr && needs_values_[i] ? std::make_shared<Tensor>(*inputs[i]) : nullptr);
  }
  const Graph graph =
      model_.graph_for(request, observed ? Specializer::observed : Specializer::ready);
  try {
    graph.require_support();
  } catch (const Unsupported& error) {
    if (!model_.has_free_axes()) throw;
    const auto shape = [](const std::optional<Shape>& given) {
      return given ? to_string(*given) : "none";
    };
    throw Unsupported("with inputs " + join(request.shapes, shape) + ", " + error.what());
  }
  Plan plan = make_plan(graph, resources_, model_.has_free_axes());
  for (std::size_t i = 0; i < plan.outputs.size(); ++i)
    plan.outputs[i].operand.name = model_.source().outputs[i].name;
  return plan;
}

std::shared_ptr<const Plan> Planner::plan_for(const Given& inputs, bool observed) {
  const std::lock_guard lock(planning_);
  for (;;) {
    check(inputs);
    const Key key = key_of(inputs, observed);
    if (const auto known =
            std::ranges::find_if(plans_, [&](const auto& entry) { return entry.first == key; });
        known != plans_.end()) {
      plans_.splice(plans_.begin(), plans_, known);
      return known->second;
    }
    try {
      plans_.emplace_front(key, std::make_shared<Plan>(build(inputs, observed)));
    } catch (const ValuesNeeded& needed) {
      for (const std::size_t input : needed.inputs) needs_values_[input] = true;
      continue;
    }
    bool holds_weights = false;
    for (std::size_t i = 0; i < inputs.size(); ++i)
      holds_weights |=
          needs_values_[i] && inputs[i] != nullptr && inputs[i]->info.elements() > small_constant;
    while (plans_.size() > (holds_weights ? max_plans_on_values : max_plans)) plans_.pop_back();
    resources_.weights.forget_unused();
    return plans_.front().second;
  }
}

void Planner::submit(const Plan& plan, const Frame& frame) {
  const std::lock_guard lock(launching_);
  for (const auto& step : plan.steps) step(frame);
}

}  // namespace qlstm::graph
