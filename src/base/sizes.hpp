#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

namespace qlstm::detail {

inline constexpr std::size_t KiB = 1024;
inline constexpr std::size_t MiB = 1024 * KiB;

constexpr std::size_t ceil_div(std::size_t n, std::size_t step) { return (n + step - 1) / step; }
constexpr std::size_t round_up(std::size_t n, std::size_t step) { return ceil_div(n, step) * step; }
constexpr std::size_t pad16(std::size_t n) { return round_up(n, 16); }

/// A size that validation has shown to fit a kernel's int.
constexpr int to_int(std::size_t n) { return static_cast<int>(n); }
constexpr double real(std::size_t n) { return static_cast<double>(n); }

/// GCC's std::ranges::copy would move constant bytes one at a time.
inline void copy_bytes(std::span<const std::byte> from, std::byte* to) {
  std::copy_n(from.data(), from.size(), to);
}

}  // namespace qlstm::detail
