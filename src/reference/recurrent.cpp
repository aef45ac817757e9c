// Section 10 of docs/arithmetic.md.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/real_matrix.hpp"
#include "qlstm/reference.hpp"
#include "recurrent/calls.hpp"
#include "recurrent/real_params.hpp"

namespace qlstm::reference {

using namespace detail;

namespace {

using Reals = std::vector<double>;

double bounded(double x, float clip) { return clip > 0 ? std::clamp<double>(x, -clip, clip) : x; }

double follow(const GateFunction& f, double x) {
  switch (f.kind) {
    case GateFunction::sigmoid:
      return 1 / (1 + std::exp(-x));
    case GateFunction::tanh:
      return std::tanh(x);
    case GateFunction::relu:
      return std::max(x, 0.0);
    case GateFunction::clamp:
      return std::clamp<double>(x, f.alpha, f.beta);
    case GateFunction::affine:
      return f.alpha * x + f.beta;
    case GateFunction::hard_sigmoid:
      return std::clamp(f.alpha * x + f.beta, 0.0, 1.0);
    case GateFunction::scaled_tanh:
      return f.alpha * std::tanh(f.beta * x);
    case GateFunction::leaky_relu:
      return x < 0 ? f.alpha * x : x;
    case GateFunction::thresholded_relu:
      return x <= f.alpha ? 0 : x;
    case GateFunction::elu:
      return x < 0 ? f.alpha * std::expm1(x) : x;
    case GateFunction::softsign:
      return x / (1 + std::abs(x));
    case GateFunction::softplus:
      break;
  }
  return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x)));
}

/// The values that a row's int8 codes stand for.
Reals through_codes(Reals row, bool symmetric) {
  const auto [least, most] = std::ranges::minmax(row);
  const double low = std::max(-least, 0.0);
  const double high = std::max(most, 0.0);
  const double scale = symmetric ? std::max(low, high) / 127 : (low + high) / 255;
  const double zero = symmetric || scale == 0 ? 0 : std::nearbyint(low / scale) - 128;
  for (double& x : row)
    x = scale == 0 ? x
                   : scale * (std::clamp(std::nearbyint(x / scale) + zero, -128.0, 127.0) - zero);
  return row;
}

/// One direction of a cell.
class Direction {
 public:
  Direction(const RecurrentParams& params, const RecurrentWeights& weights, FloatStep* seen)
      : seen_(seen),
        params_(params),
        weights_(weights),
        shape_(shape_of(params)),
        input_(dequantized(weights.input_weights)),
        recurrent_(dequantized(weights.recurrent_weights)),
        projection_(weights.projection_weights ? dequantized(*weights.projection_weights)
                                               : Tensor()) {}

  void step(const Reals& x, Reals& h, Reals& c) const {
    const Reals of_input = product(input_, x, false);
    const Reals of_state = product(recurrent_, h, true);
    shape_.gru ? gru_step(of_input, of_state, h) : lstm_step(of_input, of_state, h, c);
  }

 private:
  static double entry(const std::optional<Tensor>& vector, std::size_t at) {
    return vector ? reinterpret_cast<const float*>(vector->data.data())[at] : 0;
  }
  double gate(double x) const { return follow(weights_.gate, bounded(x, params_.gate_clip)); }
  double candidate(double x) const {
    return follow(weights_.candidate, bounded(x, params_.gate_clip));
  }

  Reals product(const Tensor& matrix, Reals row, bool symmetric) const {
    if (shape_.form.quantizes_rows) row = through_codes(row, symmetric);
    const float* weights = matrix.values<float>().data();
    Reals sums(matrix.info.shape[0]);
    for (std::size_t r = 0; r < sums.size(); ++r)
      sums[r] = std::transform_reduce(row.begin(), row.end(), weights + r * row.size(), 0.0);
    return sums;
  }

  void gru_step(const Reals& of_input, const Reals& of_state, Reals& h) const {
    const std::size_t units = shape_.units;
    const auto term = [&](std::size_t at) { return of_input[at] + entry(weights_.input_bias, at); };
    const auto recall = [&](const Reals& products, std::size_t at) {
      return products[at] + entry(weights_.recurrent_bias, at);
    };
    Reals reset(units);
    Reals reset_state(units);
    for (std::size_t u = 0; u < units; ++u) {
      reset[u] = gate(term(u) + recall(of_state, u));
      reset_state[u] = reset[u] * h[u];
    }
    const Reals again = shape_.resumes() ? product(recurrent_, reset_state, true) : of_state;
    for (std::size_t u = 0; u < units; ++u) {
      const double kept = gate(term(units + u) + recall(of_state, units + u));
      const double recalled = (shape_.resumes() ? 1 : reset[u]) * recall(again, 2 * units + u);
      h[u] = kept * h[u] + (1 - kept) * candidate(term(2 * units + u) + recalled);
    }
  }

  /// What goes into the function of the gate that is stacked at `place`.
  Reals gate_sums(std::size_t place, const Reals& of_input, const Reals& of_state,
                  const Reals& c) const {
    const std::size_t units = shape_.units;
    const std::size_t first = place * units;
    Reals sums(units);
    for (std::size_t u = 0; u < units; ++u) {
      sums[u] = of_input[first + u] + of_state[first + u];
      if (place + 2 != shape_.gates)
        sums[u] +=
            c[u] * entry(weights_.peephole_weights, std::min(place, shape_.gates - 2) * units + u);
    }
    if (seen_ != nullptr)
      seen_->gate_sums[place + 4 - shape_.gates].assign(sums.begin(), sums.end());
    const double mean = std::accumulate(sums.begin(), sums.end(), 0.0) / real(units);
    double variance = 1e-8;
    for (const double sum : sums) variance += (sum - mean) * (sum - mean) / real(units);
    for (std::size_t u = 0; u < units; ++u) {
      if (shape_.layer_norm)
        sums[u] =
            (sums[u] - mean) / std::sqrt(variance) * entry(weights_.layer_norm_weights, first + u);
      sums[u] += entry(weights_.input_bias, first + u) + entry(weights_.recurrent_bias, first + u);
    }
    return sums;
  }

