#pragma once

// The timing of harness.cpp, for the programs that the scripts drive.

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

/// The median wall time per call of 15 bursts of about 20 ms. `wait` ends each burst.
inline double median_microseconds(const std::function<void()>& call,
                                  const std::function<void()>& wait) {
  const auto burst = [&](int count) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < count; ++i) call();
    wait();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
               .count() /
           count;
  };
  burst(1);
  const int count = std::clamp(static_cast<int>(2e4 / burst(3)), 1, 200);
  std::vector<double> times(15);
  std::ranges::generate(times, [&] { return burst(count); });
  std::ranges::sort(times);
  return times[times.size() / 2];
}
