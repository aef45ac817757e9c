#pragma once

#include "device/kernel_spec.hpp"
#include "device/opencl/program_cache.hpp"

namespace qlstm::detail {

inline KernelSpec probe_kernel(std::size_t bytes) {
  return {{"nvidia/probe.cl"}, "probe", 32, {{"BYTES", bytes}}};
}

inline KernelSpec warpgroup_probe_kernel() { return {{"nvidia/warpgroup_probe.cl"}, "probe", 128}; }

struct NvidiaCard {
  /// The local memory that a work-group really gets. The driver reports 48 KiB, but on some cards a
  /// static array may be larger, and only building and running one tells.
  std::size_t local_bytes;
  /// Whether the instructions of kernels/nvidia/warpgroup.cl load and give known answers.
  bool warpgroups;
};

/// Throws DeviceError if Path::nvidia does not work at all.
NvidiaCard probe_nvidia(cl_context context, const DeviceInfo& device, ProgramCache& programs);

/// Throws DeviceError unless the path's dot product compiles and gives a known answer.
void probe_dot_product(cl_context context, const DeviceInfo& device, Path path,
                       ProgramCache& programs);

}  // namespace qlstm::detail
