#pragma once

#include <cmath>
#include <concepts>

namespace qlstm::detail {

/// To the nearest integer, with ties away from zero. MinGW's std::round takes the number just below
/// a half to 1.
template <std::floating_point Real>
Real round_away(Real x) {
  const Real whole = std::trunc(x);
  return std::abs(x - whole) >= Real{0.5} ? whole + std::copysign(Real{1}, x) : whole;
}

}  // namespace qlstm::detail
