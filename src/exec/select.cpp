#include <algorithm>

#include "exec/step_builder.hpp"

namespace qlstm::graph {
namespace {

HostCheck host_check(const Graph& graph, const Node& reader, const Bound& bound) {
  HostCheck check{.bound = bound, .owner = graph.origins[reader.origin].label()};
  ValuePlaces places(graph, check.task_list);
  places.place_inputs();
  for (const std::size_t place : graph.ancestors({bound.value})) {
    const Node& node = graph.nodes[place];
    places.set(node.outputs, {graph.lower(node, check.task_list, places.of(node.inputs)).value()});
  }
  check.result = check.task_list.dense(places.of(bound.value));
  return check;
}

bool has_sequence(const Graph& graph) {
  return std::ranges::any_of(graph.nodes, [&](const Node& node) {
    const auto* kind = node.as<Recurrence>();
    return kind != nullptr && graph.info(node.outputs[0]).shape[kind->time_axis()] != 1;
  });
}

/// A stack is one launch, whose buffers also hold the table, the arena and the session's state.
std::size_t most_ends(const Selection& selection) {
  std::size_t most = SIZE_MAX;
  for (const Step& step : selection.steps) {
    if (const auto* call = std::get_if<StackCall>(&step.work)) {
      const auto states = std::ranges::count(call->layers, true, &StackCall::Layer::keeps_state);
      most = std::min(most, static_cast<std::size_t>(TASK_BUFFERS - 4 - states));
    }
  }
  return most;
}

/// Makes an End of each block that is all of an input or output.
void find_ends(Selection& selection, const std::set<std::size_t>& needs_slack) {
  std::vector<IoTensor*> slots;
  for (std::optional<IoTensor>& input : selection.inputs) {
    if (input) slots.push_back(&*input);
  }
  for (IoTensor& output : selection.outputs) slots.push_back(&output);
  const std::size_t most = most_ends(selection);
  for (std::size_t i = 0; i < slots.size() && selection.ends.size() < most; ++i) {
    const std::size_t block = selection.kept[i].block;
    const std::size_t bytes = slots[i]->operand.info.bytes();
    slots[i]->is_whole_end = bytes > 0 && bytes == selection.blocks[block].bytes &&
                             selection.end_of(block) == none && !needs_slack.contains(block);
    if (slots[i]->is_whole_end) selection.ends.push_back({block});
  }
  for (std::size_t i = 0; i < slots.size(); ++i)
    slots[i]->end = selection.end_of(selection.kept[i].block);
}

TaskMode task_mode(const Target& target, const Preferences& preferences, PlanOptions options) {
  using enum TaskMode;
  if (target.wide_lanes() || target.short_loops) return listed;
  for (const TaskMode mode : {compiled, interpreted_chain, listed}) {
    if (preferences.forces(route_of(mode))) return mode;
  }
  if (!target.gpu()) return listed;
  if (options.is_lasting && !preferences.has_failed(route_of(compiled)) &&
      !preferences.forces("compiled_map"))
    return compiled;
  return interpreting_mode(preferences);
}

}  // namespace

void ValuePlaces::place_inputs() {
  for (const Id id : graph_.inputs) {
    const bool given = id != none && !graph_.values[id].constant;
    const StridedView place = task_list_.fresh(given ? graph_.info(id).type : DataType::F32,
                                               given ? graph_.info(id).shape : Shape());
    if (given) places_[id] = place;
  }
}

StridedView ValuePlaces::of(Id id) {
  if (id == none) return {};
  if (!places_[id]) places_[id] = task_list_.constant(graph_.values[id].constant);
  return places_[id].value();
}

StridedViews ValuePlaces::of(const Ids& ids) {
  StridedViews all;
  for (const Id id : ids) all.push_back(of(id));
  return all;
}

void ValuePlaces::set(const Ids& ids, const StridedViews& places) {
  for (std::size_t i = 0; i < ids.size(); ++i) places_[ids[i]] = places[i];
}

void ValuePlaces::add(StepBuilder& builder, const Node& node) {
  if (places_[node.outputs[0]]) return;
  if (node.as<Recurrence>() != nullptr)
    return set(node.outputs, add_recurrence(builder, *this, node));
  set(node.outputs,
      (node.as<Loop>() != nullptr ? add_loop_steps : add_layer)(builder, node, of(node.inputs)));
}

std::size_t StepBuilder::session_block(SessionBuffer buffer) {
  selection.session_buffers[task_list.blocks.size()] = buffer;
  task_list.blocks.emplace_back();
  return task_list.blocks.size() - 1;
}

StridedViews StepBuilder::choose(std::string problem, std::vector<Candidate> candidates) {
  std::vector<Route> routes;
  routes.reserve(candidates.size());
  for (Candidate& candidate : candidates)
    routes.push_back(std::exchange(candidate.route, {candidate.route.name}));
  source_.choice = selection.choices.size();
  const Choice& choice =
      selection.choices.emplace_back(preferences.choose(std::move(problem), std::move(routes)));
  if (choice.ranked.empty()) throw Unsupported("no route fits a " + choice.problem);
  return std::ranges::find_if(
             candidates,
             [&](const Candidate& own) { return own.route.name == choice.ranked[0].name; })
      ->add();
}

void StepBuilder::take_tasks() {
  for (Task& task : std::exchange(task_list.tasks, {})) {
    Step& step =
        selection.steps.emplace_back(Step{.sources = {source_}, .written = {task.output.block}});
    for (const StridedView& operand : task.operands) step.read.push_back(operand.block);
    std::get<TaskLaunch>(step.work).tasks.push_back(std::move(task));
  }
}

void StepBuilder::start_origin(std::size_t origin) {
  take_tasks();
  source_ = {origin};
}

void StepBuilder::call(decltype(Step::work) work, const StridedViews& inputs,
                       const StridedViews& outputs, const Indices& touched) {
  Step step{.work = std::move(work), .sources = {source_}, .written = touched};
  for (const StridedView& input : inputs)
    step.read.push_back(step.operands.emplace_back(task_list.dense(input)).block);
  for (const StridedView& output : outputs)
    step.written.push_back(step.operands.emplace_back(output).block);
  // The copies ahead of a call are not its route's work.
  const StepSource own = std::exchange(source_, {source_.origin});
  take_tasks();
  source_ = own;
  selection.steps.push_back(std::move(step));
}

Selection select_steps(const Graph& graph, const Target& target, const Preferences& preferences,
                       PlanOptions options, WeightStore& store) {
  StepBuilder builder(graph, target, preferences, options, store);
  Selection& plan = builder.selection;
  TaskList& task_list = builder.task_list;
  const std::size_t table_rows = options.table_rows;
  if (target.nvidia()) task_list.most_parts = 32;
  plan.tasks = task_mode(target, preferences, options);
  plan.wants_door = preferences.low_latency && target.nvidia() && table_rows == 0 &&
                    !graph.observed && !preferences.separates_layers &&
                    !(options.any_length && has_sequence(graph));
  ValuePlaces places(graph, task_list);
  places.place_inputs();
  const auto copied = [&](const StridedView& place) {
    StridedView copy = task_list.fresh(place.type, place.shape);
    task_list.copy(copy, place);
    return copy;
  };

  // The streams' rows: 0 for those to read, and 1 for those to write.
  const auto rows_in_tables = [&](std::size_t which) {
    return places.of(graph.table_rows).slice(0, which, 1).transposed({1, 0});
  };

  StridedViews variables;  // Where each is written.
  Indices copies;
  while (table_rows == 0 && !graph.variables.empty() && copies.size() < 2)
    copies.push_back(builder.session_block({SessionBuffer::variable, copies.size()}));
  for (const Variable& variable : graph.variables) {
    const TensorInfo& info = graph.info(variable.read);
    if (table_rows > 0) {
      const std::size_t block = builder.session_block({SessionBuffer::variable, variables.size()});
      const StridedView table = StridedView::dense(block, info.type, {table_rows, info.shape[1]});
      const StridedView rows = task_list.fresh(info.type, info.shape);
      variables.push_back(table.transposed({1, 0}).with_axis(0, info.shape[0]));
      task_list.add({GATHER_TASK, rows, {variables.back(), rows_in_tables(0)}});
      places.set({variable.read}, {rows});
      continue;
    }
    StridedView own = StridedView::dense(copies[0], info.type, info.shape);
    own.start = signed_size(plan.variable_offsets.back() / element_size(info.type));
    plan.variable_offsets.push_back(plan.variable_offsets.back() + round_up(info.bytes(), 256));
    places.set({variable.read}, {own});
    variables.emplace_back(own).block = copies[1];
    if (!graph.values[variable.initial].constant)
      throw Unsupported("a variable's initial value is too large");
    plan.file_variables += variable.name.empty() ? 1 : 0;
    plan.variables.push_back(graph.values[variable.initial].constant);
  }
  const std::vector<bool> on_host = graph.values_on_host();
  for (const Node& node : graph.nodes) {
    if (const auto bound = graph.bound(node);
        bound && on_host[bound->value] && !graph.values[bound->value].constant)
      plan.checks.push_back(host_check(graph, node, *bound));
    builder.start_origin(node.origin);
    places.add(builder, node);
  }
  builder.start_origin(none);
  if (graph.extremes != none)
    builder.call(CheckCall{graph.checks}, {places.of(graph.extremes)}, {});
  plan.may_refuse |= graph.extremes != none;
  plan.is_awaited = !graph.awaited.empty();
  plan.timing = graph.timing;
  if (graph.timing.positions() > 1)
    plan.next_position = graph.timing.position_in(
        graph.values[graph.variables[plan.file_variables].written].constant->values()->data);
  for (std::size_t i = 0; i < variables.size(); ++i) {
    const StridedView written = places.of(graph.variables[i].written);
    table_rows > 0 ? task_list.add({SCATTER_TASK, variables[i], {written, rows_in_tables(1)}})
                   : task_list.copy(variables[i], written);
  }

  const auto slot = [&](Id id, const std::string& name = {}, std::size_t index = 0) {
    const StridedView place = places.of(id);
    builder.start_origin(graph.producer(id) != nullptr ? graph.producer(id)->origin : none);
    // A tick downloads its outputs as one range, so there each has a block to itself.
    const bool stays =
        !task_list.blocks[place.block].constant && !plan.session_buffers.contains(place.block) &&
        (table_rows == 0 || (graph.info(id).bytes() == task_list.blocks[place.block].bytes &&
                             std::ranges::count(plan.kept, place.block, &StridedView::block) == 0));
    plan.kept.push_back(stays ? task_list.dense(place) : copied(place));
    return IoTensor{{name, graph.info(id)}, 0, index};
  };
  for (const Id id : graph.inputs)
    plan.inputs.push_back(id != none && !graph.values[id].constant ? std::optional(slot(id))
                                                                   : std::nullopt);
  for (const Id id : graph.outputs) plan.outputs.push_back(slot(id));
  for (const Origin& origin : graph.origins) {
    const Id id = graph.observed && !origin.outputs.empty() ? origin.outputs[0] : none;
    if (id != none && !graph.values[id].constant)
      plan.observed.push_back(slot(id, origin.name, origin.index));
  }

  builder.start_origin(none);
  plan.blocks = std::move(task_list.blocks);
  if (table_rows == 0 && !graph.observed) find_ends(plan, builder.needs_slack);
  return std::move(plan);
}

}  // namespace qlstm::graph
