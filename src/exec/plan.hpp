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
  /// Forgets what the call before has set.
  void start_call(const PlanLayout& plan) {
    ends.assign(plan.ends.size(), {});
    mirror = {};
    visit = nullptr;
    after_step = nullptr;
  }
  std::vector<std::string> schedules() const;
  /// The context's, the plan's and the cells', each once.
  std::vector<std::string> fallbacks(const CompileContext& context,
                                     const std::vector<std::string>& of_plan) const;

  Buffer arena;
  std::vector<std::shared_ptr<CellState>> cells;
  std::vector<Buffer> variables;
  /// The caller's memory for each End of the plan. A null view stands for its room in the arena.
  std::vector<BufferView> ends{};

  // A call from the host may set these.

  MirrorCopies mirror{};  ///< For a plan that can make them.
  const StackVisit* visit = nullptr;
  std::function<void(std::size_t step)> after_step{};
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
  std::shared_ptr<ChainKernel> chain{};
  bool can_fetch = false;  ///< Its first launch can make MirrorCopies, and so can its last.
  bool can_hand_back = false;
};

/// Selects and rewrites the steps, compiles and packs what is not yet, and binds them. A route that
/// fails to compile gives way to the next.
Plan make_plan(const Graph& graph, Resources& resources, PlanOptions options);

/// Times the routes of each node within the whole plan, and stores the winners.
void tune_routes(const Graph& graph, Resources& resources, PlanOptions options);

/// A session's two blocks of variables. The first has their initial values.
std::vector<Buffer> allocate_variables(const CompileContext& context, const PlanLayout& plan);
void reset_variables(const CompileContext& context, const PlanLayout& plan, const Buffer& block);

// exec/compile.cpp

/// Queues a step. It gets views of the step's operands, or of the blocks of a TaskLaunch or
/// StackCall.
using Launcher = std::function<void(const SessionMemory&, Operator::Views)>;

/// Builds a step's kernels and packs its weights. Throws DeviceError.
Launcher compile_step(const Step& step, const Selection& selection, const Buffer& task_table,
                      Resources& resources, Plan& plan);
void pack_cell(CellUse& use, Resources& resources);

}  // namespace qlstm::graph
