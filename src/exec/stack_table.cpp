// The table of a stack's layers, for ordinary launches and for the low-latency mode.

#include "exec/rewrite.hpp"

namespace qlstm::graph {
namespace {

using Addresses = std::function<StackView(const StridedView&, bool is_result)>;

StackView with_strides(StackView own, const StridedView& view) {
  const auto stride = [&](std::size_t axis) {
    return view.shape[axis] > 1 ? static_cast<int>(view.strides[axis]) : 0;
  };
  own.step_stride = stride(0);
  own.row_stride = stride(1);
  own.direction_stride = stride(2);
  own.unit_stride = view.shape[3] > 1 ? stride(3) : 1;
  return own;
}

StackOperands write_layers(const StackCall& call, const Selection& plan, TaskTable& table,
                           const Addresses& address_of) {
  std::vector<StackLayer> layers;
  for (const StackCall::Layer& layer : call.layers) {
    StackLayer& own =
        layers.emplace_back(StackLayer{.inputs = to_int(layer.inputs),
                                       .units = to_int(layer.units),
                                       .activation = static_cast<int>(layer.activation),
                                       .parameter = layer.parameter});
    for (std::size_t which = 0; which < LAYER_VIEWS; ++which) {
      const std::optional<StridedView>& view = layer.views[which];
      own.view[which] = view ? with_strides(address_of(*view, StackCall::is_result(which)), *view)
                             : StackView{.buffer = NO_BUFFER};
    }
  }
  return {table.append(std::as_bytes(std::span(layers))), plan.offsets[call.scratch],
          layers[0].view[X_VIEW], call.reversed};
}

/// Lays out the requests and replies, in which each block of the inputs and outputs is floats.
class DoorLayout {
 public:
  explicit DoorLayout(Selection& plan) : plan_(plan) {
    auto view = plan.kept.begin();
    const auto add = [&](IoTensor& slot, std::size_t side) {
      const DataType type = view->type;
      if (type != DataType::F32 && type != DataType::F16) refuse("an input or output is no float");
      const auto [entry, is_new] = starts_[side].try_emplace(view->block, words_[side]);
      if (is_new) words_[side] += round_up(plan.blocks[view->block].bytes / element_size(type), 4);
      slot.word = entry->second + static_cast<std::size_t>(view++->start);
    };
    for (std::optional<IoTensor>& input : plan.inputs) {
      if (input) add(*input, 0);
    }
    for (IoTensor& output : plan.outputs) add(output, 1);
    plan.door_words = {words_[0], words_[1]};
  }

  [[noreturn]] static void refuse(const std::string& reason) {
    throw Unsupported(
        "the low-latency mode takes single steps of a stack of plain LSTMs or GRUs, with float "
        "activations and at most a dense layer behind them, but " +
        reason);
  }

  /// Throws Unsupported unless the stack alone reads the inputs and writes the outputs.
  StackMode mode_of(const Step& own) const {
    const StackCall& call = std::get<StackCall>(own.work);
    const auto is_outside = [&](std::size_t block) {
      return starts_[0].contains(block) || starts_[1].contains(block);
    };
    for (const Step& step : plan_.steps) {
      if (&step != &own &&
          (step.sources[0].origin != none || std::ranges::any_of(step.read, is_outside) ||
           std::ranges::any_of(step.written, is_outside)))
        refuse("this model does more");
    }
    for (const StridedView& output : std::span(plan_.kept).last(plan_.outputs.size())) {
      if (starts_[0].contains(output.block)) refuse("an output is an input");
    }
    std::size_t carried = 0, states = 0;
    for (const StackCall::Layer& layer : std::span(call.layers).first(call.problem.layers.size())) {
      for (const auto& [first, last] : {std::pair(FIRST_H, LAST_H), {FIRST_C, LAST_C}}) {
        if (first == FIRST_C && call.problem.layers[0].gru) continue;
        ++states;
        if (is_carried(layer, layer.views[first], layer.views[last])) ++carried;
      }
    }
    const bool has_kept_state = !plan_.session_buffers.empty();
    if (carried != (has_kept_state ? states : 0) ||
        plan_.variables.size() != (call.layers[0].keeps_state ? 0 : carried))
      refuse("this model keeps other state than all of theirs");
    return has_kept_state ? StackMode::stays : StackMode::stays_stateless;
  }

  std::optional<StackView> address_of(const StridedView& view, bool is_result) const {
    const auto& starts = starts_[is_result ? 1 : 0];
    const auto found = starts.find(view.block);
    if (found == starts.end()) return {};
    return StackView{4 * (signed_size(found->second) + view.start),
                     is_result ? REPLY_BUFFER : REQUEST_BUFFER};
  }

 private:
  bool is_carried(const StackCall::Layer& layer, std::optional<StridedView> first,
                  const std::optional<StridedView>& last) const {
    if (!first || !last || !plan_.session_buffers.contains(first->block)) return false;
    if (layer.keeps_state) return true;
    const StackView from = with_strides({}, *first), to = with_strides({}, *last);
    return plan_.session_buffers.contains(last->block) && first->start == last->start &&
           from.row_stride == to.row_stride && from.unit_stride == to.unit_stride;
  }

  Selection& plan_;
  std::array<std::map<std::size_t, std::size_t>, 2> starts_;  ///< Of the blocks, in words.
  std::array<std::size_t, 2> words_{};
};

}  // namespace

void address_stacks(Selection& plan, TaskTable& table) {
  for (Step& step : plan.steps) {
    auto* call = std::get_if<StackCall>(&step.work);
    if (call == nullptr) continue;
    const auto plain = [&](const StridedView& view, bool /*is_result*/) {
      const TaskAddress address = table.compact_address_of(view.block, call->blocks);
      return StackView{static_cast<Int64>(address.offset + byte_start(view)),
                       to_int(address.buffer), view.type == DataType::F16 ? 1 : 0};
    };
    call->operands = write_layers(*call, plan, table, plain);
    call->layout.buffers = buffers_for(call->blocks.size());
    if (!call->problem.may_stay) continue;
    const DoorLayout door(plan);
    call->staying = door.mode_of(step);
    call->staying_operands =
        write_layers(*call, plan, table, [&](const StridedView& view, bool is_result) {
          return door.address_of(view, is_result).value_or(plain(view, is_result));
        });
  }
  if (plan.wants_door && !plan.door_words)
    DoorLayout::refuse("this model is another, or its weights and rows do not fit the card");
}

}  // namespace qlstm::graph
