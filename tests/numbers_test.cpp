// Arithmetic at the edges of its types, against the C++ library in double precision.

#include <cmath>

#include "harness/onnx_model.hpp"
#include "qlstm/session.hpp"

namespace qlstm::test {
namespace {

using graph::onnx::int64;

Tensor longs(const Sizes& values) { return Tensor::from({S64, {values.size()}}, values); }

class Numbers : public OnEveryPath {
 protected:
  Tensor run(const std::string& result, const std::vector<Tensor>& inputs) const {
    OnnxModel whole = m;
    whole.output(result);
    return exec::Session(exec::Program::from_bytes(context(), whole.file())).run(inputs)[0];
  }
  OnnxModel m;
};
INSTANTIATE_TEST_SUITE_P(On, Numbers, testing::ValuesIn(paths()),
                         testing::PrintToStringParamName());

TEST_P(Numbers, Int64HasAllItsBits) {
  const std::string x = m.input("x", {3}, int64);
  const std::string scaled =
      m.node("Div", {m.node("Mul", {x, m.integers({1000})}), m.integers({16000})});
  const std::int64_t wide = (1LL << 53) + 1;
  EXPECT_TRUE(
      same(run(m.node("Add", {scaled, m.integers({wide})}), {longs({3'200'000, -(1LL << 44), 15})}),
           longs({wide + 200'000, wide - (1LL << 40), wide})));
}

TEST_P(Numbers, IntegerDivisionByZeroIsAnError) {
  const Names operands{m.input("x", {2}, int64), m.input("y", {2}, int64)};
  for (const char* type : {"Div", "Mod"}) {
    const std::string result = m.node(type, operands);
    EXPECT_TRUE(refuses([&] { run(result, {longs({4, 5}), longs({2, 0})}); }, {type, "got 0"}));
  }
}

TEST_P(Numbers, WholeQuotientsAreWhole) {
  Floats products;
  Floats divisors;
  Floats quotients;
  for (int divisor = 1; divisor < 200; ++divisor) {
    for (int quotient = 1; quotient < 50; ++quotient) {
      products.push_back(static_cast<float>(divisor * quotient));
      divisors.push_back(static_cast<float>(divisor));
      quotients.push_back(static_cast<float>(quotient));
    }
  }
  const std::string result =
      m.node("Floor", {m.node("Div", {m.input("x", {-1}), m.input("y", {-1})})});
  EXPECT_TRUE(same(run(result, {floats(products), floats(divisors)}), floats(quotients)));
}

TEST_P(Numbers, FunctionsAreRelativelyAccurateWhateverTheNeighbours) {
  const std::string x = m.input("x", {-1});
  const std::map<std::string, double (*)(double)> truths{
      {"Sin", [](double a) { return std::sin(a); }},
      {"Cos", [](double a) { return std::cos(a); }},
      {"Tanh", [](double a) { return std::tanh(a); }},
      {"Erf", [](double a) { return std::erf(a); }},
      {"Exp", [](double a) { return std::exp(a); }},
      {"Softplus", [](double a) { return std::log1p(std::exp(a)); }}};
  const Floats ordinary{1e-7F, -3e-5F, 0.004F, 0.3F, -1.1F, 2.5F, -20, -60};
  Floats mixed;
  for (const float neighbour : {1e30F, -INFINITY, NAN, 1e-42F}) {
    for (const float value : ordinary) mixed.insert(mixed.end(), {value, neighbour});
  }
  for (const auto& [type, truth] : truths) {
    const Tensor got = run(m.node(type, {x}), {floats(mixed)});
    for (std::size_t i = 0; i < mixed.size(); i += 2)
      EXPECT_NEAR(got.values<float>()[i] / truth(mixed[i]), 1, 2e-5) << type << " of " << mixed[i];
  }
}

TEST_P(Numbers, FunctionsHoldOverTheirWholeRange) {
  const std::string x = m.input("x", {-1});
  const std::map<std::string, double (*)(double)> truths{
      {"Sin", [](double a) { return std::sin(a); }},
      {"Cos", [](double a) { return std::cos(a); }},
      {"Erf", [](double a) { return std::erf(a); }},
      {"Exp", [](double a) { return std::exp(a); }},
      {"Log", [](double a) { return std::log(a); }},
      {"Elu", [](double a) { return a < 0 ? std::expm1(a) : a; }},
      {"Softplus", [](double a) { return a > 700 ? a : std::log1p(std::exp(a)); }}};
  Floats all{0, 1, INFINITY, -INFINITY, NAN};
  for (int step = -2400; step < 2500; ++step) {
    const float size = std::exp2(static_cast<float>(step) / 20);
    all.insert(all.end(), {size, -size, static_cast<float>(step) / 27});
  }
  for (const auto& [type, truth] : truths) {
    const Tensor results = run(m.node(type, {x}), {floats(all)});
    const auto is_right = [&, truth = truth](const float& got) {
      const auto exact =
          static_cast<float>(truth(all.begin()[&got - results.values<float>().data()]));
      return got == exact || (std::isnan(got) && std::isnan(exact)) ||
             std::abs(got - exact) <= 1e-6F * std::abs(exact) + 2e-38F;
    };
    const auto got = results.values<float>();
    const auto wrong = std::find_if_not(got.begin(), got.end(), is_right);
    EXPECT_EQ(wrong, got.end()) << type << " of " << all.begin()[wrong - got.begin()] << " is "
                                << *wrong;
  }
}

TEST_P(Numbers, ASubnormalGuardStillGuards) {
  if (!context().device().builtin) GTEST_SKIP() << "OpenCL lets a driver flush subnormal numbers";
  const std::string x = m.input("x", {2});
  const std::string guarded = m.node("Add", {x, m.constant(floats({0x1p-140F}))});
  EXPECT_TRUE(same(run(m.node("Div", {x, guarded}), {floats({0, 2})}), floats({0, 1})));
  EXPECT_TRUE(same(run(m.node("Log", {guarded}), {floats({0, 1})}), floats({-97.0406F, 0}), 1e-4F));
}

/// Each cell reads the other's last output, so neither can run ahead as a recurrence.
TEST_P(Numbers, CellsThatReadEachOtherRunAsWritten) {
  struct State {
    std::string h, c;
  };
  const auto cell = [&] {
    return [&, w = m.weights(random, {4, 16}), r = m.weights(random, {4, 16})](const std::string& x,
                                                                               const State& state) {
      const std::string sum = m.node(
          "Add", {m.node("MatMul", {m.node("Relu", {x}), w}), m.node("MatMul", {state.h, r})});
      const Names gates{sum + "i", sum + "f", sum + "g", sum + "o"};
      m.node("Split", {sum}, {{"axis", 1}}, gates);
      const auto gated = [&](std::size_t gate, const std::string& value) {
        return m.node("Mul", {m.node("Sigmoid", {gates[gate]}), value});
      };
      const std::string c =
          m.node("Add", {gated(1, state.c), gated(0, m.node("Tanh", {gates[2]}))});
      return State{gated(3, m.node("Tanh", {c})), c};
    };
  };
  const auto first = cell();
  const auto second = cell();
  State a{m.input("a", {2, 4}), m.input("b", {2, 4})};
  State b{m.input("c", {2, 4}), m.input("d", {2, 4})};
  const auto advance = [&] { std::tie(a, b) = std::pair(first(b.h, a), second(a.h, b)); };
  std::vector<Tensor> start;
  while (start.size() < 4) start.push_back(random_tensor(random, {F32, {2, 4}}));

  advance();
  OnnxModel one_step = m;
  for (const std::string& name : {a.h, a.c, b.h, b.c}) one_step.output(name);
  exec::Session steps(exec::Program::from_bytes(context(), one_step.file()));
  advance();
  m.output(a.h);
  EXPECT_TRUE(same(run(b.h, start), steps.run(steps.run(start))[0], 1e-6F));
}

}  // namespace
}  // namespace qlstm::test
