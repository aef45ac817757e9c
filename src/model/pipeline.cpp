#include "model/pipeline.hpp"

#include <map>

namespace qlstm::detail {
namespace {

/// Gives each tensor a buffer, and takes it back for reuse once its last reader has been placed.
class BufferPool {
 public:
  BufferPool(const CompileContext& context, const ModelPlan& model)
      : context_(context), model_(model) {
    for (const PlannedNode& node : model.nodes) {
      for (const int input : node.plan->inputs) ++readers_[input];
    }
    for (const int output : model.outputs) ++readers_[output];  // Never taken back.
  }

  std::size_t readers(int tensor) { return readers_[tensor]; }

  BufferView write(int tensor) {
    const std::size_t bytes = model_.tensor(tensor).info.bytes();
    std::size_t best = slots_.size();
    for (std::size_t i = 0; i < slots_.size(); ++i) {
      const bool fits = slots_[i].pending == 0 && slots_[i].bytes >= bytes;
      if (fits && (best == slots_.size() || slots_[i].bytes < slots_[best].bytes)) best = i;
    }
    if (best == slots_.size()) slots_.push_back({context_.allocate(bytes), bytes, 0});
    return place(tensor, best);
  }

  /// For inputs and constants, whose buffers hold nothing else.
  BufferView pin(int tensor) {
    const GraphTensor& own = model_.tensor(tensor);
    slots_.push_back({context_.allocate(own.info.bytes(), own.data.data()), own.info.bytes(), 1});
    return place(tensor, slots_.size() - 1);
  }

  BufferView alias(int tensor, int source) { return place(tensor, slot_of_.at(source)); }

  BufferView read(int tensor) {
    return slot_of_.contains(tensor) ? BufferView{slots_[slot_of_[tensor]].buffer.get()}
                                     : pin(tensor);
  }

  void done_reading(int tensor) { --slots_[slot_of_.at(tensor)].pending; }

  std::vector<Buffer> buffers() const {
    std::vector<Buffer> all;
    all.reserve(slots_.size());
    for (const Slot& slot : slots_) all.push_back(slot.buffer);
    return all;
  }

 private:
  struct Slot {
    Buffer buffer;
    std::size_t bytes;
    std::size_t pending;  ///< Reads that are still to be placed.
  };

  BufferView place(int tensor, std::size_t slot) {
    slot_of_[tensor] = slot;
    slots_[slot].pending += readers_[tensor];
    return {slots_[slot].buffer.get()};
  }

  const CompileContext& context_;
  const ModelPlan& model_;
  std::vector<Slot> slots_;
  std::map<int, std::size_t> slot_of_;
  std::map<int, std::size_t> readers_;
};

}  // namespace

Pipeline::Pipeline(const CompileContext& context, const ModelPlan& model, bool fuse) {
  BufferPool pool(context, model);
  for (const int input : model.inputs) inputs.push_back(pool.pin(input));
  const auto output_of = [&](std::size_t i) {
    return model.graph.nodes[model.nodes[i].index].outputs[0];
  };

  Setting setting{context, Workspace(context)};
  for (std::size_t i = 0; i < model.nodes.size(); ++i) {
    const LayerPlan& plan = *model.nodes[i].plan;
    setting.lookup.reset();
    if (fuse && plan.absorbs_lookup && i + 1 < model.nodes.size() &&
        pool.readers(output_of(i)) == 1) {
      const LayerPlan& next = *model.nodes[i + 1].plan;
      if (next.is_lookup && next.inputs[0] == output_of(i)) {
        setting.lookup = next.is_lookup;
        ++i;
      }
    }
    const std::size_t index = model.nodes[i].index;
    Stage stage{index, model.graph.nodes[index].name, model.tensor(output_of(i)).info};
    for (const int input : plan.inputs) stage.inputs.push_back(pool.read(input));
    if (plan.prepare) stage.layer = plan.prepare(setting);
    stage.output =
        plan.prepare ? pool.write(output_of(i)) : pool.alias(output_of(i), plan.inputs[0]);
    for (const int input : plan.inputs) pool.done_reading(input);
    stages.push_back(std::move(stage));
  }
  for (const int output : model.outputs) outputs.push_back(pool.read(output));
  buffers = pool.buffers();
}

}  // namespace qlstm::detail
