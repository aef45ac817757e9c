#include "device/opencl/driver.hpp"

#include <atomic>
#include <map>

#include "base/files.hpp"
#include "device/opencl/devices.hpp"
#include "device/opencl/loader.hpp"
#include "system/files.hpp"

namespace qlstm::detail::driver {
namespace {

std::atomic<bool> in_child = false;

/// The bytes of a device's live buffers. Drivers may release some after main() has returned.
std::atomic<std::uint64_t>& bytes_in_use(cl_device_id device) {
  static auto* const devices = new std::map<cl_device_id, std::atomic<std::uint64_t>>;
  const auto lock = start();
  return (*devices)[device];
}

class Claim {
 public:
  Claim(std::atomic<std::uint64_t>& total, std::size_t bytes)
      : total_(total), bytes_(bytes), before_(total.fetch_add(bytes)) {}
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim() { total_ -= bytes_; }

  std::uint64_t before() const { return before_; }
  static void CL_CALLBACK end(cl_mem /*buffer*/, void* claim) { delete static_cast<Claim*>(claim); }

 private:
  std::atomic<std::uint64_t>& total_;
  std::size_t bytes_;
  std::uint64_t before_;
};

std::filesystem::path pocl_cache_folder() {
  if (auto own = system::path_in("POCL_CACHE_DIR"); !own.empty()) return own;
  const std::filesystem::path usual = system::cache_folder();
  return (usual.empty() ? "/tmp" : usual) / "pocl" / "kcache";
}

}  // namespace

std::unique_lock<std::recursive_mutex> start() {
  require_not_forked();
  static std::recursive_mutex mutex;
  [[maybe_unused]] static const bool watching =
      (system::after_fork_in_child([] { in_child = true; }), true);
  return std::unique_lock(mutex);
}

bool forked() { return in_child.load(std::memory_order_relaxed); }

void require_not_forked() {
  if (!forked()) return;
  throw DeviceError(
      "OpenCL cannot be used after fork() from a process that had started it; fork before the "
      "first use of qlstm, or start the child with exec (in Python, the spawn method)",
      CL_INVALID_CONTEXT);
}

Buffer allocate(cl_context context, const DeviceInfo& device, std::size_t bytes,
                const void* contents) {
  const auto refusal = [&](const std::string& reason, cl_int status) {
    return DeviceError(
        "cannot allocate " + std::to_string(bytes) + " bytes on " + device.name + reason, status);
  };
  if (bytes > device.max_buffer_bytes) {
    throw refusal(", whose buffers have at most " + std::to_string(device.max_buffer_bytes),
                  CL_INVALID_BUFFER_SIZE);
  }
  auto claim = std::make_unique<Claim>(bytes_in_use(device.id), bytes);
  if (claim->before() + bytes > device.memory_bytes) {
    throw refusal(", which has " + std::to_string(device.memory_bytes) + ", with " +
                      std::to_string(claim->before()) + " in use",
                  CL_MEM_OBJECT_ALLOCATION_FAILURE);
  }
  // PoCL would put off getting the memory until the first use, and abort if that failed.
  const cl_mem_flags flags = CL_MEM_READ_WRITE |
                             (device.kind == DeviceKind::cpu ? CL_MEM_ALLOC_HOST_PTR : 0) |
                             (contents != nullptr ? CL_MEM_COPY_HOST_PTR : 0);
  cl_int status = CL_SUCCESS;
  Buffer buffer(cl().CreateBuffer(context, flags, bytes, const_cast<void*>(contents), &status));
  if (status != CL_SUCCESS) throw refusal("", status);
  Claim* const kept = claim.release();
  if (cl().SetMemObjectDestructorCallback(buffer.get(), Claim::end, kept) != CL_SUCCESS)
    delete kept;
  return buffer;
}

std::string cache_trouble(std::string_view platform) {
  if (platform != pocl_platform) return {};
  const std::filesystem::path folder = pocl_cache_folder();
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error) error = cannot_write_in(folder);
  if (!error) return {};
  return "PoCL cannot write its cache folder " + printable(folder.string()) + ": " +
         error.message() + "; set POCL_CACHE_DIR to a folder that can be written";
}

}  // namespace qlstm::detail::driver
