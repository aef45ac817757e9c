#include "passes/written_cell.hpp"

#include <algorithm>
#include <cmath>

#include "base/real_matrix.hpp"
#include "recurrent/real_params.hpp"

namespace qlstm::graph {
namespace {

using Pair = std::pair<Id, Id>;

/// Products and constants that are added up, each `units` wide.
struct Sum {
  std::vector<Weighted> products;
  std::vector<float> bias;
  Ids others;  ///< Exprs that are neither.
};

struct Gate {
  GateFunction function;
  Sum sum;
};

class Matcher {
 public:
  Matcher(const Graph& graph, Id new_h, bool side_by_side)
      : graph_(graph),
        new_h_(new_h),
        units_(graph.info(new_h).shape.back()),
        rows_(graph.info(new_h).elements() / units_),
        side_by_side_(side_by_side) {}

  std::optional<WrittenStep> lstm() const {
    for (const auto& [first, second] : both_ways(new_h_, Function::multiply)) {
      const std::optional<Gate> output = gate(first);
      const auto squashed = activation(second);
      if (!output || !squashed) continue;
      WrittenStep step{.units = units_,
                       .gate = output->function,
                       .output = squashed->first,
                       .new_h = new_h_,
                       .new_c = squashed->second};
      std::vector<Pair> halves = both_ways(step.new_c, Function::add);
      halves.emplace_back(none, step.new_c);
      for (const auto& [kept, added] : halves) {
        for (const auto& [forget, c] :
             kept == none ? std::vector{Pair(none, none)} : both_ways(kept, Function::multiply)) {
          for (const auto& [input, candidate] : both_ways(added, Function::multiply)) {
            const std::optional<Gate> i = gate(input);
            const std::optional<Gate> f = forget == none ? Gate{step.gate} : gate(forget);
            const std::optional<Gate> g = gate(candidate);
            if (!i || !f || !g || i->function != step.gate || f->function != step.gate ||
                (c != none && !is_whole(c)))
              continue;
            step.candidate = g->function;
            step.c = c;
            if (assign_lstm(step, {i->sum, f->sum, g->sum, output->sum})) return step;
          }
        }
      }
    }
    return {};
  }

  std::optional<WrittenStep> gru() const {
    for (const auto& [z, h, n] : blends()) {
      const std::optional<Gate> update = gate(z);
      const auto candidate = activation(n);
      if (!update || !candidate || (h != none && !is_whole(h))) continue;
      WrittenStep step{.units = units_,
                       .gate = update->function,
                       .candidate = candidate->first,
                       .h = h,
                       .new_h = new_h_};
      const std::optional<Sum> sum = sum_of(candidate->second);
      if (sum && (reset_after(step, update->sum, *sum) || reset_first(step, update->sum, *sum)))
        return step;
    }
    return {};
  }

  std::optional<WrittenStep> plain_rnn(Id h) const {
    const std::optional<Gate> only = gate(new_h_);
    if (!only || !is_whole(h)) return {};
    WrittenStep step{.kind = CellKind::gru,
                     .units = units_,
                     .candidate = only->function,
                     .h = h,
                     .new_h = new_h_};
    return assign(step, only->sum) && step.complete() ? std::optional(step) : std::nullopt;
  }

 private:
  bool is_whole(Id id) const {
    const TensorInfo& info = graph_.info(id);
    return !info.shape.empty() && info.shape.back() == units_ && info.elements() == rows_ * units_;
  }

  std::optional<Pair> operands(Id id, Function function) const {
    if (graph_.function_of(id) != function || !is_whole(id)) return {};
    const Ids& inputs = graph_.producer(id)->inputs;
    return Pair(plain(graph_, inputs[0]), plain(graph_, inputs.back()));
  }

  std::vector<Pair> both_ways(Id id, Function function) const {
    const std::optional<Pair> pair = operands(id, function);
    if (!pair) return {};
    return {*pair, {pair->second, pair->first}};
  }

  std::optional<std::pair<GateFunction, Id>> activation(Id id) const {
    for (const auto& [function, kind] : {std::pair(Function::sigmoid, GateFunction::sigmoid),
                                         {Function::tanh, GateFunction::tanh},
                                         {Function::relu, GateFunction::relu}}) {
      if (const auto pair = operands(id, function))
        return std::pair(GateFunction{kind}, pair->first);
    }
    return {};
  }

  std::optional<Gate> gate(Id id) const {
    const auto found = activation(id);
    const std::optional<Sum> sum = found ? sum_of(found->second) : std::nullopt;
    if (!found || !sum || !sum->others.empty() || sum->products.empty()) return {};
    return Gate{found->first, *sum};
  }

