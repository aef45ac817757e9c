#include "exec/pool_state.hpp"

#include <algorithm>
#include <cstring>

#include "device/queue.hpp"

namespace qlstm::graph {

PoolState::PoolState(const std::shared_ptr<Planner>& planner, const exec::StreamOptions& options)
    : planner_(planner), slots_(options.capacity), ticks_(planner, options) {
  for (const auto& [name, initial, is_added] : ticks_.model().state()) {
    Checker check;
    check.size("the streams' state '" + name + "'", {capacity() + 1, initial.info.elements()});
    check.raise();
    state_.push_back({name, initial.info});
    const std::size_t row = initial.data.size();
    const Buffer& table =
        memory_.variables.emplace_back(context().allocate((capacity() + 1) * row + task_slack));
    write(context(), {table.get(), capacity() * row}, initial.data);
  }
}

std::size_t PoolState::size() {
  const std::lock_guard lock(mutex_);
  return slots_.size();
}

exec::StreamId PoolState::open() {
  const std::lock_guard lock(mutex_);
  return slots_.open();
}

void PoolState::close(exec::StreamId stream) {
  const std::lock_guard lock(mutex_);
  slots_.close(stream);
}

void PoolState::reset(exec::StreamId stream) {
  const std::lock_guard lock(mutex_);
  slots_.reset(slots_.slot_of(stream));
}

exec::NamedTensors PoolState::save(exec::StreamId stream) {
  const std::lock_guard lock(mutex_);
  const std::size_t row = slots_.row_to_read(slots_.slot_of(stream));
  exec::NamedTensors state;
  auto table = memory_.variables.begin();
  for (const StatePart& part : ticks_.model().state()) {
    std::vector<std::byte>& bytes = (state[part.name] = part.initial).data;
    read(context(), {table++->get(), row * bytes.size()}, bytes);
  }
  return state;
}

void PoolState::restore(exec::StreamId stream, const exec::Inputs& state) {
  const std::lock_guard lock(mutex_);
  const std::size_t slot = slots_.slot_of(stream);
  CallInputs given = in_order_of(state_, state, "state");
  // A state that was saved without `continuous` has none of the parts that it adds.
  const std::vector<StatePart>& parts = ticks_.model().state();
  Shape added = all_axes(parts.size());
  std::erase_if(added, [&](std::size_t i) { return !parts[i].is_added; });
  if (std::ranges::none_of(added, [&](std::size_t i) { return given[i].has_value(); })) {
    for (const std::size_t i : added) given[i] = parts[i].initial;
  }
  Checker check;
  for (std::size_t i = 0; i < state_.size(); ++i) check_input(check, state_[i], given[i], true);
  check.raise();
  const auto saved =
      static_cast<std::size_t>(std::ranges::find_if(parts, &StatePart::is_added) - parts.begin());
  const std::size_t position =
      timing().positions() > 1 ? timing().position_in(given[saved].value().data) : 0;
  for (std::size_t i = 0; i < state_.size(); ++i) {
    const std::span<const std::byte> bytes = given[i].value().data;
    write(context(), {memory_.variables[i].get(), slot * bytes.size()}, bytes);
  }
  slots_.move_to(slot, position);
}

void PoolState::pack(const PendingTick& tick, const TickGroup& group, const CallInputs& inputs,
                     const Indices& slots) const {
  const Plan& plan = group.plan->plan;
  std::byte* const start = &tick.staging->host()[group.inputs_at];
  pack_inputs(ticks_.model(), tick.layout, group, inputs, start);

  // A spare row reads the initial state, and writes beyond the table, which writes nothing.
  const std::size_t rows = group.plan->rows;
  auto* const table_rows =
      reinterpret_cast<std::int32_t*>(start + plan.inputs.back().value().offset);
  for (std::size_t i = 0; i < rows; ++i) {
    const bool spare = i >= group.members.size() || slots.empty();
    table_rows[i] = to_int(spare ? capacity() : slots_.row_to_read(slots[group.members[i]]));
    table_rows[rows + i] = to_int(spare ? capacity() + 1 : slots[group.members[i]]);
  }

  CallInputs packed;
  for (const std::optional<IoTensor>& slot : plan.inputs) {
    std::optional<exec::TensorView>& view = packed.emplace_back();
    if (slot)
      view.emplace(slot->operand.info, std::span(start + slot->offset, slot->operand.info.bytes()));
  }
  for (const HostCheck& check : plan.checks) check.run(packed);
}

void PoolState::refuse_second_ticks(const TickGroup& group, const Indices& slots) const {
  for (std::size_t i = 0; !group.one->forgetful.empty() && i < group.members.size(); ++i) {
    if (slots_.is_initial(slots[group.members[i]])) continue;
    throw InvalidArgument("streams[" + std::to_string(group.members[i]) + "]",
                          "a stream's first tick",
                          "a later one, in which " + group.one->forgetful +
                              " would start afresh. Set continuous to true to carry its state, or "
                              "to false to run each tick on its own");
  }
}

void PoolState::launch(const TickPlan& tick) {
  memory_.cells = tick.cells;
  plan_fallbacks_ = tick.plan.fallbacks;
  planner_->submit(tick.plan, memory_);
}

void PoolState::run_alone(PendingTick& tick) {
  const TickGroup& group = tick.layout.groups[0];
  const StagingBuffer& staging = *tick.staging;
  tick.done = staging.send(0, tick.layout.input_bytes, {memory_.arena.get()}, Transfer::with_event);
  launch(*group.plan);
  if (tick.layout.output_bytes == 0) return;
  tick.done =
      staging.receive(group.outputs_at, tick.layout.output_bytes,
                      {memory_.arena.get(), group.plan->outputs_start}, Transfer::with_event);
}

void PoolState::run_staged(PendingTick& tick, Transfer how) {
  const StagingBuffer& staging = *tick.staging;
  const TickLayout& layout = tick.layout;
  tick.done = staging.send(0, layout.input_bytes, staging.device(0), how);
  for (const TickGroup& group : layout.groups) {
    const TickPlan& plan = *group.plan;
    copy(context(), staging.device(group.inputs_at), {memory_.arena.get()}, plan.input_bytes);
    launch(plan);
    if (plan.output_bytes > 0)
      copy(context(), {memory_.arena.get(), plan.outputs_start}, staging.device(group.outputs_at),
           plan.output_bytes);
  }
  tick.done = layout.output_bytes == 0 ? queue_marker(context())
                                       : staging.receive(layout.input_bytes, layout.output_bytes,
                                                         staging.device(layout.input_bytes), how);
}

void PoolState::run_groups(PendingTick& tick, const Indices& slots, Transfer how) {
  // A plan writes the state after its last check, but a later group may still be refused.
  std::vector<std::pair<BufferView, std::vector<std::byte>>> saved;
  if (tick.layout.groups.size() > 1 && tick.layout.groups[0].plan->plan.may_refuse) {
    for (std::size_t part = 0; part < state_.size(); ++part) {
      const std::size_t bytes = state_[part].info.bytes();
      for (const std::size_t slot : slots) {
        auto& [row, values] =
            saved.emplace_back(BufferView{memory_.variables[part].get(), slot * bytes}, bytes);
        read(context(), row, values);
      }
    }
  }
  try {
    run_staged(tick, how);
  } catch (const InvalidArgument&) {
    for (const auto& [row, values] : saved) write(context(), row, values);
    throw;
  }
}

std::unique_ptr<PendingTick> PoolState::run(TickLayout layout, const CallInputs& inputs,
                                            const Indices& slots, bool overlap) {
  auto tick = std::make_unique<PendingTick>(context(), std::move(layout), staging_pool_);
  const std::vector<TickGroup>& groups = tick->layout.groups;
  if (groups.empty()) return tick;
  for (const TickGroup& group : groups) {
    if (!slots.empty()) refuse_second_ticks(group, slots);
    pack(*tick, group, inputs, slots);
    if (const std::size_t bytes = group.plan->plan.arena_bytes; bytes > arena_bytes_) {
      memory_.arena = context().allocate(bytes);
      arena_bytes_ = bytes;
    }
  }
  if (overlap && !context().device().builtin) {
    run_groups(*tick, slots, Transfer::overlapped);
  } else if (groups.size() > 1) {
    run_groups(*tick, slots, Transfer::with_event);
  } else {
    run_alone(*tick);
  }
  return tick;
}

std::unique_ptr<PendingTick> PoolState::submit(std::span<const exec::StreamId> streams,
                                               const exec::Inputs& inputs,
                                               std::span<const std::int32_t> lengths,
                                               bool overlap) {
  backend_of(context()).require_usable();
  const std::lock_guard lock(mutex_);
  const Indices slots = slots_.slots_of(streams);
  const CallInputs given = in_order_of(this->inputs(), inputs, "input");
  Indices positions = slots;
  for (std::size_t& place : positions) place = slots_.position(place);
  TickLayout layout = ticks_.lay_out(positions, given, lengths);
  if (!overlap) layout.require_even();
  std::unique_ptr<PendingTick> tick = run(std::move(layout), given, slots, overlap);
  for (const TickGroup& group : tick->layout.groups) {
    for (const std::size_t member : group.members)
      slots_.move_to(slots[member], group.next_position);
  }
  return tick;
}

exec::NamedTensors PoolState::flush(exec::StreamId stream, const exec::Inputs& inputs) {
  backend_of(context()).require_usable();
  const std::lock_guard lock(mutex_);
  const std::size_t slot = slots_.slot_of(stream);
  CallInputs given = in_order_of(this->inputs(), inputs, "input");
  std::vector<Tensor> stand_ins(given.size());
  bool has_steps = false;
  for (std::size_t k = 0; k < given.size(); ++k) {
    const exec::StreamPort& port = this->inputs()[k];
    if (!port.time_axis) continue;
    if (given[k])
      throw InvalidArgument(port.name, "no further steps in a flush",
                            to_string(given[k]->info.shape));
    has_steps = true;
    given[k] = stand_ins[k] = Tensor::zeros(ticks_.model().least_chunk(k));
  }
  exec::NamedTensors rest;
  if (has_steps)
    rest = run(ticks_.lay_out_end(slots_.position(slot), given), given, {slot}, false)->wait();
  slots_.reset(slot);
  return rest;
}

void PoolState::prepare(const exec::Inputs& inputs) {
  backend_of(context()).require_usable();
  const std::lock_guard lock(mutex_);
  const CallInputs given = in_order_of(this->inputs(), inputs, "input");
  // Memory is allocated, and a driver finishes its kernels, only when a plan runs.
  for (const TickLayout& layout : ticks_.prepare(given)) run(layout, given, {}, true);
}

std::size_t PoolState::delay(const std::string& output) const {
  const Indices& delays = timing().delays;
  if (output.empty()) return delays.empty() ? 0 : std::ranges::max(delays);
  const std::vector<Port>& ports = planner_->model().outputs();
  const auto found = std::ranges::find(ports, output, &Port::name);
  if (found == ports.end())
    throw InvalidArgument("output",
                          "one of " + join(ports, [](const Port& port) { return port.name; }),
                          "'" + printable(output) + "'");
  return delays.empty() ? 0 : delays.begin()[found - ports.begin()];
}

std::vector<std::string> PoolState::schedules() {
  const std::lock_guard lock(mutex_);
  return memory_.schedules();
}

std::vector<std::string> PoolState::fallbacks() {
  const std::lock_guard lock(mutex_);
  return memory_.fallbacks(context(), plan_fallbacks_);
}

}  // namespace qlstm::graph
