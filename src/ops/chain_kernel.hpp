#pragma once

// The host's side of kernels/ops/chain.cl and kernels/nvidia/chain.cl.

#include "device/mirror_copies.hpp"
#include "ops/chain_stage.hpp"
#include "ops/task_kernel.hpp"

namespace qlstm::detail {

#include "ops/chain.h"

/// Roughly what a task takes one of a GPU's compute units.
double group_cycles(const Task& task);
/// `buffers` is the most that a launch has, as `buffers_for` counts them.
KernelSpec compiled_chain_spec(const Target& target, std::span<const ChainStage> stages,
                               std::size_t buffers);
KernelSpec interpreted_chain_spec(const Target& target, TaskFeatures features);

/// The stages of one launch.
struct ChainCall {
  std::size_t first_stage = 0;  ///< In the program, or in the script.
  std::size_t stages = 0;
  std::size_t groups = 1;
  bool starts_alone = true;  ///< The first stage is not shared.
  std::size_t script = 0;    ///< Its offset in the table.
  std::size_t script_bytes = 0;
};

/// It serves one thread at a time.
class ChainKernel {
 public:
  ChainKernel(const CompileContext& context, const KernelSpec& spec);
  void launch(const ChainCall& call, const TaskBuffers& buffers, const MirrorCopies& copies = {});

 private:
  CompileContext context_;
  Kernel kernel_;
  std::size_t buffers_;
  Buffer status_;  ///< Only NVIDIA's kernel has it.
  std::uint32_t serial_ = 0;
};

}  // namespace qlstm::detail
