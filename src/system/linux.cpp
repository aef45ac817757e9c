// Linux and Android.

#include <dlfcn.h>
#include <malloc.h>
#include <sched.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <string>

#include "qlstm/error.hpp"
#include "system/cpu.hpp"
#include "system/files.hpp"
#include "system/host.hpp"
#include "system/opencl.hpp"

namespace qlstm::detail::system {
namespace {

namespace fs = std::filesystem;

#ifdef __ANDROID__
constexpr bool on_android = true;
#else
constexpr bool on_android = false;
#endif

/// Version 2 has both numbers in one file, and "max" for no limit. Version 1 has -1.
std::optional<std::size_t> quota_in(const fs::path& group) {
  long quota = 0;
  long period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return {};
  return (quota + period - 1) / period;
}

}  // namespace

std::optional<std::size_t> quota_of_cores(const fs::path& root) {
  std::optional<std::size_t> least;
  std::ifstream groups(root / "proc/self/cgroup");
  // Each line is number:controllers:path.
  for (std::string number, controllers, path; std::getline(groups, number, ':') &&
                                              std::getline(groups, controllers, ':') &&
                                              std::getline(groups, path);) {
    if (!controllers.empty() && ("," + controllers + ",").find(",cpu,") == std::string::npos)
      continue;
    const fs::path mount = root / "sys/fs/cgroup" / (controllers.empty() ? "" : "cpu");
    // Every ancestor's limit holds too. In a container, the mount itself may be the group.
    for (fs::path own = fs::path(path).relative_path();; own = own.parent_path()) {
      if (const auto quota = quota_in(mount / own))
        least = std::min(*quota, least.value_or(*quota));
      if (own.empty()) break;
    }
  }
  return least;
}

std::size_t best_number_of(const std::vector<std::size_t>& cores, const fs::path& root) {
  std::vector<std::size_t> speeds;
  for (const std::size_t core : cores) {
    const fs::path folder = root / ("sys/devices/system/cpu/cpu" + std::to_string(core));
    if (!(std::ifstream(folder / "cpu_capacity") >> speeds.emplace_back())) return cores.size();
  }
  std::ranges::sort(speeds, std::greater());
  std::size_t best = 1;
  for (std::size_t count = 2; count <= speeds.size(); ++count) {
    if (count * speeds[count - 1] >= best * speeds[best - 1]) best = count;
  }
  return best;
}

std::size_t useful_cores() {
  std::array<cpu_set_t, 8> mask{};  // Room for the 8,192 cores that Linux can have.
  sched_getaffinity(0, sizeof mask, mask.data());
  std::vector<std::size_t> allowed;
  for (std::size_t core = 0; core < 8 * sizeof mask; ++core) {
    if (CPU_ISSET_S(core, sizeof mask, mask.data())) allowed.push_back(core);
  }
  const std::size_t cores = best_number_of(allowed);
  return std::min(cores, quota_of_cores().value_or(cores));
}

void prefer_huge_pages(std::span<std::byte> block) {
  if (const std::size_t whole = block.size() / huge_page_bytes * huge_page_bytes; whole > 0)
    madvise(block.data(), whole, MADV_HUGEPAGE);
}

void discard_pages(std::span<std::byte> pages) {
  madvise(pages.data(), pages.size(), MADV_DONTNEED);
}

void trim_heap() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

// Only an app knows its own.
fs::path cache_folder() {
  if (fs::path cache = path_in("XDG_CACHE_HOME"); cache.is_absolute()) return cache;
  const fs::path home = path_in("HOME");
  return home.is_absolute() && !on_android ? home / ".cache" : "";
}

#ifdef __x86_64__

// Constants of arch_prctl(2), whose headers have them from Linux 5.16.
constexpr int get_supported_states = 0x1021;
constexpr int request_state = 0x1023;
constexpr unsigned long tile_data_state = 18;

void ask_system_about(HostCpu& cpu) {
  std::uint64_t states = 0;
  cpu.amx = syscall(SYS_arch_prctl, get_supported_states, &states) == 0 &&
            (states >> tile_data_state & 1) != 0;
}

void ask_for_tile_registers() {
  if (syscall(SYS_arch_prctl, request_state, tile_data_state) == 0) return;
  const int cause = errno;
  throw DeviceError("Linux does not let this process use AMX: " +
                        (cause == ENOSPC ? "a thread's signal stack is too small for its registers"
                                         : std::generic_category().message(cause)),
                    CL_DEVICE_NOT_AVAILABLE);
}

#else

void ask_system_about([[maybe_unused]] HostCpu& cpu) {
#ifdef __aarch64__
  // Linux reports what all cores have. Older headers lack the names.
  constexpr unsigned long atomics_and_dot = 1 << 8 | 1 << 20, i8mm = 1 << 13;
  cpu.neon_dot = (getauxval(AT_HWCAP) & atomics_and_dot) == atomics_and_dot;
  cpu.neon_i8mm = cpu.neon_dot && (getauxval(AT_HWCAP2) & i8mm) != 0;
#endif
}

void ask_for_tile_registers() {}

#endif

std::span<const char* const> opencl_libraries() {
  static constexpr std::array usual{"libOpenCL.so.1"};
  static constexpr std::array of_vendors{"libOpenCL.so",
                                         "libGLES_mali.so",
                                         "libPVROCL.so",
                                         "/vendor/lib64/libOpenCL.so",
                                         "/vendor/lib64/egl/libGLES_mali.so",
                                         "/vendor/lib64/libPVROCL.so"};
  if (on_android) return of_vendors;
  return usual;
}

bool may_have_gpu() {
  // The device files of Linux's GPU drivers. NVIDIA's may be made only on their first use, and an
  // app may not list them.
  constexpr std::array starts{"dri",  "nvidia", "nvgpu", "nvhost",  "kfd",
                              "mali", "kgsl",   "dxg",   "galcore", "pvr"};
  const bool program_has_opencl = dlsym(RTLD_DEFAULT, "clGetPlatformIDs") != nullptr;
  std::error_code error;
  if (on_android || program_has_opencl || fs::exists("/proc/driver/nvidia", error)) return true;
  for (const auto& file : fs::directory_iterator("/dev", error)) {
    const std::string name = file.path().filename().string();
    if (std::ranges::any_of(starts, [&](const char* start) { return name.starts_with(start); }))
      return true;
  }
  return false;
}

}  // namespace qlstm::detail::system
