// Models that read and write the caller's own memory.

#include <sys/mman.h>

#include <algorithm>

#include "harness/onnx_model.hpp"
#include "qlstm/qlstm.hpp"
#include "qlstm/session.hpp"

namespace qlstm::test {
namespace {

ON_EVERY_PATH(CallersMemory);

/// y = -x, z = y * y, and the input itself.
Model negate_and_square(const CompileContext& context) {
  OnnxModel m;
  m.output(m.node("Neg", {m.input("x", {-1})}, {}, {"y"}));
  m.output(m.node("Mul", {"y", "y"}, {}, {"z"}));
  m.output(m.node("Identity", {"x"}, {}, {"same"}));
  return Model::from_bytes(context, m.file());
}

/// Floats that end where a page begins that may not be touched.
class GuardedFloats {
 public:
  explicit GuardedFloats(std::size_t count) : bytes_(detail::round_up(4 * count, page) + page) {
    start_ = static_cast<float*>(
        mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    float* const end = start_ + (bytes_ - page) / 4;
    mprotect(end, page, PROT_NONE);
    values = {end - count, count};
  }
  GuardedFloats(const GuardedFloats&) = delete;
  GuardedFloats& operator=(const GuardedFloats&) = delete;
  ~GuardedFloats() { munmap(start_, bytes_); }

  std::span<std::byte> bytes() const { return std::as_writable_bytes(values); }
  std::span<float> values;

 private:
  static constexpr std::size_t page = 64 * detail::KiB;
  std::size_t bytes_;
  float* start_;
};

TEST_P(CallersMemory, OnTheHostIsNotOverrunAndMayBeBothInputAndOutput) {
  Model model = negate_and_square(context());
  for (const std::size_t count : {5, 100'003}) {
    const Floats x = random_floats(random, count);
    const std::array<GuardedFloats, 4> own{GuardedFloats(count), GuardedFloats(count),
                                           GuardedFloats(count), GuardedFloats(count)};
    std::ranges::copy(x, own[0].values.begin());
    const exec::Inputs inputs{{"x", {{F32, {count}}, own[0].bytes()}}};
    for (const std::size_t y : {1, 0}) {
      model.run_into(inputs,
                     {{"y", own[y].bytes()}, {"z", own[2].bytes()}, {"same", own[3].bytes()}});
      EXPECT_TRUE(std::ranges::equal(own[y].values, x, [](float a, float b) { return a == -b; }));
      EXPECT_TRUE(
          std::ranges::equal(own[2].values, x, [](float a, float b) { return a == b * b; }));
      EXPECT_TRUE(std::ranges::equal(own[3].values, x));
    }
    const auto into = [&](const exec::OutputBytes& outputs) {
      return [&, outputs] { model.run_into(inputs, outputs); };
    };
    EXPECT_TRUE(refuses(into({{"y", own[1].bytes()}}), {"outputs", "'z'"}));
    EXPECT_TRUE(refuses(into({{"y", own[1].bytes().first(4)}}), {"y", "bytes"}));
    EXPECT_TRUE(
        refuses(into({{"y", own[1].bytes()}, {"z", own[1].bytes()}, {"same", own[3].bytes()}}),
                {"y", "overlaps"}));
  }
}

TEST_P(CallersMemory, OnTheDeviceMayLieAtAnyOffset) {
  exec::Session session(negate_and_square(context()).program());
  for (const std::size_t count : {5, 300'003}) {
    // A spare value stands around each of the four tensors.
    Tensor all = random_tensor(random, {F32, {4 * (count + 1) + 1}});
    const DeviceTensor memory(context(), all);
    const auto first = [&](std::size_t tensor) { return 1 + tensor * (count + 1); };
    const auto view = [&](std::size_t tensor) {
      return BufferView{memory.view().memory, 4 * first(tensor)};
    };
    session.prepare({{"x", {{F32, {count}}, {}}}});
    session.enqueue(std::array{view(0)}, std::array{view(1), view(2), view(3)}).wait();
    const std::span<float> values = all.values<float>();
    for (std::size_t i = 0; i < count; ++i) {
      const float x = values[first(3) + i] = values[first(0) + i];
      values[first(1) + i] = -x;
      values[first(2) + i] = x * x;
    }
    EXPECT_TRUE(same(memory.download(), all));
  }
}

}  // namespace
}  // namespace qlstm::test
