#include "exec/rewrite.hpp"

namespace qlstm::graph {
namespace {

/// Up to here a constant lies in each plan's table, and takes none of a launch's buffers. Few plans
/// have compiled tasks, and their launches are long.
constexpr std::size_t inline_constant_bytes = 4 * KiB;
constexpr std::size_t inline_bytes_for_chains = 2 * MiB;

}  // namespace

TaskTable::TaskTable(Selection& plan) : plan_(plan) {
  if (plan.tasks != TaskMode::listed) return;
  const auto tasks =
      std::ranges::count_if(plan.steps, [](const Step& step) { return task_of(step) != nullptr; });
  plan.task_table.resize(sizeof(PackedTask) * static_cast<std::size_t>(tasks));
}

bool TaskTable::is_inline(std::size_t block) const {
  return plan_.blocks[block].constant &&
         plan_.blocks[block].bytes <=
             (plan_.tasks == TaskMode::compiled ? inline_bytes_for_chains : inline_constant_bytes);
}

bool TaskTable::has_own_buffer(std::size_t block) const {
  return plan_.in_arena(block) ? plan_.end_of(block) != none : !is_inline(block);
}

TaskAddress TaskTable::inlined(const Constant& constant) {
  const auto [entry, is_new] = inlined_.try_emplace(constant.key);
  if (is_new) entry->second = append(constant.values()->data);
  return {0, entry->second};
}

TaskAddress TaskTable::address_of(std::size_t block, Indices& buffers) {
  if (has_own_buffer(block)) {
    if (std::ranges::count(buffers, block) == 0) buffers.push_back(block);
    return {2 + static_cast<std::size_t>(std::ranges::find(buffers, block) - buffers.begin()), 0,
            plan_.in_arena(block)};
  }
  if (plan_.in_arena(block)) return {1, plan_.offsets[block]};
  return inlined(*plan_.blocks[block].constant);
}

TaskAddress TaskTable::compact_address_of(std::size_t block, Indices& buffers) {
  const ConstantPtr& constant = plan_.blocks[block].constant;
  return constant ? inlined(*constant) : address_of(block, buffers);
}

bool TaskTable::has_room(const Step& step, const Indices& buffers) const {
  const auto is_new = [&](std::size_t block) {
    return has_own_buffer(block) && std::ranges::count(buffers, block) == 0;
  };
  return 2 + std::ssize(buffers) + std::ranges::count_if(step.read, is_new) +
             std::ranges::count_if(step.written, is_new) <=
         TASK_BUFFERS;
}

std::size_t TaskTable::append(std::span<const std::byte> bytes) {
  std::vector<std::byte>& table = plan_.task_table;
  const std::size_t start = round_up(table.size(), 64);
  table.resize(start);
  table.insert(table.end(), bytes.begin(), bytes.end());
  return start;
}

void TaskTable::close() {
  if (!plan_.task_table.empty()) plan_.task_table.resize(plan_.task_table.size() + task_slack);
}

}  // namespace qlstm::graph
