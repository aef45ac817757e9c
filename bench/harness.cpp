#include "harness.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <iostream>

#include "device/device_choice.hpp"

namespace qlstm::bench {
namespace {

// Only one benchmark's operands are alive at a time, across its repetitions.
struct Current {
  std::optional<CompileContext> context;
  std::string name;
  Call call;
  benchmark::UserCounters counters;
  std::int64_t burst = 1;
  bool failed = false;
};

Current& current() {
  static Current instance;
  return instance;
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

double seconds_per_call(const Call& call, std::int64_t burst) {
  const auto start = std::chrono::steady_clock::now();
  for (std::int64_t i = 0; i < burst; ++i) call();
  context().finish();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() /
         static_cast<double>(burst);
}

void measure(benchmark::State& state, const std::string& name, const Setup& setup) {
  Current& now = current();
  if (now.name != name) {
    now.call = nullptr;
    now.name = name;
    now.call = setup(state);
    now.counters = state.counters;
    seconds_per_call(now.call, 1);
    context().take_profile();
    now.call();
    for (const KernelTime& launch : context().take_profile())
      now.counters[launch.kernel].value += launch.microseconds;
    // About 20 ms of calls between two waits, as bench/peers.py has it.
    now.burst = std::clamp<std::int64_t>(
        static_cast<std::int64_t>(0.02 / seconds_per_call(now.call, 3)), 1, 200);
  }
  if (!now.call) throw Error("its setup failed");
  state.counters = now.counters;
  for ([[maybe_unused]] auto iteration : state)
    state.SetIterationTime(seconds_per_call(now.call, now.burst));
}

}  // namespace

const CompileContext& context() { return current().context.value(); }

void add(const std::string& name, Setup setup) {
  const auto guarded = [name, setup = std::move(setup)](benchmark::State& state) {
    try {
      measure(state, name, setup);
    } catch (const Error& error) {
      current().failed = true;
      state.SkipWithError(error.what());
    }
  };
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the registry owns it
  benchmark::RegisterBenchmark(name.c_str(), guarded)
      ->UseManualTime()
      ->Unit(benchmark::kMicrosecond)
      ->Iterations(1)
      ->Repetitions(15)
      ->ReportAggregatesOnly();
}

void require_equal(std::span<const std::byte> got, std::span<const std::byte> expected) {
  if (!std::ranges::equal(got, expected)) throw Error("the result differs from the reference");
}

}  // namespace qlstm::bench

int main(int argc, char** argv) {
  using namespace qlstm;
  using namespace qlstm::bench;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
  try {
    ContextOptions options{.profiling = !environment("QLSTM_BENCH_PROFILE").empty()};
    if (const std::string path = environment("QLSTM_BENCH_PATH"); !path.empty())
      options.path = parse_path(path);
    options.local_memory = std::stoul("0" + environment("QLSTM_BENCH_LOCAL_MEMORY"));
    current().context = detail::open_for_models(environment("QLSTM_BENCH_DEVICE"), options);
    benchmark::AddCustomContext("device", context().device().name);
    benchmark::AddCustomContext("kind", context().device().kind == DeviceKind::gpu ? "gpu" : "cpu");
    benchmark::AddCustomContext("path", to_string(context().path()));
    benchmark::AddCustomContext("local_memory", std::to_string(context().local_memory()));
    add_lstm_benchmarks();
    add_operator_benchmarks();
    add_convolution_benchmarks();
    benchmark::RunSpecifiedBenchmarks();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    current().failed = true;
  }
  const bool failed = current().failed;
  current() = {};  // While the drivers are still loaded.
  return failed ? 1 : 0;
}
