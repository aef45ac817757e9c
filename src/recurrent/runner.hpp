#pragma once

#include "recurrent/calls.hpp"
#include "recurrent/schedules/schedule.hpp"

namespace qlstm::detail {

/// The schedules for a state, best first. Choosing them needs no device.
struct RankedSchedules {
  RankedSchedules(const CellShape& cell, const StateOptions& options, const Target& target,
                  const Tuning& tuning);

  RecurrentProblem problem;
  std::size_t max_steps;
  bool forced;
  std::vector<ScheduleOffer> sequences;
  /// An integer cell's for calls of one step. Other cells keep to one schedule, because theirs
  /// round differently.
  std::vector<ScheduleOffer> single_steps;
};

/// What stands behind a state: it cuts a call into chunks and queues each one's GEMM and
/// recurrence.
class Runner {
 public:
  /// Throws InvalidArgument for a cell that was moved from.
  Runner(const std::shared_ptr<const PackedCell>& cell, const StateOptions& options);
  Runner(const std::shared_ptr<const PackedCell>& cell, RankedSchedules ranked);

  const PackedCell& cell() const { return *cell_; }
  std::size_t batch() const { return workspace_.batch; }
  CallShape call_shape() const;
  const QLstmPlan& plan() const { return plan_; }
  const StateBuffers& state() const { return workspace_.state; }
  std::size_t rescued_launches() const { return sequences_->recurrence->rescued_launches(); }

  /// Itself, or throws InvalidArgument if another cell made it.
  Runner& of(const PackedCell& cell);

  /// For a call that is known to be valid.
  void submit(const SequenceBuffers& call);

  // The calls of the public cells.
  void check_and_submit(const SequenceBuffers& call);
  Event enqueue(const SequenceBuffers& call, WaitList wait_for);
  void run(std::span<const std::byte> input, std::span<std::byte> output, Sequence sequence,
           std::span<const std::int32_t> lengths);
  template <typename T>
  std::vector<T> run(std::span<const T> input, Sequence sequence,
                     std::span<const std::int32_t> lengths) {
    const CallShape shape = call_shape();
    std::vector<T> output(count_steps(input.size(), shape, lengths) * shape.batch * shape.outputs);
    run(std::as_bytes(input), std::as_writable_bytes(std::span(output)), sequence, lengths);
    return output;
  }

 private:
  /// A schedule, with the input GEMM if it needs that.
  struct BuiltSchedule {
    Schedule schedule;
    InputUse input;
    std::size_t chunk_steps;
    std::unique_ptr<Recurrence> recurrence;
    std::map<std::size_t, Product> to_terms{};  ///< By the most steps that each one's tile is for.
  };

  std::shared_ptr<BuiltSchedule> build(const std::vector<ScheduleOffer>& ranked,
                                       std::size_t max_steps);
  void add_input_products(BuiltSchedule& built, const ScheduleOffer& offer, bool any_length);
  /// Hands `use` a call of this many steps on zeros, and resets the state afterwards.
  void try_out(const BuiltSchedule& built, std::size_t steps,
               const std::function<void(const std::function<void()>&)>& use);
  double time(const ScheduleOffer& offer, std::size_t max_steps);
  /// Times the variants, and puts the winners first.
  void tune(RankedSchedules& ranked);
  void submit(const BuiltSchedule& built, const SequenceBuffers& call, std::size_t done,
              std::size_t steps);

  std::shared_ptr<const PackedCell> cell_;
  RecurrentWorkspace workspace_;
  QLstmPlan plan_;
  std::shared_ptr<BuiltSchedule> sequences_;
  std::shared_ptr<BuiltSchedule> single_steps_;  ///< May be the same.
  HostStaging staging_;
};

}  // namespace qlstm::detail
