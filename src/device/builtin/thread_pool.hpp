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

}  // namespace qlstm::detail::builtin
