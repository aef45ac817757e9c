#pragma once

// Between the caller's tensors and the bytes that travel. There, each stream's values lie together,
// as they would for that stream alone.

#include "device/staging_buffer.hpp"
#include "exec/plan.hpp"
#include "passes/stream_model.hpp"

namespace qlstm::graph {

/// A plan for a number of rows, with its workspace.
struct TickPlan {
  Plan plan;
  std::size_t rows;
  std::vector<std::shared_ptr<CellState>> cells{};
  /// The inputs lie at the arena's start, and the outputs together behind them.
  std::size_t input_bytes = 0;
  std::size_t outputs_start = 0;
  std::size_t output_bytes = 0;
};

/// The streams of a tick that one plan advances.
struct TickGroup {
  std::shared_ptr<const OneStream> one;
  std::shared_ptr<const TickPlan> plan;
  Indices members;  ///< Their places in the tick.
  bool padded;
  std::size_t next_position = 0;
  std::size_t inputs_at = 0;  ///< In the staging buffer.
  std::size_t outputs_at = 0;
};

struct TickLayout {
  /// Throws InvalidArgument if it is uneven.
  void require_even() const;

  std::size_t streams;
  std::vector<std::int32_t> lengths;  ///< Empty if every stream has all steps.
  std::vector<StreamOutput> outputs;  ///< With room for any one stream's.
  /// The streams get different numbers of steps, though they had the same.
  bool is_uneven = false;
  std::vector<TickGroup> groups{};
  std::size_t input_bytes = 0;  ///< The outputs follow.
  std::size_t output_bytes = 0;
};

/// Writes a group's inputs, apart from the rows of the state. Spare rows repeat the first.
void pack_inputs(const StreamModel& model, const TickLayout& layout, const TickGroup& group,
                 const CallInputs& inputs, std::byte* to);

/// Staging buffers that no tick is using.
class StagingPool {
 public:
  std::unique_ptr<StagingBuffer> take(const CompileContext& context, std::size_t bytes);
  void put_back(std::unique_ptr<StagingBuffer> staging);

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<StagingBuffer>> idle_;
};

/// What stands behind a Tick.
class PendingTick {
 public:
  PendingTick(const CompileContext& context, TickLayout described,
              std::shared_ptr<StagingPool> pool);
  PendingTick(const PendingTick&) = delete;
  PendingTick& operator=(const PendingTick&) = delete;
  ~PendingTick();

  bool is_ready() const { return staging->is_complete(done); }
  exec::NamedTensors wait() const;
  std::vector<exec::NamedTensors> split() const;

  const TickLayout layout;
  std::unique_ptr<StagingBuffer> staging;
  Event done;  ///< The end of the last command so far that uses the staging buffer.

 private:
  /// Copies one output of a group's streams. `to` gets a stream's place in the tick and the shape
  /// of its output, and returns the tensor and the row in it.
  template <typename Destination>
  void unpack(const TickGroup& group, std::size_t output, Destination to) const;

  std::shared_ptr<StagingPool> staging_pool_;
};

}  // namespace qlstm::graph
