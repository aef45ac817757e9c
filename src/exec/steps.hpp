#pragma once

// What a model will run for inputs of certain shapes, as data. Nothing here needs a device.

#include <algorithm>
#include <set>

#include "conv/methods.hpp"
#include "exec/call_inputs.hpp"
#include "exec/cell_state.hpp"
#include "exec/weight_store.hpp"
#include "graph/graph.hpp"
#include "ops/chain_kernel.hpp"
#include "recurrent/stack/stack.hpp"

namespace qlstm::graph {

inline constexpr std::size_t convolution_workspace_bytes = 256 * MiB;

/// One way to run a node, as it is offered.
struct Route {
  std::string name;
  Cost cost{};
  std::vector<KernelSpec> kernels{};  ///< All that it launches.
  /// Its GEMM's tiles or its schedules, best first. `kernels` are those of the first.
  std::vector<std::string> variants{};
  bool forced = false;  ///< The user has named its first variant.
};

/// The routes that fit a node, best first. The steps take the first.
struct Choice {
  std::string problem;  ///< The same words for nodes that the same route would suit.
  std::vector<Route> ranked;
  bool is_found_cell = false;  ///< The file has this recurrence as other operators.
};

/// What may overrule the costs.
struct Preferences {
  /// Throws InvalidArgument for a name that is no route, tile or schedule.
  void force(const std::vector<std::string>& names);
  bool forces(const std::string& name) const { return std::ranges::count(forced, name) > 0; }
  /// For what is chosen for a whole plan.
  bool has_failed(const std::string& name) const { return failed.contains({"plan", name}); }
  /// Drops the routes that may not run, and puts the one to take first.
  Choice choose(std::string problem, std::vector<Route> routes) const;

  /// Keeps only the forced tiles or schedules, if there are any. Returns whether there are.
  template <typename Offer>
  bool keep_forced(std::vector<Offer>& ranked) const {
    const auto is_other = [&](const Offer& offer) { return !forces(to_string(offer.id)); };
    if (forced.empty() || std::ranges::all_of(ranked, is_other)) return false;
    std::erase_if(ranked, is_other);
    return true;
  }

  using Pick = std::pair<std::string, std::string>;  ///< A problem and a route.
  const Tuning& tuning;
  std::vector<std::string> forced{};
  std::set<Pick> failed{};
  Pick trial{};                   ///< Being timed.
  bool separates_layers = false;  ///< No launch serves two of the file's operators.
  bool low_latency = false;       ///< As in ModelOptions.
};

/// Weights that are packed when a step is compiled, once for each key.
template <typename Packed>
struct Packing {
  Key key;
  std::function<Packed(const CompileContext&)> pack;
};

/// A block of memory outside the arena, which the session owns. A pool has a table for each
/// variable. A session has all of them in two blocks: it reads number 0 and writes number 1.
struct SessionBuffer {
  enum { variable, cell_state } kind;
  std::size_t index;
};

/// Tasks that share a launch. Selecting gives each task a step, and rewriting joins them.
struct TaskLaunch {
  std::vector<Task> tasks;
  std::size_t first = 0;  ///< Its place in Selection::task_table.
  Indices blocks{};       ///< Those of its buffers from 2 on; 0 is the table and 1 the arena.
  bool is_small = true;
  /// Its one task, if that has a kernel of its own.
  std::shared_ptr<const PackedTask> compiled_map{};
  std::optional<ChainCall> chain{};
};

/// Operands: the rows, the output and scratch memory.
struct ProductCall {
  Packing<PackedProduct> weights;
  std::size_t rows;
  Tiles tiles;
};

struct ConvolutionCall {
  Convolution2dParams params;  ///< Without the weights' bytes.
  Packing<PackedConvolution> weights;
  ConvolutionOffer offer;
  Tiles tiles;
};

/// Recurrences that run as a wavefront. It has no operands, but blocks as a TaskLaunch does.
struct StackCall {
  /// The views of kernels/stack/stack.h, each [steps, rows, directions, units].
  struct Layer {
    std::array<std::optional<StridedView>, LAYER_VIEWS> views{};
    std::size_t inputs = 0;
    std::size_t units = 0;
    Activation activation = Activation::none;
    float parameter = 0;
    bool keeps_state = false;  ///< The session does, as a CellState.
  };
  static bool is_result(std::size_t view) {
    return view == Y_VIEW || view == LAST_H || view == LAST_C;
  }
  /// The kernels take any strides but that of the last axis. Only states may be interleaved there.
  static bool takes(const StridedView& values, std::size_t view) {
    const std::ptrdiff_t stride = values.strides.back();
    return values.shape.back() == 1 || stride == 1 ||
           (view != X_VIEW && view != Y_VIEW && stride >= 0 && stride <= 2 * Int64{MOST_LAYERS});
  }

