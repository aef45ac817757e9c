#pragma once

#include "device/staging_buffer.hpp"
#include "exec/planner.hpp"

namespace qlstm::graph {

/// What stands behind a Session.
class SessionState {
 public:
  explicit SessionState(std::shared_ptr<Planner> planner);

  const Planner& planner() const { return *planner_; }
  /// From all of the model's inputs, or from those that are not optional.
  CallInputs in_order(const std::vector<Tensor>& inputs) const;

  /// Makes the plan for these inputs the current one. If it throws, nothing has changed.
  void prepare(const CallInputs& inputs, bool observed = false);
  std::vector<Operand> outputs() const;

  std::vector<Tensor> run(const CallInputs& inputs, const Model::Observer& observer = {});
  void run_into(const CallInputs& inputs, const exec::OutputBytes& outputs);
  /// It gets each output's place and description.
  using RoomFor = std::function<std::span<std::byte>(std::size_t, const TensorInfo&)>;
  void run_into(const CallInputs& inputs, const RoomFor& room_for);
  Event enqueue(Operator::Views inputs, Operator::Views outputs, WaitList wait_for);

  void reset();
  ModelState save_state() const;
  void restore_state(ModelState state);
  std::vector<std::string> schedules() const { return memory_.schedules(); }
  std::vector<std::string> fallbacks() const;
  const std::vector<PlanStep>& steps() const { return plan().steps; }
  bool has_early_state() const { return early_state_.has_value(); }
  bool is_prepared() const { return plan_ != nullptr; }

 private:
  const CompileContext& context() const { return planner_->context(); }
  const Plan& plan() const;
  /// After `prepare`, into exactly the outputs' bytes.
  void execute(const CallInputs& inputs, std::span<const std::span<std::byte>> outputs);
  std::vector<Tensor> execute(const CallInputs& inputs);
  /// Runs the loops whose trips decide the shapes, and returns the plan for what follows them.
  std::shared_ptr<const Plan> plan_after_loops(const CallInputs& inputs, bool observed);
  /// Leaves the state as it was if the plan refuses the inputs.
  void submit();
  void adopt(const std::shared_ptr<const Plan>& next);
  std::shared_ptr<CellState> state_for(const CellUse& use, std::size_t place) const;
  /// Page-locked memory for the transfers of the current plan, where that pays.
  std::span<std::byte> pinned();
  void check_values(const CallInputs& inputs) const;
  /// For each entry of a ModelState that is a cell's: its place in the frame, and the direction.
  std::vector<std::pair<std::size_t, std::size_t>> carried() const;

  std::shared_ptr<Planner> planner_;
  std::shared_ptr<const Plan> plan_;
  std::vector<std::optional<Operand>> inputs_;  ///< Those that the plan was made for.
  std::optional<ModelState> early_state_;       ///< Restored before there was a plan.
  std::vector<Tensor> loop_results_;            ///< The inputs of the plan that follow the model's.
  std::size_t loop_room_ = OpenLoops().room;
  SessionMemory memory_;
  std::size_t arena_bytes_ = 0;
  std::optional<std::byte*> shared_arena_;  ///< Found at the first call on an arena.
  std::unique_ptr<StagingBuffer> staging_;
  std::size_t position_ = 0;  ///< See StreamTiming.
  bool fresh_ = true;         ///< The state is the initial one.
};

}  // namespace qlstm::graph
