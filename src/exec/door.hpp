#pragma once

// The host's side of kernels/nvidia/wavefront_door.cl: the low-latency mode.

#include "exec/mirror.hpp"

namespace qlstm::graph {

/// It serves one plan of one session.
class Door {
 public:
  using Start = std::function<void(const StackVisit&)>;

  Door(const CompileContext& context, const PlanLayout& plan);
  Door(const Door&) = delete;
  Door& operator=(const Door&) = delete;
  ~Door() { dismiss(memory_, visit_); }

  /// One step. `start` queues the plan, whenever no kernel is on the card.
  void serve(const PlanLayout& plan, const CallInputs& inputs,
             std::span<const std::span<std::byte>> outputs, const Start& start);

 private:
  static void dismiss(const VisibleMemory& memory, std::uint32_t visit) {
    visible_word(memory, DISMISSAL) = visit;
  }
  /// The requests that the latest kernel has answered, if it has left.
  std::optional<std::uint32_t> farewell() const;
  void post(const PlanLayout& plan, const CallInputs& inputs);
  void begin_visit(const Start& start);
  /// Returns whether the output is complete. `taken` counts its values so far.
  bool take(const IoTensor& slot, std::span<std::byte> output, std::size_t& taken) const;

  CompileContext context_;
  std::size_t request_words_;
  VisibleMemory memory_;
  std::vector<float> request_;
  std::uint32_t ticket_ = 0;
  std::uint32_t first_ticket_ = 0;
  std::uint32_t visit_ = 0;
  bool is_visited_ = false;  ///< A kernel was queued, and is not known to have left.
};

}  // namespace qlstm::graph
