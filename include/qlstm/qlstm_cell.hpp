#pragma once

#include <memory>

#include "qlstm/context.hpp"
#include "qlstm/lstm_params.hpp"

namespace qlstm {

/// How the time loop is spread over the device. For the integer LSTM every schedule gives the
/// same bytes. Only that has `batched`, and the float cells lack `fused` and `streamed` too.
enum class Schedule {
  rows,         ///< A work-group runs all steps of its batch rows. Any cell, any path.
  steps,        ///< A few launches a step, each across the device. Any cell, any path.
  frames,       ///< One or two launches a step, input product included. GPU paths.
  resident,     ///< A small cell's weights in one work-group's registers. GPU paths.
  fused,        ///< Path::nvidia: the same for many batch rows, input product included.
  cooperative,  ///< The weights in the registers of many on Path::nvidia, or in a CPU's caches.
  batched,      ///< Path::nvidia: the same for many batch rows and up to 640 outputs.
  streamed,     ///< Path::nvidia on Hopper: large batches go by weights in local memory.
};

QLSTM_API std::string to_string(Schedule schedule);

/// Overrides for the schedules from `fused` on, for tests and tuning. Zero leaves a size to the
/// planner. docs/architecture.md has the sizes that each takes.
struct CooperativeOptions {
  std::size_t group_units = 0;  ///< Units that a work-group owns.
  std::size_t team_rows = 0;    ///< Batch rows that share one copy of the weights.
  /// Polls after which a work-group stops waiting for another; each takes under a microsecond.
  std::uint32_t poll_limit = 1U << 16;
};

struct StateOptions {
  std::size_t batch = 0;  ///< 0 takes the batch size of the cell's parameters.
  /// The most steps that a call is expected to have, or 0 if that is not known. Longer calls work,
  /// in chunks. The workspace holds no more than this, than 256 steps, or than fit in 128 MiB.
  std::size_t max_steps = 0;
  std::optional<Schedule> schedule{};  ///< Forces one of QLstmCell::schedules().
  CooperativeOptions cooperative{};
};

/// What the planner chose for a state.
struct QLstmPlan {
  Path path = Path::portable;
  Schedule schedule = Schedule::rows;
  std::size_t chunk_steps = 0;
  std::size_t workspace_bytes = 0;
  /// A line for each better path, schedule or tile that failed to build or launch, with the cause.
  std::vector<std::string> fallbacks{};
};

/// A sequence on device buffers.
struct SequenceBuffers {
  BufferView input;   ///< steps x batch x inputs; int8, or float for the other cells
  BufferView output;  ///< steps x batch x outputs
  std::size_t steps = 1;
  Sequence sequence{};
  /// Optional int32 [batch]. From its length on, a row keeps its state and outputs real zero.
  BufferView lengths{};
};

/// One step on device buffers, with the state passed in and out. An output state or cell state
/// may be updated in place.
struct StepBuffers {
  BufferView input;             ///< int8 [batch, inputs]
  BufferView output_state_in;   ///< int8 [batch, outputs]
  BufferView cell_state_in;     ///< int16 [batch, units]
  BufferView output_state_out;  ///< int8 [batch, outputs]
  BufferView cell_state_out;    ///< int16 [batch, units]
  BufferView output;            ///< int8 [batch, outputs]
};

struct StepResult {
  StateSnapshot state;
  Tensor output;
};

namespace detail {
struct PackedCell;
class Runner;
}  // namespace detail

/// The recurrent state of a batch of streams, with the workspace that advances it. It stays on the
/// device, belongs to the cell that made it, and serves one thread at a time.
class QLSTM_API QLstmState {
 public:
  QLstmState(QLstmState&& other) noexcept;
  QLstmState& operator=(QLstmState&& other) noexcept;
  ~QLstmState();

  std::size_t batch() const;
  const QLstmPlan& plan() const;

  /// Sets every row, or the given rows, to real zero. Does not block.
  void reset();
  void reset(std::span<const std::size_t> rows);

  StateSnapshot download() const;
  void upload(const StateSnapshot& snapshot);

  /// How many cooperative launches ran out of patience and were redone by the portable kernel.
  /// The bytes are right either way; a rising count means that the GPU is shared. Blocks.
  std::size_t rescued_launches() const;

 private:
  friend class QLstmCell;
  friend class RecurrentCell;
  explicit QLstmState(std::unique_ptr<detail::Runner> runner);
  detail::Runner& runner() const;
  std::unique_ptr<detail::Runner> runner_;
};

/// A quantized LSTM layer, with its weights packed on the device. It is immutable: copies share
/// the weights, and any number of threads may run it, each with a state of its own.
class QLSTM_API QLstmCell {
 public:
  /// Throws InvalidArgument with the problems that validate(params) finds. Keeps no host copy.
  QLstmCell(const CompileContext& context, const QLstmParams& params);
  /// A bidirectional layer, whose directions run at the same time. In each step's output the
  /// backward codes follow the forward ones, and in a state the backward rows follow the others.
  QLstmCell(const CompileContext& context, const QLstmParams& forward, const QLstmParams& backward);

  std::size_t inputs() const;
  std::size_t units() const;
  /// The outputs of a step, from both directions if there are two.
  std::size_t outputs() const;
  /// That of the forward direction.
  Quantization output_quantization() const;
  Path path() const;
  /// The schedules that can run this cell on its device.
  std::vector<Schedule> schedules() const;

  /// A state at real zero. This plans, compiles and allocates, so that later calls need not.
  QLstmState make_state(const StateOptions& options = {}) const;

  /// Blocking, on host memory. The input's size gives the number of steps; `lengths` is empty or
  /// has an entry for each row. The state keeps staging buffers as large as its largest call.
  void run(QLstmState& state, std::span<const std::int8_t> input, std::span<std::int8_t> output,
           Sequence sequence = {}, std::span<const std::int32_t> lengths = {}) const;
  std::vector<std::int8_t> run(QLstmState& state, std::span<const std::int8_t> input,
                               Sequence sequence = {},
                               std::span<const std::int32_t> lengths = {}) const;

  /// Non-blocking, on device buffers.
  Event enqueue(QLstmState& state, const SequenceBuffers& buffers, WaitList wait_for = {}) const;
  /// As enqueue, but ordered by the context's queue alone, which saves the cost of an event.
  void submit(QLstmState& state, const SequenceBuffers& buffers) const;

  /// One step from a state that the caller holds. `scratch` lends its workspace and batch size,
  /// and is left holding the new state.
  StepResult step(QLstmState& scratch, const Tensor& input, const StateSnapshot& from) const;
  Event enqueue_step(QLstmState& scratch, const StepBuffers& buffers, WaitList wait_for = {}) const;

 private:
  const detail::PackedCell& packed() const;
  detail::Runner& runner_of(QLstmState& state) const;
  std::shared_ptr<const detail::PackedCell> packed_;
};

}  // namespace qlstm
