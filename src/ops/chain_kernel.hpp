#pragma once

// The host's side of kernels/ops/chain.cl and kernels/nvidia/chain.cl.

#include "ops/chain_source.hpp"
#include "ops/task_kernel.hpp"

namespace qlstm::detail {

#include "ops/chain.h"

std::size_t chain_group(const Target& target);
/// Roughly what a task takes one of a GPU's compute units.
double group_cycles(const Task& task);
KernelSpec chain_spec(const Target& target, std::span<const ChainStage> stages);

/// A call's copies between the arena and the same bytes in visible memory, which a launch on NVIDIA
/// makes ahead of its stages and behind them.
struct MirrorCopies {
  cl_mem memory = nullptr;
  std::size_t fetched = 0;  ///< From the arena's start on.
  std::size_t first_result = 0;
  std::size_t end_result = 0;
  std::uint32_t ticket = 0;  ///< With 0, nothing is handed back.
};

/// The stages of one launch.
struct ChainCall {
  std::size_t first_stage = 0;
  std::size_t stages = 0;
  std::size_t groups = 1;
  bool starts_alone = true;  ///< The first stage is not shared.
};

/// It serves one thread at a time.
class ChainKernel {
 public:
  ChainKernel(const CompileContext& context, const KernelSpec& spec);
  void launch(const ChainCall& call, const TaskBuffers& buffers, const MirrorCopies& copies = {});

 private:
  CompileContext context_;
  Kernel kernel_;
  Buffer status_;  ///< Only NVIDIA's kernel has it.
  std::uint32_t serial_ = 0;
};

}  // namespace qlstm::detail
