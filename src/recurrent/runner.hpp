#pragma once

#include "recurrent/calls.hpp"
#include "recurrent/schedules/schedule.hpp"

namespace qlstm::detail {

/// What stands behind a state: it cuts a checked call into chunks and queues each one's GEMM and
/// recurrence.
class Runner {
 public:
  /// `options.batch` is the real batch size.
  Runner(const std::shared_ptr<const PackedCell>& cell, const StateOptions& options);

  const PackedCell& cell() const { return *cell_; }
  std::size_t batch() const { return workspace_.batch; }
  CallShape call_shape() const;
  HostStaging& staging() { return staging_; }
  const QLstmPlan& plan() const { return plan_; }
  const StateBuffers& state() const { return workspace_.state; }
  std::size_t rescued_launches() const { return sequences_->recurrence->rescued_launches(); }

  void submit(const SequenceBuffers& call);

 private:
  /// A schedule, with the GEMM of each direction if it needs those.
  struct Lane {
    Schedule schedule;
    InputUse input;
    std::size_t chunk_steps;
    std::unique_ptr<Recurrence> recurrence;
    std::vector<GemmKernel> input_products{};
  };

  std::shared_ptr<Lane> build(const std::vector<ScheduleOffer>& ranked, std::size_t max_steps);
  void rehearse(const Lane& lane);
  void submit(const Lane& lane, const SequenceBuffers& call, std::size_t done, std::size_t steps);

  std::shared_ptr<const PackedCell> cell_;
  RecurrentWorkspace workspace_;
  QLstmPlan plan_;
  std::shared_ptr<Lane> sequences_;
  std::shared_ptr<Lane> single_steps_;  ///< May be the same.
  HostStaging staging_;
};

}  // namespace qlstm::detail
