// A caller borrows idle workers and offers each a first part of its job; the other parts go to
// whoever is free. At the end it takes back the offers that nobody has accepted. So it never waits
// for a worker that is asleep or has no core, and several callers can work side by side.
//
// A job and its inputs reach a worker through the release of `offered`, which its exchange for
// `working` acquires. The results come back through the release of `idle`. A job's `next_` only
// hands out numbers, and orders nothing.

#include "device/builtin/thread_pool.hpp"

#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "system/cpu.hpp"
#include "system/host.hpp"
#include "system/process.hpp"

namespace qlstm::detail::builtin {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// The least work that pays for a thread that is awake, and for waking any.
constexpr double cycles_per_thread = 8e3;
constexpr double cycles_to_wake = 4e5;
/// A shorter part is not worth moving to another core than last time, whose cache lacks its data.
constexpr double cycles_per_part = 1e5;
/// A waiting thread spins, then lets others have its core between looks, and then sleeps.
constexpr auto spin_time = 20us;
constexpr auto wake_time = 500us;

/// Whether the condition came to hold within wake_time.
template <typename Condition>
bool poll(Condition holds) {
  for (std::optional<Clock::time_point> start;;) {
    for (int i = 0; i < 16; ++i) {
      if (holds()) return true;
      system::spin_pause();
    }
    const Clock::time_point now = Clock::now();
    if (!start) start = now;
    if (now - *start > wake_time) return false;
    if (now - *start > spin_time) std::this_thread::yield();
  }
}

std::size_t parts_for_each(const Grid& grid, std::size_t threads) {
  return static_cast<std::size_t>(
      std::clamp(grid.cycles / real(threads) / cycles_per_part, 1.0, 8.0));
}

class Worker;

class Job {
 public:
  Job(const Loop& loop, std::span<Worker* const> helpers)
      : loop_(loop),
        helpers_(helpers),
        parts_(std::min(groups(),
                        parts_for_each(loop.grid, helpers.size() + 1) * (helpers.size() + 1))),
        next_(helpers.size() + 1) {}

  /// The caller has place 0. The same place gets the same groups in each launch, and so finds their
  /// weights in its cache.
  void work_from(std::size_t place) {
    const bool has_spare_parts = parts_ > helpers_.size() + 1;
    for (std::size_t part = place; part < parts_;) {
      loop_.entry(loop_.words, part * groups() / parts_, (part + 1) * groups() / parts_,
                  loop_.grid.across, loop_.grid.layers);
      if (!has_spare_parts) return;
      part = next_.fetch_add(1, std::memory_order_relaxed);
    }
  }

  /// Waking takes a system call, so each thread wakes two others.
  void wake_after(std::size_t place) const;

 private:
  std::size_t groups() const { return loop_.grid.across * loop_.grid.layers; }

  Loop loop_;
  std::span<Worker* const> helpers_;
  std::size_t parts_;
  alignas(128) std::atomic<std::size_t> next_;
};

class alignas(128) Worker {
 public:
  void offer(Job& job, std::size_t place) {
    job_ = &job;
    place_ = place;
    // The caller's last offer is followed by looks at `asleep_`, which must not pass it. A worker
    // that sleeps through its offer all the same only has it taken back.
    state_.store(offered, place == 1 ? std::memory_order_seq_cst : std::memory_order_release);
  }

  /// Whether the offer was still open.
  bool take_back() {
    State open = offered;
    return state_.load(std::memory_order_relaxed) == offered &&
           state_.compare_exchange_strong(open, idle);
  }

  void wait_until_idle() {
    wait([this] { return state_ == idle; }, awaited_);
  }

  bool is_asleep() const { return asleep_; }
  void wake() { notify_if(asleep_); }

  [[noreturn]] void serve() {
    for (;;) {
      wait([this] { return state_ == offered; }, asleep_);
      if (State open = offered; !state_.compare_exchange_strong(open, working)) continue;
      job_->wake_after(place_);
      job_->work_from(place_);
      state_ = idle;
      notify_if(awaited_);
    }
  }

 private:
  enum State { idle, offered, working };

  /// A worker that is woken for an offer that has been taken back polls again: more may follow.
  template <typename Condition>
  void wait(Condition holds, std::atomic<bool>& sleeping) {
    while (!poll(holds)) {
      std::unique_lock lock(mutex_);
      sleeping = true;
      if (!holds()) changed_.wait(lock, [&] { return !sleeping; });
      sleeping = false;
    }
  }

  void notify_if(std::atomic<bool>& sleeping) {
    if (!sleeping) return;
    if (const std::lock_guard lock(mutex_); !sleeping.exchange(false)) return;
    changed_.notify_all();
  }

