#pragma once

// A selection of steps, compiled and bound to memory.

#include "conv/workspace.hpp"
#include "exec/steps.hpp"

namespace qlstm::graph {

/// What all plans of a program have in common.
struct Resources {
  Resources(const CompileContext& owner, const ModelOptions& options);

  CompileContext context;
  Preferences preferences;
  WeightStore weights;
  SharedMemory scratch;                      ///< For the convolutions.
  std::map<TaskFeatures, TaskKernel> tasks;  ///< Each is built for the first plan that needs it.
};

/// A session's memory, as a plan runs on it.
struct SessionMemory {
  std::vector<std::string> schedules() const;
  /// The context's, the plan's and the cells', each once.
  std::vector<std::string> fallbacks(const CompileContext& context,
                                     const std::vector<std::string>& of_plan) const;

  Buffer arena;
  std::vector<std::shared_ptr<CellState>> cells;
  std::vector<Buffer> variables;
  /// The caller's memory for each End of the plan. A null view stands for its room in the arena.
  std::vector<BufferView> ends{};
};

/// The launches and the memory for inputs of certain shapes. Sessions share it. On an OpenCL
/// device, only one may queue its steps at a time.
struct Plan : PlanLayout {
  void submit(const CompileContext& context, const SessionMemory& memory) const;
  /// Where a slot's bytes are in this call.
  BufferView view(const IoTensor& slot, const SessionMemory& memory) const;

  struct Repetition {
    LoopMark start;
    std::function<bool(const SessionMemory&)> holds{};  ///< An open loop's condition.
    std::size_t end = 0;                                ///< The place of its other mark.
  };

  std::vector<std::function<void(const SessionMemory&)>> launches{};  ///< One for each step.
  std::map<std::size_t, Repetition> loops{};  ///< By the places of their starts.
  std::vector<PlanStep> steps{};
  std::vector<std::string> fallbacks{};
};

/// Selects and rewrites the steps, compiles and packs what is not yet, and binds them. A route that
/// fails to compile gives way to the next.
Plan make_plan(const Graph& graph, Resources& resources, PlanOptions options);

/// Times the routes of each node within the whole plan, and stores the winners.
void tune_routes(const Graph& graph, Resources& resources, PlanOptions options);

Buffer upload_with_slack(const CompileContext& context, const Constant& constant);

// exec/compile.cpp

/// Queues a step. It gets views of the step's operands, or of a TaskLaunch's blocks.
using Launcher = std::function<void(const SessionMemory&, Operator::Views)>;

/// Builds a step's kernels and packs its weights. Throws DeviceError.
Launcher compile_step(const Step& step, const Selection& selection, const Buffer& task_table,
                      Resources& resources, Plan& plan);
void pack_cell(CellUse& use, Resources& resources);

}  // namespace qlstm::graph
