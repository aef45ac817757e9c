#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>

namespace qlstm::detail::builtin {

struct HostLimits {
  std::size_t cores;  ///< Those of the calling thread's affinity mask, within the quota.
  std::uint64_t memory_bytes;
};

HostLimits host_limits();

inline constexpr std::size_t huge_page_bytes = 2 << 20;

/// For a block that starts on one. Under a hypervisor, a pass over small pages takes much longer.
void prefer_huge_pages(std::span<std::byte> block);

/// The cores that the process's control groups allow it, rounded up, as the files under `root` say.
std::optional<std::size_t> quota_of_cores(const std::filesystem::path& root = "/");

}  // namespace qlstm::detail::builtin
