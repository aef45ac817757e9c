#include "qlstm/session.hpp"

#include "api/open.hpp"
#include "base/files.hpp"
#include "exec/stream.hpp"

namespace qlstm::exec {

using detail::held;

Program Program::load(const CompileContext& context, const std::filesystem::path& path,
                      const ModelOptions& options) {
  return detail::parse_file(path, [&](std::vector<std::byte> bytes) {
    return Program(std::make_shared<graph::Planner>(
        context, graph::open_model(std::move(bytes), path, options), options));
  });
}

Program Program::from_bytes(const CompileContext& context, std::span<const std::byte> bytes,
                            const ModelOptions& options) {
  return Program(std::make_shared<graph::Planner>(
      context, graph::open_model({bytes.begin(), bytes.end()}, {}, options), options));
}

const std::vector<Port>& Program::inputs() const {
  return held(planner_, "program").model().inputs();
}
const std::vector<Port>& Program::outputs() const {
  return held(planner_, "program").model().source().outputs;
}
const std::vector<std::string>& Program::signatures() const {
  return held(planner_, "program").model().source().signatures;
}

Session::Session(const Program& program)
    : stream_(std::make_unique<graph::Stream>(program.planner_)) {}
Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

std::vector<Tensor> Session::run(const std::vector<Tensor>& inputs,
                                 const Model::Observer& observer) {
  graph::Stream& stream = held(stream_, "session");
  return stream.run(stream.in_order(inputs), observer);
}

NamedTensors Session::run_named(const NamedTensors& inputs, const Model::Observer& observer) {
  graph::Stream& stream = held(stream_, "session");
  const std::vector<Port>& ports = stream.planner().model().inputs();
  for (const auto& [name, tensor] : inputs) {
    if (std::ranges::count(ports, name, &Port::name) == 0) {
      throw InvalidArgument(
          "input",
          "one of " + detail::join(ports, [](const Port& port) { return "'" + port.name + "'"; }),
          "'" + detail::printable(name) + "'");
    }
  }
  graph::Given given;
  for (const Port& port : ports)
    given.push_back(inputs.contains(port.name) ? &inputs.at(port.name) : nullptr);
  std::vector<Tensor> results = stream.run(given, observer);
  NamedTensors named;
  for (std::size_t i = 0; i < results.size(); ++i)
    named[stream.planner().model().source().outputs[i].name] = std::move(results[i]);
  return named;
}

std::vector<Operand> Session::prepare(const std::vector<Tensor>& inputs) {
  graph::Stream& stream = held(stream_, "session");
  stream.prepare(stream.in_order(inputs));
  return stream.outputs();
}

Event Session::enqueue(Operator::Views inputs, Operator::Views outputs, WaitList wait_for) {
  return held(stream_, "session").enqueue(inputs, outputs, wait_for);
}

void Session::reset() { held(stream_, "session").reset(); }
ModelState Session::save_state() const { return held(stream_, "session").save_state(); }
void Session::restore_state(const ModelState& state) {
  held(stream_, "session").restore_state(state);
}
std::vector<std::string> Session::schedules() const { return held(stream_, "session").schedules(); }
std::vector<std::string> Session::fallbacks() const { return held(stream_, "session").fallbacks(); }

}  // namespace qlstm::exec
