#include "device/builtin/host.hpp"

#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <string>
#include <thread>

namespace qlstm::detail::builtin {
namespace {

namespace fs = std::filesystem;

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

extern "C" void qlstm_yield_thread() { std::this_thread::yield(); }

void prefer_huge_pages(std::span<std::byte> block) {
  if (const std::size_t whole = block.size() / huge_page_bytes * huge_page_bytes; whole > 0)
    madvise(block.data(), whole, MADV_HUGEPAGE);
}

HostLimits host_limits() {
  std::array<cpu_set_t, 8> mask{};  // Room for the 8,192 cores that Linux can have.
  sched_getaffinity(0, sizeof mask, mask.data());
  const auto cores = static_cast<std::size_t>(std::max(CPU_COUNT_S(sizeof mask, mask.data()), 1));
  return {std::min(cores, quota_of_cores().value_or(cores)),
          static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
              static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE))};
}

}  // namespace qlstm::detail::builtin
