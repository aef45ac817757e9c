#include "exec/plan.hpp"

#include <algorithm>

#include "base/loaded_file.hpp"
#include "device/context_impl.hpp"
#include "device/queue.hpp"

namespace qlstm::graph {
namespace {

/// Finds a block's memory in a call.
struct Binding {
  BufferView in(const SessionMemory& memory) const {
    if (constant != nullptr) return {constant, within};
    if (session && session->kind == SessionBuffer::variable)
      return {memory.variables[session->index].get(), within};
    if (session) {
      const BufferView state = memory.cells[session->index]->buffers().output_state();
      return {state.memory, state.offset + within};
    }
    if (end != none && memory.ends[end].memory != nullptr)
      return {memory.ends[end].memory, memory.ends[end].offset + within};
    return {memory.arena.get(), in_arena + within};
  }

  std::size_t within = 0;  ///< The bytes from the block's start.
  cl_mem constant = nullptr;
  std::optional<SessionBuffer> session{};
  std::size_t end = none;
  std::size_t in_arena = 0;
};

Buffer upload_with_slack(const CompileContext& context, const Constant& constant) {
  const TensorPtr values = constant.values();
  const std::size_t bytes = values->data.size();
  Buffer buffer = context.allocate(bytes + task_slack);
  if (bytes > 0) write(context, {buffer.get()}, values->data);
  return buffer;
}

Binding bind_block(std::size_t block, std::size_t within, const Selection& selection,
                   Resources& resources, Plan& plan) {
  if (selection.in_arena(block))
    return {.within = within, .end = selection.end_of(block), .in_arena = selection.offsets[block]};
  const ConstantPtr& constant = selection.blocks[block].constant;
  if (!constant) return {.within = within, .session = selection.session_buffers.at(block)};
  const auto buffer = resources.weights.share(
      constant->key, [&] { return upload_with_slack(resources.context, *constant); });
  plan.shared.push_back(buffer);
  return {within, buffer->get()};
}

void bind_loop(const LoopMark& mark, const std::vector<Binding>& condition,
               const CompileContext& context, Plan& plan) {
  const std::size_t place = plan.launches.size();
  if (!mark.is_start) {
    const auto is_open = [](const auto& entry) { return entry.second.end == 0; };
    std::find_if(plan.loops.rbegin(), plan.loops.rend(), is_open)->second.end = place;
    return;
  }
  Plan::Repetition& loop = plan.loops[place] = {mark};
  if (condition.empty()) return;
  loop.holds = [context, flag = condition[0]](const SessionMemory& memory) {
    std::byte value{};
    read(context, flag.in(memory), {&value, 1});
    return value != std::byte{};
  };
}

void submit_steps(const Plan& plan, std::size_t first, std::size_t end,
                  const CompileContext& context, const SessionMemory& memory) {
  ContextImpl& owner = ContextImpl::of(context);
  for (std::size_t i = first; i < end; ++i) {
    plan.launches[i](memory);
    if (memory.after_step) memory.after_step(i);
    if (owner.profiling) owner.label_profile(plan.steps[i].label());
    const auto found = plan.loops.find(i);
    if (found == plan.loops.end()) continue;
    const auto& [start, holds, last] = found->second;
    for (std::size_t trip = 0; !holds || holds(memory); ++trip) {
      if (trip == start.trips && start.is_limited)
        throw InvalidArgument(start.owner, "an end within " + std::to_string(trip) + " trips",
                              "none");
      if (trip == start.trips) break;
      submit_steps(plan, i + 1, last, context, memory);
      // A driver's queue would otherwise grow with the trips.
      if (trip % 256 == 255) backend_of(context).finish();
    }
    i = last;
  }
}

void bind_step(const Step& step, Launcher launcher, const Selection& selection,
               Resources& resources, Plan& plan) {
  std::vector<Binding> bindings;
  for (const StridedView& place : step.operands)
    bindings.push_back(bind_block(place.block, byte_start(place), selection, resources, plan));
  const auto* launch = std::get_if<TaskLaunch>(&step.work);
  const auto* stack = std::get_if<StackCall>(&step.work);
  for (const std::size_t block : launch != nullptr  ? launch->blocks
                                 : stack != nullptr ? stack->blocks
                                                    : Indices())
    bindings.push_back(bind_block(block, 0, selection, resources, plan));
  if (const auto* mark = std::get_if<LoopMark>(&step.work))
    bind_loop(*mark, bindings, resources.context, plan);
  plan.launches.emplace_back([bindings = std::move(bindings),
                              launcher = std::move(launcher)](const SessionMemory& memory) {
    TaskBuffers views;
    std::ranges::transform(bindings, views.begin(),
                           [&](const Binding& own) { return own.in(memory); });
    launcher(memory, std::span(views).first(bindings.size()));
  });
}

/// Nothing if a route has failed, and another is to be selected.
std::optional<Plan> compile_and_bind(const Selection& selection, Resources& resources,
                                     std::vector<std::string>& notes) {
  if (const Target& target = target_of(resources.context); target.gpu()) {
    std::vector<KernelSpec> kernels;
    for (const Step& step : selection.steps)
      std::ranges::move(kernels_of(step, selection, target), std::back_inserter(kernels));
    backend_of(resources.context).expect_kernels(kernels);
  }
  const LastRead packing;
  Plan plan{selection};
  for (CellUse& use : plan.cells) pack_cell(use, resources);
  const Buffer table =
      selection.task_table.empty() ? Buffer() : upload(resources.context, selection.task_table);
  try {
    if (!selection.chain.files.empty())
      plan.chain = std::make_shared<ChainKernel>(resources.context, selection.chain);
  } catch (const DeviceError& error) {
    const std::string route = route_of(selection.tasks);
    if (resources.preferences.forces(route)) throw;
    resources.preferences.failed.emplace("plan", route);
    notes.push_back(route + " gave way: " + error.what());
    return {};
  }
  for (const Step& step : selection.steps) {
    Launcher launcher;
    try {
      launcher = compile_step(step, selection, table, resources, plan);
    } catch (const DeviceError& error) {
      const std::size_t index = step.sources[0].choice;
      if (index == none || selection.choices[index].ranked.size() < 2 ||
          !resources.preferences.trial.first.empty())
        throw;
      const Choice& choice = selection.choices[index];
      resources.preferences.failed.emplace(choice.problem, choice.ranked[0].name);
      notes.push_back(choice.ranked[0].name + " gave way: " + error.what());
      return {};
    }
    bind_step(step, std::move(launcher), selection, resources, plan);
  }
  return plan;
}

/// Zeros serve as every input.
double microseconds_of(const Plan& plan, const CompileContext& context) {
  SessionMemory memory{.arena = context.allocate(plan.arena_bytes),
                       .ends = std::vector<BufferView>(plan.ends.size())};
  fill(context, {memory.arena.get()}, plan.arena_bytes, 0);
  for (const CellUse& use : plan.cells)
    memory.cells.push_back(std::make_shared<CellState>(context, use));
  memory.variables = allocate_variables(context, plan);
  return microseconds_per_call(context, [&] { plan.submit(context, memory); });
}

}  // namespace

Resources::Resources(const CompileContext& owner, const ModelOptions& options)
    : context(owner),
      preferences{.tuning = tuning_of(owner),
                  .separates_layers = ContextImpl::of(owner).times_layers,
                  .low_latency = options.low_latency},
      scratch(owner, convolution_workspace_bytes) {
  preferences.force(options.routes);
}

std::vector<std::string> SessionMemory::schedules() const {
  std::vector<std::string> lines;
  for (const auto& cell : cells)
    lines.push_back("operator " + std::to_string(cell->use().index) + ": " + cell->schedule());
  return lines;
}

std::vector<std::string> SessionMemory::fallbacks(const CompileContext& context,
                                                  const std::vector<std::string>& of_plan) const {
  std::vector<std::string> lines = backend_of(context).notes;
  const auto add = [&](const std::vector<std::string>& more) {
    for (const std::string& line : more) {
      if (std::ranges::count(lines, line) == 0) lines.push_back(line);
    }
  };
  add(of_plan);
  for (const auto& cell : cells) add(cell->fallbacks());
  return lines;
}

void Plan::submit(const CompileContext& context, const SessionMemory& memory) const {
  submit_steps(*this, 0, launches.size(), context, memory);
}

BufferView Plan::view(const IoTensor& slot, const SessionMemory& memory) const {
  if (slot.end == none) return {memory.arena.get(), slot.offset};
  const std::size_t start = ends[slot.end].offset;
  return Binding{.within = slot.offset - start, .end = slot.end, .in_arena = start}.in(memory);
}

std::vector<Buffer> allocate_variables(const CompileContext& context, const PlanLayout& plan) {
  if (plan.variables.empty()) return {};
  const std::size_t bytes = plan.variable_offsets.back() + task_slack;
  std::vector blocks{context.allocate(bytes), context.allocate(bytes)};
  reset_variables(context, plan, blocks[0]);
  return blocks;
}

void reset_variables(const CompileContext& context, const PlanLayout& plan, const Buffer& block) {
  std::vector<std::byte> all(plan.variable_offsets.back() + task_slack);
  for (std::size_t i = 0; i < plan.variables.size(); ++i)
    copy_bytes(plan.variables[i]->values()->data, &all[plan.variable_offsets[i]]);
  write(context, {block.get()}, all);
}

Plan make_plan(const Graph& graph, Resources& resources, PlanOptions options) {
  const Target& target = target_of(resources.context);
  for (const Node& node : graph.nodes) {
    if (node.as<Loop>() != nullptr && node.as<Loop>()->is_guessed)
      throw Unsupported(graph.origins[node.origin].label() +
                        ": its trips decide the sizes of its results, so it takes only plain "
                        "calls: no pool, no other sizes and no continuous state");
  }
  for (std::vector<std::string> notes;;) {
    Selection selection =
        select_steps(graph, target, resources.preferences, options, resources.weights);
    rewrite_steps(selection, target, resources.preferences);
    if (std::optional<Plan> plan = compile_and_bind(selection, resources, notes)) {
      plan->steps = describe_steps(selection, graph, target);
      std::ranges::copy(notes, std::back_inserter(plan->fallbacks));
      return std::move(*plan);
    }
  }
}

void tune_routes(const Graph& graph, Resources& resources, PlanOptions options) {
  const Target& target = target_of(resources.context);
  Preferences& preferences = resources.preferences;
  options.is_lasting = false;  // Each trial would compile its own tasks.
  // This one keeps the packed weights from trial to trial.
  const Plan planned = make_plan(graph, resources, options);
  if (planned.may_refuse) return;  // Zeros may be no valid input.
  Selection selection = select_steps(graph, target, preferences, options, resources.weights);
  rewrite_steps(selection, target, preferences);
  for (const Choice& choice : selection.choices) {
    std::vector<std::string> names;
    for (const Route& route : choice.ranked) {
      if (names.empty() || route.cost.tier != Tier::last_resort) names.push_back(route.name);
    }
    tuning_of(resources.context).measure(choice.problem, names, [&](std::size_t route) {
      preferences.trial = {choice.problem, names[route]};
      return microseconds_of(make_plan(graph, resources, options), resources.context);
    });
    preferences.trial = {};
  }
}

}  // namespace qlstm::graph
