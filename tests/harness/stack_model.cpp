#include "harness/stack_model.hpp"

#include <cmath>

#include "base/text.hpp"

namespace qlstm::test {
namespace {

Tensor spread_weights(Random& random, const Shape& shape, std::size_t fan_in) {
  Tensor weights = Tensor::zeros({F32, shape});
  const float bound = 1.5F / std::sqrt(static_cast<float>(fan_in));
  for (float& value : weights.values<float>())
    value = std::uniform_real_distribution(-bound, bound)(random);
  return weights;
}

double logistic_of(double x) { return 1 / (1 + std::exp(-x)); }

std::string state_name(const char* kind, std::size_t layer) { return kind + std::to_string(layer); }

}  // namespace

void PrintTo(const StackSpec& spec, std::ostream* out) {
  *out << spec.units.size() << " x " << spec.units[0] << (spec.gates == 3 ? " GRU, " : " LSTM, ")
       << spec.steps << " steps of " << spec.batch << " rows";
}

StackModel::StackModel(StackSpec spec) : spec_(std::move(spec)) {
  Random random(11);
  std::size_t width = spec_.inputs;
  for (const std::size_t units : spec_.units) {
    const std::size_t both = spec_.directions, sums = spec_.gates * units;
    layers_.push_back({spread_weights(random, {both, sums, width}, width),
                       spread_weights(random, {both, sums, units}, units),
                       spread_weights(random, {both, 2 * sums}, 16),
                       spec_.has_peepholes ? spread_weights(random, {both, 3 * units}, 4)
                                           : Tensor::zeros({F32, {both, 3 * units}})});
    width = both * units;
  }
  head_weights_ = spread_weights(random, {width, spec_.head}, 4);
  head_bias_ = spread_weights(random, {spec_.head}, 4);
}

std::vector<std::byte> StackModel::file(bool has_free_axis) const {
  const auto size = [](std::size_t count) { return static_cast<std::int64_t>(count); };
  OnnxModel m;
  std::string x =
      m.input("x", {has_free_axis ? -1 : size(spec_.steps), size(spec_.batch), size(spec_.inputs)});
  const std::string lengths =
      spec_.has_lengths ? m.input("lengths", {size(spec_.batch)}, graph::onnx::int32) : "";
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    const Layer& layer = layers_[i];
    Names inputs{x, m.constant(layer.input), m.constant(layer.recurrent), m.constant(layer.bias),
                 lengths};
    Names outputs{state_name("sequence", i)};
    const Sizes shape{size(spec_.directions), size(spec_.batch), size(spec_.units[i])};
    if (spec_.interleaves_state)
      m.input(state_name("first_", i), {shape[0], shape[1], shape[2], 2});
    for (const std::string part : {"h", "c"}) {
      if (part == "c" && spec_.gates == 3) break;
      if (spec_.interleaves_state) {
        const std::int64_t at = part == "h" ? 0 : 1;
        const std::string own = m.node("Slice", {state_name("first_", i), m.integers({at}),
                                                 m.integers({at + 1}), m.integers({3})});
        inputs.push_back(m.node("Squeeze", {own, m.integers({3})}));
        outputs.push_back(state_name("last_", i) + part);
        continue;
      }
      inputs.push_back(spec_.has_state ? m.input(state_name("first_", i) + part, shape) : "");
      if (spec_.has_state) m.output(outputs.emplace_back(state_name("last_", i) + part));
    }
    if (spec_.has_peepholes) inputs.push_back(m.constant(layer.peepholes));
    std::vector<Attribute> attributes{
        {"direction", std::string(spec_.directions == 2 ? "bidirectional" : "forward")}};
    if (spec_.gates == 3)
      attributes.emplace_back("linear_before_reset", spec_.resets_first ? 0 : 1);
    const std::string y = m.node(spec_.gates == 3 ? "GRU" : "LSTM", inputs, attributes, outputs);
    if (spec_.interleaves_state) {
      const Names parts{m.node("Unsqueeze", {outputs[1], m.integers({3})}),
                        m.node("Unsqueeze", {outputs[2], m.integers({3})})};
      m.output(m.node("Concat", parts, {{"axis", 3}}, {state_name("last_", i)}));
    }
    x = m.node("Reshape",
               {m.node("Transpose", {y}, {{"perm", Sizes{0, 2, 1, 3}}}), m.integers({0, 0, -1})});
  }
  if (spec_.head > 0)
    x = m.node("Sigmoid", {m.node("Add", {m.node("MatMul", {x, m.constant(head_weights_)}),
                                          m.constant(head_bias_)})});
  m.output(m.node("Identity", {x}, {}, {"y"}));
  return m.file();
}

NamedTensors StackModel::random_inputs(Random& random) const {
  NamedTensors inputs{{"x", spread_weights(random, {spec_.steps, spec_.batch, spec_.inputs}, 1)}};
  if (spec_.has_lengths) {
    Tensor& lengths = inputs["lengths"] = Tensor::zeros({S32, {spec_.batch}});
    for (std::int32_t& length : lengths.values<std::int32_t>())
      length = static_cast<std::int32_t>(1 + random() % spec_.steps);
  }
  for (std::size_t i = 0; i < layers_.size() && spec_.has_state; ++i) {
    const Shape shape{spec_.directions, spec_.batch, spec_.units[i]};
    if (spec_.interleaves_state) {
      inputs[state_name("first_", i)] =
          spread_weights(random, {shape[0], shape[1], shape[2], 2}, 4);
      continue;
    }
    inputs[state_name("first_", i) + "h"] = spread_weights(random, shape, 4);
    if (spec_.gates == 4) inputs[state_name("first_", i) + "c"] = spread_weights(random, shape, 1);
  }
  return inputs;
}

