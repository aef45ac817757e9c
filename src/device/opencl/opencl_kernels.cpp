// The library's own kernels on an OpenCL device.

#include <bitset>
#include <future>
#include <set>

#include "device/opencl/devices.hpp"
#include "device/opencl/opencl_backend.hpp"

namespace qlstm::detail {
namespace {

class OpenClKernel final : public DeviceKernel {
 public:
  OpenClKernel(const OpenClBackend& backend, KernelHandle handle, std::size_t group)
      : backend_(backend), handle_(std::move(handle)), group_(group) {}

  std::size_t group() const override { return group_; }

  LaunchTime launch(const Grid& grid, std::span<const Argument> arguments) const override {
    for (cl_uint index = 0; index < arguments.size(); ++index) {
      const Argument& own = arguments[index];
      // Most of the interpreter's buffers are null, and stay so.
      const bool is_zero = own.word == 0;
      if (is_zero && zeros_[index]) continue;
      zeros_[index] = false;
      const void* value = own.bytes > sizeof own.word ? std::bit_cast<void*>(own.word) : &own.word;
      require(set_argument_(handle_.get(), index, own.bytes, value),
              "cannot set a kernel's argument");
      zeros_[index] = is_zero;
    }
    const std::size_t rank = grid.layers > 1 ? 2 : 1;
    const std::array global{grid.across * group_, grid.layers};
    const std::array local{group_, std::size_t{1}};
    return backend_.launch(handle_.get(), std::span(global).first(rank),
                           std::span(local).first(rank));
  }

 private:
  const OpenClBackend& backend_;
  decltype(&clSetKernelArg) set_argument_ = cl().SetKernelArg;
  KernelHandle handle_;
  std::size_t group_;
  mutable std::bitset<most_arguments> zeros_;
};

/// A kernel with many registers may get smaller work-groups than its device has. NVIDIA's driver
/// answers 256 for every kernel and rusticl 32, but they run larger ones, or fail cleanly.
std::size_t largest_group(const DeviceInfo& device, cl_kernel kernel) {
  if (device.nvidia_capability != 0 || device.platform == "rusticl") return SIZE_MAX;
  std::size_t most = 0;
  require(cl().GetKernelWorkGroupInfo(kernel, device.id, CL_KERNEL_WORK_GROUP_SIZE, sizeof most,
                                      &most, nullptr),
          "cannot query a kernel");
  return most;
}

std::string name_of_program(const KernelSpec& spec) {
  return spec.program_key() + ' ' + std::to_string(spec.needs) + ' ' +
         std::to_string(spec.nvidia_registers);
}

}  // namespace

Program OpenClBackend::program_for(const KernelSpec& spec) {
  ProgramCache& cache = programs();
  const std::string name = name_of_program(spec);
  if (const std::lock_guard lock(mutex_); own_programs_.contains(name)) return own_programs_[name];
  const Path path = spec.compiled_for(target.path);
  std::string options = language_option(device.id, path);
  if (spec.nvidia_registers != 0)
    options += " -cl-nv-maxrregcount=" + std::to_string(spec.nvidia_registers);
  const Program program = cache.get(spec.source(path), options + spec.macros(path) + " -w");
  const std::lock_guard lock(mutex_);
  return own_programs_[name] = program;
}

std::shared_ptr<const DeviceKernel> OpenClBackend::make_kernel(const KernelSpec& spec) {
  cl_int status = CL_SUCCESS;
  KernelHandle handle(cl().CreateKernel(program_for(spec).get(), spec.name, &status));
  require(status, "cannot create a kernel");
  const std::size_t most = largest_group(device, handle.get());
  if (spec.group <= most)
    return std::make_shared<OpenClKernel>(*this, std::move(handle), spec.group);
  if (!spec.any_group || most == 0) {
    throw DeviceError("kernel " + std::string(spec.name) + " needs work-groups of " +
                          std::to_string(spec.group) + ", and the device allows it " +
                          std::to_string(most),
                      CL_INVALID_WORK_GROUP_SIZE);
  }
  KernelSpec smaller = spec;
  smaller.group = std::bit_floor(most);
  return make_kernel(smaller);
}

void OpenClBackend::expect_kernels(std::span<const KernelSpec> specs) {
  if (!programs().builds_side_by_side()) return;
  std::map<std::string, const KernelSpec*> missing;
  for (const KernelSpec& spec : specs) missing.emplace(name_of_program(spec), &spec);
  std::unique_lock lock(mutex_);
  std::erase_if(missing, [&](const auto& entry) { return own_programs_.contains(entry.first); });
  lock.unlock();
  // A failure stays in its future. It comes again when the kernel is made.
  std::vector<std::future<Program>> builds;
  builds.reserve(missing.size());
  for (const auto& entry : missing)
    builds.push_back(
        std::async(std::launch::async, [this, spec = entry.second] { return program_for(*spec); }));
}

}  // namespace qlstm::detail
