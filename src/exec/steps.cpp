#include "exec/steps.hpp"

#include <algorithm>

namespace qlstm::graph {

void Preferences::force(const std::vector<std::string>& names) {
  if (names.empty()) return;
  std::vector<std::string> known{"interpreter",   "compiled_map",   "window_task",
                                 "winograd_task", "cell_task",      "gemm",
                                 "schedule",      "compiled_tasks", "interpreted_chain"};
  for (std::size_t rank = 0; rank < most_stack_layouts; ++rank)
    known.push_back(wavefront_route(rank));
  std::ranges::copy(convolution_route_names, std::back_inserter(known));
  std::ranges::copy(names_of(tile_offers({1, 1, 1}, {})), std::back_inserter(known));
  std::ranges::copy(schedule_names(), std::back_inserter(known));
  for (const std::string& name : names) {
    if (std::ranges::count(known, name) == 0)
      throw InvalidArgument("routes", "some of " + join(known), "'" + printable(name) + "'");
  }
  forced = names;
}

Choice Preferences::choose(std::string problem, std::vector<Route> routes) const {
  const auto is_free = [&](const Route& route) { return !route.forced && !forces(route.name); };
  if (!std::ranges::all_of(routes, is_free)) std::erase_if(routes, is_free);
  std::erase_if(routes, [&](const Route& route) {
    return !failed.empty() && failed.contains({problem, route.name});
  });
  std::ranges::stable_sort(routes, {}, &Route::cost);
  const std::string winner = trial.first == problem ? trial.second : tuning.winner_of(problem);
  std::stable_partition(routes.begin(), routes.end(),
                        [&](const Route& route) { return route.name == winner; });
  return {std::move(problem), std::move(routes)};
}

void HostCheck::run(const CallInputs& inputs) const {
  std::vector<const std::byte*> given;
  for (const std::optional<exec::TensorView>& input : inputs)
    given.push_back(input ? input->data.data() : nullptr);
  bound.check(task_list.evaluate(result, given), owner);
}

void list_stack_blocks(Step& step) {
  const StackCall& call = std::get<StackCall>(step.work);
  step.read.clear();
  step.written = {call.scratch};
  for (const StackCall::Layer& layer : call.layers) {
    for (std::size_t which = 0; which < LAYER_VIEWS; ++which) {
      if (const std::optional<StridedView>& view = layer.views[which])
        (StackCall::is_result(which) ? step.written : step.read).push_back(view->block);
    }
  }
}

std::vector<KernelSpec> kernels_of(const Step& step, const Selection& selection,
                                   const Target& target) {
  if (step.controls()) return {};
  const auto* launch = std::get_if<TaskLaunch>(&step.work);
  if (launch != nullptr && launch->chain) return {selection.chain};
  if (launch != nullptr && !launch->compiled_map)
    return {task_kernel_spec(target, selection.features_of(*launch))};
  std::vector<KernelSpec> kernels = selection.choices[step.sources[0].choice].ranked[0].kernels;
  // Its buffers were not known when it was offered.
  if (const auto* call = std::get_if<StackCall>(&step.work))
    kernels.back() = stack_kernel(call->problem, call->layout, target);
  return kernels;
}

std::vector<PlanStep> describe_steps(const Selection& selection, const Graph& graph,
                                     const Target& target) {
  std::vector<PlanStep> described;
  for (const Step& step : selection.steps) {
    PlanStep& own = described.emplace_back();
    for (const KernelSpec& kernel : kernels_of(step, selection, target))
      own.kernels.emplace_back(kernel.name);
    for (const auto [origin, choice] : step.sources) {
      if (origin == none) continue;
      PlanStep::Layer& layer = own.layers.emplace_back(
          PlanStep::Layer{graph.origins[origin].index, graph.origins[origin].name, "interpreter"});
      const auto name_tasks = [&] {
        if (layer.route == "interpreter") layer.route = route_of(selection.tasks);
      };
      name_tasks();
      if (const auto* mark = std::get_if<LoopMark>(&step.work))
        layer.route = mark->is_start ? "start_of_loop" : "end_of_loop";
      if (choice == none) continue;
      const std::vector<Route>& ranked = selection.choices[choice].ranked;
      if (selection.choices[choice].is_found_cell)
        layer.name = "recurrence ending in " + layer.name;
      layer.route = ranked[0].name;
      name_tasks();
      if (!ranked[0].variants.empty()) layer.variant = ranked[0].variants[0];
      for (const Route& other : std::span(ranked).subspan(1))
        layer.other_routes.push_back(other.name);
    }
  }
  return described;
}

}  // namespace qlstm::graph
