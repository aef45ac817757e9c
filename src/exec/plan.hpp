#pragma once

#include "conv/workspace.hpp"
#include "exec/cell_state.hpp"
#include "exec/given.hpp"
#include "exec/weight_store.hpp"
#include "graph/graph.hpp"
#include "ops/task_kernel.hpp"

namespace qlstm::graph {

/// What all plans of a program have in common.
struct Resources {
  explicit Resources(const CompileContext& owner) : context(owner), scratch(owner, 256 * MiB) {}

  CompileContext context;
  WeightStore weights;
  SharedMemory scratch;             ///< Of the convolutions.
  std::optional<TaskKernel> tasks;  ///< Built for the first plan that has any.
};

/// A session's memory, as a plan runs on it.
struct Frame {
  std::vector<std::string> schedules() const;
  /// The context's, the plan's and the cells', each once.
  std::vector<std::string> fallbacks(const CompileContext& context,
                                     const std::vector<std::string>& of_plan) const;

  Buffer arena;
  std::vector<std::shared_ptr<CellState>> cells;
  std::vector<Buffer> variables;
};

/// A tensor in the arena.
struct Slot {
  Operand operand;
  std::size_t offset = 0;
  std::size_t index = 0;  ///< In the file, of an observed operator.
};

/// Indices or lengths that follow from the inputs. The host computes them before anything runs.
struct HostCheck {
  /// Throws InvalidArgument.
  void run(const Given& inputs) const;

  Loops loops;  ///< Its first blocks are the inputs.
  Place result;
  Bound bound;
  std::string owner;
};

/// The launches and the memory for inputs of certain shapes. Sessions share it, but only one may
/// queue its steps at a time.
struct Plan {
  std::vector<std::optional<Slot>> inputs;  ///< Nothing for one that is not given, or was folded.
  std::vector<Slot> outputs;
  std::vector<Slot> observed;
  std::vector<HostCheck> checks;
  std::vector<CellUse> cells;
  std::vector<ConstantPtr> variables;  ///< Their initial values.
  std::size_t file_variables = 0;      ///< How many of the first are the file's own.
  std::size_t arena_bytes = 0;
  std::vector<std::function<void(const Frame&)>> steps;
  std::vector<std::string> fallbacks;
  std::vector<std::shared_ptr<const void>> weights;
};

/// Compiles and packs what is not yet. With `any_length`, recurrences get workspace for calls of
/// other lengths too. `table_rows` is for a graph of streams.
Plan make_plan(const Graph& graph, Resources& resources, bool any_length,
               std::size_t table_rows = 0);

}  // namespace qlstm::graph
