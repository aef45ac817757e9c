// The launches of a plan whose tasks are chained; see kernels/ops/chain.cl. Costs are an H100's.

#include <numeric>

#include "exec/rewrite.hpp"

namespace qlstm::graph {
namespace {

/// One group is done with so much about as soon as all groups would have shared it and met.
constexpr double most_cycles_alone = 5000;
/// A group's least share of a stage, and on NVIDIA, where warps are dealt out, of its items.
constexpr double least_shared_cycles = 800;
constexpr std::size_t least_dealt_items = 128;
/// For each compute unit. Longer tasks keep their order, so that no more memory is in use at once.
constexpr double most_moved_cycles = 3000;
/// For each compute unit. One group may have to finish the launch, before a watchdog's time is up.
constexpr double most_chain_cycles = 2e6;
/// At most, against compiled tasks.
constexpr double interpreter_slowdown = 16;

/// Sorts one run of tasks.
void sort_into_levels(std::span<Step> run) {
  struct Access {
    const StridedView* view;
    std::size_t level;
    bool is_write;
  };
  std::map<std::size_t, std::vector<Access>> accesses;  // By blocks.
  Indices levels;
  for (const Step& step : run) {
    const Task& task = *task_of(step);
    std::vector<Access> own{{&task.output, 0, true}};
    for (const StridedView& operand : task.operands) own.push_back({&operand, 0, false});
    std::size_t& level = levels.emplace_back();
    for (const Access& access : own) {
      for (const Access& earlier : accesses[access.view->block]) {
        if (earlier.level >= level && (access.is_write || earlier.is_write) &&
            may_overlap(*access.view, *earlier.view))
          level = earlier.level + 1;
      }
    }
    for (const Access& access : own)
      accesses[access.view->block].push_back({access.view, level, access.is_write});
  }
  Indices order(run.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return levels[i]; });
  std::vector<Step> sorted;
  for (std::size_t i = 0; i < order.size(); ++i)
    sorted.emplace_back(std::move(run[order[i]])).is_beside_previous =
        i > 0 && levels[order[i]] == levels[order[i - 1]];
  std::ranges::move(sorted, run.begin());
}

class ChainJoiner {
 public:
  ChainJoiner(Selection& plan, TaskTable& table, const Target& target,
              const Preferences& preferences)
      : plan_(plan), table_(table), target_(target), preferences_(preferences) {}

  void join() {
    std::vector<Step> steps = std::exchange(plan_.steps, {});
    for (auto first = steps.begin(); first != steps.end();) {
      if (!is_joinable(*first)) {
        plan_.steps.push_back(std::move(*first++));
        continue;
      }
      const auto end = std::find_if_not(first + 1, steps.end(), [](const Step& step) {
        return step.is_beside_previous && is_joinable(step);
      });
      add_level({std::exchange(first, end), end});
    }
    if (!stages_.empty()) write_stages();
  }

 private:
  bool is_compiled() const { return plan_.tasks == TaskMode::compiled; }

  void write_stages() {
    std::size_t blocks = 0;
    for (Step& step : plan_.steps) {
      if (!is_joinable(step)) continue;
      auto& launch = std::get<TaskLaunch>(step.work);
      blocks = std::max(blocks, launch.blocks.size());
      ChainCall& call = launch.chain.value();
      const auto own = std::span(stages_).subspan(call.first_stage, call.stages);
      for (ChainStage& stage : own) stage.groups = call.groups;
      if (is_compiled()) continue;
      const std::vector<std::byte> script = chain_script(own, target_);
      call.first_stage = 0;
      call.script = table_.append(script);
      call.script_bytes = script.size();
    }
    plan_.chain = is_compiled() ? compiled_chain_spec(target_, stages_, buffers_for(blocks))
                                : interpreted_chain_spec(target_, plan_.task_features);
  }

  TaskLaunch& last() { return std::get<TaskLaunch>(plan_.steps.back().work); }

  std::size_t groups_for(std::span<const Step> level, double cycles) const {
    std::size_t items = 0;
    for (const Step& step : level)
      items += element_count(task_of(step)->shape()) * task_of(step)->parts;
    const std::size_t group = chain_group(target_);
    // An item takes the interpreter about as long as a meeting takes, or a quarter of a launch.
    const bool fits = is_compiled() || items <= group * (target_.nvidia() ? 1 : 4);
    if (fits && cycles <= most_cycles_alone) return 1;
    // Groups that wait for each other must all be on the card.
    const std::size_t most = std::min(ceil_div(items, target_.nvidia() ? least_dealt_items : group),
                                      (target_.nvidia() ? 1 : 32) * target_.compute_units);
    if (!is_compiled()) return most;
    return std::min(most, static_cast<std::size_t>(cycles / least_shared_cycles));
  }

