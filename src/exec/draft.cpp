#include "exec/draft.hpp"

#include <algorithm>
#include <cstring>

#include "device/queue.hpp"
#include "ops/map_kernel.hpp"

namespace qlstm::graph {
namespace {

constexpr std::size_t arena_alignment = 256;
/// Up to here a constant lies behind its plan's tasks, and takes none of a launch's buffers.
constexpr std::size_t inline_constant_bytes = 4 * KiB;
/// A launch of one work-group has to end long before a display's watchdog would end it.
constexpr std::size_t max_tasks_in_launch = 256;

bool shares_any(const Shape& first, const Shape& second) {
  return std::ranges::find_first_of(first, second) != first.end();
}

std::size_t byte_start(const Place& place) {
  return static_cast<std::size_t>(place.start) * element_size(place.type);
}

/// Whether each element of the block is read only by the part of the task that would replace it.
bool may_overwrite(const Task& task, std::size_t block) {
  const Place& output = task.output;
  return task.kind == MAP_TASK && std::ranges::all_of(task.operands, [&](const Place& operand) {
           return operand.block != block ||
                  (operand.type == output.type && operand.start == output.start &&
                   operand.strides == output.strides);
         });
}

/// Tasks that one launch runs.
struct TaskLaunch {
  std::size_t first = 0;
  std::size_t count = 0;
  std::size_t groups = 1;
  bool brief = false;  ///< Others may join it.
  bool small = true;
  Shape blocks{};  ///< Those of buffer 2 and on; 0 has the tasks and 1 is the arena.
  std::vector<Draft::Lookup> buffers{};
  std::optional<MapKernel> compiled{};  ///< In place of the interpreter.
};

}  // namespace

std::size_t Draft::external(Lookup lookup) {
  loops.blocks.emplace_back();
  externals_[loops.blocks.size() - 1] = std::move(lookup);
  return loops.blocks.size() - 1;
}

Place Draft::held(const Buffer& buffer) {
  return Place::dense(external([memory = buffer.get()](const Frame&) { return memory; }),
                      DataType::F32, {});
}

void Draft::take_tasks() {
  for (Task& task : std::exchange(loops.tasks, {})) {
    Item item{.written = {task.output.block}};
    for (const Place& operand : task.operands) item.read.push_back(operand.block);
    // A small task moves ahead of calls that it has nothing to do with, to join other tasks.
    auto place = items_.end();
    const auto independent = [&](const Item& other) {
      return !shares_any(other.written, item.read) && !shares_any(other.written, item.written) &&
             !shares_any(other.read, item.written);
    };
    while (place != items_.begin() && items_.end() - place < 8 && !place[-1].task &&
           independent(place[-1]))
      --place;
    if (!is_small(task, target) || place == items_.begin() || !place[-1].task) place = items_.end();
    item.task = std::move(task);
    items_.insert(place, std::move(item));
  }
}

void Draft::call(const Places& inputs, const Places& outputs, Call body, const Shape& touched) {
  Item item{.body = std::move(body), .written = touched};
  for (const Place& input : inputs)
    item.read.push_back(item.operands.emplace_back(loops.dense(input)).block);
  for (const Place& output : outputs)
    item.written.push_back(item.operands.emplace_back(output).block);
  take_tasks();
  items_.push_back(std::move(item));
}

/// A block takes the room of one whose last use is past, if that is not much too large.
void Draft::lay_out(const Places& kept) {
  offsets_.assign(loops.blocks.size(), none);
  Shape last_use(loops.blocks.size());
  Shape room(loops.blocks.size());
  for (std::size_t i = 0; i < items_.size(); ++i) {
    for (const Shape* blocks : {&items_[i].read, &items_[i].written}) {
      for (const std::size_t block : *blocks) last_use[block] = i;
    }
  }
  std::multimap<std::size_t, std::size_t> unused;  // Offsets by size.
  const auto place = [&](std::size_t block) {
    if (offsets_[block] != none || !in_arena(block)) return;
    const std::size_t bytes =
        round_up(std::max<std::size_t>(loops.blocks[block].bytes, 1), arena_alignment);
    const auto found = unused.lower_bound(bytes);
    if (found == unused.end() || found->first > 4 * bytes) {
      offsets_[block] = std::exchange(plan.arena_bytes, plan.arena_bytes + (room[block] = bytes));
      return;
    }
    std::tie(room[block], offsets_[block]) = *found;
    unused.erase(found);
  };
  for (const Place& end : kept) {
    place(end.block);
    last_use[end.block] = none;
  }
  for (std::size_t i = 0; i < items_.size(); ++i) {
    // On a CPU a map replaces an operand that is done with, whose lines are in the core's cache.
    const std::optional<Task>& task = items_[i].task;
    for (const std::size_t old : task&& target.wide_lanes() ? items_[i].read : Shape()) {
      const std::size_t block = task->output.block;
      if (in_arena(block) && offsets_[block] == none && offsets_[old] != none &&
          last_use[old] == i && room[old] >= loops.blocks[block].bytes &&
          may_overwrite(*task, old)) {
        std::tie(offsets_[block], room[block]) = std::pair(offsets_[old], room[old]);
        last_use[old] = none;
      }
    }
    Shape blocks = items_[i].read;
    blocks.insert(blocks.end(), items_[i].written.begin(), items_[i].written.end());
    std::ranges::for_each(blocks, place);
    for (const std::size_t block : blocks) {
      if (!in_arena(block) || last_use[block] != i) continue;
      unused.emplace(room[block], offsets_[block]);
      last_use[block] = none;
    }
  }
  plan.arena_bytes += task_slack;
}

Draft::Lookup Draft::buffer_of(std::size_t block) {
  if (in_arena(block)) return [](const Frame& frame) { return frame.arena.get(); };
  if (externals_.contains(block)) return externals_[block];
  const ConstantPtr& constant = loops.blocks[block].constant;
  const auto buffer = packed(constant->key, [&] {
    std::vector<std::byte> bytes = constant->values()->data;
    bytes.resize(bytes.size() + task_slack);
    return upload(context, bytes);
  });
  return [memory = buffer->get()](const Frame&) { return memory; };
}

void Draft::add_call(const Item& item) {
  std::vector<std::pair<Lookup, std::size_t>> operands;
  for (const Place& place : item.operands)
    operands.emplace_back(buffer_of(place.block),
                          (in_arena(place.block) ? offsets_[place.block] : 0) + byte_start(place));
  plan.steps.emplace_back([operands, body = item.body](const Frame& frame) {
    std::array<BufferView, 4> views;
    for (std::size_t i = 0; i < operands.size(); ++i)
      views.at(i) = {operands[i].first(frame), operands[i].second};
    body(frame, std::span(views).first(operands.size()));
  });
}

Shape Draft::finish(const Places& kept) {
  take_tasks();
  lay_out(kept);

  std::vector<std::byte> table(
      sizeof(PackedTask) * static_cast<std::size_t>(std::ranges::count_if(
                               items_, [](const Item& item) { return item.task.has_value(); })));
  table.resize(pad16(table.size()));
  const auto table_buffer = std::make_shared<Buffer>();
  std::map<Key, std::size_t> inlined;
  std::shared_ptr<TaskLaunch> open;
  const auto is_inline = [&](std::size_t block) {
    return loops.blocks[block].constant && loops.blocks[block].bytes <= inline_constant_bytes;
  };
  const auto address_of = [&](std::size_t block) -> TaskAddress {
    if (in_arena(block)) return {1, offsets_[block]};
    const ConstantPtr& constant = loops.blocks[block].constant;
    if (is_inline(block)) {
      const auto [entry, is_new] = inlined.try_emplace(constant->key, table.size());
      if (is_new) std::ranges::copy(constant->values()->data, std::back_inserter(table));
      table.resize(pad16(table.size()));
      return {0, entry->second};
    }
    const auto slot =
        static_cast<std::size_t>(std::ranges::find(open->blocks, block) - open->blocks.begin());
    if (slot == open->blocks.size()) {
      open->blocks.push_back(block);
      open->buffers.push_back(buffer_of(block));
    }
    return {2 + slot, 0};
  };

  const auto new_buffers = [&](const Item& item) {
    const auto is_new = [&](std::size_t block) {
      return !in_arena(block) && !is_inline(block) && std::ranges::count(open->blocks, block) == 0;
    };
    return static_cast<std::size_t>(std::ranges::count_if(item.read, is_new) +
                                    std::ranges::count_if(item.written, is_new));
  };

  std::size_t next = 0;
  for (const Item& item : items_) {
    if (!item.task) {
      open.reset();
      add_call(item);
      continue;
    }
    if (!resources.tasks) resources.tasks.emplace(context);
    const bool brief = is_brief(*item.task, target);
    if (!open || !open->brief || !brief || open->count == max_tasks_in_launch ||
        2 + open->blocks.size() + new_buffers(item) > TASK_BUFFERS) {
      open = std::make_shared<TaskLaunch>(TaskLaunch{.first = next, .brief = brief});
      plan.steps.emplace_back(
          [launch = open, table_buffer, kernel = *resources.tasks](const Frame& frame) {
            std::array<cl_mem, TASK_BUFFERS> buffers{table_buffer->get(), frame.arena.get()};
            for (std::size_t i = 0; i < launch->buffers.size(); ++i)
              buffers[2 + i] = launch->buffers[i](frame);
            if (launch->compiled) return launch->compiled->launch(buffers);
            kernel.launch(launch->groups, launch->first, launch->count, buffers);
          });
    }
    const PackedTask task = pack_task(*item.task, target, address_of);
    std::memcpy(&table[next++ * sizeof task], &task, sizeof task);
    if (!brief && MapKernel::suits(task, target)) open->compiled.emplace(context, task);
    open->small = open->small && is_small(*item.task, target);
    open->groups = open->count++ == 0 ? resources.tasks->groups_for(task)
                   : open->small      ? 1
                                      : resources.tasks->team();
  }
  table.resize(table.size() + task_slack);
  if (next > 0) *table_buffer = upload(context, table);

  Shape offsets;
  for (const Place& place : kept) offsets.push_back(offsets_[place.block] + byte_start(place));
  return offsets;
}

}  // namespace qlstm::graph
