#include "exec/session_state.hpp"

#include <algorithm>

#include "device/operands.hpp"

namespace qlstm::graph {
namespace {

constexpr const char* reset_first = "the size that the carried state has, or a reset first";

bool overlap(std::span<const std::byte> first, std::span<const std::byte> second) {
  return !first.empty() && !second.empty() &&
         std::less()(first.data(), second.data() + second.size()) &&
         std::less()(second.data(), first.data() + first.size());
}

}  // namespace

SessionState::SessionState(std::shared_ptr<Planner> planner) : planner_(std::move(planner)) {
  if (!held(planner_, "program").own_plan()) return;
  adopt(planner_->own_plan());
  for (const Port& port : planner_->model().inputs())
    inputs_.push_back(port.optional ? std::nullopt : std::optional(Operand{port.name, port.info}));
}

CallInputs SessionState::in_order(const std::vector<Tensor>& inputs) const {
  const std::vector<Port>& ports = planner_->model().inputs();
  const bool all = inputs.size() == ports.size();
  if (!all &&
      std::cmp_not_equal(inputs.size(), std::ranges::count(ports, false, &Port::optional))) {
    throw InvalidArgument("inputs",
                          std::to_string(ports.size()) + " (" +
                              join(ports, [](const Port& port) { return port.name; }) + ")",
                          std::to_string(inputs.size()));
  }
  CallInputs given;
  auto next = inputs.begin();
  for (const Port& port : ports)
    given.push_back(all || !port.optional ? std::optional<exec::TensorView>(*next++)
                                          : std::nullopt);
  return given;
}

const Plan& SessionState::plan() const {
  if (!plan_)
    throw InvalidArgument("session", "one that was prepared or run",
                          "one that has not seen its inputs' shapes");
  return *plan_;
}

std::shared_ptr<CellState> SessionState::state_for(const CellUse& use, std::size_t place) const {
  for (std::size_t i = 0; i < memory_.cells.size(); ++i) {
    const CellUse& own = memory_.cells[i]->use();
    if (use.carried.empty() ? i != place || !own.carried.empty() : own.carried != use.carried)
      continue;
    const bool fits =
        own.cell->key == use.cell->key && own.batch == use.batch && own.as_tasks == use.as_tasks;
    if (fits && (own.max_steps == use.max_steps || !use.carried.empty())) return memory_.cells[i];
    if (use.carried.empty() || fresh_) break;
    if (own.batch != use.batch)
      throw InvalidArgument("batch", std::to_string(own.batch) + ", " + reset_first,
                            std::to_string(use.batch));
    // Only the weights are others, which came as inputs.
    auto next = std::make_shared<CellState>(context(), use);
    next->upload(memory_.cells[i]->download());
    return next;
  }
  return std::make_shared<CellState>(context(), use);
}

void SessionState::adopt(const std::shared_ptr<const Plan>& next) {
  if (next == plan_) return;
  SessionMemory memory{next->arena_bytes > arena_bytes_ ? context().allocate(next->arena_bytes)
                                                        : memory_.arena};
  for (const CellUse& use : next->cells)
    memory.cells.push_back(state_for(use, memory.cells.size()));
  for (std::size_t i = 0; i < next->variables.size(); ++i) {
    const Constant& initial = *next->variables[i];
    if (!fresh_) {
      const Shape shape = i < plan().variables.size() ? plan().variables[i]->info.shape : Shape();
      if (i >= memory_.variables.size() || shape != initial.info.shape)
        throw InvalidArgument("variable", to_string(shape) + ", " + reset_first,
                              to_string(initial.info.shape));
      memory.variables.push_back(memory_.variables[i]);
      continue;
    }
    memory.variables.push_back(upload_with_slack(context(), initial));
  }
  if (memory.arena.get() != memory_.arena.get()) shared_arena_.reset();
  memory_ = std::move(memory);
  arena_bytes_ = std::max(arena_bytes_, next->arena_bytes);
  plan_ = next;
}

std::shared_ptr<const Plan> SessionState::plan_after_loops(const CallInputs& inputs,
                                                           bool observed) {
  loop_results_.clear();
  for (OpenLoops loops{.room = loop_room_};;) {
    std::shared_ptr<const Plan> next = planner_->plan_for(inputs, observed, position_, loops);
    if (!next->is_awaited) return next;
    adopt(next);
    std::vector<Tensor> results = execute(inputs);
    const auto trips = static_cast<std::size_t>(results.back().values<std::int32_t>()[0]);
    if (trips > loops.room) {
      loop_room_ = loops.room = std::bit_ceil(trips);
      continue;
    }
    loops.finished.push_back(trips);
    std::ranges::move(results, std::back_inserter(loop_results_));
  }
}

void SessionState::prepare(const CallInputs& inputs, bool observed) {
  const std::shared_ptr<const Plan> next = plan_after_loops(inputs, observed);
  if (next == plan_) return;
  adopt(next);
  if (early_state_) {
    try {
      restore_state(*early_state_);
    } catch (const Error&) {
      plan_.reset();
      throw;
    }
    early_state_.reset();
    adopt(plan_after_loops(inputs, observed));
  }
  inputs_.clear();
  for (const Port& port : planner_->model().inputs()) {
    const std::optional<exec::TensorView>& given = inputs[inputs_.size()];
    inputs_.push_back(
        given ? std::optional(Operand{port.name, with_shape(port.info, given->info.shape)})
              : std::nullopt);
  }
}

std::vector<Operand> SessionState::outputs() const {
  std::vector<Operand> all;
  for (const IoTensor& slot : plan().outputs) all.push_back(slot.operand);
  return all;
}

void SessionState::check_values(const CallInputs& inputs) const {
  Checker check;
  for (std::size_t i = 0; i < planner_->model().inputs().size(); ++i) {
    if (inputs[i])
      check.filled(planner_->model().inputs()[i].name, inputs[i]->info, inputs[i]->data.size());
  }
  check.raise();
  for (const HostCheck& own : plan().checks) own.run(inputs);
}

std::span<std::byte> SessionState::pinned() {
  if (context().device().kind != DeviceKind::gpu || context().device().shares_host_memory)
    return {};
  // A driver overlaps the copies of larger transfers by itself.
  constexpr std::size_t most = 2 * MiB;
  std::size_t bytes = 0;
  for (const std::optional<IoTensor>& slot : plan().inputs)
    bytes += slot ? round_up(slot->operand.info.bytes(), 256) : 0;
  for (const IoTensor& slot : plan().outputs) bytes += round_up(slot.operand.info.bytes(), 256);
  bytes = std::bit_ceil(std::clamp(bytes, 4 * KiB, most));
  if (!staging_ || staging_->host().size() < bytes)
    staging_ = std::make_unique<StagingBuffer>(context(), bytes, false);
  return staging_->host();
}

void SessionState::submit() {
  if (const std::string& node = plan().timing.looks_ahead; !node.empty())
    throw Unsupported(node +
                      " looks ahead, so a stream's last results come only at its end. Run it in a "
                      "pool, which has a delay and flushes");
  const bool was_fresh = std::exchange(fresh_, false);
  // Variables are written after the last check, but a cell advances its own state.
  std::map<CellState*, std::vector<StateSnapshot>> saved;
  for (const auto& cell : memory_.cells) {
    if (plan().may_refuse && !cell->use().carried.empty()) saved[cell.get()] = cell->download();
  }
  try {
    planner_->submit(plan(), memory_);
  } catch (const InvalidArgument&) {
    for (const auto& [cell, state] : saved) cell->upload(state);
    fresh_ = was_fresh;
    throw;
  }
  position_ = plan().next_position;
}

void SessionState::execute(const CallInputs& inputs,
                           std::span<const std::span<std::byte>> outputs) {
  if (inputs.size() < plan().inputs.size()) {
    // A stack is cut to the trips that were made.
    CallInputs all = inputs;
    for (const Tensor& result : loop_results_) {
      const TensorInfo& info = plan().inputs[all.size()].value().operand.info;
      all.emplace_back(exec::TensorView(info, std::span(result.data).first(info.bytes())));
    }
    return execute(all, outputs);
  }
  check_values(inputs);
  Backend& backend = backend_of(context());
  if (!shared_arena_)
    shared_arena_ = memory_.arena ? backend.shared_address(memory_.arena.get()) : nullptr;
  // An output may replace an input only through the arena.
  const bool apart = std::ranges::none_of(outputs, [&](std::span<std::byte> output) {
    return std::ranges::any_of(
        inputs, [&](const auto& input) { return input && overlap(input->data, output); });
  });
  memory_.ends.assign(plan().ends.size(), {});
  std::vector<Buffer> borrowed;
  HostCall call(context(), *shared_arena_, pinned());
  const auto borrow = [&](const IoTensor& slot, std::span<const std::byte> bytes, bool is_written) {
    Buffer buffer = apart && slot.is_whole_end ? backend.borrow(bytes, is_written) : Buffer();
    if (!buffer) return false;
    memory_.ends[slot.end] = {borrowed.emplace_back(std::move(buffer)).get()};
    call.lend();
    return true;
  };
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const std::optional<IoTensor>& slot = plan().inputs[i];
    if (slot && !inputs[i]->data.empty() && !borrow(*slot, inputs[i]->data, false))
      call.send({memory_.arena.get(), slot->offset}, inputs[i]->data);
  }
  for (std::size_t i = 0; i < outputs.size(); ++i) borrow(plan().outputs[i], outputs[i], true);
  submit();