  StackProblem problem;
  StackLayout layout;
  StackWork work;
  Packing<PackedStack> weights;
  Tiles tiles;
  bool reversed;
  std::vector<Layer> layers{};  ///< Then the head, if there is one.
  std::size_t scratch = none;   ///< A block.

  // Rewriting adds these.

  Indices blocks{};
  StackOperands operands{};
  std::optional<StackMode> staying{};  ///< In the low-latency mode.
  StackOperands staying_operands{};
};

/// A small operator on 8-bit codes.
using OperatorCall = std::variant<QuantizeParams, UnaryParams, BinaryParams, MeanParams,
                                  SoftmaxParams, PoolingParams>;

/// Operands: the input, the lengths if there are any, and the output.
struct RecurrenceCall {
  std::size_t cell;  ///< Its place in the plan's cells.
  std::size_t steps;
  Sequence sequence;
};

/// The steps between two of these are repeated. The first has an open loop's condition as its
/// operand.
struct LoopMark {
  bool is_start;
  std::size_t trips = 0;
  bool is_limited = false;  ///< As in Loop.
  std::string owner{};
};

/// It reads Graph::extremes back, which is its operand, and throws InvalidArgument. It comes ahead
/// of all changes to variables.
struct CheckCall {
  std::vector<DeviceCheck> checks;
};

/// One of the file's operators that a step computes, wholly or in part.
struct StepSource {
  bool operator==(const StepSource&) const = default;
  std::size_t origin = none;  ///< None for a copy of a state or an output.
  std::size_t choice = none;  ///< None if the node has just tasks.
};

struct Step {
  /// The host's work, which launches nothing.
  bool controls() const {
    return std::holds_alternative<LoopMark>(work) || std::holds_alternative<CheckCall>(work);
  }

  std::variant<TaskLaunch, ProductCall, ConvolutionCall, OperatorCall, RecurrenceCall, StackCall,
               LoopMark, CheckCall>
      work;
  std::vector<StepSource> sources;
  StridedViews operands{};  ///< A call's inputs, then its outputs. They are dense.
  Indices read{};           ///< Blocks.
  Indices written{};
  bool is_beside_previous = false;  ///< Both are tasks, and may run at the same time.
};

/// Null unless the step is a TaskLaunch; then its first task.
inline const Task* task_of(const Step& step) {
  const auto* launch = std::get_if<TaskLaunch>(&step.work);
  return launch != nullptr ? launch->tasks.data() : nullptr;
}

/// A tensor that the caller gives or gets.
struct IoTensor {
  Operand operand;
  std::size_t offset = 0;  ///< In the arena.
  std::size_t index = 0;   ///< In the file, of an observed operator.
  std::size_t end = none;  ///< The End that it lies in, if any.
  bool is_whole_end = false;
  std::size_t last_step = none;  ///< The last one that writes it.
  std::size_t word = 0;          ///< Where it starts in a request or reply of the low-latency mode.
};

/// An input's or output's block, for which a call may put the caller's memory in the arena's place.
struct End {
  std::size_t block;
  std::size_t offset = 0;  ///< In the arena.
  bool is_read = false;
};

/// Indices or lengths that follow from the inputs. The host computes them before anything runs.
struct HostCheck {
  /// Throws InvalidArgument.
  void run(const CallInputs& inputs) const;

