#include "exec/host_link.hpp"

#include "device/queue.hpp"

namespace qlstm::graph {
namespace {

/// Downloads that run beside the later steps. The destructor waits, since they use the caller's
/// memory.
class EarlyDownloads {
 public:
  EarlyDownloads() = default;
  EarlyDownloads(const EarlyDownloads&) = delete;
  EarlyDownloads& operator=(const EarlyDownloads&) = delete;
  ~EarlyDownloads() {
    try {
      wait();
    } catch (const DeviceError&) {
      // The call is failing already.
    }
  }
  void add(Event done) { events_.push_back(std::move(done)); }
  void wait() {
    for (; !events_.empty(); events_.pop_back()) events_.back().wait();
  }

 private:
  std::vector<Event> events_;
};

}  // namespace

struct HostLink::Call {
  const Plan& plan;
  SessionMemory& memory;
  const CallInputs& inputs;
  std::span<const OutputRoom> outputs;
  const std::function<void()>& submit;
};

bool overlap(std::span<const std::byte> first, std::span<const std::byte> second) {
  return !first.empty() && !second.empty() &&
         std::less()(first.data(), second.data() + second.size()) &&
         std::less()(second.data(), first.data() + first.size());
}

void HostLink::forget_plan(bool keeps_arena) {
  door_.reset();
  if (!keeps_arena) shared_arena_.reset();
}

Mirror* HostLink::mirror() {
  if (!mirror_ && !mirror_.emplace(Mirror::open(context_)))
    notes_.emplace_back("kernels cannot use the host's memory, so small calls make transfers");
  return mirror_.value().get();
}

void HostLink::call(const Plan& plan, SessionMemory& memory, const CallInputs& inputs,
                    std::span<const OutputRoom> outputs, const std::function<void()>& submit) {
  memory.start_call(plan);
  const Call call{plan, memory, inputs, outputs, submit};
  if (target_of(context_).nvidia()) {
    if (plan.door_words && mirror() != nullptr) return call_through_door(call);
    if (const auto copies = Mirror::copies_for(plan); copies && mirror() != nullptr)
      return call_mirrored(call, *copies);
  }
  call_with_transfers(call);
}

void HostLink::call_through_door(const Call& call) {
  if (!door_) door_ = std::make_unique<Door>(context_, call.plan);
  std::vector<std::span<std::byte>> outputs;
  for (const OutputRoom& room : call.outputs) outputs.push_back(room.bytes);
  door_->serve(call.plan, call.inputs, outputs, [&](const StackVisit& visit) {
    call.memory.visit = &visit;
    call.submit();
  });
}

void HostLink::call_mirrored(const Call& call, MirrorCopies copies) {
  const auto& [plan, memory, inputs, outputs, submit] = call;
  Mirror& own = *mirror();
  memory.mirror = copies = own.start(copies);
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (const std::optional<IoTensor>& slot = plan.inputs[i])
      copy_bytes(inputs[i].value().data, own.at(slot->offset));
  }
  if (!plan.can_fetch) own.fetch(copies, memory.arena);
  submit();
  if (!plan.can_hand_back) own.hand_back(copies, memory.arena);
  own.await();
  for (std::size_t i = 0; i < outputs.size(); ++i)
    std::copy_n(own.at(plan.outputs[i].offset), outputs[i].bytes.size(), outputs[i].bytes.data());
}

void HostLink::call_with_transfers(const Call& call) {
  const Plan& plan = call.plan;
  SessionMemory& memory = call.memory;
  const std::span outputs = call.outputs;
  Backend& backend = backend_of(context_);
  if (!shared_arena_)
    shared_arena_ = memory.arena ? backend.shared_address(memory.arena.get()) : nullptr;
  // An output may replace an input only through the arena.
  const bool apart = std::ranges::none_of(outputs, [&](const OutputRoom& output) {
    return std::ranges::any_of(call.inputs, [&](const auto& input) {
      return input && overlap(input->data, output.bytes);
    });
  });
  std::vector<Buffer> borrowed;
  HostCall transfers(context_, *shared_arena_);
  const auto borrow = [&](const IoTensor& slot, std::span<const std::byte> bytes, bool is_written) {
    Buffer buffer = apart && slot.is_whole_end ? backend.borrow(bytes, is_written) : Buffer();
    if (!buffer) return false;
    memory.ends[slot.end] = {borrowed.emplace_back(std::move(buffer)).get()};
    transfers.lend();
    return true;
  };
  for (std::size_t i = 0; i < call.inputs.size(); ++i) {
    const std::optional<IoTensor>& slot = plan.inputs[i];
    const std::optional<exec::TensorView>& input = call.inputs[i];
    if (slot && !input->data.empty() && !borrow(*slot, input->data, false))
      transfers.send({memory.arena.get(), slot->offset}, input->data);
  }
  for (std::size_t i = 0; i < outputs.size(); ++i) borrow(plan.outputs[i], outputs[i].bytes, true);

  EarlyDownloads early;
  const auto is_early = [&](std::size_t i) {
    return outputs[i].is_pinned && plan.loops.empty() &&
           plan.outputs[i].last_step < plan.launches.size() - 1;
  };
  if (std::ranges::any_of(outputs, &OutputRoom::is_pinned)) {
    memory.after_step = [&](std::size_t step) {
      for (std::size_t i = 0; i < outputs.size(); ++i) {
        if (is_early(i) && plan.outputs[i].last_step == step)
          early.add(backend.read(plan.view(plan.outputs[i], memory), outputs[i].bytes,
                                 Transfer::overlapped));
      }
    };
  }
  call.submit();

  // Reading a buffer into its own host memory copies nothing.
  Indices in_arena;
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const BufferView from = plan.view(plan.outputs[i], memory);
    if (outputs[i].bytes.empty() || is_early(i)) continue;
    from.memory == memory.arena.get() ? in_arena.push_back(i)
                                      : read(context_, from, outputs[i].bytes);
  }
  for (const std::size_t i : in_arena) {
    const BufferView from{memory.arena.get(), plan.outputs[i].offset};
    const auto [bytes, is_pinned] = outputs[i];
    i == in_arena.back() ? transfers.receive(from, bytes, is_pinned)
                         : transfers.receive_later(from, bytes, is_pinned);
  }
  early.wait();
}

}  // namespace qlstm::graph