  std::optional<Sum> sum_of(Id id) const {
    Sum sum{.bias = std::vector<float>(units_)};
    std::size_t budget = 32;
    return collect(id, 0, sum, budget) ? std::optional(sum) : std::nullopt;
  }

  /// A constant that is the same in each row.
  bool add_bias(const Constant& constant, std::size_t first, Sum& sum) const {
    const std::size_t width = constant.info.shape.empty() ? 1 : constant.info.shape.back();
    if (constant.info.type != DataType::F32 || constant.info.elements() > rows_ * width)
      return false;
    const TensorPtr tensor = (constant.element ? *constant.element : constant).values();
    const auto values = tensor->values<float>();
    if (!constant.element &&
        (first + units_ > width ||
         !std::ranges::equal(values.subspan(width), values.first(values.size() - width))))
      return false;
    for (std::size_t u = 0; u < units_; ++u)
      sum.bias[u] += values[constant.element ? 0 : first + u];
    return true;
  }

  /// Adds the columns of a value from `first` on.
  bool collect(Id id, std::size_t first, Sum& sum, std::size_t& budget) const {
    id = plain(graph_, id);
    if (budget == 0) return false;
    --budget;
    if (const ConstantPtr& constant = graph_.values[id].constant)
      return add_bias(*constant, first, sum);
    const Shape& shape = graph_.info(id).shape;
    if (shape.empty() || element_count(shape) != rows_ * shape.back() ||
        first + units_ > shape.back())
      return false;
    const Node* node = graph_.producer(id);
    if (graph_.function_of(id) == Function::add)
      return collect(node->inputs[0], first, sum, budget) &&
             collect(node->inputs[1], first, sum, budget);
    if (graph_.produced_by<Slice>(id) != nullptr) {
      const Shape& whole = graph_.info(node->inputs[0]).shape;
      const auto& ranges = node->as<Slice>()->ranges;
      if (std::ranges::all_of(ranges, [](const Range& range) { return range.step == 1; }) &&
          element_count(whole) == rows_ * whole.back()) {
        return collect(node->inputs[0], first + ranges.back().within(whole.back()).begin, sum,
                       budget);
      }
    }
    if (graph_.produced_by<Dense>(id) == nullptr ||
        node->as<Dense>()->activation != Activation::none) {
      sum.others.push_back(id);
      return shape.back() == units_;
    }
    Ids sources{plain(graph_, node->inputs[0])};
    if (const Node* joined = graph_.produced_by<Concat>(sources[0]);
        joined != nullptr && joined->inputs.size() == 2 &&
        joined->as<Concat>()->axis + 1 == graph_.info(sources[0]).shape.size() && side_by_side_) {
      sources = joined->inputs;
    }
    std::size_t column = 0;
    for (const Id source : sources) {
      sum.products.push_back({plain(graph_, source), node->inputs[1], first, column});
      column += graph_.info(source).shape.back();
    }
    return add_bias(*graph_.values[node->inputs[2]].constant, first, sum);
  }

  /// Sorts a sum's products into a gate.
  static bool assign(WrittenStep& step, const Sum& sum) {
    WrittenGate& gate = step.gates.emplace_back(WrittenGate{.bias = sum.bias});
    for (const Weighted& product : sum.products) {
      Weighted& slot =
          product.source == step.h && gate.recurrent.source == none ? gate.recurrent : gate.input;
      if (&slot == &gate.input && step.x == none) step.x = product.source;
      if (slot.source != none || (&slot == &gate.input && product.source != step.x)) return false;
      slot = product;
    }
    return sum.products.empty() || gate.input.source != none;
  }

  bool assign_lstm(WrittenStep& step, const std::vector<Sum>& sums) const {
    step.gates.clear();
    step.x = step.h = none;
    for (const Weighted& product : sums[0].products) {
      if (sums[0].products.size() == 2 && is_whole(product.source)) step.h = product.source;
    }
    return std::ranges::all_of(sums, [&](const Sum& sum) { return assign(step, sum); });
  }

