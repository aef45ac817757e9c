#pragma once

#include "recurrent/calls.hpp"
#include "recurrent/recurrence.hpp"

namespace qlstm::detail {

/// What stands behind a QLstmState: it cuts a checked call into chunks and queues each one's GEMM
/// and recurrence.
class LstmRunner {
 public:
  /// `options.batch` is the real batch size.
  LstmRunner(const std::shared_ptr<const PackedCell>& cell, const StateOptions& options);

  const PackedCell& cell() const { return *cell_; }
  std::size_t batch() const { return workspace_.batch; }
  CallShape call_shape() const { return {batch(), cell_->shape.inputs, cell_->shape.outputs}; }
  HostStaging& staging() { return staging_; }
  const QLstmPlan& plan() const { return summary_; }
  const StateBuffers& state() const { return workspace_.state; }
  std::size_t rescued_launches() const { return recurrence_->rescued_launches(); }

  void submit(const SequenceBuffers& call);

 private:
  LstmRunner(const std::shared_ptr<const PackedCell>& cell, const StateOptions& options,
             const LstmPlan& plan);

  std::shared_ptr<const PackedCell> cell_;
  LstmWorkspace workspace_;
  std::shared_ptr<Recurrence> recurrence_;
  /// For single steps, if they take one launch. May be recurrence_ itself.
  std::shared_ptr<Recurrence> frame_;
  std::optional<GemmKernel> input_product_;
  QLstmPlan summary_;
  HostStaging staging_;
};

}  // namespace qlstm::detail
