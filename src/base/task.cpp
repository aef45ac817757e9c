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

void Task::simplify() {
  std::vector<Place*> places{&output};
  for (Place& operand : operands) places.push_back(&operand);
  const std::size_t outer = shape().size();
  if (kind == MAP_TASK) {
    const Shape order = output.memory_order();
    for (Place* place : places) *place = place->transposed(order);
  }
  const bool indexed = kind == GATHER_TASK || kind == SCATTER_TASK;
  for (std::size_t axis = indexed ? outer : walker().rank(), end = axis; axis-- > 0;) {
    if (axis + 1 == outer) end = outer;
    std::vector<Place*> having = places;
    std::erase_if(having, [&](const Place* place) {
      return axis >= outer && place != &operands[0] &&
             (kind != PRODUCT_TASK || place != &operands[1]);
    });
    const std::size_t size = having[0]->shape[axis];
    const bool merges = axis + 1 < end && std::ranges::all_of(having, [&](const Place* place) {
                          return place->strides[axis] ==
                                 place->strides[axis + 1] * signed_size(place->shape[axis + 1]);
                        });
    if (size != 1 && !merges) continue;
    for (Place* place : having) {
      *place = place->without_axis(axis);
      if (size != 1) place->shape[axis] *= size;
    }
    --end;
  }
}

}  // namespace qlstm::detail
