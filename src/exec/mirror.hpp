#pragma once

// A small call without transfers: kernels copy its inputs from the host's memory and its outputs
// back, and the host polls for their end.

#include <atomic>
#include <chrono>

#include "exec/plan.hpp"

namespace qlstm::graph {

/// Visible memory that mirrors the start of an arena.
class Mirror {
 public:
  static constexpr std::size_t bytes = 512 * KiB;

  /// Null if the device has no such memory, or gives a wrong answer with it.
  static std::unique_ptr<Mirror> open(const CompileContext& context);
  Mirror(const CompileContext& context, VisibleMemory memory);

  /// What a plan has to copy, or nothing if that is too much.
  static std::optional<MirrorCopies> copies_for(const PlanLayout& plan);
  std::byte* at(std::size_t offset) const {
    return memory_.host.get() + 16 * std::size_t{MIRROR_CHUNK} + offset;
  }

  /// Returns the copies with their memory and a new ticket.
  MirrorCopies start(MirrorCopies copies);
  /// For a plan that cannot make them itself.
  void fetch(const MirrorCopies& copies, const Buffer& arena);
  void hand_back(const MirrorCopies& copies, const Buffer& arena);
  /// Until the outputs are here. Returns whether it has seen that by polling.
  bool await();

 private:
  bool gives_known_answer();

  CompileContext context_;
  VisibleMemory memory_;
  ChainKernel copier_;
  std::uint32_t ticket_ = 0;
};

/// A word of visible memory.
inline std::atomic<std::uint64_t>& visible_word(const VisibleMemory& memory, std::size_t index) {
  return reinterpret_cast<std::atomic<std::uint64_t>*>(memory.host.get())[index];
}

/// Polls for a few milliseconds at most, and returns whether it has come to hold.
template <typename Condition>
bool poll_briefly(Condition holds) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(5);
  for (unsigned polls = 1; !holds(); ++polls) {
    if (polls % 1024 == 0 && std::chrono::steady_clock::now() > end) return false;
  }
  return true;
}

}  // namespace qlstm::graph
