#pragma once

// The host's side of kernels/ops/map.cl.

#include "ops/task_kernel.hpp"

namespace qlstm::detail {

#include "ops/map.h"

class MapKernel {
 public:
  /// For a task that has a launch to itself.
  static bool suits(const PackedTask& task, const Target& target);
  static KernelSpec spec(const PackedTask& task, const Target& target);

  MapKernel(const CompileContext& context, const PackedTask& task);
  void launch(const TaskBuffers& buffers) const;

 private:
  Kernel kernel_;
  MapTask task_{};
  std::array<std::optional<std::size_t>, MAP_OPERANDS + 1> buffers_{};
};

}  // namespace qlstm::detail
