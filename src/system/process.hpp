#pragma once

// Signals, fork() and the terminal.

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace qlstm::detail::system {

/// Holds back the signals that ask a program to end, in this thread and in those that it starts.
class DeferredSignals {
 public:
  DeferredSignals();
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;
  ~DeferredSignals();

 private:
  std::uint64_t were_open_ = 0;  ///< A bit for each signal's number.
};

void after_fork_in_child(void (*action)());
/// A GPU driver's pages are shared with a child of fork(), or missing there. While the result
/// lives, a child gets a copy of them instead, as it does of other memory. Null unless the block is
/// whole pages.
std::shared_ptr<void> copy_on_fork(std::span<std::byte> block);
/// As std::atexit, but not on Windows, which has ended all other threads by then.
void at_exit_beside_threads(void (*action)());

/// A copy that lasts until the thread's next one, or its end. MinGW would destroy a thread_local
/// string after it has freed its place.
const char* keep_for_thread(const char* text);

/// A command's arguments after its name, in UTF-8. Its console then takes UTF-8 too.
std::vector<std::string> start_command(int argc, char** argv);
/// Whether the standard error stream is a terminal that obeys ANSI's sequences.
bool errors_go_to_terminal();

}  // namespace qlstm::detail::system
