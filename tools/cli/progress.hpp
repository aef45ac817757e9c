#pragma once

#include <unistd.h>

#include <chrono>
#include <iostream>

namespace qlstm::cli {

/// A counter on stderr, shown only on a terminal and only once the work has taken a moment.
class Progress {
 public:
  Progress(const char* unit, std::size_t total) : unit_(unit), total_(total) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() {
    if (shown_) std::cerr << "\r\033[K" << std::flush;
  }

  void update(std::size_t done) {
    if (!terminal_ || Clock::now() < due_) return;
    std::cerr << '\r' << done << " of " << total_ << ' ' << unit_ << " (" << 100 * done / total_
              << "%)" << std::flush;
    shown_ = true;
    due_ = Clock::now() + interval;
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds interval{200};

  const char* unit_;
  std::size_t total_;
  bool terminal_ = isatty(STDERR_FILENO) != 0;
  bool shown_ = false;
  Clock::time_point due_ = Clock::now() + interval;
};

}  // namespace qlstm::cli
