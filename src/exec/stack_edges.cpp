// A stack's kernels take any layout, and float16 too, so no task need stand around them.

#include "exec/find_stack.hpp"
#include "exec/rewrite.hpp"

namespace qlstm::graph {
namespace {

/// Calls `use` with each view of a step, and whether it is written.
template <typename Use>
void for_each_view(const Step& step, Use use) {
  if (const Task* task = task_of(step)) {
    use(task->output, true);
    for (const StridedView& operand : task->operands) use(operand, false);
  }
  for (const StridedView& operand : step.operands)
    use(operand, std::ranges::count(step.written, operand.block) > 0);
  const auto* call = std::get_if<StackCall>(&step.work);
  for (const StackCall::Layer& layer :
       call != nullptr ? std::span(call->layers) : std::span<const StackCall::Layer>()) {
    for (std::size_t which = 0; which < LAYER_VIEWS; ++which) {
      if (const std::optional<StridedView>& view = layer.views[which])
        use(*view, StackCall::is_result(which));
    }
  }
}

/// Null unless it only moves its one operand, or converts it between floats and float16.
const Task* plain_map(const Step& step) {
  const Task* task = task_of(step);
  return task != nullptr && task->kind == MAP_TASK && task->operands.size() == 1 &&
                 (task->formula.steps.empty() ? task->operands[0].type == task->output.type
                                              : only_converts_halves(task->formula))
             ? task
             : nullptr;
}

Indices inverse_order(const Indices& order) {
  Indices back(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) back[order[i]] = i;
  return back;
}

class StackEdges {
 public:
  StackEdges(Selection& plan, std::size_t place)
      : plan_(plan), place_(place), call_(std::get<StackCall>(plan.steps[place].work)) {}

  void tie() {
    for (StackCall::Layer& layer : std::span(call_.layers).first(call_.problem.layers.size())) {
      for (const std::size_t which : {X_VIEW, FIRST_H, FIRST_C}) {
        // The GEMM reads only floats.
        const bool takes_halves = which != X_VIEW || call_.layout.packing.terms == 0;
        for (auto view = layer.views[which]; view && read_unconverted(*view);) {
          if ((takes_halves || view->type == DataType::F32) && StackCall::takes(*view, which))
            layer.views[which] = view;
        }
      }
    }
    for (std::size_t i = place_ + 1; i < plan_.steps.size() && !plan_.steps[i].controls(); ++i) {
      if (write_in_place_of(i)) plan_.steps.erase(iterator_at(plan_.steps, i--));
    }
    list_stack_blocks(plan_.steps[place_]);
  }

 private:
  /// Whether one of these steps writes the view's memory, or with `also_reads` uses it at all.
  bool is_touched(const StridedView& view, std::size_t first, std::size_t end,
                  bool also_reads) const {
    bool found = false;
    for (const Step& step : std::span(plan_.steps).subspan(first, end - first)) {
      found = found || step.controls() ||
              (std::holds_alternative<RecurrenceCall>(step.work) &&
               std::ranges::count(step.written, view.block) > 0);
      for_each_view(step, [&](const StridedView& other, bool is_written) {
        found = found || ((is_written || also_reads) && may_overlap(view, other));
      });
    }
    return found;
  }

  bool read_unconverted(StridedView& view) const {
    std::size_t writer = place_;
    while (writer > 0 && std::ranges::count(plan_.steps[writer - 1].written, view.block) == 0)
      --writer;
    const Task* task = writer > 0 ? plain_map(plan_.steps[writer - 1]) : nullptr;
    if (task == nullptr || task->formula.steps.empty()) return false;
    const StridedView& source = task->operands[0];
    const bool rounds = task->formula.steps.size() > 1 || source.type == DataType::F32;
    if ((rounds && !call_.problem.is_half) ||
        (source.type != DataType::F32 && source.type != DataType::F16) ||
        !task->output.is_dense() ||
        task->output.elements() * element_size(view.type) != plan_.blocks[view.block].bytes ||
        is_touched(source, writer, place_, false))
      return false;
    if (!source.is_dense()) {
      const std::optional<StridedView> own = counterpart(view, task->output, source);
      view = own.value_or(view);
      return own.has_value();
    }
    view.block = source.block;
    view.type = source.type;
    view.start += source.start;
    return true;
  }

