// What follows a CPU's layer elementwise is done to each tile before it is stored.

#include <algorithm>
#include <cmath>

#include "exec/window_task.hpp"

namespace qlstm::graph {
namespace {

/// Null for a call.
Task* only_task(Step& step) {
  auto* launch = std::get_if<TaskLaunch>(&step.work);
  return launch != nullptr ? launch->tasks.data() : nullptr;
}

bool lies_like(const StridedView& view, const StridedView& model) {
  return view.strides == model.strides;
}

/// Whether a map's operand depends only on the last of [positions, channels].
bool is_by_channel(const StridedView& view, std::size_t channels) {
  return view.shape.back() == channels && view.strides.back() == 1 &&
         std::all_of(view.strides.begin(), view.strides.end() - 1, std::logical_not());
}

/// A product is several times as quick as a quotient, and within an ulp of it.
void multiply_by_reciprocals(Formula& formula) {
  for (TaskStep& step : formula.steps) {
    if (step.code != code_of(Function::divide)) continue;
    const int divisor = step.from[1];
    const auto reads = [&](const TaskStep& other) {
      return other.code != NUMBER_STEP && std::ranges::count(other.from, divisor) > 0;
    };
    const float number = formula.number_in(divisor).value_or(0);
    if (!std::isnormal(1 / number) || step.from[0] == divisor ||
        std::ranges::count_if(formula.steps, reads) > 1)
      continue;
    formula.steps[static_cast<std::size_t>(divisor - TASK_OPERANDS)].from[0] =
        std::bit_cast<int>(1 / number);
    step.code = code_of(Function::multiply);
  }
}

/// The layer with the map at its end, if one task can do both.
std::optional<Task> fused(Task layer, const Task& map, const std::vector<Block>& blocks) {
  const StridedView& output = map.output;
  const Shape flat = layer.output.shape;
  if (output.type != DataType::F32 || output.rank() == 0 || !output.is_dense() ||
      output.elements() != layer.output.elements())
    return {};
  Formula& formula = layer.formula;
  const int sums = formula.result();
  std::vector<int> registers;
  for (const StridedView& operand : map.operands) {
    const ConstantPtr& constant = blocks[operand.block].constant;
    if (operand.type != DataType::F32) return {};
    if (operand.block == layer.output.block) {
      if (!lies_like(operand, output)) return {};
      registers.push_back(sums);
    } else if (constant && constant->info.elements() == 1) {
      registers.push_back(formula.number(constant->values()->values<float>()[0]));
    } else {
      const bool is_whole = lies_like(operand, output);
      if (!is_whole && !is_by_channel(operand, flat[1])) return {};
      registers.push_back(to_int(layer.operands.size()));
      layer.operands.push_back({operand.block,
                                operand.type,
                                flat,
                                {is_whole ? signed_size(flat[1]) : 0, 1},
                                operand.start});
    }
  }
  if (layer.operands.size() > TASK_OPERANDS) return {};
  formula.append(map.formula, registers);
  const auto is_rounding = [](const TaskStep& step) {
    return step.code == code_of(Function::round) || step.code == code_of(Function::to_whole);
  };
  if (formula.steps.size() > TASK_STEPS || formula.tells_subnormals_from_zero()) return {};
  if (std::ranges::none_of(formula.steps, is_rounding)) multiply_by_reciprocals(formula);
  layer.output.block = output.block;
  layer.output.start = output.start;
  layer.multiplications += 2 * real(output.elements() * map.formula.steps.size());
  return layer;
}

}  // namespace

void fuse_maps_into_layers(Selection& selection) {
  std::vector<Step>& steps = selection.steps;
  Indices readers(selection.blocks.size());
  for (const StridedView& end : selection.kept) ++readers[end.block];
  for (const Step& step : steps) {
    for (const std::size_t block : std::set(step.read.begin(), step.read.end())) ++readers[block];
  }
  Indices last_writer(selection.blocks.size(), none);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    Task* const map = only_task(steps[i]);
    const bool computes = map != nullptr && map->kind == MAP_TASK && !map->formula.steps.empty();
    for (const std::size_t block : computes ? steps[i].read : Indices()) {
      const std::size_t j = last_writer[block];
      const Task* const layer = j != none && readers[block] == 1 ? only_task(steps[j]) : nullptr;
      // The layer moves to the map's place, so what it reads must be unchanged until then.
      const auto has_changed = [&](std::size_t read) {
        return read == map->output.block || (last_writer[read] != none && last_writer[read] > j);
      };
      if (layer == nullptr || (layer->kind != LAYER_TASK && layer->kind != CODE_LAYER_TASK) ||
          layer->output.start != 0 ||
          4 * layer->output.elements() != selection.blocks[block].bytes ||
          std::ranges::any_of(steps[j].read, has_changed) || block == map->output.block)
        continue;
      std::optional<Task> both = fused(*layer, *map, selection.blocks);
      if (!both) continue;
      *map = std::move(*both);
      steps[i].read.clear();
      for (const StridedView& operand : map->operands) steps[i].read.push_back(operand.block);
      steps[i].sources.insert(steps[i].sources.begin(), steps[j].sources.begin(),
                              steps[j].sources.end());
      steps[j].sources.clear();
      break;
    }
    for (const std::size_t block : steps[i].written) last_writer[block] = i;
  }
  std::erase_if(steps, [](const Step& step) { return step.sources.empty(); });
}

}  // namespace qlstm::graph
