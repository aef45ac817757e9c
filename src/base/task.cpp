#include "base/task.hpp"

#include <algorithm>
#include <cmath>

#include "base/sizes.hpp"

namespace qlstm::detail {

const FunctionTraits& traits(Function function) {
#define ONE_FORM(name, arguments, ...) FunctionTraits{#name, arguments},
#define TWO_FORMS(name, arguments, ...) FunctionTraits{#name, arguments, true},
#define COMPARISON(name, ...) FunctionTraits{#name, 2, true, true},
  static constexpr std::array table{FORMULA_FUNCTIONS(ONE_FORM, TWO_FORMS, COMPARISON, ONE_FORM)};
  return table.at(static_cast<std::size_t>(function));
}

void Formula::append(const Formula& other, std::span<const int> operands) {
  const int shift = static_cast<int>(steps.size());
  for (TaskStep step : other.steps) {
    for (int& from : step.from) {
      if (step.code != NUMBER_STEP)
        from = from < TASK_OPERANDS ? operands[static_cast<std::size_t>(from)] : from + shift;
    }
    append(step);
  }
}

std::optional<float> Formula::number_in(int index) const {
  if (index < TASK_OPERANDS) return {};
  const TaskStep& step = steps[static_cast<std::size_t>(index - TASK_OPERANDS)];
  return step.code == NUMBER_STEP ? std::optional(std::bit_cast<float>(step.from[0]))
                                  : std::nullopt;
}

bool Formula::tells_subnormals_from_zero() const {
  using enum Function;
  constexpr std::array steep{divide, floor_divide, remainder, sqrt, log, power, floor, ceil};
  return std::ranges::any_of(steps, [&](const TaskStep& step) {
    const auto function = static_cast<Function>(step.code / 2);
    if (step.code == NUMBER_STEP || step.code != code_of(function)) return false;
    if (function == divide && std::abs(number_in(step.from[1]).value_or(0)) >= 1) return false;
    return traits(function).is_test || std::ranges::count(steep, function) > 0;
  });
}

double Task::work() const {
  if (kind >= LAYER_TASK) return multiplications / products_per_load;
  const bool walks = kind == FOLD_TASK || kind == PRODUCT_TASK;
  const double walked =
      walks ? real(walker().elements()) / (kind == PRODUCT_TASK ? products_per_load : 1) : 0;
  return walked + real(element_count(shape())) * real(operands.size() + formula.steps.size()) / 2;
}

double Task::cpu_cycles() const {
  if (kind != MAP_TASK) return work() / 2;
  // Short rows leave lanes empty, and values that are not neighbours are moved one by one.
  const double row = shape().empty() ? 1 : real(shape().back());
  double each = real(2 * operands.size() + formula.steps.size() + 2) / std::min(row, 12.0);
  for (const StridedView& operand : operands)
    each += !shape().empty() && std::abs(operand.strides.back()) > 1 ? 0.5 : 0;
  return real(output.elements()) * each;
}

void Task::simplify() {
  std::vector<StridedView*> views{&output};
  for (StridedView& operand : operands) views.push_back(&operand);
  const std::size_t outer = shape().size();
  if (kind == MAP_TASK) {
    const Indices order = output.memory_order();
    for (StridedView* view : views) *view = view->transposed(order);
  }
  const bool indexed = kind == GATHER_TASK || kind == SCATTER_TASK;
  for (std::size_t axis = indexed ? outer : walker().rank(), end = axis; axis-- > 0;) {
    if (axis + 1 == outer) end = outer;
    std::vector<StridedView*> having = views;
    std::erase_if(having, [&](const StridedView* view) {
      return axis >= outer && view != &operands[0] &&
             (kind != PRODUCT_TASK || view != &operands[1]);
    });
    const std::size_t size = having[0]->shape[axis];
    const bool merges = axis + 1 < end && std::ranges::all_of(having, [&](const StridedView* view) {
                          return view->strides[axis] ==
                                 view->strides[axis + 1] * signed_size(view->shape[axis + 1]);
                        });
    if (size != 1 && !merges) continue;
    for (StridedView* view : having) {
      *view = view->without_axis(axis);
      if (size != 1) view->shape[axis] *= size;
    }
    --end;
  }
}

}  // namespace qlstm::detail
