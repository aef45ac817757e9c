#pragma once

#include "exec/host_link.hpp"
#include "exec/planner.hpp"
#include "qlstm/session.hpp"

namespace qlstm::graph {

/// An output in memory of the library's choice, which lasts as long as `data` does.
struct Result {
  std::string name;
  TensorInfo info;
  std::shared_ptr<std::byte> data;
};

/// What stands behind a Session.
class SessionState {
 public:
  explicit SessionState(std::shared_ptr<Planner> planner);

  static SessionState& of(exec::Session& session) { return held(session.state_, "session"); }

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
  /// The quickest way to new outputs, in the model's order: on a GPU, large ones are page-locked.
  std::vector<Result> run_for_results(const exec::Inputs& inputs);
  void enqueue(Operator::Views inputs, Operator::Views outputs, WaitList wait_for);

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
  void execute(const CallInputs& inputs, std::span<const OutputRoom> outputs);
  std::vector<Tensor> execute(const CallInputs& inputs);
  /// Runs the loops whose trips decide the shapes, and returns the plan for what follows them.
  std::shared_ptr<const Plan> plan_after_loops(const CallInputs& inputs, bool observed);
  /// Leaves the state as it was if the plan refuses the inputs.
  void submit();
  void adopt(const std::shared_ptr<const Plan>& next);
  std::shared_ptr<CellState> state_for(const CellUse& use, std::size_t place) const;
  BufferView variable(std::size_t index) const {
    return {memory_.variables[0].get(), plan().variable_offsets[index]};
  }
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
  HostLink link_;
  std::size_t position_ = 0;  ///< See StreamTiming.
  bool fresh_ = true;         ///< The state is the initial one.
};

}  // namespace qlstm::graph
