#include "qlstm/session.hpp"

#include "api/open.hpp"
#include "base/files.hpp"
#include "device/queue.hpp"
#include "exec/session_state.hpp"

namespace qlstm::exec {

using detail::held;

Program Program::load(const CompileContext& context, const std::filesystem::path& path,
                      const ModelOptions& options) {
  return detail::parse_file(path, [&](std::vector<std::byte> bytes) {
    return graph::Planner::program(context, graph::open_model(std::move(bytes), path, options),
                                   options);
  });
}

Program Program::from_bytes(const CompileContext& context, std::span<const std::byte> bytes,
                            const ModelOptions& options) {
  return graph::Planner::program(
      context, graph::open_model({bytes.begin(), bytes.end()}, {}, options), options);
}

const std::vector<Port>& Program::inputs() const {
  return held(planner_, "program").model().inputs();
}
const std::vector<Port>& Program::outputs() const {
  return held(planner_, "program").model().outputs();
}
const std::vector<std::string>& Program::signatures() const {
  return held(planner_, "program").model().source().signatures;
}
const std::vector<std::filesystem::path>& Program::data_files() const {
  return held(planner_, "program").model().source().data_files;
}

Session::Session(const Program& program)
    : state_(std::make_unique<graph::SessionState>(program.planner_)) {}
Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

std::vector<Tensor> Session::run(const std::vector<Tensor>& inputs,
                                 const Model::Observer& observer) {
  graph::SessionState& state = held(state_, "session");
  return state.run(state.in_order(inputs), observer);
}

NamedTensors Session::run_named(const Inputs& inputs, const Model::Observer& observer) {
  graph::SessionState& state = held(state_, "session");
  const graph::CallInputs given =
      graph::in_order_of(state.planner().model().inputs(), inputs, "input");
  std::vector<Tensor> results = state.run(given, observer);
  NamedTensors named;
  for (std::size_t i = 0; i < results.size(); ++i)
    named[state.planner().model().source().outputs[i].name] = std::move(results[i]);
  return named;
}

void Session::run_into(const Inputs& inputs, const OutputBytes& outputs) {
  graph::SessionState& state = held(state_, "session");
  state.run_into(graph::in_order_of(state.planner().model().inputs(), inputs, "input"), outputs);
}

std::vector<Operand> Session::prepare(const Inputs& inputs) {
  graph::SessionState& state = held(state_, "session");
  state.prepare(graph::in_order_of(state.planner().model().inputs(), inputs, "input"));
  return state.outputs();
}

Event Session::enqueue(Operator::Views inputs, Operator::Views outputs, WaitList wait_for) {
  graph::SessionState& state = held(state_, "session");
  state.enqueue(inputs, outputs, wait_for);
  return detail::queue_marker(state.planner().context());
}

void Session::submit(Operator::Views inputs, Operator::Views outputs) {
  graph::SessionState& state = held(state_, "session");
  state.enqueue(inputs, outputs, {});
  detail::backend_of(state.planner().context()).flush();
}

void Session::reset() { held(state_, "session").reset(); }
ModelState Session::save_state() const { return held(state_, "session").save_state(); }
void Session::restore_state(const ModelState& state) {
  held(state_, "session").restore_state(state);
}
std::vector<PlanStep> Session::steps() const { return held(state_, "session").steps(); }
std::vector<std::string> Session::schedules() const { return held(state_, "session").schedules(); }
std::vector<std::string> Session::fallbacks() const { return held(state_, "session").fallbacks(); }

}  // namespace qlstm::exec