  std::atomic<State> state_ = idle;
  Job* job_ = nullptr;
  std::size_t place_ = 0;
  alignas(128) std::atomic<bool> asleep_ = false;
  std::atomic<bool> awaited_ = false;  ///< Its caller sleeps until it is idle.
  std::mutex mutex_;
  std::condition_variable changed_;
};

void Job::wake_after(std::size_t place) const {
  for (std::size_t next = 2 * place; next < std::min(2 * place + 2, helpers_.size()); ++next)
    helpers_[next]->wake();
}

class Pool {
 public:
  /// It is never destroyed, so that its threads may outlast main(). A child of fork() has none of
  /// them, and starts anew.
  static Pool& instance() {
    static Pool* pool = [] {
      system::after_fork_in_child([] { pool = new Pool; });
      return new Pool;
    }();
    return *pool;
  }

  /// Fills `helpers` with as many as are free and worth having, and returns their number.
  std::size_t borrow(std::span<Worker*> helpers, std::size_t threads, double cycles) {
    const std::lock_guard lock(mutex_);
    ++working_;
    if (cores_ == 0) cores_ = system::useful_cores();
    std::size_t count = 0;
    for (std::size_t i = 0; count < helpers.size() && working_ < std::max(cores_, threads); ++i) {
      const bool is_new = i == workers_.size();
      if (!is_new && lent_[i] != nullptr) continue;
      if (count == 0 && (is_new || workers_[i].is_asleep()) && !pays_to_wake(cycles)) break;
      if (is_new && !start_worker()) break;
      helpers[count++] = &workers_[i];
      lent_[i] = helpers.data();
      ++working_;
    }
    return count;
  }

  void give_back(std::span<Worker* const> helpers) {
    const std::lock_guard lock(mutex_);
    working_ -= helpers.size() + 1;
    std::ranges::replace(lent_, helpers.data(), nullptr);
  }

 private:
  /// Small jobs add up while they follow each other so closely that workers would stay awake.
  bool pays_to_wake(double cycles) {
    const Clock::time_point now = Clock::now();
    if (now - std::exchange(last_unhelped_, now) > wake_time) unhelped_cycles_ = 0;
    unhelped_cycles_ += cycles;
    return unhelped_cycles_ >= cycles_to_wake;
  }

  bool start_worker() {
    const system::DeferredSignals inherited_by_the_worker;
    try {
      lent_.resize(workers_.size() + 1);
      std::thread(&Worker::serve, &workers_.emplace_back()).detach();
      return true;
    } catch (const std::system_error&) {
      workers_.pop_back();  // The process may have no more threads, and does with those it has.
      return false;
    }
  }

  std::mutex mutex_;
  std::deque<Worker> workers_;
  std::vector<Worker* const*> lent_;  ///< For each worker, the list of helpers that it is in.
  std::size_t cores_ = 0;
  std::size_t working_ = 0;  ///< Callers and their helpers.
  Clock::time_point last_unhelped_;
  double unhelped_cycles_ = 0;
};

thread_local const BorrowedThreads* borrowed = nullptr;

}  // namespace

BorrowedThreads::BorrowedThreads(ForEach own) : for_each(std::move(own)) { borrowed = this; }
BorrowedThreads::~BorrowedThreads() { borrowed = nullptr; }

void run_loop(const Loop& loop, std::size_t threads) {
  const Grid& grid = loop.grid;
  const std::size_t groups = grid.across * grid.layers;
  const auto wanted = static_cast<std::size_t>(
      std::min(real(std::min(threads, groups)), grid.cycles / cycles_per_thread));
  if (wanted <= 1) return loop.entry(loop.words, 0, groups, grid.across, grid.layers);

  std::array<Worker*, max_threads> room;
  if (borrowed != nullptr) {
    Job job(loop, std::span(room).first(wanted - 1));
    return borrowed->for_each(
        [](void* own, std::size_t place) { static_cast<Job*>(own)->work_from(place); }, wanted,
        &job);
  }
  Pool& pool = Pool::instance();
  const std::span helpers =
      std::span(room).first(pool.borrow(std::span(room).first(wanted - 1), threads, grid.cycles));
  Job job(loop, helpers);
  for (std::size_t place = helpers.size(); place > 0; --place)
    helpers[place - 1]->offer(job, place);
  job.wake_after(0);
  job.work_from(0);
  for (std::size_t place = helpers.size(); place > 0; --place) {
    if (helpers[place - 1]->take_back()) job.work_from(place);
  }
  for (Worker* helper : helpers) helper->wait_until_idle();
  pool.give_back(helpers);
}

}  // namespace qlstm::detail::builtin
