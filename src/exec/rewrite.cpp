// The passes over a selection's steps.

#include "exec/rewrite.hpp"

#include <algorithm>
#include <cstring>

#include "exec/window_task.hpp"

namespace qlstm::graph {
namespace {

constexpr std::size_t arena_alignment = 256;
/// More would take a driver's compiler many seconds.
constexpr std::ptrdiff_t max_compiled_tasks = 1024;
/// A launch of one work-group has to end long before a display's watchdog would end it.
constexpr std::size_t max_tasks_in_launch = 256;

bool shares_any(const Shape& first, const Shape& second) {
  return std::ranges::find_first_of(first, second) != first.end();
}

/// Whether each element of the block is read only by the part of the task that would replace it.
bool may_overwrite(const Task& task, std::size_t block) {
  const StridedView& output = task.output;
  return task.kind == MAP_TASK &&
         std::ranges::all_of(task.operands, [&](const StridedView& operand) {
           return operand.block != block ||
                  (operand.type == output.type && operand.start == output.start &&
                   operand.strides == output.strides);
         });
}

/// A small task moves ahead of calls that it has nothing to do with, to join other tasks.
void hoist_small_tasks(std::vector<Step>& steps, const Target& target) {
  for (auto own = steps.begin(); own != steps.end(); ++own) {
    if (task_of(*own) == nullptr) continue;
    const auto is_independent_call = [&](const Step& other) {
      return task_of(other) == nullptr && !other.controls() &&
             !shares_any(other.written, own->read) && !shares_any(other.written, own->written) &&
             !shares_any(other.read, own->written);
    };
    auto place = own;
    while (place != steps.begin() && own - place < 8 && is_independent_call(place[-1])) --place;
    if (place != own && place != steps.begin() && task_of(place[-1]) != nullptr &&
        is_small(*task_of(*own), target))
      std::rotate(place, own, own + 1);
  }
}

/// A block takes the room of one whose last use is past, if that is not much too large.
void lay_out_arena(Selection& plan, const Target& target) {
  plan.offsets.assign(plan.blocks.size(), none);
  Indices last_use(plan.blocks.size());
  Indices room(plan.blocks.size());
  for (std::size_t i = 0; i < plan.steps.size(); ++i) {
    for (const Shape* blocks : {&plan.steps[i].read, &plan.steps[i].written}) {
      for (const std::size_t block : *blocks) last_use[block] = i;
    }
  }
  std::multimap<std::size_t, std::size_t> unused;  // Offsets by size.
  const auto place = [&](std::size_t block) {
    if (plan.offsets[block] != none || !plan.in_arena(block)) return;
    const std::size_t bytes =
        round_up(std::max<std::size_t>(plan.blocks[block].bytes, 1), arena_alignment);
    const auto found = unused.lower_bound(bytes);
    if (found == unused.end() || found->first > 4 * bytes) {
      plan.offsets[block] =
          std::exchange(plan.arena_bytes, plan.arena_bytes + (room[block] = bytes));
      return;
    }
    std::tie(room[block], plan.offsets[block]) = *found;
    unused.erase(found);
  };
  for (const StridedView& end : plan.kept) {
    place(end.block);
    last_use[end.block] = none;
  }
  // Groups can repeat a chain's tasks for themselves only if no later task replaces their values.
  const std::size_t lasting_bytes =
      plan.tasks != TaskMode::listed && target.nvidia() ? 16 * KiB : 0;
  std::multimap<std::size_t, std::size_t> ending;  // Tasks that run side by side still use these.
  for (std::size_t i = 0; i < plan.steps.size(); ++i) {
    if (!plan.steps[i].is_beside_previous) unused.merge(ending);
    // On a CPU a map replaces an operand that is done with, whose lines are in the core's cache.
    const Task* task = task_of(plan.steps[i]);
    for (const std::size_t old :
         task != nullptr && target.wide_lanes() ? plan.steps[i].read : Shape()) {
      const std::size_t block = task->output.block;
      if (plan.in_arena(block) && plan.offsets[block] == none && plan.offsets[old] != none &&
          last_use[old] == i && room[old] >= plan.blocks[block].bytes &&
          may_overwrite(*task, old)) {
        std::tie(plan.offsets[block], room[block]) = std::pair(plan.offsets[old], room[old]);
        last_use[old] = none;
      }
    }
    Indices blocks = plan.steps[i].read;
    blocks.insert(blocks.end(), plan.steps[i].written.begin(), plan.steps[i].written.end());
    std::ranges::for_each(blocks, place);
    for (const std::size_t block : blocks) {
      if (!plan.in_arena(block) || last_use[block] != i) continue;
      if (room[block] > lasting_bytes) ending.emplace(room[block], plan.offsets[block]);
      last_use[block] = none;
    }
  }
  plan.arena_bytes += task_slack;
}

void locate_slots(Selection& plan) {
  auto place = plan.kept.begin();
  const auto locate = [&](IoTensor& slot) {
    slot.offset = plan.offsets[place->block] + byte_start(*place);
    ++place;
  };
  for (std::optional<IoTensor>& input : plan.inputs) {
    if (input) locate(*input);
  }
  std::ranges::for_each(plan.outputs, locate);
  std::ranges::for_each(plan.observed, locate);
  for (End& end : plan.ends) {
    end.offset = plan.offsets[end.block];
    end.is_read = std::ranges::any_of(
        plan.steps, [&](const Step& step) { return std::ranges::count(step.read, end.block) > 0; });
  }
}

/// For TaskMode::listed. Packs the tasks into the table, and joins brief ones in a row into one
/// launch.
class TaskJoiner {
 public:
  TaskJoiner(Selection& plan, TaskTable& table, const Target& target,
             const Preferences& preferences)
      : plan_(plan), table_(table), target_(target), preferences_(preferences) {}

