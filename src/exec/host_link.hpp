#pragma once

// How a session's inputs get from the host to the device, and its outputs back.

#include "exec/door.hpp"

namespace qlstm::graph {

/// Where an output goes.
struct OutputRoom {
  std::span<std::byte> bytes;
  bool is_pinned = false;
};

class HostLink {
 public:
  explicit HostLink(CompileContext context) : context_(std::move(context)) {}

  /// For another plan, or another arena.
  void forget_plan(bool keeps_arena);
  /// Blocking. `submit` queues the plan on `memory`.
  void call(const Plan& plan, SessionMemory& memory, const CallInputs& inputs,
            std::span<const OutputRoom> outputs, const std::function<void()>& submit);
  /// A line if calls are slower than they might be.
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  struct Call;
  Mirror* mirror();
  void call_through_door(const Call& call);
  void call_mirrored(const Call& call, MirrorCopies copies);
  void call_with_transfers(const Call& call);

  CompileContext context_;
  std::optional<std::byte*> shared_arena_;         ///< Found at the first call on an arena.
  std::optional<std::unique_ptr<Mirror>> mirror_;  ///< Opened by the first call that suits it.
  std::unique_ptr<Door> door_;
  std::vector<std::string> notes_;
};

bool overlap(std::span<const std::byte> first, std::span<const std::byte> second);

}  // namespace qlstm::graph
