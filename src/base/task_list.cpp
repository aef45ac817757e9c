#include "base/task_list.hpp"

#include <algorithm>
#include <numeric>

namespace qlstm::detail {
namespace {

Key key_of(const StridedView& view) {
  return Key::of(view.block, view.type, view.shape, view.strides, view.start);
}

}  // namespace

StridedView TaskList::fresh(DataType type, const Shape& shape) {
  Checker check;
  check.size("a result", shape);
  check.raise();
  blocks.push_back({element_count(shape) * element_size(type)});
  return StridedView::dense(blocks.size() - 1, type, shape);
}

StridedView TaskList::fresh_like(const StridedView& model, DataType type, const Shape& shape) {
  Indices order(model.rank());
  std::iota(order.begin(), order.end(), 0);
  Shape back = order;
  const auto is_unplaced = [&](std::size_t axis) {
    return shape[axis] > 1 && (model.strides[axis] == 0 || model.shape[axis] == 1);
  };
  if (std::ranges::none_of(order, is_unplaced)) order = model.memory_order();
  Shape ordered;
  for (const std::size_t axis : order) {
    back[axis] = ordered.size();
    ordered.push_back(shape[axis]);
  }
  return fresh(type, ordered).transposed(back);
}

StridedView TaskList::constant(const ConstantPtr& values) {
  const ConstantPtr& kept = values->element ? values->element : values;
  blocks.push_back({kept->info.bytes(), kept});
  const StridedView view = StridedView::dense(blocks.size() - 1, kept->info.type, kept->info.shape);
  return values->element ? view.spread(values->info.shape) : view;
}

StridedView TaskList::number(float value) {
  return constant(make_constant(Tensor::from({}, std::array{value})));
}

std::size_t TaskList::parts_for(std::size_t sums, std::size_t terms) const {
  std::size_t parts = 1;
  while (parts < most_parts && terms >= 16 * parts && sums * parts < 1 << 15) parts *= 2;
  return parts;
}

void TaskList::add(Task task) {
  const Shape shape = task.shape();
  if (element_count(shape) == 0) return;
  for (StridedView& operand : std::span(task.operands).subspan(task.walking_operands()))
    operand = operand.spread(shape);
  task.simplify();
  if (task.kind == PRODUCT_TASK && task.walker().rank() > task.shape().size())
    task.parts = parts_for(element_count(shape), task.walker().shape.back());
  tasks.push_back(std::move(task));
}

void TaskList::map(const StridedView& output, StridedViews operands, Formula formula) {
  add({MAP_TASK, output, std::move(operands), std::move(formula)});
}

void TaskList::fold(const StridedView& output, Function function, StridedView values,
                    Formula formula, const StridedViews& others) {
  const std::size_t outer = output.rank();
  const int code = code_of(function, values.type != DataType::F32);
  const std::size_t length = element_count({iterator_at(values.shape, outer), values.shape.end()});
  Shape flat = output.shape;
  flat.push_back(length);
  values = reshaped(values, flat);

  // A long row is first folded into `width` parts, which are neighbours in memory. That gives
  // lanes and work-items something to share, in an order that depends on the length alone.
  const auto is_for_lanes = [&] {
    return most_parts > 1 && values.strides[outer] == 1 && values.type == DataType::F32;
  };
  for (const std::size_t width : {4096, 256, 16}) {
    const std::size_t left = values.shape[outer];
    if (left < 4 * width || (width == 16 && is_for_lanes())) continue;
    flat[outer] = width;
    const StridedView parts = fresh_like(values.slice(outer, 0, width), values.type);
    const std::ptrdiff_t stride = values.strides[outer] * signed_size(width);
    const auto some = [&](std::size_t first, std::size_t count, std::size_t terms) {
      add({FOLD_TASK,
           parts.slice(outer, first, count),
           {values.slice(outer, first, count).with_axis(outer + 1, terms, stride)},
           {},
           code});
    };
    some(0, left % width, left / width + 1);
    some(left % width, width - left % width, left / width);
    values = parts;
  }
  Task task{FOLD_TASK, output, {values}, std::move(formula), code};
  if (is_for_lanes()) task.parts = parts_for(1, values.shape[outer]);
  task.operands.insert(task.operands.end(), others.begin(), others.end());
  add(std::move(task));
}

StridedView TaskList::dense(const StridedView& view) {
  if (view.is_dense()) return *view.reshaped(view.shape);
  StridedView copied = fresh(view.type, view.shape);
  copy(copied, view);
  return copied;
}

StridedView TaskList::reshaped(const StridedView& view, const Shape& shape) {
  const std::optional<StridedView> direct = view.reshaped(shape);
  return direct ? *direct : dense(view).reshaped(shape).value();
}

StridedView TaskList::padded(const StridedView& input, const Shape& before, const Shape& after,
                             const StridedView& filler) {
  Shape shape = input.shape;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) shape[axis] += before[axis] + after[axis];
  if (shape == input.shape) return input;
  StridedView output = fresh_like(input, input.type, shape);
  StridedView inside = output;
  // A large tensor is not written twice, and a small one is spared the tasks of its borders.
  const bool by_borders = input.elements() >= 1 << 15;
  if (!by_borders) copy(output, filler);
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (by_borders) copy(inside.slice(axis, 0, before[axis]), filler);
    if (by_borders) copy(inside.slice(axis, shape[axis] - after[axis], after[axis]), filler);
    inside = inside.slice(axis, before[axis], input.shape[axis]);
  }
  copy(inside, input);
  return output;
}