  bool may_join(const Step& step, double cycles) {
    return !plan_.steps.empty() && is_joinable(plan_.steps.back()) &&
           (is_compiled() || last().tasks.size() < SCRIPT_TASKS) &&
           table_.has_room(step, last().blocks) &&
           (launch_cycles_ + cycles) * (is_compiled() ? 1 : interpreter_slowdown) <=
               most_chain_cycles * real(target_.compute_units) &&
           !(preferences_.separates_layers &&
             plan_.steps.back().sources[0].origin != step.sources[0].origin);
  }

  bool may_share_memory(const StridedView& first, const StridedView& second) const {
    if (first.block == second.block || !plan_.in_arena(first.block) ||
        !plan_.in_arena(second.block))
      return may_overlap(first, second);
    const auto ends_before = [&](std::size_t low, std::size_t high) {
      return plan_.offsets[low] + plan_.blocks[low].bytes <= plan_.offsets[high];
    };
    return !ends_before(first.block, second.block) && !ends_before(second.block, first.block);
  }

  /// Whether the groups that share a level can each run the lone stage before it, at their own
  /// pace, and so save a meeting. They write the same values, which nothing may replace.
  bool may_repeat_stage_for(std::span<const Step> level) {
    if (!target_.nvidia() || stages_.back().is_shared) return false;
    std::size_t count = 0;
    for (const TaskLevel& own : stages_.back().levels) count += own.size();
    std::vector<const StridedView*> used;
    const auto replaces = [&](const Task& task) {
      return std::ranges::any_of(
          used, [&](const StridedView* view) { return may_share_memory(*view, task.output); });
    };
    for (const Task& task : std::span(last().tasks).last(count)) {
      for (const StridedView& operand : task.operands) used.push_back(&operand);
      if (task.kind == SCATTER_TASK || replaces(task)) return false;
      used.push_back(&task.output);
    }
    return std::ranges::none_of(level, [&](const Step& step) { return replaces(*task_of(step)); });
  }

  void add_level(std::span<Step> level) {
    double cycles = 0;
    for (const Step& step : level) cycles += group_cycles(*task_of(step));
    const std::size_t groups = groups_for(level, cycles);
    for (Step& step : level) {
      const bool starts_level = &step == level.data();
      Task task = *task_of(step);
      bool starts_stage =
          starts_level && (stages_.empty() || groups > 1 || stages_.back().is_shared);
      if (may_join(step, starts_level ? cycles : 0) && (target_.nvidia() || !starts_stage)) {
        absorb(plan_.steps.back(), step);
        if (starts_stage && groups > 1 && may_repeat_stage_for(level)) {
          starts_stage = false;
          stages_.back().is_shared = true;
        }
      } else {
        step.work = TaskLaunch{.chain = ChainCall{.first_stage = stages_.size()}};
        plan_.steps.push_back(std::move(step));
        starts_stage = true;
        launch_cycles_ = 0;
      }
      ChainCall& call = last().chain.value();
      if (starts_stage) {
        stages_.push_back({groups > 1, groups});
        ++call.stages;
      }
      call.groups = std::max(call.groups, groups);
      call.starts_alone = !stages_[call.first_stage].is_shared;
      if (starts_stage || starts_level) stages_.back().levels.emplace_back();
      if (starts_level) launch_cycles_ += cycles;
      stages_.back().levels.back().push_back(pack_task(task, target_, [&](std::size_t block) {
        return table_.address_of(block, last().blocks);
      }));
      plan_.task_features.add(stages_.back().levels.back().back());
      last().tasks.push_back(std::move(task));
    }
  }

  Selection& plan_;
  TaskTable& table_;
  const Target& target_;
  const Preferences& preferences_;
  std::vector<ChainStage> stages_;
  double launch_cycles_ = 0;
};

}  // namespace

void level_tasks(std::vector<Step>& steps, const Target& target) {
  const auto may_move = [&](const Step& step) {
    return task_of(step) != nullptr &&
           group_cycles(*task_of(step)) <= most_moved_cycles * real(target.compute_units);
  };
  for (auto first = steps.begin(); first != steps.end();) {
    const auto end = std::find_if_not(first, steps.end(), may_move);
    sort_into_levels({first, end});
    first = std::find_if(end, steps.end(), may_move);
  }
}

void join_chains(Selection& plan, TaskTable& table, const Target& target,
                 const Preferences& preferences) {
  ChainJoiner(plan, table, target, preferences).join();
}

}  // namespace qlstm::graph
