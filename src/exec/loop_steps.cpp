// A loop's body is selected once, between two marks. Its states lie in blocks of their own, which
// each trip ends by overwriting.

#include <algorithm>

#include "exec/step_builder.hpp"

namespace qlstm::graph {
namespace {

/// One state's next value may be another's last one.
void pass_on(TaskList& task_list, const StridedViews& states, StridedViews next) {
  for (std::size_t i = 0; i < states.size(); ++i) {
    if (next[i] == states[i] || std::ranges::count(states, next[i].block, &StridedView::block) == 0)
      continue;
    const StridedView old = std::exchange(next[i], task_list.fresh(next[i].type, next[i].shape));
    task_list.copy(next[i], old);
  }
  for (std::size_t i = 0; i < states.size(); ++i) {
    if (next[i] != states[i]) task_list.copy(states[i], next[i]);
  }
}

}  // namespace

StridedViews add_loop_steps(StepBuilder& builder, const Node& node, const StridedViews& inputs) {
  const Loop& loop = *node.as<Loop>();
  const Graph& body = *loop.body;
  TaskList& task_list = builder.task_list;
  const auto number = [&](DataType type, std::int64_t value) {
    return task_list.constant(make_constant(tensor_of({type}, std::array{value})));
  };
  const auto own_copy = [&](const StridedView& first) {
    StridedView state = task_list.fresh(first.type, first.shape);
    task_list.copy(state, first);
    return state;
  };
  const StridedView trip = own_copy(number(DataType::S32, 0));
  StridedViews given = inputs;
  given[0] = trip;
  StridedViews outputs;
  for (StridedView& state : std::span(given).subspan(1, loop.states))
    state = outputs.emplace_back(own_copy(state));
  StridedViews states = outputs, tested;
  if (loop.is_open) {
    tested = {own_copy(node.inputs[0] != none ? inputs[0] : number(DataType::BOOL, 1))};
    states.push_back(tested[0]);
  }
  Indices stacks;
  while (outputs.size() + 1 < node.outputs.size()) {
    const TensorInfo& info = builder.graph->info(node.outputs[outputs.size()]);
    stacks.push_back(outputs.emplace_back(task_list.fresh(info.type, info.shape)).block);
  }
  builder.call(LoopMark{true, loop.trips, loop.is_limited, body.origins[0].label()}, tested, {},
               stacks);
  builder.selection.may_refuse |= loop.is_limited;
  const std::size_t first_step = builder.selection.steps.size();
  const std::size_t first_block = task_list.blocks.size();

  const Graph* outer = std::exchange(builder.graph, &body);
  const std::size_t origin = builder.origin();
  ValuePlaces places(body, task_list);
  places.set(body.inputs, given);
  for (const Node& own : body.nodes) {
    places.add(builder, own);
    builder.start_origin(origin);
  }
  builder.graph = outer;
  for (std::size_t i = loop.states; i < outputs.size(); ++i) {
    const StridedView& stack = outputs[i];
    const StridedView entries =
        stack.without_axis(0).with_axis(stack.rank() - 1, loop.room, stack.strides[0]);
    task_list.add({SCATTER_TASK, entries, {places.of(body.outputs[1 + i]), trip}});
  }
  StridedViews next =
      places.of({body.outputs.begin() + 1, iterator_at(body.outputs, 1 + loop.states)});
  if (loop.is_open) next.push_back(places.of(body.outputs[0]));
  pass_on(task_list, states, next);
  const Formula sum{{{code_of(Function::add, true), {0, 1}}}};
  task_list.map(trip, {trip, number(DataType::S32, 1)}, sum);

  // What comes from outside has to last until the last trip has ended.
  builder.call(LoopMark{false}, tested, {});
  std::set<std::size_t> outside;
  for (const Step& step : std::span(builder.selection.steps).subspan(first_step)) {
    outside.insert(step.read.begin(), step.read.end());
    outside.insert(step.written.begin(), step.written.end());
  }
  builder.selection.steps.back().read.assign(outside.begin(), outside.lower_bound(first_block));
  outputs.push_back(trip);
  return outputs;
}

}  // namespace qlstm::graph
