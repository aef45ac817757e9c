#pragma once

// The passes of rewrite_steps that have files of their own, and the table that they fill.

#include "exec/steps.hpp"

namespace qlstm::graph {

/// A plan's table: its packed tasks, then small constants and whatever else its launches read.
class TaskTable {
 public:
  explicit TaskTable(Selection& plan);

  /// Adds the block to a launch's `buffers` if it needs one of its own.
  TaskAddress address_of(std::size_t block, Indices& buffers);
  /// The same, but any constant goes into the table.
  TaskAddress compact_address_of(std::size_t block, Indices& buffers);
  /// Whether a launch with those buffers has room for the step's.
  bool has_room(const Step& step, const Indices& buffers) const;
  /// Returns where they start.
  std::size_t append(std::span<const std::byte> bytes);
  void close();

 private:
  bool is_inline(std::size_t block) const;
  bool has_own_buffer(std::size_t block) const;
  TaskAddress inlined(const Constant& constant);

  Selection& plan_;
  std::map<Key, std::size_t> inlined_;
};

/// Whether it is a task that may share a launch.
inline bool is_joinable(const Step& step) {
  const auto* launch = std::get_if<TaskLaunch>(&step.work);
  return launch != nullptr && !launch->compiled_map;
}

/// Makes a step part of the launch before it.
void absorb(Step& launch, const Step& step);

// stack_edges.cpp

/// Lets each stack read what a task would convert for it, and write where a task would copy its
/// results. Drops the tasks and the results that nothing needs then.
void tie_stacks(Selection& plan);

// stack_table.cpp

/// Writes each stack's views. Throws Unsupported if the plan wants a door and cannot have one.
void address_stacks(Selection& plan, TaskTable& table);

// compiled_maps.cpp

/// Gives large elementwise tasks kernels of their own, unless all tasks are compiled.
void compile_large_maps(Selection& plan, TaskTable& table, const Target& target,
                        const Preferences& preferences);

// chains.cpp

/// Sorts the tasks between two calls into levels, within which they may run side by side.
void level_tasks(std::vector<Step>& steps, const Target& target);
/// Joins the levels into stages and those into launches, and writes their source or scripts.
void join_chains(Selection& plan, TaskTable& table, const Target& target,
                 const Preferences& preferences);

}  // namespace qlstm::graph
