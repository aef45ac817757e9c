#include "graph/trips.hpp"

#include <algorithm>
#include <cmath>

namespace qlstm::graph {
namespace {

bool is_cast(const Node& node) {
  const auto* own = node.as<Elementwise>();
  if (own == nullptr || node.inputs.size() != 1) return false;
  const std::vector<TaskStep>& steps = own->formula.steps;
  return steps.empty() || (steps.size() == 1 && (steps[0].code == code_of(Function::to_real) ||
                                                 steps[0].code == code_of(Function::to_whole)));
}

class TripAnalysis {
 public:
  TripAnalysis(const Graph& graph, const Trip& trip) : graph_(graph), trip_(trip) {}

  Linears linear(Id id) {
    const Value& value = graph_.values[id];
    if (id == trip_.id) return {{1, 0}};
    if (value.unknown || value.info.elements() > max_rank || --budget_ < 0) return {};
    if (value.constant) return whole_numbers(*value.constant->values());
    const Node* node = graph_.producer(id);
    const Linears all = node != nullptr ? of_node(*node) : Linears();
    const DataType type = value.info.type;
    const double most = type == DataType::S64   ? 0x1p53
                        : type == DataType::S32 ? INT32_MAX
                        : type == DataType::F32 ? 0x1p24
                                                : 0;
    const auto is_exact = [&](const Linear& own) { return own.lies_within(-most, most, trip_); };
    return all.size() == value.info.elements() && std::ranges::all_of(all, is_exact) ? all
                                                                                     : Linears();
  }

  /// With `negated`, the first trip on which it holds.
  Ending ending(Id id, bool negated) {
    const Ending unknown{INFINITY, false};
    const Value& value = graph_.values[id];
    if (value.unknown || value.info.elements() != 1 || --budget_ < 0) return unknown;
    if (value.constant)
      return {(element_at(*value.constant->values(), 0) != 0) != negated ? INFINITY : 0, true};
    const Node* node = graph_.producer(id);
    if (node == nullptr) return unknown;
    if (node->as<Reshape>() != nullptr ||
        (is_cast(*node) && graph_.info(node->inputs[0]).type == DataType::BOOL))
      return ending(node->inputs[0], negated);
    const std::optional<Function> function = graph_.function_of(id);
    if (!function || node->inputs.size() != 2 || value.info.type != DataType::BOOL) return unknown;
    if (function == (negated ? Function::maximum : Function::minimum)) {
      const Ending first = ending(node->inputs[0], negated);
      const Ending second = ending(node->inputs[1], negated);
      return {std::min(first.trip, second.trip), first.is_exact && second.is_exact};
    }
    const Linears x = linear(node->inputs[0]), y = linear(node->inputs[1]);
    const bool equates = function == Function::equal || function == Function::unequal;
    if (equates && x.empty() && y == Linears{{0, 0}})
      return ending(node->inputs[0], negated != (function == Function::equal));
    if (x.empty() || y.empty() || !traits(*function).is_test) return unknown;
    Linear margin{y[0].slope - x[0].slope, y[0].offset - x[0].offset};
    if (equates) {
      const double meeting = margin.offset == 0 ? 0 : -margin.offset / margin.slope;
      if (negated != (function == Function::equal)) return unknown;
      return {meeting >= 0 && meeting == std::floor(meeting) ? meeting : INFINITY, true};
    }
    // It holds while the margin is positive.
    if (function == Function::at_most) ++margin.offset;
    if (negated) margin = {-margin.slope, 1 - margin.offset};
    if (margin.offset <= 0) return {0, true};
    return {margin.slope >= 0 ? INFINITY : std::ceil(margin.offset / -margin.slope), true};
  }

 private:
  static Linears whole_numbers(const Tensor& values) {
    Linears all;
    for (std::size_t i = 0; i < values.info.elements(); ++i) {
      const double number = element_at(values, i);
      if (!std::isfinite(number) || number != std::floor(number)) return {};
      all.push_back({0, number});
    }
    return all;
  }

  Linears of_node(const Node& node) {
    if (node.as<Reshape>() != nullptr || is_cast(node)) return linear(node.inputs[0]);
    const bool is_list = graph_.info(node.outputs[0]).shape.size() == 1;
    Linears all;
    if (node.as<Concat>() != nullptr && is_list) {
      for (const Id part : node.inputs) std::ranges::copy(linear(part), std::back_inserter(all));
    } else if (const auto* slice = node.as<Slice>(); slice != nullptr && is_list) {
      const Linears whole = linear(node.inputs[0]);
      const auto [begin, count, stride] = slice->ranges[0].within(whole.size());
      for (std::size_t i = 0; i < count; ++i)
        all.push_back(iterator_at(whole, begin)[signed_size(i) * stride]);
    } else if (const std::optional<Function> function = graph_.function_of(node.outputs[0])) {
      const Linears x = linear(node.inputs[0]), y = linear(node.inputs.back());
      if (x.empty() || y.empty()) return {};
      for (std::size_t i = 0; i < std::max(x.size(), y.size()); ++i) {
        if (const auto own = applied(*function, x[i % x.size()], y[i % y.size()]))
          all.push_back(*own);
      }
    }
    return all;
  }

  std::optional<Linear> applied(Function function, Linear x, Linear y) const {
    const Linear difference{x.slope - y.slope, x.offset - y.offset};
    if (function == Function::add) return Linear{x.slope + y.slope, x.offset + y.offset};
    if (function == Function::subtract) return difference;
    if (function == Function::negate) return Linear{-x.slope, -x.offset};
    if (function == Function::multiply && x.slope * y.slope == 0)
      return Linear{x.slope * y.offset + y.slope * x.offset, x.offset * y.offset};
    if (function != Function::minimum && function != Function::maximum) return {};
    if (difference.lies_within(-HUGE_VAL, 0, trip_)) return function == Function::minimum ? x : y;
    if (difference.lies_within(0, HUGE_VAL, trip_)) return function == Function::minimum ? y : x;
    return {};
  }

  const Graph& graph_;
  const Trip& trip_;
  int budget_ = 512;
};

}  // namespace

Linears linear_in(const Graph& graph, Id id, const Trip& trip) {
  return TripAnalysis(graph, trip).linear(id);
}

Ending ending_of(const Graph& graph, Id condition, const Trip& trip) {
  return TripAnalysis(graph, trip).ending(condition, false);
}

}  // namespace qlstm::graph
