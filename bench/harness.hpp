#pragma once

// Every benchmark checks its output first, and is then timed one way: the data stays on the
// device, calls are queued back to back, and the figure is wall time per call.
// QLSTM_BENCH_DEVICE and QLSTM_BENCH_PATH select the device and the path, and
// QLSTM_BENCH_LOCAL_MEMORY caps local memory. QLSTM_BENCH_PROFILE adds
// each kernel's microseconds as a counter, at some cost to the total.

#include <benchmark/benchmark.h>

#include <functional>

#include "samples/samples.hpp"

namespace qlstm::bench {

const CompileContext& context();

/// Makes a benchmark's operands, checks its result and returns the call to time. It may set
/// counters and a label, and throws Error if the result is wrong.
using Call = std::function<void()>;
using Setup = std::function<Call(benchmark::State&)>;

void add(const std::string& name, Setup setup);

/// Throws unless the two are equal.
void require_equal(std::span<const std::byte> got, std::span<const std::byte> expected);

void add_convolution_benchmarks();
void add_lstm_benchmarks();
void add_operator_benchmarks();

}  // namespace qlstm::bench
