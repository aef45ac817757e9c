#include "exec/session_state.hpp"

#include <algorithm>

#include "device/context_impl.hpp"
#include "device/operands.hpp"
#include "device/queue.hpp"

namespace qlstm::graph {
namespace {

constexpr const char* reset_first = "the size that the carried state has, or a reset first";
/// A smaller output is copied, and holds no page-locked memory while the caller keeps it.
constexpr std::size_t least_pinned_result = 128 * KiB;

}  // namespace

SessionState::SessionState(std::shared_ptr<Planner> planner)
    : planner_(std::move(planner)), link_(held(planner_, "program").context()) {
  if (!planner_->own_plan()) return;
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
    const bool fits = own.cell->key == use.cell->key && own.batch == use.batch &&
                      own.other_route == use.other_route;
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
  for (std::size_t i = 0; i < next->variables.size() && !fresh_; ++i) {
    const Shape& wanted = next->variables[i]->info.shape;
    const bool exists = i < plan().variables.size();
    const Shape shape = exists ? plan().variables[i]->info.shape : Shape();
    if (!exists || shape != wanted)
      throw InvalidArgument("variable", to_string(shape) + ", " + reset_first, to_string(wanted));
  }
  memory.variables = fresh_ ? allocate_variables(context(), *next) : memory_.variables;
  link_.forget_plan(memory.arena.get() == memory_.arena.get());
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
  if (!plan().variables.empty()) std::swap(memory_.variables[0], memory_.variables[1]);
  position_ = plan().next_position;
}

void SessionState::execute(const CallInputs& inputs, std::span<const OutputRoom> outputs) {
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
  link_.call(plan(), memory_, inputs, outputs, [this] { submit(); });
}

std::vector<Tensor> SessionState::execute(const CallInputs& inputs) {
  std::vector<Tensor> results;
  std::vector<OutputRoom> bytes;
  for (const IoTensor& slot : plan().outputs)
    bytes.push_back({results.emplace_back(Tensor::zeros(slot.operand.info)).data});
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
  std::vector<OutputRoom> bytes;
  for (const IoTensor& slot : plan().outputs) {
    const auto found = outputs.find(slot.operand.name);
    if (found == outputs.end())
      throw InvalidArgument("outputs", "room for '" + slot.operand.name + "'", "none");
    check_bytes(slot.operand.name, slot.operand.info, found->second.size());
    if (std::ranges::count_if(
            outputs, [&](const auto& entry) { return overlap(entry.second, found->second); }) > 1)
      throw InvalidArgument(slot.operand.name, "memory of its own",
                            "a range that overlaps another output");
    bytes.push_back({found->second});
  }
  if (outputs.size() > bytes.size()) check_count("outputs", this->outputs(), outputs.size());
  execute(inputs, bytes);
}

void SessionState::run_into(const CallInputs& inputs, const RoomFor& room_for) {
  prepare(inputs);
  std::vector<OutputRoom> bytes;
  for (const IoTensor& slot : plan().outputs)
    bytes.push_back({room_for(bytes.size(), slot.operand.info)});
  execute(inputs, bytes);
}

std::vector<Result> SessionState::run_for_results(const exec::Inputs& inputs) {
  const CallInputs given = in_order_of(planner_->model().inputs(), inputs, "input");
  prepare(given);
  ContextImpl& owner = ContextImpl::of(context());
  std::vector<Result> results;
  std::vector<OutputRoom> rooms;
  for (const IoTensor& slot : plan().outputs) {
    const std::size_t bytes = slot.operand.info.bytes();
    std::shared_ptr<std::byte> data = bytes >= least_pinned_result
                                          ? owner.pinned->take_for_caller(*owner.backend, bytes)
                                          : nullptr;
    const bool is_pinned = data != nullptr;
    if (!is_pinned)
      data = {static_cast<std::byte*>(operator new(bytes)),
              [](std::byte* own) { operator delete(own); }};
    rooms.push_back({{data.get(), bytes}, is_pinned});
    results.push_back({slot.operand.name, slot.operand.info, std::move(data)});
  }
  execute(given, rooms);
  return results;
}

void SessionState::enqueue(Operator::Views inputs, Operator::Views outputs, WaitList wait_for) {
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
  memory_.start_call(plan());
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
}

void SessionState::reset() {
  early_state_.reset();
  position_ = 0;
  if (!plan_) return;
  for (const auto& cell : memory_.cells) {
    if (!cell->use().carried.empty()) cell->buffers().reset();
  }
  if (!plan().variables.empty()) reset_variables(context(), plan(), memory_.variables[0]);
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
  for (std::size_t i = 0; i < plan().variables.size(); ++i) {
    state.push_back({Tensor::zeros(plan().variables[i]->info), {{DataType::F32, {0}}}});
    read(context(), variable(i), state.back().output_state.data);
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
    const std::size_t variables = plan().variables.size();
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
  for (std::size_t i = 0; i < plan().variables.size(); ++i)
    write(context(), variable(i), state[cells.size() + i].output_state.data);
}

std::vector<std::string> SessionState::fallbacks() const {
  std::vector<std::string> lines = link_.notes();
  if (plan_) lines.insert(lines.begin(), plan_->fallbacks.begin(), plan_->fallbacks.end());
  return memory_.fallbacks(context(), lines);
}

}  // namespace qlstm::graph