  TaskList task_list;  ///< Its first blocks are the inputs.
  StridedView result;
  Bound bound;
  std::string owner;
};

/// What a session needs to know of a plan.
struct PlanLayout {
  std::vector<std::optional<IoTensor>>
      inputs;  ///< Nothing for one that is not given, or was folded.
  std::vector<IoTensor> outputs;
  std::vector<IoTensor> observed;
  std::vector<End> ends;
  std::vector<HostCheck> checks;
  std::vector<CellUse> cells;
  std::vector<ConstantPtr> variables;  ///< Their initial values.
  Indices variable_offsets{0};         ///< In a session's two blocks; then the size of those.
  std::size_t file_variables = 0;      ///< How many of the first are the file's own.
  StreamTiming timing;
  std::size_t position = 0;  ///< That of a session's stream, for which the plan is made.
  std::size_t next_position = 0;
  std::size_t arena_bytes = 0;
  /// The words of a request and of a reply, if it can run in the low-latency mode.
  std::optional<std::pair<std::size_t, std::size_t>> door_words;
  bool may_refuse = false;  ///< It may throw InvalidArgument when some of its steps have run.
  bool is_awaited = false;  ///< Its outputs are Graph::awaited.
  std::vector<std::shared_ptr<const void>> shared;  ///< What it keeps alive in the WeightStore.
};

/// How a plan runs its tasks: as lists for kernels/ops/tasks.cl, or in the stages of
/// kernels/ops/chain.cl.
enum class TaskMode { listed, interpreted_chain, compiled };

inline const char* route_of(TaskMode mode) {
  return mode == TaskMode::listed     ? "interpreter"
         : mode == TaskMode::compiled ? "compiled_tasks"
                                      : "interpreted_chain";
}

/// For a GPU's tasks that are not compiled.
inline TaskMode interpreting_mode(const Preferences& preferences) {
  using enum TaskMode;
  return preferences.has_failed(route_of(interpreted_chain)) ? listed : interpreted_chain;
}

struct Selection : PlanLayout {
  bool in_arena(std::size_t block) const {
    return !blocks[block].constant && !session_buffers.contains(block);
  }
  /// The place of a block in `ends`, or none.
  std::size_t end_of(std::size_t block) const {
    const auto found = std::ranges::find(ends, block, &End::block);
    return found != ends.end() ? static_cast<std::size_t>(found - ends.begin()) : none;
  }
  TaskFeatures features_of(const TaskLaunch& launch) const {
    return launch.tasks[0].is_on_codes() ? TaskFeatures{.on_codes = true} : task_features;
  }

  std::vector<Step> steps;
  std::vector<Choice> choices;
  std::vector<Block> blocks;
  std::map<std::size_t, SessionBuffer> session_buffers;
  StridedViews kept;  ///< Those of the inputs, outputs and observed values, in that order.

  TaskMode tasks = TaskMode::listed;
  bool wants_door = false;  ///< The low-latency mode applies.

  // Rewriting adds these.

  Indices offsets;                    ///< The offset of each block in the arena.
  std::vector<std::byte> task_table;  ///< The packed tasks, then their small constants.
  TaskFeatures task_features{};
  KernelSpec chain{};
};

struct PlanOptions {
  bool any_length = false;     ///< Recurrences get workspace for calls of other lengths too.
  std::size_t table_rows = 0;  ///< For a graph of streams.
  /// A GPU compiles its tasks for just these shapes. That takes seconds for a large graph.
  bool is_lasting = false;
  /// Live streams wait for the plan, so it takes no wavefront, whose kernel is for few sizes.
  bool is_urgent = false;
};

/// Gives each node its route. `store` remembers what is slow to find out.
Selection select_steps(const Graph& graph, const Target& target, const Preferences& preferences,
                       PlanOptions options, WeightStore& store);

/// Joins tasks into launches, and gives the blocks their room in the arena.
void rewrite_steps(Selection& selection, const Target& target, const Preferences& preferences);

/// Lists the blocks of a StackCall's views in `read` and `written`.
void list_stack_blocks(Step& step);

/// All that a step launches, after rewriting.
std::vector<KernelSpec> kernels_of(const Step& step, const Selection& selection,
                                   const Target& target);
/// For users.
std::vector<PlanStep> describe_steps(const Selection& selection, const Graph& graph,
                                     const Target& target);

inline std::size_t byte_start(const StridedView& place) {
  return static_cast<std::size_t>(place.start) * element_size(place.type);
}

}  // namespace qlstm::graph
