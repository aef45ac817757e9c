#pragma once

// The tests run from the source root, on the device that QLSTM_TEST_DEVICE selects and on every
// path that it offers, or only on QLSTM_TEST_PATH. By default that is a GPU, or else the built-in
// device together with a driver's portable path.

#include <gtest/gtest.h>

#include <functional>

#include "device/target.hpp"
#include "samples/samples.hpp"

namespace qlstm {

// For GoogleTest's messages.
void PrintTo(const Tensor& tensor, std::ostream* out);
void PrintTo(Path path, std::ostream* out);

}  // namespace qlstm

namespace qlstm::test {

using enum DataType;
using Codes = std::vector<std::int8_t>;
using Floats = std::vector<float>;
using samples::LstmSpec;
using samples::Random;
using samples::random_codes;
using samples::random_floats;
using samples::random_tensor;
using samples::with_features;

std::string device_selector();
/// For the tests of OpenCL itself: the same if that is a driver's device, or else the best of
/// those.
std::string driver_selector();
const CompileContext& driver_context();
/// Without a device this is still one path, so that the tests fail and do not vanish.
std::vector<Path> paths();
const CompileContext& context_for(Path path);
/// On the first of paths().
const CompileContext& context();
/// For wavefronts and chains: the same on a GPU, or else the portable path.
const CompileContext& gpu_like_context();

/// Those that were compiled, or read from the cache.
inline std::size_t programs_built(const ContextStatistics& statistics) {
  return statistics.programs_compiled + statistics.programs_from_disk;
}

/// While it lives, a wait in a wavefront or a chain runs out at once.
class Impatience {
 public:
  Impatience();
  Impatience(const Impatience&) = delete;
  Impatience& operator=(const Impatience&) = delete;
  ~Impatience() { limit_ = usual_; }

 private:
  std::uint32_t& limit_;
  std::uint32_t usual_;
};

class OnEveryPath : public testing::TestWithParam<Path> {
 protected:
  static const CompileContext& context() { return context_for(GetParam()); }
  Random random{20240229};
};

#define ON_EVERY_PATH(Suite)           \
  class Suite : public OnEveryPath {}; \
  INSTANTIATE_TEST_SUITE_P(On, Suite, testing::ValuesIn(paths()), testing::PrintToStringParamName())

/// Reports the test as skipped where its subject cannot run.
#define NEEDS_NVIDIA() \
  if (context().path() != Path::nvidia) GTEST_SKIP() << "needs a GPU with the nvidia path"
#define NEEDS_GPU_LIKE()                                                                    \
  if (std::ranges::count(paths(), Path::portable) == 0 && context().path() != Path::nvidia) \
  GTEST_SKIP() << "needs a GPU, or a driver's portable path"
#define NEEDS_X86()                           \
  if (!detail::target_of(context()).native()) \
  GTEST_SKIP() << "needs the built-in device, or PoCL on x86"

/// The same storage type, shape and values; floats may differ by `tolerance`.
testing::AssertionResult same(const Tensor& got, const Tensor& expected, float tolerance = 0);
testing::AssertionResult same(std::span<const std::int8_t> got,
                              std::span<const std::int8_t> expected);
testing::AssertionResult same(const StateSnapshot& got, const StateSnapshot& expected);

/// The signal-to-noise ratio.
double decibels(std::span<const float> truth, std::span<const float> got);

testing::AssertionResult mentions(const std::string& text,
                                  std::initializer_list<const char*> parts);
testing::AssertionResult mentions(const Problems& problems,
                                  std::initializer_list<const char*> parts);

/// The call throws an E whose message has all the parts.
template <typename E = InvalidArgument>
testing::AssertionResult refuses(const std::function<void()>& call,
                                 std::initializer_list<const char*> parts) {
  try {
    call();
  } catch (const E& error) {
    return mentions(error.what(), parts);
  }
  return testing::AssertionFailure() << "nothing was thrown";
}

/// The planner's choice, then every schedule forced. There are at least two of those.
std::vector<StateOptions> every_schedule(const QLstmCell& cell);
std::string describe(const StateOptions& options);

/// An empty folder that is removed afterwards. Its name has a space and an accent.
struct Scratch {
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();
  std::filesystem::path path;
};

}  // namespace qlstm::test
