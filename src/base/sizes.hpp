#pragma once

#include <cstddef>

namespace qlstm::detail {

inline constexpr std::size_t KiB = 1024;
inline constexpr std::size_t MiB = 1024 * KiB;

constexpr std::size_t ceil_div(std::size_t n, std::size_t step) { return (n + step - 1) / step; }
constexpr std::size_t round_up(std::size_t n, std::size_t step) { return ceil_div(n, step) * step; }
constexpr std::size_t pad16(std::size_t n) { return round_up(n, 16); }

/// A size that validation has shown to fit a kernel's int.
constexpr int to_int(std::size_t n) { return static_cast<int>(n); }
constexpr double real(std::size_t n) { return static_cast<double>(n); }

}  // namespace qlstm::detail
