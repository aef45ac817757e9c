#pragma once

#include "device/kernel.hpp"
#include "device/program_cache.hpp"

namespace qlstm::detail {

inline KernelSpec probe_kernel(std::size_t bytes) {
  return {{"nvidia/probe.cl"}, "probe", 32, {{"BYTES", bytes}}};
}

inline KernelSpec warpgroup_probe_kernel() { return {{"nvidia/warpgroup_probe.cl"}, "probe", 128}; }

inline KernelSpec dot_probe_kernel(const PathTraits& traits) {
  return with_strip({{traits.lanes > 1 ? "cpu/probe.cl" : "gemm/dot_probe.cl"}, "probe", 1},
                    traits.strip);
}

/// The local memory that a work-group of Path::nvidia really gets. The driver reports 48 KiB, but
/// on some cards a static array may be larger, and only building and running one tells. Throws
/// DeviceError if the path does not work at all.
std::size_t probe_nvidia(cl_context context, const DeviceInfo& device, ProgramCache& programs);

/// Whether the instructions of kernels/nvidia/warpgroup.cl load and give known answers.
bool probe_warpgroups(cl_context context, const DeviceInfo& device, ProgramCache& programs);

/// Throws DeviceError unless the path's dot product compiles and gives a known answer.
void probe_dot_product(cl_context context, const DeviceInfo& device, Path path,
                       ProgramCache& programs);

}  // namespace qlstm::detail
