#include "harness/testing.hpp"

#include <cmath>
#include <cstdlib>
#include <map>

#include "base/text.hpp"
#include "device/context_impl.hpp"

namespace qlstm {

void PrintTo(const Tensor& tensor, std::ostream* out) { *out << to_string(tensor.info); }
void PrintTo(Path path, std::ostream* out) { *out << to_string(path); }

}  // namespace qlstm

namespace qlstm::test {
namespace {

template <typename T>
testing::AssertionResult same_values(std::span<const T> got, std::span<const T> expected,
                                     double tolerance) {
  if (got.size() != expected.size()) {
    return testing::AssertionFailure() << got.size() << " values in place of " << expected.size();
  }
  std::size_t wrong = 0;
  std::size_t first = 0;
  for (std::size_t i = 0; i < got.size(); ++i) {
    const bool close =
        got[i] == expected[i] || std::abs(static_cast<double>(got[i]) - expected[i]) <= tolerance;
    if (!close && wrong++ == 0) first = i;
  }
  if (wrong == 0) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << wrong << " of " << got.size() << " values differ; value " << first << " is "
         << +got[first] << ", not " << +expected[first];
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

std::string device_selector() {
  const std::string given = environment("QLSTM_TEST_DEVICE");
  return given.empty() ? "auto" : given;
}

std::string driver_selector() {
  const std::string selector = device_selector();
  return selector == "auto" || selector == "builtin" ? "" : selector;
}

std::vector<Path> paths() {
  if (const std::string only = environment("QLSTM_TEST_PATH"); !only.empty())
    return {parse_path(only)};
  try {
    static const DeviceInfo device = CompileContext::open(device_selector()).device();
    std::vector<Path> offered = device.paths;
    if (device.builtin && device_selector() == "auto") offered.push_back(Path::portable);
    return offered;
  } catch (const Error&) {
    return {Path::portable};
  }
}

namespace {

const CompileContext& kept_context(const std::string& selector, std::optional<Path> path) {
  // Closed by GoogleTest before main() returns, while the drivers are still loaded.
  struct Contexts : testing::EmptyTestEventListener {
    void OnTestProgramEnd(const testing::UnitTest& /*unused*/) override { open.clear(); }
    std::map<std::pair<std::string, std::optional<Path>>, CompileContext> open;
  };
  static Contexts* const contexts = [] {
    auto* listener = new Contexts;
    testing::UnitTest::GetInstance()->listeners().Append(listener);
    return listener;
  }();
  const std::pair key(selector, path);
  if (!contexts->open.contains(key)) {
    const std::size_t cap = std::stoul("0" + environment("QLSTM_TEST_LOCAL_MEMORY"));
    contexts->open.emplace(key, CompileContext::open(selector, {path, {}, false, cap}));
    detail::ContextImpl::of(contexts->open.at(key)).poisons_memory = true;
  }
  return contexts->open.at(key);
}

}  // namespace

const CompileContext& context_for(Path path) { return kept_context(device_selector(), path); }
const CompileContext& driver_context() {
  return context().device().builtin ? kept_context(driver_selector(), {}) : context();
}
const CompileContext& context() { return context_for(paths().front()); }
const CompileContext& gpu_like_context() {
  return context().device().kind == DeviceKind::gpu ? context() : context_for(Path::portable);
}

Impatience::Impatience()
    : limit_(detail::ContextImpl::of(context()).poll_limit), usual_(std::exchange(limit_, 0)) {}

testing::AssertionResult same(const Tensor& got, const Tensor& expected, float tolerance) {
  const std::string storage = storage_name(got.info.type);
  if (storage != storage_name(expected.info.type) || got.info.shape != expected.info.shape) {
    return testing::AssertionFailure()
           << to_string(got.info) << " in place of " << to_string(expected.info);
  }
  const auto compare = [&](auto zero, double allowed) {
    return same_values(got.values<decltype(zero)>(), expected.values<decltype(zero)>(), allowed);
  };
  if (storage == "float32") return compare(0.0F, tolerance);
  if (storage == "bool") return testing::AssertionResult(got.data == expected.data);
  if (storage == "int64") return compare(std::int64_t{}, 0);
  if (storage == "int32") return compare(std::int32_t{}, 0);
  if (storage == "int16") return compare(std::int16_t{}, 0);
  return storage == "int8" ? compare(std::int8_t{}, 0) : compare(std::uint8_t{}, 0);
}

testing::AssertionResult same(std::span<const std::int8_t> got,
                              std::span<const std::int8_t> expected) {
  return same_values(got, expected, 0);
}

testing::AssertionResult same(const StateSnapshot& got, const StateSnapshot& expected) {
  testing::AssertionResult cells = same(got.cell_state, expected.cell_state);
  return cells ? same(got.output_state, expected.output_state) : cells << " in the cell state";
}

double decibels(std::span<const float> truth, std::span<const float> got) {
  double signal = 0;
  double noise = 0;
  for (std::size_t i = 0; i < truth.size(); ++i) {
    signal += std::pow(truth[i], 2);
    noise += std::pow(truth[i] - got[i], 2);
  }
  return 10 * std::log10(signal / noise);
}

testing::AssertionResult mentions(const std::string& text,
                                  std::initializer_list<const char*> parts) {
  for (const char* part : parts) {
    if (text.find(part) == std::string::npos)
      return testing::AssertionFailure() << "no '" << part << "' in: " << text;
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult mentions(const Problems& problems,
                                  std::initializer_list<const char*> parts) {
  return mentions(detail::join_names(problems, "\n"), parts);
}

std::vector<StateOptions> every_schedule(const QLstmCell& cell) {
  std::vector<StateOptions> all{{}};
  for (const Schedule schedule : cell.schedules()) all.push_back({.schedule = schedule});
  EXPECT_GE(all.size(), 3);
  return all;
}

std::string describe(const StateOptions& options) {
  return options.schedule ? "schedule " + to_string(*options.schedule) : "the planner's schedule";
}

Scratch::Scratch()
    : path(std::filesystem::temp_directory_path() /
           ("qlstm tést " + std::to_string(std::random_device()()))) {
  std::filesystem::create_directory(path);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

}  // namespace qlstm::test