  void join() {
    for (Step& step : std::exchange(plan_.steps, {})) {
      if (is_joinable(step)) {
        add(std::move(step));
      } else {
        plan_.steps.push_back(std::move(step));
        is_open_ = false;
      }
    }
  }

 private:
  TaskLaunch& last() { return std::get<TaskLaunch>(plan_.steps.back().work); }

  bool may_join(const Step& step, const Task& task) {
    if (!is_open_ || last().tasks.size() == max_tasks_in_launch ||
        last().tasks[0].is_on_codes() != task.is_on_codes())
      return false;
    if (preferences_.separates_layers &&
        plan_.steps.back().sources[0].origin != step.sources[0].origin)
      return false;
    return table_.has_room(step, last().blocks);
  }

  void add(Step step) {
    Task task = std::move(std::get<TaskLaunch>(step.work).tasks[0]);
    const bool brief = is_brief(task, target_);
    if (brief && may_join(step, task)) {
      absorb(plan_.steps.back(), step);
    } else {
      step.work = TaskLaunch{.first = next_};
      plan_.steps.push_back(std::move(step));
    }
    is_open_ = brief;
    const PackedTask packed = pack_task(
        task, target_, [&](std::size_t block) { return table_.address_of(block, last().blocks); });
    plan_.task_features.add(packed);
    std::memcpy(&plan_.task_table[next_++ * sizeof packed], &packed, sizeof packed);
    last().is_small = last().is_small && is_small(task, target_);
    last().tasks.push_back(std::move(task));
  }

  Selection& plan_;
  TaskTable& table_;
  const Target& target_;
  const Preferences& preferences_;
  std::size_t next_ = 0;
  bool is_open_ = false;  ///< The last step is a launch that others may join.
};

void find_last_writers(Selection& plan) {
  auto view = plan.kept.end() - std::ssize(plan.outputs) - std::ssize(plan.observed);
  for (IoTensor& output : plan.outputs) {
    const std::size_t block = view++->block;
    for (std::size_t i = 0; i < plan.steps.size(); ++i) {
      if (std::ranges::count(plan.steps[i].written, block) > 0) output.last_step = i;
    }
  }
}

}  // namespace

void absorb(Step& launch, const Step& step) {
  for (const StepSource& source : step.sources) {
    if (launch.sources.back() != source) launch.sources.push_back(source);
  }
  std::ranges::copy(step.read, std::back_inserter(launch.read));
  std::ranges::copy(step.written, std::back_inserter(launch.written));
}

void rewrite_steps(Selection& selection, const Target& target, const Preferences& preferences) {
  target.wide_lanes() ? fuse_maps_into_layers(selection) : tie_stacks(selection);
  hoist_small_tasks(selection.steps, target);
  if (selection.tasks == TaskMode::compiled &&
      std::ranges::count_if(selection.steps, task_of) > max_compiled_tasks)
    selection.tasks = interpreting_mode(preferences);
  const bool is_chained = selection.tasks != TaskMode::listed;
  if (is_chained && !preferences.separates_layers) level_tasks(selection.steps, target);
  lay_out_arena(selection, target);
  locate_slots(selection);
  TaskTable table(selection);
  compile_large_maps(selection, table, target, preferences);
  is_chained ? join_chains(selection, table, target, preferences)
             : TaskJoiner(selection, table, target, preferences).join();
  address_stacks(selection, table);
  table.close();
  if (target.gpu()) find_last_writers(selection);
}

}  // namespace qlstm::graph
