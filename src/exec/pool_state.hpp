#pragma once

#include "exec/slots.hpp"
#include "exec/tick_planner.hpp"

namespace qlstm::graph {

/// What stands behind a StreamPool. Each part of the state is a table with a row for each slot. A
/// tick's plan gathers its streams' rows from them, and scatters the new ones back.
class PoolState {
 public:
  PoolState(const std::shared_ptr<Planner>& planner, const exec::StreamOptions& options);

  const std::vector<exec::StreamPort>& inputs() const { return ticks_.model().inputs(); }
  const std::vector<Port>& state() const { return state_; }
  std::size_t capacity() const { return slots_.capacity(); }
  std::size_t size();

  exec::StreamId open();
  void close(exec::StreamId stream);
  void reset(exec::StreamId stream);
  exec::NamedTensors save(exec::StreamId stream);
  void restore(exec::StreamId stream, const exec::Inputs& state);

  /// With `overlap` the transfers have queues of their own, which costs a lone tick some time.
  std::unique_ptr<PendingTick> submit(std::span<const exec::StreamId> streams,
                                      const exec::Inputs& inputs,
                                      std::span<const std::int32_t> lengths, bool overlap);

  exec::NamedTensors flush(exec::StreamId stream, const exec::Inputs& inputs);
  void prepare(const exec::Inputs& inputs);
  std::size_t delay(const std::string& output) const;

  std::vector<std::string> schedules();
  std::vector<std::string> fallbacks();

 private:
  const CompileContext& context() const { return planner_->context(); }
  const StreamTiming& timing() const { return ticks_.model().timing(); }
  /// Without `slots` it changes no stream.
  std::unique_ptr<PendingTick> run(TickLayout layout, const CallInputs& inputs,
                                   const Indices& slots, bool overlap);
  void pack(const PendingTick& tick, const TickGroup& group, const CallInputs& inputs,
            const Indices& slots) const;
  void refuse_second_ticks(const TickGroup& group, const Indices& slots) const;
  void launch(const TickPlan& tick);
  void run_alone(PendingTick& tick);
  void run_groups(PendingTick& tick, const Indices& slots, Transfer how);
  void run_staged(PendingTick& tick, Transfer how);

  std::shared_ptr<Planner> planner_;
  std::vector<Port> state_;
  std::shared_ptr<StagingPool> staging_pool_ = std::make_shared<StagingPool>();

  std::mutex mutex_;  ///< Guards what follows.
  Slots slots_;
  TickPlanner ticks_;
  SessionMemory memory_;
  std::vector<std::string> plan_fallbacks_;  ///< Those of the last tick.
  std::size_t arena_bytes_ = 0;
};

}  // namespace qlstm::graph
