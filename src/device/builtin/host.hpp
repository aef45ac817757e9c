#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace qlstm::detail::builtin {

struct HostLimits {
  std::size_t cores;  ///< Those of the calling thread's affinity mask, within the quota.
  std::uint64_t memory_bytes;
};

HostLimits host_limits();

/// The cores that the process's control groups allow it, rounded up, as the files under `root` say.
std::optional<std::size_t> quota_of_cores(const std::filesystem::path& root = "/");

}  // namespace qlstm::detail::builtin
