#include "python/gil.hpp"

#include <atomic>
#include <future>
#include <list>
#include <thread>

#include "system/process.hpp"

namespace qlstm::python {
namespace {

namespace py = pybind11;
using Clock = std::chrono::steady_clock;

/// How long Ctrl-C may have to wait.
constexpr std::chrono::milliseconds patience(50);
constexpr std::size_t max_quick_calls = 4096;

std::atomic<int> calls_in_library = 0;
unsigned long main_thread = 0;

/// Calls that nobody waits for any more. It is never destroyed, since Python may have ended by
/// then.
auto& abandoned = *new std::list<std::pair<std::future<void>, std::shared_ptr<void>>>;

/// Counts a call, and returns what it threw.
std::exception_ptr attempt(const std::function<void()>& work) {
  std::exception_ptr thrown;
  try {
    work();
  } catch (...) {
    thrown = std::current_exception();
  }
  --calls_in_library;
  return thrown;
}

/// Drivers crash if the process destroys them under a call. This runs ahead of their destructors.
void wait_for_calls() {
  while (calls_in_library > 0) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

bool is_ready(const std::future<void>& done, Clock::duration limit = {}) {
  return done.wait_for(limit) == std::future_status::ready;
}

void run_on_own_thread(std::function<void()> work, std::shared_ptr<void> keep) {
  std::packaged_task<void()> task([work = std::move(work)] {
    if (const std::exception_ptr thrown = attempt(work)) std::rethrow_exception(thrown);
  });
  std::future<void> done = task.get_future();
  std::thread thread(std::move(task));
  ++calls_in_library;
  thread.detach();
  while (!without_gil([&] { return is_ready(done, patience); })) {
    if (PyErr_CheckSignals() == 0) continue;
    abandoned.emplace_back(std::move(done), std::move(keep));
    throw py::error_already_set();
  }
  done.get();
}

}  // namespace

void prepare_threads() {
  detail::system::after_fork_in_child([] { calls_in_library = 0; });
  main_thread =
      py::module_::import("threading").attr("main_thread")().attr("ident").cast<unsigned long>();
  Py_AtExit([] { detail::system::at_exit_beside_threads(wait_for_calls); });
}

void or_sleep_for_good(const std::function<void()>& action) {
  try {
    action();
  } catch (...) {
    if (std::current_exception()) throw;  // The unwinding of a thread that ends has no object.
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

void run_without_gil(const std::function<void()>& work) {
  ++calls_in_library;
  PyThreadState* const state = PyEval_SaveThread();
  const std::exception_ptr thrown = attempt(work);
  or_sleep_for_good([state] { PyEval_RestoreThread(state); });
  if (thrown) std::rethrow_exception(thrown);
}

void run_interruptibly(std::function<void()> work, std::shared_ptr<void> keep, Pace* pace,
                       std::size_t key) {
  // Only the main thread hears of signals.
  if (PyThread_get_thread_ident() != main_thread) return run_without_gil(work);
  abandoned.remove_if([](const auto& call) { return is_ready(call.first); });
  const Clock::time_point start = Clock::now();
  if (pace != nullptr && abandoned.empty() && pace->quick.contains(key)) {
    run_without_gil(work);
  } else {
    run_on_own_thread(std::move(work), std::move(keep));
  }
  if (pace == nullptr) return;
  if (pace->quick.size() == max_quick_calls) pace->quick.clear();
  if (Clock::now() - start < patience) {
    pace->quick.insert(key);
  } else {
    pace->quick.erase(key);
  }
}

}  // namespace qlstm::python