void StackModel::advance(const Layer& layer, std::size_t direction, std::span<const double> x,
                         std::span<double> h, std::span<double> c) const {
  const std::size_t units = h.size(), sums = spec_.gates * units;
  const auto product = [&](const Tensor& weights, std::span<const double> row,
                           std::size_t bias_at) {
    const float* own = weights.values<float>().data() + direction * sums * row.size();
    const float* bias = layer.bias.values<float>().data() + 2 * direction * sums + bias_at;
    const double* const values = row.data();
    const std::size_t depth = row.size();
    Doubles all(bias, bias + sums);
    for (double& sum : all) {
      for (std::size_t k = 0; k < depth; ++k) sum += *own++ * values[k];
    }
    return all;
  };
  const Doubles of_x = product(layer.input, x, 0), of_h = product(layer.recurrent, h, sums);
  const auto sum = [&](std::size_t gate, std::size_t u) {
    return of_x[gate * units + u] + of_h[gate * units + u];
  };
  if (spec_.gates == 3) {
    Doubles reset(h.begin(), h.end());
    for (std::size_t u = 0; u < units; ++u) reset[u] *= logistic_of(sum(1, u));
    if (spec_.resets_first) reset = product(layer.recurrent, reset, sums);
    for (std::size_t u = 0; u < units; ++u) {
      const std::size_t at = 2 * units + u;
      const double keep = logistic_of(sum(0, u));
      h[u] = keep * h[u] +
             (1 - keep) *
                 std::tanh(of_x[at] +
                           (spec_.resets_first ? reset[at] : logistic_of(sum(1, u)) * of_h[at]));
    }
    return;
  }
  const std::span peep = layer.peepholes.values<float>().subspan(3 * direction * units);
  for (std::size_t u = 0; u < units; ++u) {
    c[u] = logistic_of(sum(2, u) + peep[2 * units + u] * c[u]) * c[u] +
           logistic_of(sum(0, u) + peep[u] * c[u]) * std::tanh(sum(3, u));
    h[u] = logistic_of(sum(1, u) + peep[units + u] * c[u]) * std::tanh(c[u]);
  }
}

std::map<std::string, Floats> StackModel::expected(const NamedTensors& inputs) const {
  const auto given = [&](const std::string& name, std::size_t count) {
    if (!inputs.contains(name)) return Doubles(count);
    const std::span values = inputs.at(name).values<float>();
    return Doubles(values.begin(), values.end());
  };
  const auto rounded = [](const Doubles& values) { return Floats(values.begin(), values.end()); };
  const std::size_t steps = inputs.at("x").info.shape[0], batch = spec_.batch,
                    both = spec_.directions;
  std::map<std::string, Floats> results;
  Doubles x = given("x", 0);
  std::size_t width = spec_.inputs;
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    const std::size_t units = spec_.units[i];
    Doubles h = given(state_name("first_", i) + "h", both * batch * units);
    Doubles c = given(state_name("first_", i) + "c", h.size()), y(steps * h.size());
    const Doubles pairs = given(state_name("first_", i), 0);
    for (std::size_t k = 0; k < pairs.size(); ++k) (k % 2 == 0 ? h : c)[k / 2] = pairs[k];
    for (std::size_t own = 0; own < both * batch; ++own) {
      const std::size_t direction = own / batch, row = own % batch;
      const std::size_t length =
          spec_.has_lengths
              ? static_cast<std::size_t>(inputs.at("lengths").values<std::int32_t>()[row])
              : steps;
      const std::span own_h = std::span(h).subspan(own * units, units);
      for (std::size_t step = 0; step < length; ++step) {
        const std::size_t at = (direction == 0 ? step : length - 1 - step) * batch + row;
        advance(layers_[i], direction, std::span(x).subspan(at * width, width), own_h,
                std::span(c).subspan(own * units, units));
        std::ranges::copy(own_h, &y[(at * both + direction) * units]);
      }
    }
    const std::string last = state_name("last_", i);
    for (std::size_t k = 0; k < pairs.size(); ++k)
      results[last].push_back(static_cast<float>((k % 2 == 0 ? h : c)[k / 2]));
    if (spec_.has_state && pairs.empty()) results[last + "h"] = rounded(h);
    if (spec_.has_state && pairs.empty() && spec_.gates == 4) results[last + "c"] = rounded(c);
    x = std::move(y);
    width = both * units;
  }
  Doubles scores(steps * batch * spec_.head);
  for (std::size_t i = 0; i < scores.size(); ++i) {
    double sum = head_bias_.values<float>()[i % spec_.head];
    for (std::size_t k = 0; k < width; ++k)
      sum += x[i / spec_.head * width + k] *
             head_weights_.values<float>()[k * spec_.head + i % spec_.head];
    scores[i] = logistic_of(sum);
  }
  results["y"] = rounded(spec_.head > 0 ? scores : x);
  return results;
}

}  // namespace qlstm::test
