// The built-in device's threads, and what it leaves of the caller's. CI runs these under the thread
// sanitizer too.

#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>
#include <xmmintrin.h>

#include <cfenv>
#include <fstream>
#include <future>

#include "harness/testing.hpp"
#include "system/host.hpp"

namespace qlstm::test {
namespace {

namespace fs = std::filesystem;

CompileContext with_threads(std::size_t threads) {
  return CompileContext::open("builtin", {.threads = threads});
}

/// An integer cell with a sequence, and what the host reference makes of them.
struct Case {
  explicit Case(const LstmSpec& spec, std::size_t steps)
      : params(samples::random_lstm(random, spec)),
        input(random_codes(random, steps * spec.batch * spec.inputs)) {
    StateSnapshot state = reference::zero_state(params, spec.batch);
    expected = reference::lstm(params, state, input);
  }

  bool holds_on(const CompileContext& context, const StateOptions& options = {}) const {
    const QLstmCell cell(context, params);
    QLstmState state = cell.make_state(options);
    for (int call = 0; call < 5; ++call, state.reset()) {
      if (cell.run(state, input) != expected) return false;
    }
    return true;
  }

  Random random{5};
  QLstmParams params;
  Codes input;
  Codes expected;
};

const Case& large_case() {
  static const Case own({.batch = 6, .inputs = 40, .units = 96}, 60);
  return own;
}

/// The state of each thread but the first, as a letter of proc(5).
std::string other_threads() {
  std::string states;
  for (const auto& thread : fs::directory_iterator("/proc/self/task")) {
    std::string line;
    std::getline(std::ifstream(thread.path() / "stat"), line);
    if (thread.path().filename() != std::to_string(getpid()))
      states += line.at(line.rfind(')') + 2);
  }
  return states;
}

/// Runs a check in a child of fork(), whose pool starts without threads.
bool holds_in_child(const std::function<bool()>& check) {
  const pid_t child = fork();
  if (child == 0) {
    alarm(60);
    _exit(check() ? 0 : 1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  return status == 0;
}

TEST(BuiltinThreads, AnyNumberGivesTheSameBytes) {
  const Case projected({.batch = 3, .inputs = 24, .units = 128, .projection = 48}, 60);
  for (const std::size_t threads : {1, 2, 3, 7, 70}) {
    EXPECT_EQ(with_threads(threads).device().compute_units, threads);
    EXPECT_TRUE(large_case().holds_on(with_threads(threads))) << threads;
    EXPECT_TRUE(projected.holds_on(with_threads(threads))) << threads;
  }
  EXPECT_TRUE(refuses([] { with_threads(max_threads + 1); }, {"threads", "1024", "1025"}));
}

TEST(BuiltinThreads, TeamsShareStepsAndRowsMigrateHoweverShortTheirWaits) {
  const Case normalized({.batch = 4, .inputs = 24, .units = 96, .layer_norm = true}, 60);
  for (const std::uint32_t poll_limit : {0U, 200U, 1U << 16}) {
    for (const std::size_t group_units : {32, 96}) {
      const StateOptions options{.schedule = Schedule::cooperative,
                                 .cooperative = {group_units, 2, poll_limit}};
      EXPECT_TRUE(large_case().holds_on(with_threads(4), options)) << poll_limit;
      EXPECT_TRUE(normalized.holds_on(with_threads(4), options)) << poll_limit;
    }
  }
}

TEST(BuiltinThreads, CallersWorkSideBySide) {
  const CompileContext shared = with_threads(4);
  const Case& own = large_case();
  std::vector<std::future<bool>> callers(6);
  for (auto& caller : callers)
    caller = std::async(std::launch::async, [&] { return own.holds_on(shared); });
  for (auto& caller : callers) EXPECT_TRUE(caller.get());
}

TEST(BuiltinProcess, AChildOfForkGoesOnWithItsParentsObjects) {
  const CompileContext context = with_threads(3);
  const QLstmCell cell(context, large_case().params);
  QLstmState state = cell.make_state();
  ASSERT_TRUE(large_case().holds_on(context));
  EXPECT_TRUE(holds_in_child([&] {
    return cell.run(state, large_case().input) == large_case().expected &&
           large_case().holds_on(with_threads(3)) && other_threads().size() == 2;
  }));
}

TEST(BuiltinProcess, ASmallJobStartsNoThread) {
  const Case small({.batch = 4, .inputs = 16, .units = 32}, 1);
  EXPECT_TRUE(
      holds_in_child([&] { return small.holds_on(with_threads(4)) && other_threads().empty(); }));
}

TEST(BuiltinProcess, ContextsShareThreadsThatSleepWhenIdle) {
  const Case& own = large_case();
  EXPECT_TRUE(holds_in_child([&] {
    if (!own.holds_on(with_threads(3)) || !own.holds_on(with_threads(3))) return false;
    while (other_threads() != "SS") usleep(1000);
    return true;
  }));
}

TEST(BuiltinProcess, TheDefaultKeepsToTheAffinityMask) {
  EXPECT_TRUE(holds_in_child([] {
    cpu_set_t one{};
    CPU_SET(sched_getcpu(), &one);
    return sched_setaffinity(0, sizeof one, &one) == 0 &&
           with_threads(0).device().compute_units == 1;
  }));
}

TEST(BuiltinProcess, AQuotaIsTheLeastOfItsControlGroups) {
  const auto quota = [](const std::map<std::string, std::string>& files) {
    const Scratch root;
    for (const auto& [name, text] : files) {
      fs::create_directories((root.path / name).parent_path());
      std::ofstream(root.path / name) << text << '\n';
    }
    return detail::system::quota_of_cores(root.path);
  };
  EXPECT_EQ(quota({}), std::nullopt);
  EXPECT_EQ(quota({{"proc/self/cgroup", "0::/"}, {"sys/fs/cgroup/cpu.max", "max 100000"}}),
            std::nullopt);
  EXPECT_EQ(quota({{"proc/self/cgroup", "0::/"}, {"sys/fs/cgroup/cpu.max", "50000 100000"}}), 1);
  EXPECT_EQ(quota({{"proc/self/cgroup", "0::/pod/box"},
                   {"sys/fs/cgroup/pod/cpu.max", "250000 100000"},
                   {"sys/fs/cgroup/pod/box/cpu.max", "800000 100000"}}),
            3);
  EXPECT_EQ(quota({{"proc/self/cgroup", "5:cpuset:/x\n4:cpu,cpuacct:/docker/1f"},
                   {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "200000"},
                   {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000"}}),
            2);
}

TEST(BuiltinProcess, SlowCoresCountOnlyWhereTheyHelp) {
  const auto best = [](const std::vector<int>& speeds, const std::vector<std::size_t>& allowed) {
    const Scratch root;
    for (std::size_t i = 0; i < speeds.size(); ++i) {
      const fs::path folder = root.path / ("sys/devices/system/cpu/cpu" + std::to_string(i));
      fs::create_directories(folder);
      std::ofstream(folder / "cpu_capacity") << speeds[i] << '\n';
    }
    return detail::system::best_number_of(allowed, root.path);
  };
  EXPECT_EQ(best({}, {0, 1, 2}), 3);
  EXPECT_EQ(best({1024, 1024, 1024}, {0, 1, 2}), 3);
  EXPECT_EQ(best({414, 414, 1024, 1024}, {0, 1, 2, 3}), 2);
  EXPECT_EQ(best({414, 414, 1024, 1024}, {0, 1, 2}), 3);
  EXPECT_EQ(best({280, 280, 870, 870, 1024}, {0, 1, 2, 3, 4}), 3);
}

TEST(BuiltinFloats, TheCallersModeNeitherChangesNorMatters) {
  Random random(8);
  const RecurrentCell cell(with_threads(2),
                           samples::random_recurrent(random, {8, 64, 64}, {CellKind::gru}));
  const Floats input = random_floats(random, std::size_t{40} * 8 * 64);
  const auto run = [&] {
    RecurrentState state = cell.make_state({.batch = 8});
    return cell.run(state, input);
  };
  constexpr unsigned mode = 0xffc0;
  const unsigned usual = _mm_getcsr() & mode;
  const Floats expected = run();
  EXPECT_EQ(_mm_getcsr() & mode, usual);
  std::fesetround(FE_UPWARD);
  const unsigned upward = _mm_getcsr() & mode;
  const Floats got = run();
  EXPECT_EQ(_mm_getcsr() & mode, upward);
  std::fesetround(FE_TONEAREST);
  EXPECT_EQ(got, expected);
}

TEST(BuiltinContext, SaysWhatNeedsOpenCl) {
  const CompileContext context = with_threads(0);
  EXPECT_TRUE(refuses<DeviceError>([&] { context.handle(); }, {"handle()", "OpenCL", "built-in"}));
  EXPECT_TRUE(refuses<DeviceError>([&] { context.queue(); }, {"queue()", "OpenCL"}));
  EXPECT_TRUE(refuses<DeviceError>([&] { context.build(""); }, {"build()", "OpenCL"}));
  EXPECT_TRUE(refuses([] { CompileContext::open("builtin", {Path::portable}); },
                      {"path", "cpu_generic", "got portable"}));
}

TEST(BuiltinContext, ItsEventsMayBeWaitedFor) {
  const Case& own = large_case();
  const CompileContext context = with_threads(0);
  const QLstmCell cell(context, own.params);
  QLstmState state = cell.make_state();
  const DeviceTensor x(context, Tensor::from({QASYMM8_SIGNED, {own.input.size()}}, own.input));
  const DeviceTensor y(context, TensorInfo{QASYMM8_SIGNED, {own.expected.size()}});
  const Event first = cell.enqueue(state, {x, y, 20});
  const auto later = [](const DeviceTensor& tensor) {
    return BufferView{tensor.view().memory, tensor.info().bytes() / 3};
  };
  cell.enqueue(state, {later(x), later(y), 40}, {first.address(), 1}).wait();
  EXPECT_TRUE(same(y.download().values<std::int8_t>(), own.expected));
}

}  // namespace
}  // namespace qlstm::test