  void lstm_step(const Reals& of_input, const Reals& of_state, Reals& h, Reals& c) const {
    const auto sums = [&](std::size_t place) { return gate_sums(place, of_input, of_state, c); };
    const Reals first = sums(0);
    const Reals forget = sums(shape_.gates - 3);
    const Reals fresh = sums(shape_.gates - 2);
    for (std::size_t u = 0; u < c.size(); ++u) {
      const double i = params_.kind == CellKind::lstm_cifg ? 1 - gate(first[u]) : gate(first[u]);
      const double f = params_.kind == CellKind::lstm_input_forget ? 1 - i : gate(forget[u]);
      c[u] = bounded(f * c[u] + i * candidate(fresh[u]), params_.cell_clip);
    }
    h = sums(shape_.gates - 1);
    for (std::size_t u = 0; u < c.size(); ++u) h[u] = gate(h[u]) * follow(weights_.output, c[u]);
    if (seen_ != nullptr) seen_->hidden.assign(h.begin(), h.end());
    if (!shape_.projection) return;
    h = product(projection_, h, true);
    for (std::size_t o = 0; o < h.size(); ++o)
      h[o] = bounded(h[o] + entry(weights_.projection_bias, o), params_.projection_clip);
  }

  FloatStep* seen_;  ///< May be null.
  const RecurrentParams& params_;
  const RecurrentWeights& weights_;
  CellShape shape_;
  Tensor input_;
  Tensor recurrent_;
  Tensor projection_;
};

std::vector<float> run_directions(const RecurrentParams& params, StateSnapshot& state,
                                  std::span<const float> input, Sequence sequence,
                                  std::span<const std::int32_t> lengths,
                                  const std::function<void(const FloatStep&)>& observer) {
  FloatStep seen;
  const CellShape shape = shape_of(validated(params));
  const Shape& given = state.output_state.info.shape;
  const std::size_t batch =
      std::max<std::size_t>(given.empty() ? 0 : given[0] / shape.directions, 1);
  const StateSnapshot zero = zero_state(params, batch);
  check_snapshot(state, zero.output_state.info, zero.cell_state.info);
  const std::size_t steps =
      count_steps(input.size(), {batch, shape.inputs, shape.all_outputs()}, lengths);
  std::vector<float> output(steps * batch * shape.all_outputs());

  for (std::size_t d = 0; d < shape.directions; ++d) {
    const Direction direction(params, *directions_of(params)[d], observer ? &seen : nullptr);
    for (std::size_t row = 0; row < batch; ++row) {
      const auto row_of = [&](Tensor& all) {
        return all.values<float>().subspan((d * batch + row) * all.info.shape[1],
                                           all.info.shape[1]);
      };
      const auto widened = [](auto values) { return Reals(values.begin(), values.end()); };
      const std::size_t length = lengths.empty() ? steps : static_cast<std::size_t>(lengths[row]);
      for (std::size_t done = 0; done < length; ++done) {
        const std::size_t time = sequence.reversed != (d == 1) ? length - 1 - done : done;
        const std::size_t at =
            sequence.layout == Layout::time_major ? time * batch + row : row * steps + time;
        Reals h = widened(row_of(state.output_state));
        Reals c = widened(row_of(state.cell_state));
        direction.step(widened(input.subspan(at * shape.inputs, shape.inputs)), h, c);
        std::ranges::copy(h, row_of(state.output_state).begin());
        std::ranges::copy(c, row_of(state.cell_state).begin());
        std::ranges::copy(h, &output[(at * shape.directions + d) * shape.outputs]);
        seen.index = done;
        seen.cell_state = row_of(state.cell_state);
        if (observer) observer(seen);
      }
    }
  }
  return output;
}

}  // namespace

StateSnapshot zero_state(const RecurrentParams& params, std::size_t batch) {
  const CellShape shape = shape_of(validated(params));
  const auto zeros = [&](std::size_t width) {
    return Tensor::zeros({DataType::F32, {shape.directions * batch, width}});
  };
  return {zeros(shape.outputs), zeros(shape.gru ? 0 : shape.units)};
}

std::vector<float> recurrent(const RecurrentParams& params, StateSnapshot& state,
                             std::span<const float> input, Sequence sequence,
                             std::span<const std::int32_t> lengths) {
  return run_directions(params, state, input, sequence, lengths, {});
}

StateSnapshot zero_state(const FloatLstmParams& params, std::size_t batch) {
  return {Tensor::zeros(with_batch(validated(params).output_state, batch)),
          Tensor::zeros(with_batch(params.cell_state, batch))};
}

std::vector<float> lstm(const FloatLstmParams& params, StateSnapshot& state,
                        std::span<const float> input, Sequence sequence,
                        std::span<const std::int32_t> lengths,
                        const std::function<void(const FloatStep&)>& observer) {
  return run_directions(stacked_lstm(validated(params), params.activation), state, input, sequence,
                        lengths, observer);
}

}  // namespace qlstm::reference