  // Reading a buffer into its own host memory copies nothing.
  Indices in_arena;
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const BufferView from = plan().view(plan().outputs[i], memory_);
    if (outputs[i].empty()) continue;
    from.memory == memory_.arena.get() ? in_arena.push_back(i) : read(context(), from, outputs[i]);
  }
  for (const std::size_t i : in_arena) {
    const BufferView from{memory_.arena.get(), plan().outputs[i].offset};
    i == in_arena.back() ? call.receive(from, outputs[i]) : call.receive_later(from, outputs[i]);
  }
}

std::vector<Tensor> SessionState::execute(const CallInputs& inputs) {
  std::vector<Tensor> results;
  std::vector<std::span<std::byte>> bytes;
  for (const IoTensor& slot : plan().outputs)
    bytes.emplace_back(results.emplace_back(Tensor::zeros(slot.operand.info)).data);
  execute(inputs, bytes);
  return results;
}

std::vector<Tensor> SessionState::run(const CallInputs& inputs, const Model::Observer& observer) {
  prepare(inputs, observer != nullptr);
  std::vector<Tensor> results = execute(inputs);
  for (const IoTensor& slot : plan().observed) {
    Tensor output = Tensor::zeros(slot.operand.info);
    if (!output.data.empty()) read(context(), {memory_.arena.get(), slot.offset}, output.data);
    observer(slot.index, slot.operand.name, output);
  }
  return results;
}

