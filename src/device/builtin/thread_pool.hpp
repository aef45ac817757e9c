#pragma once

// The one pool of threads that all contexts of the built-in device share.

#include "device/backend.hpp"
#include "device/builtin/table.hpp"

namespace qlstm::detail::builtin {

/// The groups of a launch.
struct Loop {
  KernelEntry* entry;
  const std::uint64_t* words;
  Grid grid;
};

/// Runs all groups on the calling thread and on up to `threads - 1` idle workers, as far as the
/// grid's cycles pay for them. Any group may be left to the caller, so none may wait for one that
/// has not started.
void run_loop(const Loop& loop, std::size_t threads);

/// While it lives, this thread's loops run on another library's threads in place of the pool's.
class BorrowedThreads {
 public:
  /// It calls `work(data, i)` for each i below the count, and returns when all have.
  using ForEach =
      std::function<void(void (*work)(void*, std::size_t), std::size_t count, void* data)>;
  explicit BorrowedThreads(ForEach own);
  BorrowedThreads(const BorrowedThreads&) = delete;
  BorrowedThreads& operator=(const BorrowedThreads&) = delete;
  ~BorrowedThreads();

  const ForEach for_each;
};

}  // namespace qlstm::detail::builtin