Tensor TaskList::evaluate(const StridedView& result,
                          std::span<const std::byte* const> given) const {
  std::vector<TensorPtr> constants;
  std::vector<std::vector<std::byte>> scratch(blocks.size());
  std::vector<std::byte*> memory;
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    const std::byte* fixed = i < given.size() ? given[i] : nullptr;
    if (blocks[i].constant)
      fixed = constants.emplace_back(blocks[i].constant->values())->data.data();
    if (fixed == nullptr) scratch[i].resize(blocks[i].bytes);
    memory.push_back(fixed != nullptr ? const_cast<std::byte*>(fixed) : scratch[i].data());
  }
  for (const Task& task : tasks) run_on_host(task, memory);
  Tensor tensor{{result.type, result.shape}};
  if (result.elements() == 0) return tensor;
  if (result.start == 0 && scratch[result.block].size() == tensor.info.bytes())
    return {tensor.info, std::move(scratch[result.block])};
  const std::byte* first =
      memory[result.block] + result.start * signed_size(element_size(result.type));
  tensor.data.assign(first, first + tensor.info.bytes());
  return tensor;
}

ConstantPtr TaskList::into_constant(const StridedView& result, const TensorInfo& info) && {
  const ConstantPtr element = blocks[result.block].constant;
  const bool uniform = element && element->info.elements() == 1 && info.channel_scales.empty();
  const StridedView flat = dense(result);
  Key key = key_of(flat);
  std::size_t depth = 1;
  bool small = true;
  for (const Block& block : blocks) {
    key.add(block.constant ? block.constant->key : Key());
    depth += block.constant ? block.constant->depth : 0;
    small = small && block.bytes <= 8 * small_constant;
  }
  for (const Task& task : tasks) {
    key.add(Key::of(task.kind, task.fold, task.formula.steps, key_of(task.output)));
    for (const StridedView& operand : task.operands) key.add(key_of(operand));
  }
  if (small) return make_constant({info, evaluate(flat).data});
  const auto self = std::make_shared<const TaskList>(std::move(*this));
  Constant lazy = *lazy_constant(
      info, key, [=] { return self->evaluate(flat); }, depth);
  if (uniform)
    lazy.element = make_constant({{info.type, {}, info.quantization}, element->values()->data});
  return std::make_shared<Constant>(std::move(lazy));
}

ConstantPtr rearranged(const ConstantPtr& source,
                       const std::function<StridedView(TaskList&, const StridedView&)>& arrange) {
  TaskList task_list;
  const StridedView result = arrange(task_list, task_list.constant(source));
  return std::move(task_list).into_constant(result, {result.type, result.shape});
}

}  // namespace qlstm::detail