void SessionState::run_into(const CallInputs& inputs, const exec::OutputBytes& outputs) {
  prepare(inputs);
  std::vector<std::span<std::byte>> bytes;
  for (const IoTensor& slot : plan().outputs) {
    const auto found = outputs.find(slot.operand.name);
    if (found == outputs.end())
      throw InvalidArgument("outputs", "room for '" + slot.operand.name + "'", "none");
    check_bytes(slot.operand.name, slot.operand.info, found->second.size());
    if (std::ranges::count_if(
            outputs, [&](const auto& entry) { return overlap(entry.second, found->second); }) > 1)
      throw InvalidArgument(slot.operand.name, "memory of its own",
                            "a range that overlaps another output");
    bytes.push_back(found->second);
  }
  if (outputs.size() > bytes.size()) check_count("outputs", this->outputs(), outputs.size());
  execute(inputs, bytes);
}

void SessionState::run_into(const CallInputs& inputs, const RoomFor& room_for) {
  prepare(inputs);
  std::vector<std::span<std::byte>> bytes;
  for (const IoTensor& slot : plan().outputs)
    bytes.push_back(room_for(bytes.size(), slot.operand.info));
  execute(inputs, bytes);
}

Event SessionState::enqueue(Operator::Views inputs, Operator::Views outputs, WaitList wait_for) {
  if (plan().is_awaited || plan().inputs.size() > inputs_.size())
    throw Unsupported("a loop's trips decide this model's sizes, so it cannot be enqueued; run it");
  std::vector<Operand> given;
  CallInputs described;
  for (const std::optional<Operand>& input : inputs_) {
    if (input) given.push_back(*input);
    described.push_back(input ? std::optional(exec::TensorView(input->info, {})) : std::nullopt);
  }
  if (plan().position != position_) adopt(planner_->plan_for(described, false, position_));
  check_device_operands(context(), given, inputs, this->outputs(), outputs);
  queue_wait(context(), wait_for);
  memory_.ends.assign(plan().ends.size(), {});
  const auto move = [&](BufferView from, BufferView to, const IoTensor& slot) {
    if (slot.operand.info.bytes() > 0) copy(context(), from, to, slot.operand.info.bytes());
  };
  auto view = inputs.begin();
  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    if (const std::optional<IoTensor>& slot = plan().inputs[i])
      slot->is_whole_end ? void(memory_.ends[slot->end] = *view)
                         : move(*view, {memory_.arena.get(), slot->offset}, *slot);
    if (inputs_[i]) ++view;
  }
  Indices copied;
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const IoTensor& slot = plan().outputs[i];
    const bool direct =
        slot.is_whole_end && (!plan().ends[slot.end].is_read ||
                              backend_of(context()).describe(outputs[i].memory).value().readable);
    direct ? void(memory_.ends[slot.end] = outputs[i]) : copied.push_back(i);
  }
  submit();
  for (const std::size_t i : copied)
    move(plan().view(plan().outputs[i], memory_), outputs[i], plan().outputs[i]);
  return queue_marker(context());
}

