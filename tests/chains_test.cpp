// Tasks in the stages of kernels/ops/chain.cl.

#include <numeric>

#include "harness/onnx_model.hpp"
#include "qlstm/session.hpp"

namespace qlstm::test {
namespace {

constexpr std::int64_t columns = 50;
constexpr int turns = 25;

/// Column c starts as the sum, greatest or least of x's first c + 1. Then the columns go round, and
/// x is added at each turn. That is more tasks than a script holds, side by side and in a row.
std::vector<std::byte> wide_and_deep() {
  OnnxModel m;
  const std::string x = m.input("x", {-1, columns});
  const auto slice = [&](const std::string& of, std::int64_t first, std::int64_t end) {
    return m.node("Slice", {of, m.integers({first}), m.integers({end}), m.integers({1})});
  };
  Names folds;
  for (std::int64_t c = 0; c < columns; ++c)
    folds.push_back(m.node(std::array{"ReduceSum", "ReduceMax", "ReduceMin"}.at(folds.size() % 3),
                           {slice(x, 0, c + 1), m.integers({1})}));
  std::string y = m.node("Concat", folds, {{"axis", 1}});
  for (int turn = 0; turn < turns; ++turn)
    y = m.node("Add", {x, m.node("Concat", {slice(y, 1, columns), slice(y, 0, 1)}, {{"axis", 1}})});
  m.output(y);
  return m.file(18);
}

Floats wide_and_deep_row(std::span<const float> x) {
  Floats y;
  for (std::size_t c = 0; c < x.size(); ++c) {
    const auto first = x.first(c + 1);
    y.push_back(std::array{std::reduce(first.begin(), first.end()), std::ranges::max(first),
                           std::ranges::min(first)}
                    .at(c % 3));
  }
  for (int turn = 0; turn < turns; ++turn) {
    std::rotate(y.begin(), y.begin() + 1, y.end());
    std::ranges::transform(y, x, y.begin(), std::plus());
  }
  return y;
}

TEST(Chains, SlowOneInterpreterServesEverySize) {
  NEEDS_GPU_LIKE();
  exec::Session session(exec::Program::from_bytes(gpu_like_context(), wide_and_deep(),
                                                  {.routes = {"interpreted_chain"}}));
  Random random(1);
  const auto check = [&](std::size_t rows) {
    Floats x(rows * columns), y;
    for (float& value : x) value = static_cast<float>(random() % 201) - 100;
    for (std::size_t row = 0; row < rows; ++row)
      std::ranges::copy(wide_and_deep_row(std::span(x).subspan(row * columns, columns)),
                        std::back_inserter(y));
    const TensorInfo info{F32, {rows, columns}};
    EXPECT_TRUE(same(session.run(std::vector{Tensor::from(info, x)})[0], Tensor::from(info, y)))
        << rows;
    EXPECT_GT(session.steps().size(), 2);
  };
  check(1);
  const std::size_t known = programs_built(gpu_like_context().statistics());
  for (const std::size_t rows : {2, 10, 21, 33}) check(rows);
  EXPECT_EQ(programs_built(gpu_like_context().statistics()), known);
  check(30000);  // Its maps are large enough for kernels of their own.
  const Impatience impatience;
  check(300);
  EXPECT_TRUE(session.fallbacks().empty());
}

}  // namespace
}  // namespace qlstm::test
