#pragma once

// Signs of life on stderr, shown only on a terminal and only once the work has taken a moment.

#include <chrono>
#include <functional>
#include <future>
#include <iostream>

#include "system/process.hpp"

namespace qlstm::cli {

/// One line, which is rewritten and at last erased.
class StatusLine {
 public:
  StatusLine() = default;
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine() {
    if (shown_) std::cerr << "\r\033[K" << std::flush;
  }

  void show(const std::string& text) {
    if (!terminal_) return;
    std::cerr << '\r' << text << std::flush;
    shown_ = true;
  }

 private:
  bool terminal_ = detail::system::errors_go_to_terminal();
  bool shown_ = false;
};

class Progress {
 public:
  Progress(const char* unit, std::size_t total) : unit_(unit), total_(total) {}

  void update(std::size_t done) {
    if (Clock::now() < due_) return;
    const std::size_t filled = width * done / total_;
    line_.show('[' + std::string(filled, '#') + std::string(width - filled, ' ') + "] " +
               std::to_string(done) + " of " + std::to_string(total_) + ' ' + unit_ + " (" +
               std::to_string(100 * done / total_) + "%)");
    due_ = Clock::now() + interval;
  }

  /// For work that tells its own total.
  std::function<void(std::size_t, std::size_t)> reporter() {
    return [this](std::size_t done, std::size_t total) {
      total_ = total;
      update(std::min(done, total));
    };
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds interval{200};
  static constexpr std::size_t width = 20;

  const char* unit_;
  std::size_t total_;
  StatusLine line_;
  Clock::time_point due_ = Clock::now() + interval;
};

/// Counts the seconds of work that cannot tell how far it is.
template <typename Work>
auto while_compiling(Work work) {
  // Not a stop_token, on which g++ 12 for Windows can wait for ever. The promise ends first.
  std::future<void> counter;
  std::promise<void> done;
  counter = std::async(std::launch::async, [ended = done.get_future()] {
    StatusLine line;
    for (int seconds = 1; ended.wait_for(std::chrono::seconds(1)) != std::future_status::ready;
         ++seconds)
      line.show("working; a first run compiles kernels for the device (" + std::to_string(seconds) +
                " s)");
  });
  return work();
}

}  // namespace qlstm::cli
