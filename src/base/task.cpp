#include "base/task.hpp"

#include <algorithm>

#include "base/sizes.hpp"

namespace qlstm::detail {

const FunctionTraits& traits(Function function) {
#define ONE_FORM(name, arguments, ...) FunctionTraits{#name, arguments},
#define TWO_FORMS(name, arguments, ...) FunctionTraits{#name, arguments, true},
#define COMPARISON(name, ...) FunctionTraits{#name, 2, true, true},
  static constexpr std::array table{FORMULA_FUNCTIONS(ONE_FORM, TWO_FORMS, COMPARISON, ONE_FORM)};
  return table.at(static_cast<std::size_t>(function));
}

double Task::work() const {
  if (kind >= LAYER_TASK) return multiplications / products_per_load;
  const bool walks = kind == FOLD_TASK || kind == PRODUCT_TASK;
  const double walked =
      walks ? real(walker().elements()) / (kind == PRODUCT_TASK ? products_per_load : 1) : 0;
  return walked + real(element_count(shape())) * real(operands.size() + formula.steps.size()) / 2;
}

double Task::cpu_cycles() const { return work() / 2; }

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
