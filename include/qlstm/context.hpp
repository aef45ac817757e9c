#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "qlstm/opencl.hpp"

namespace qlstm {

/// A family of kernels. Every path gives the same integers, and floats that are close.
enum class Path {
  portable,       ///< OpenCL C 1.2, on any device.
  integer_dot,    ///< The portable kernels with cl_khr_integer_dot_product.
  cpu_generic,    ///< Large tiles and explicit vectors, on any CPU.
  cpu_avx2,       ///< The same with AVX2 multiply-adds, built in or on PoCL.
  cpu_vnni,       ///< The same with AVX-512 VNNI.
  nvidia,         ///< Tensor cores and dp4a, from compute capability 8.0.
  cpu_avx_vnni,   ///< As cpu_avx2, with the 256-bit VNNI of processors that lack AVX-512.
  cpu_avx512,     ///< As cpu_avx2 on 512 bits.
  arm_dot,        ///< The portable kernels with cl_arm_integer_dot_product_int8.
  qcom_dot,       ///< The portable kernels with cl_qcom_dot_product8.
  cpu_amx,        ///< As cpu_vnni, with the tile products of Intel's AMX for batches.
  cpu_neon_dot,   ///< As cpu_generic, with Arm's dot product. Only built in.
  cpu_neon_i8mm,  ///< The same with Arm's int8 matrix products for batches.
};

QLSTM_API std::string to_string(Path path);
/// The inverse of to_string; throws InvalidArgument for any other name.
QLSTM_API Path parse_path(std::string_view name);

enum class DeviceKind { gpu, cpu, other };

struct DeviceInfo {
  cl_device_id id = nullptr;  ///< Null for the built-in device.
  std::string name;
  std::string platform;
  std::string driver;
  DeviceKind kind = DeviceKind::other;
  std::size_t compute_units = 0;
  std::size_t max_group_size = 0;
  std::uint64_t memory_bytes = 0;
  std::uint64_t max_buffer_bytes = 0;
  bool shares_host_memory = false;
  int nvidia_capability = 0;  ///< 90 for compute capability 9.0; 0 for other vendors.
  std::vector<Path> paths;    ///< Those that the device can run, fastest first. May be none.
  /// The host's CPU, with kernels that were compiled with the library. It needs no driver.
  bool builtin = false;
};

inline constexpr std::size_t max_threads = 1024;

/// The folder `qlstm` in $XDG_CACHE_HOME or ~/.cache, on Windows in %LOCALAPPDATA%, and on macOS in
/// ~/Library/Caches. Empty if the environment names none, as on Android.
QLSTM_API std::filesystem::path default_cache_directory();

struct ContextOptions {
  /// Forces a path for everything made with this context. By default, the device's fastest.
  std::optional<Path> path{};
  /// Where compiled programs are kept between processes. Empty keeps them in memory only.
  std::filesystem::path cache_directory = default_cache_directory();
  /// Records every kernel's time for take_profile(). An adopted queue must allow profiling.
  bool profiling = false;
  /// Caps the bytes of local memory that a work-group may use, to run the kernels as a smaller card
  /// would. At least 16,384; 0 leaves the device's own limit.
  std::size_t local_memory = 0;
  /// The most threads that work on a call on the built-in device, the caller's among them. 0 for as
  /// many as the affinity mask and a container's quota allow, less any cores that are too slow to
  /// help. Other devices ignore it.
  std::size_t threads = 0;
};

/// Running totals since a context was made.
struct ContextStatistics {
  std::size_t programs_compiled = 0;
  std::size_t programs_from_disk = 0;
  std::size_t allocations = 0;
  std::size_t allocated_bytes = 0;
  std::size_t launches = 0;
};

struct KernelTime {
  std::string kernel;
  double microseconds = 0;
  std::string layers{};  ///< The operators of a model that it computed; see PlanStep::label.
};

namespace detail {
struct ContextImpl;
}

/// A device, an in-order queue on it, and the programs compiled for it. Copies share all three,
/// and whatever is made with a context keeps it alive. Any thread may use it.
class QLSTM_API CompileContext {
 public:
  /// Every device of every OpenCL platform that works, and then the built-in one.
  static std::vector<DeviceInfo> devices();

  /// Opens the best OpenCL device, a GPU before a CPU. Without one, the built-in device.
  static CompileContext open_default(const ContextOptions& options = {});
  /// `selector` is "builtin"; "auto" for the best GPU, or else the built-in device; "gpu"; "cpu",
  /// which prefers a driver; or an index into devices(). Empty means the default.
  static CompileContext open(std::string_view selector, const ContextOptions& options = {});
  static CompileContext open(const DeviceInfo& device, const ContextOptions& options = {});
  /// Adopts and retains the caller's queue, which must be in-order.
  static CompileContext from_queue(cl_command_queue queue, const ContextOptions& options = {});

  const DeviceInfo& device() const;
  Path path() const;
  /// The bytes of local memory that the kernels are planned for.
  std::size_t local_memory() const;
  /// These, build and launch need OpenCL, and throw DeviceError on the built-in device.
  cl_context handle() const;
  cl_command_queue queue() const;

  /// Blocks until everything queued is done.
  void finish() const;
  ContextStatistics statistics() const;
  /// Waits for the queue, then returns the launches since the last call, in order.
  std::vector<KernelTime> take_profile() const;

  // What operators are made of. They serve a caller's own kernels as well.

  /// Builds OpenCL C through the caches. A failure throws DeviceError with the compiler's log.
  Program build(const std::string& source, const std::string& options = {}) const;
  /// A new buffer, filled from `contents` unless that is null.
  Buffer allocate(std::size_t bytes, const void* contents = nullptr) const;
  /// Queues a kernel whose arguments are set.
  void launch(cl_kernel kernel, std::span<const std::size_t> global_size,
              std::span<const std::size_t> local_size) const;

 private:
  friend struct detail::ContextImpl;
  explicit CompileContext(std::shared_ptr<detail::ContextImpl> impl) : impl_(std::move(impl)) {}
  std::shared_ptr<detail::ContextImpl> impl_;
};

}  // namespace qlstm
