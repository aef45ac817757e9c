#include <sys/mman.h>
#include <sys/sysctl.h>

#include <algorithm>
#include <array>

#include "system/cpu.hpp"
#include "system/files.hpp"
#include "system/host.hpp"
#include "system/opencl.hpp"

namespace qlstm::detail::system {
namespace {

/// 0 if the system does not know it.
int number_named(const char* name) {
  int value = 0;
  std::size_t size = sizeof value;
  return sysctlbyname(name, &value, &size, nullptr, 0) == 0 ? value : 0;
}

}  // namespace

std::filesystem::path cache_folder() {
  const std::filesystem::path home = path_in("HOME");
  return home.is_absolute() ? home / "Library/Caches" : "";
}

std::size_t useful_cores() {
  const int fast = number_named("hw.perflevel0.logicalcpu");
  return static_cast<std::size_t>(std::max(fast > 0 ? fast : number_named("hw.logicalcpu"), 1));
}

void prefer_huge_pages(std::span<std::byte> /*block*/) {}
void discard_pages(std::span<std::byte> pages) { madvise(pages.data(), pages.size(), MADV_FREE); }
void trim_heap() {}

void ask_system_about(HostCpu& cpu) {
  cpu.neon_dot = number_named("hw.optional.arm.FEAT_DotProd") != 0;
  cpu.neon_i8mm = number_named("hw.optional.arm.FEAT_I8MM") != 0;
}

void ask_for_tile_registers() {}

std::span<const char* const> opencl_libraries() {
  static constexpr std::array files{"/System/Library/Frameworks/OpenCL.framework/OpenCL"};
  return files;
}

bool may_have_gpu() { return true; }
std::string shield_from_other_llvm() { return {}; }

}  // namespace qlstm::detail::system
