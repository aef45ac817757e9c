#pragma once

#include "exec/planner.hpp"
#include "exec/recent.hpp"
#include "exec/tick.hpp"

namespace qlstm::graph {

/// Checks a tick's inputs, and divides its streams among plans. It serves one thread at a time.
class TickPlanner {
 public:
  TickPlanner(std::shared_ptr<Planner> planner, const exec::StreamOptions& options);

  const StreamModel& model() const { return model_; }
  TickLayout lay_out(std::size_t streams, const CallInputs& inputs,
                     std::span<const std::int32_t> lengths);

 private:
  void check(std::size_t streams, const CallInputs& inputs) const;
  /// The size of the time axis.
  std::size_t check_lengths(std::size_t streams, const CallInputs& inputs,
                            std::span<const std::int32_t> lengths) const;
  /// With `steps`, for chunks of that many in place of the inputs' own.
  std::pair<Key, std::shared_ptr<const OneStream>> one_stream(std::size_t streams,
                                                              const CallInputs& inputs,
                                                              std::size_t steps = 0);
  std::shared_ptr<const TickPlan> plan_for(Key key, const OneStream& one, std::size_t streams,
                                           bool padded);

  std::shared_ptr<Planner> planner_;
  StreamModel model_;
  std::size_t capacity_;
  Recent<OneStream> graphs_;
  Recent<TickPlan> plans_;
};

}  // namespace qlstm::graph
