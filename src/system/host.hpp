#pragma once

// The host's cores and memory.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <vector>

namespace qlstm::detail::system {

/// Those that the calling thread may run on, within a quota, and without any that are too slow to
/// help. At least 1.
std::size_t useful_cores();
std::uint64_t memory_bytes();

inline constexpr std::size_t huge_page_bytes = 2 << 20;

/// For a block that starts on one. Under a hypervisor, a pass over small pages takes much longer.
void prefer_huge_pages(std::span<std::byte> block);
/// Gives whole pages of the heap back to the system. They stay usable, but lose their contents.
void discard_pages(std::span<std::byte> pages);
/// The same for what has been freed, which glibc would keep.
void trim_heap();

// Only on Linux, as the files under `root` say.

/// The cores that the process's control groups allow it, rounded up.
std::optional<std::size_t> quota_of_cores(const std::filesystem::path& root = "/");
/// How many of the cores with those numbers do the most in equal shares, as a team's slices are.
std::size_t best_number_of(const std::vector<std::size_t>& cores,
                           const std::filesystem::path& root = "/");

}  // namespace qlstm::detail::system