  /// Each reading of the new state as z h + (1 - z) n, or as n + z (h - n): z, h and n.
  std::vector<std::array<Id, 3>> blends() const {
    std::vector<std::array<Id, 3>> found;
    const auto complement = [&](Id id) {
      const std::optional<Pair> pair = operands(id, Function::subtract);
      const Constant* one = pair ? graph_.values[pair->first].constant.get() : nullptr;
      return one != nullptr && one->element && element_at(*one->element->values(), 0) == 1
                 ? pair.value().second
                 : none;
    };
    for (const auto& [rest, n] : both_ways(new_h_, Function::multiply)) {
      if (complement(rest) != none) found.push_back({complement(rest), none, n});
    }
    for (const auto& [kept, added] : both_ways(new_h_, Function::add)) {
      for (const auto& [z, h] : both_ways(kept, Function::multiply)) {
        for (const auto& [rest, n] : both_ways(added, Function::multiply)) {
          if (complement(rest) == z) found.push_back({z, h, n});
        }
        if (const auto pair = operands(h, Function::subtract); pair && pair->second == added)
          found.push_back({z, pair->first, added});
      }
    }
    return found;
  }

  bool assign_gru(WrittenStep& step, Id reset, const Sum& update, const Sum& candidate) const {
    const std::optional<Gate> r = gate(reset);
    step.gates.clear();
    step.x = none;
    return r && r->function == step.gate && assign(step, r->sum) && assign(step, update) &&
           assign(step, candidate);
  }

  bool reset_after(WrittenStep& step, const Sum& update, const Sum& candidate) const {
    step.kind = CellKind::gru;
    if (candidate.others.size() != 1 || candidate.products.size() != 1) return false;
    for (const auto& [reset, term] : both_ways(candidate.others[0], Function::multiply)) {
      const std::optional<Sum> past = sum_of(term);
      if (!past || !past->others.empty() || past->products.size() > 1) continue;
      if (!past->products.empty() && past->products[0].source != step.h) continue;
      Sum both = candidate;
      both.products.insert(both.products.begin(), past->products.begin(), past->products.end());
      step.reset_bias = past->bias;
      if (assign_gru(step, reset, update, both)) return true;
    }
    return false;
  }

  bool reset_first(WrittenStep& step, const Sum& update, Sum candidate) const {
    step.kind = CellKind::gru_reset_first;
    step.reset_bias.clear();
    if (!candidate.others.empty() || candidate.products.size() != 2) return false;
    for (int twice = 0; twice < 2; ++twice, std::ranges::reverse(candidate.products)) {
      for (const auto& [reset, h] : both_ways(candidate.products[0].source, Function::multiply)) {
        Sum own = candidate;
        own.products[0].source = h;
        if (h == step.h && candidate.products[1].source != h &&
            assign_gru(step, reset, update, own))
          return true;
      }
    }
    return false;
  }

