#pragma once

#include <chrono>

#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "qlstm/streams.hpp"

namespace qlstm::cli {

using Clock = std::chrono::steady_clock;

inline double microseconds_since(Clock::time_point start) {
  return std::chrono::duration<double, std::micro>(Clock::now() - start).count();
}

/// A model in a context of its own, after its first call.
struct Started {
  enum Purpose { calls, tuning, timing_layers };

  /// Fills `inputs` if they are empty. For tuning, it times the variants of all that it builds.
  Started(const BenchOptions& options, const ContextOptions& settings, NamedTensors& inputs,
          Purpose purpose = calls);

  void call(const NamedTensors& inputs) {
    pool ? pool->step(streams, inputs) : session.run_named(inputs);
  }

  Clock::time_point start;
  CompileContext context;
  exec::Program program;
  exec::Session session;
  std::optional<exec::StreamPool> pool;
  std::vector<exec::StreamId> streams;
  double milliseconds;  ///< From opening the device to the first result.
};

}  // namespace qlstm::cli
