#pragma once

// Queues a stack of layers, in chunks of steps.

#include "ops/task_kernel.hpp"
#include "recurrent/stack/packing.hpp"

namespace qlstm::detail {

/// One call's length, and how its scratch memory is divided.
struct StackWork {
  StackWork(const StackProblem& problem, const StackLayout& layout, std::size_t all_steps,
            const Target& target);

  std::size_t steps;
  std::size_t chunk_steps;
  std::size_t terms_at;  ///< The state's slots come first.
  std::size_t codes_at;
  std::size_t scratch_bytes;
};

/// Where a call's operands are, among its TaskBuffers.
struct StackOperands {
  std::size_t layers;   ///< The table, in the first buffer.
  std::size_t scratch;  ///< In the second.
  StackView x;
  bool reversed;
};

/// A launch that stays on the card; see kernels/nvidia/wavefront_door.cl.
struct StackVisit {
  cl_mem host;
  std::size_t request_words;
  std::uint32_t first_ticket;
  std::uint32_t number;
};

/// The memory of kernels/nvidia/wavefront_mail.cl. Launches on one queue may share it.
class Mailboxes {
 public:
  /// Gives a launch an area of this size, in `mail`, and tells it what to clear.
  cl_mem assign(const CompileContext& context, std::size_t bytes, StackLaunch& launch);
  /// After a launch that could not be queued.
  void discard() { room_ = 0; }

 private:
  Buffer buffer_;
  std::size_t room_ = 0;  ///< That of each area.
  std::size_t used_ = 0;  ///< By the last launch.
  std::uint32_t serial_ = 0;
};

/// It serves one thread at a time.
class StackRunner {
 public:
  /// `tiles` are for the layout's GEMM, if it has one.
  StackRunner(const CompileContext& context, StackProblem problem, const StackLayout& layout,
              const StackWork& work, PackedStack packed, const Tiles& tiles, StackMode mode);

  void submit(const StackOperands& operands, const TaskBuffers& buffers, Mailboxes& mail,
              const MirrorCopies& copies) const;
  void stay(const StackOperands& operands, const TaskBuffers& buffers, Mailboxes& mail,
            const StackVisit& visit) const;

 private:
  StackLaunch numbers_for(const StackOperands& operands) const;
  void form_terms(const StackOperands& operands, const TaskBuffers& buffers,
                  const StackLaunch& chunk) const;
  void launch(StackLaunch numbers, const TaskBuffers& buffers, Mailboxes& mail, cl_mem host) const;

  CompileContext context_;
  StackProblem problem_;
  StackLayout layout_;
  StackWork work_;
  PackedStack packed_;
  Kernel kernel_;
  std::optional<Product> to_terms_;
};

}  // namespace qlstm::detail