void SessionState::reset() {
  early_state_.reset();
  position_ = 0;
  if (!plan_) return;
  for (const auto& cell : memory_.cells) {
    if (!cell->use().carried.empty()) cell->buffers().reset();
  }
  for (std::size_t i = 0; i < memory_.variables.size(); ++i)
    write(context(), {memory_.variables[i].get()}, plan().variables[i]->values()->data);
  fresh_ = true;
}

std::vector<std::pair<std::size_t, std::size_t>> SessionState::carried() const {
  std::map<std::size_t, std::pair<std::size_t, std::size_t>> in_file_order;
  for (std::size_t i = 0; i < plan().cells.size(); ++i) {
    const Indices& places = plan().cells[i].carried;
    for (std::size_t direction = 0; direction < places.size(); ++direction)
      in_file_order[places[direction]] = {i, direction};
  }
  std::vector<std::pair<std::size_t, std::size_t>> all;
  all.reserve(in_file_order.size());
  for (const auto& entry : in_file_order) all.push_back(entry.second);
  return all;
}

ModelState SessionState::save_state() const {
  if (!plan_ && early_state_) return *early_state_;
  ModelState state;
  for (const auto& [cell, direction] : carried())
    state.push_back(memory_.cells[cell]->download()[direction]);
  for (std::size_t i = 0; i < memory_.variables.size(); ++i) {
    state.push_back({Tensor::zeros(plan().variables[i]->info), {{DataType::F32, {0}}}});
    read(context(), {memory_.variables[i].get()}, state.back().output_state.data);
  }
  return state;
}

void SessionState::restore_state(ModelState state) {
  if (!plan_) return void(early_state_ = std::move(state));
  const ModelState current = save_state();
  const auto cells = carried();
  // A state that was saved without `continuous` has none of the variables that it adds.
  if (state.size() == cells.size() + plan().file_variables) {
    for (const ConstantPtr& initial : std::span(plan().variables).subspan(plan().file_variables))
      state.push_back({initial->copy(), {}});
  }
  if (state.size() != current.size()) {
    const std::size_t variables = memory_.variables.size();
    throw InvalidArgument(
        "state",
        "an entry for each of " + std::to_string(cells.size()) + " LSTM operators" +
            (variables > 0 ? " and " + std::to_string(variables) + " variables" : ""),
        std::to_string(state.size()));
  }
  Checker check;
  for (std::size_t i = 0; i < state.size(); ++i) {
    const std::string owner = i < cells.size() ? "LSTM " + std::to_string(i)
                                               : "variable " + std::to_string(i - cells.size());
    check.values(owner + " output_state", state[i].output_state, current[i].output_state.info);
    if (i < cells.size())
      check.values(owner + " cell_state", state[i].cell_state, current[i].cell_state.info);
  }
  check.raise();
  if (plan().timing.positions() > 1)
    position_ =
        plan().timing.position_in(state[cells.size() + plan().file_variables].output_state.data);

  std::map<std::size_t, std::vector<StateSnapshot>> directions;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const auto [cell, direction] = cells[i];
    directions[cell].resize(plan().cells[cell].carried.size());
    directions[cell][direction] = state[i];
  }
  fresh_ = false;
  for (const auto& [cell, own] : directions) memory_.cells[cell]->upload(own);
  for (std::size_t i = 0; i < memory_.variables.size(); ++i)
    write(context(), {memory_.variables[i].get()}, state[cells.size() + i].output_state.data);
}

std::vector<std::string> SessionState::fallbacks() const {
  return memory_.fallbacks(context(), plan_ ? plan_->fallbacks : std::vector<std::string>());
}

}  // namespace qlstm::graph