  const Graph& graph_;
  Id new_h_;
  std::size_t units_;
  std::size_t rows_;
  bool side_by_side_;  ///< One matrix may serve the input and the state, which are joined for it.
};

bool nearly_equal(const std::vector<float>& first, const std::vector<float>& second) {
  return std::ranges::equal(
      first, second, [](float a, float b) { return std::abs(a - b) <= 2e-7F * std::abs(a); });
}

}  // namespace

Id plain(const Graph& graph, Id id) {
  while (const Node* node = graph.produced_by<Reshape>(id)) {
    const Shape& from = graph.info(node->inputs[0]).shape;
    const Shape& to = graph.info(id).shape;
    if (from.empty() || to.empty() || from.back() != to.back() || node->as<Reshape>()->quantization)
      break;
    id = node->inputs[0];
  }
  return id;
}

std::optional<WrittenStep> match_step(const Graph& graph, Id new_h, Id h) {
  const TensorInfo& info = graph.info(new_h);
  if (info.type != DataType::F32 || info.shape.empty() || info.elements() == 0 ||
      info.shape.back() > max_lstm_width)
    return {};
  std::optional<WrittenStep> found;
  for (const bool side_by_side : {false, true}) {
    const Matcher matcher(graph, new_h, side_by_side);
    std::optional<WrittenStep> step = matcher.lstm();
    if (!step) step = matcher.gru();
    if (!step && h != none) step = matcher.plain_rnn(h);
    if (step && graph.info(step->x).shape.back() > max_lstm_width) continue;
    if (step && step->complete()) return step;
    if (!found) found = step;
  }
  return found;
}

bool WrittenStep::complete() const {
  return std::ranges::none_of(gates,
                              [](const WrittenGate& own) { return own.recurrent.source == none; });
}

void WrittenStep::swap_sources() {
  std::swap(x, h);
  for (WrittenGate& own : gates) std::swap(own.input, own.recurrent);
}

bool WrittenStep::has_weights_of(const Graph& graph, const WrittenStep& other) const {
  if (std::tie(kind, units, gate, candidate, output) !=
      std::tie(other.kind, other.units, other.gate, other.candidate, other.output))
    return false;
  const auto is_nothing = [&](Id id) {
    return id == none || (graph.values[id].constant && is_zero(*graph.values[id].constant));
  };
  const auto same = [&](const Weighted& a, const Weighted& b) {
    return graph.values[a.weights].constant->key == graph.values[b.weights].constant->key &&
           a.row == b.row && a.column == b.column &&
           graph.info(a.source).elements() == graph.info(b.source).elements();
  };
  for (std::size_t g = 0; g < gates.size(); ++g) {
    const WrittenGate& own = gates[g];
    if (own.input.source == none) continue;  // A forget gate with nothing to forget.
    if (!same(own.input, other.gates[g].input) || !nearly_equal(own.bias, other.gates[g].bias) ||
        !(own.recurrent.source == none ? is_nothing(h)
                                       : same(own.recurrent, other.gates[g].recurrent))) {
      return false;
    }
  }
  return nearly_equal(reset_bias, other.reset_bias);
}

bool WrittenStep::is_half(const Graph& graph) const {
  const auto is_in_half = [&](const Weighted& product) {
    return std::ranges::any_of(graph.nodes, [&](const Node& node) {
      const auto* dense = node.as<Dense>();
      return dense != nullptr && dense->is_half && node.inputs[1] == product.weights;
    });
  };
  return is_in_half(gates[0].input) && is_in_half(gates[0].recurrent);
}

CellPtr WrittenStep::cell(Builder& builder) const {
  std::array<std::vector<ConstantPtr>, 2> matrices;
  std::vector<float> bias;
  Key key = Key::of(gate, candidate, output, reset_bias);
  bool all_codes = true;
  for (const WrittenGate& own : gates) {
    for (const std::size_t side : {0, 1}) {
      const Weighted& product = side == 0 ? own.input : own.recurrent;
      const Id rows = builder.part(product.weights, 0, product.row, units);
      const std::size_t depth = builder.shape(product.source).back();
      const ConstantPtr block = builder.known(
          depth == builder.shape(rows)[1] ? rows : builder.part(rows, 1, product.column, depth),
          "weights");
      all_codes = all_codes && block->info.type != DataType::F32;
      key.add(matrices[side].emplace_back(block)->key);
    }
    bias.insert(bias.end(), own.bias.begin(), own.bias.end());
  }
  key.add(bias);

  const TensorInfo described{all_codes ? DataType::QASYMM8_PER_CHANNEL : DataType::F32,
                             {bias.size(), builder.shape(x).back()}};
  RecurrentParams rest{kind,
                       {.input_bias = Tensor::from({DataType::F32, {bias.size()}}, bias),
                        .gate = gate,
                        .candidate = candidate,
                        .output = output}};
  if (!reset_bias.empty()) {
    std::vector<float> all(2 * units);
    all.insert(all.end(), reset_bias.begin(), reset_bias.end());
    rest.forward.recurrent_bias = Tensor::from({DataType::F32, {all.size()}}, all);
  }
  const auto params = [=] {
    // A converter leaves small matrices in float. Then the other is made so too.
    const auto stacked = [&](const std::vector<ConstantPtr>& blocks) {
      std::vector<Tensor> parts;
      parts.reserve(blocks.size());
      for (const ConstantPtr& block : blocks)
        parts.push_back(all_codes ? block->copy() : dequantized(block->copy()));
      return stacked_rows(parts);
    };
    RecurrentParams all = rest;
    all.forward.input_weights = stacked(matrices[0]);
    all.forward.recurrent_weights = stacked(matrices[1]);
    return all;
  };
  return gates.size() == 1
             ? plain_cell(described, 1, key, params)
             : real_cell(kind, described, units, 1, key, params, Key::of(reset_bias.size()));
}

Id with_rows(Builder& builder, Id id, const Shape& shape) {
  const Shape own = builder.shape(id);
  if (own.size() == 2 && shape == Shape{1, own[0], own[1]}) return builder.insert_axis(id, 0);
  if (shape.size() == 2 && own == Shape{1, shape[0], shape[1]}) return builder.drop_axis(id, 0);
  return builder.reshape(id, shape);
}

Ids add_recurrence(Builder& builder, const Recurrence& kind, Id steps, Id h, Id c, Id mask) {
  const Shape shape{1, builder.shape(steps)[1], kind.cell->outputs()};
  const auto state = [&](Id id) {
    const bool zero =
        id == none || (builder.is_constant(id) && is_zero(*builder.known(id, "state")));
    return zero ? none : with_rows(builder, id, shape);
  };
  return builder.add_all(kind, {steps, state(h), state(c), none, mask});
}

}  // namespace qlstm::graph