  /// Returns whether the step is no longer needed.
  bool write_in_place_of(std::size_t index) {
    const Task* task = plain_map(plan_.steps[index]);
    if (task == nullptr || task->formula.steps.size() > 1 ||
        task->operands[0].type != DataType::F32)
      return false;
    const Indices order = task->operands[0].memory_order();
    const StridedView source = task->operands[0].transposed(order);
    const StridedView target = task->output.transposed(order);
    const auto kept = plan_.session_buffers.find(target.block);
    if (!source.is_dense() ||
        (kept != plan_.session_buffers.end() && kept->second.kind != SessionBuffer::variable))
      return false;

    std::vector<std::pair<StridedView*, StridedView>> moves;
    std::size_t moved = 0;
    for (StackCall::Layer& layer : call_.layers) {
      for (const std::size_t which : {Y_VIEW, LAST_H, LAST_C}) {
        std::optional<StridedView>& view = layer.views[which];
        if (!view || !may_overlap(*view, source)) continue;
        const std::optional<StridedView> own = counterpart(*view, source, target);
        if (!own || !StackCall::takes(*own, which)) return false;
        moves.emplace_back(&*view, *own);
        moved += view->elements();
      }
    }
    if (moved != source.elements() || is_touched(target, place_, index, true) ||
        has_other_users(source, index))
      return false;
    for (auto& [view, own] : moves) *view = own;
    return true;
  }

  /// For a copy between a dense source and a target, what lies there for a part of the source.
  static std::optional<StridedView> counterpart(const StridedView& view, const StridedView& source,
                                                const StridedView& target) {
    const Indices order = view.memory_order();
    const StridedView dense = view.transposed(order);
    const std::ptrdiff_t skipped = view.start - source.start;
    if (!dense.is_dense() || skipped < 0 ||
        skipped + signed_size(view.elements()) > signed_size(source.elements()))
      return {};
    std::optional<StridedView> part = target;
    if (view.elements() < source.elements()) {
      part = target.reshaped({target.elements()});
      if (part) part = part->slice(0, static_cast<std::size_t>(skipped), view.elements());
    }
    if (part) part = part->reshaped(dense.shape);
    if (!part) return {};
    return part->transposed(inverse_order(order));
  }

  bool has_other_users(const StridedView& view, std::size_t copy) const {
    bool found = std::ranges::any_of(
        plan_.kept, [&](const StridedView& kept) { return may_overlap(view, kept); });
    for (std::size_t i = 0; i < plan_.steps.size(); ++i) {
      if (i == copy || i == place_) continue;
      for_each_view(plan_.steps[i], [&](const StridedView& other, bool) {
        found = found || may_overlap(view, other);
      });
    }
    return found;
  }

  Selection& plan_;
  std::size_t place_;
  StackCall& call_;
};

/// From the last step to the first, so that whole runs go.
void drop_unread(Selection& plan) {
  Indices readers(plan.blocks.size());
  for (const StridedView& kept : plan.kept) ++readers[kept.block];
  for (const Step& step : plan.steps) {
    for (const std::size_t block : step.read) ++readers[block];
  }
  const auto is_unread = [&](std::size_t block) {
    return plan.in_arena(block) && readers[block] == 0;
  };
  for (auto step = plan.steps.rbegin(); step != plan.steps.rend(); ++step) {
    if (const Task* task = task_of(*step); task != nullptr && is_unread(task->output.block)) {
      for (const std::size_t block : step->read) --readers[block];
      step->sources.clear();
    }
    auto* call = std::get_if<StackCall>(&step->work);
    if (call == nullptr) continue;
    for (StackCall::Layer& layer : call->layers) {
      for (const std::size_t which : {Y_VIEW, LAST_H, LAST_C}) {
        if (std::optional<StridedView>& view = layer.views[which]; view && is_unread(view->block))
          view.reset();
      }
    }
    list_stack_blocks(*step);
  }
  std::erase_if(plan.steps, [](const Step& step) { return step.sources.empty(); });
}

}  // namespace

void tie_stacks(Selection& plan) {
  const auto is_stack = [](const Step& step) {
    return std::holds_alternative<StackCall>(step.work);
  };
  if (std::ranges::none_of(plan.steps, is_stack)) return;
  drop_unread(plan);
  for (std::size_t place = 0; place < plan.steps.size(); ++place) {
    if (is_stack(plan.steps[place])) StackEdges(plan, place).tie();
  }
  drop_unread(plan);
}

}  // namespace qlstm::graph
